//! The table of `--compare`.

use std::io::{self, Write};

use queenside::Lang;
use queenside::trace::{Ending, Strategy, Summary};
use unicode_width::UnicodeWidthStr;

use super::grouped;

/// With this, the widest table that the default limit allows fits in 80 columns.
const BAR_CELLS: f64 = 13.0;

pub(super) fn print(
    out: &mut impl Write,
    n: usize,
    all: bool,
    runs: &[Summary],
    lang: Lang,
) -> io::Result<()> {
    let goal = if all {
        lang.pick(", all solutions", "，求全部解")
    } else {
        lang.pick(", to the first solution", "，求第一个解")
    };
    writeln!(out, "{n} × {n}{goal}\n")?;

    let head = lang.pick(
        ["strategy", "squares tried", "placed", "take-backs", "solutions", "log scale"],
        ["策略", "尝试格子", "放置皇后", "撤回", "解", "尝试（对数刻度）"],
    );
    let most = runs.iter().map(|run| run.tried).max().unwrap_or(0);
    let mut rows = vec![head.map(String::from)];
    rows.extend(runs.iter().map(|run| row(run, most, lang)));
    let width = |at: usize| rows.iter().map(|row| row[at].width()).max().unwrap_or(0);
    for row in &rows {
        let gap = |at: usize| " ".repeat(width(at) - row[at].width());
        let counts: String = (1..5).map(|at| format!("  {}{}", gap(at), row[at])).collect();
        writeln!(out, "{}", format!("{}{}{counts}  {}", row[0], gap(0), row[5]).trim_end())?;
    }

    let mut notes = Vec::new();
    if let Some(run) = runs.iter().find(|run| run.ending == Ending::CutShort) {
        let steps = grouped(run.steps);
        notes.push(lang.pick(
            format!("* Cut short at {steps} steps: the whole search takes more. See --limit."),
            format!("* 已在 {steps} 步处截断，完整搜索的工作量更大。参见 --limit。"),
        ));
    }
    if runs.iter().any(|run| run.ending == Ending::GaveUp) {
        let note = lang.pick(
            "† Gave up: local search cannot tell whether it has missed a solution.",
            "† 已放弃：局部搜索无法判断是否还有遗漏的解。",
        );
        notes.push(note.into());
    }
    if notes.is_empty() { Ok(()) } else { writeln!(out, "\n{}", notes.join("\n")) }
}

fn row(run: &Summary, most: u64, lang: Lang) -> [String; 6] {
    let mark = match run.ending {
        Ending::CutShort => "*",
        Ending::GaveUp => "†",
        _ => "",
    };
    [
        format!("{}{mark}", lang.pick(run.strategy.name(), in_chinese(run.strategy))),
        grouped(run.tried),
        grouped(run.placed),
        grouped(run.taken_back),
        grouped(run.solutions),
        bar(run.tried, most),
    ]
}

/// As the page names them.
fn in_chinese(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Exhaustive => "穷举",
        Strategy::Permutations => "全排列",
        Strategy::Backtrack => "回溯",
        Strategy::Forward => "前向检查",
        Strategy::MinConflicts => "最小冲突",
        other => other.name(),
    }
}

/// On a linear scale every bar but the longest would be too short to see.
fn bar(count: u64, most: u64) -> String {
    let share = (count as f64).ln_1p() / (most.max(1) as f64).ln_1p();
    let halves = (2.0 * BAR_CELLS * share).round() as usize;
    "█".repeat(halves / 2) + &"▌".repeat(halves % 2)
}
