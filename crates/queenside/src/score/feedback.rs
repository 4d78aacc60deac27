//! A mark in words, in English or Chinese.

use super::{Cause, Defect, Entry, Fault, Faults, Mark};
use crate::Lang;
use crate::board::{Attack, Line};

/// Feedback names this many faults of each kind.
const SHOWN: usize = 5;

impl Mark {
    /// Lines for the student: likely causes, faulty entries (numbered from 1) and some missing
    /// solutions. A faultless list gets none.
    ///
    /// ```
    /// use queenside::Lang;
    /// use queenside::score::{Entry, Key};
    ///
    /// let mark = Key::new(4)?.mark([vec![2, 4, 1, 3], vec![3, 1, 4, 2]].map(Entry::Columns));
    /// assert!(mark.feedback(Lang::En)[0].contains("counted from 1"));
    /// # Ok::<(), queenside::score::Error>(())
    /// ```
    pub fn feedback(&self, lang: Lang) -> Vec<String> {
        self.feedback_naming(lang, &|index| {
            let number = index + 1;
            lang.pick(format!("entry {number}"), format!("第 {number} 项"))
        })
    }

    /// [`Mark::feedback`], with the caller's own name for the entry at each index.
    pub fn feedback_naming(&self, lang: Lang, name: &dyn Fn(usize) -> String) -> Vec<String> {
        let causes = self.causes.iter().map(|cause| {
            format!("{}{}", lang.pick("Likely cause: ", "可能的原因："), self.explain(cause, lang))
        });
        let mut text = Text { lines: causes.collect(), lang, name };
        // A hundred entries with one cause need a couple of examples, no more.
        let shown = if self.causes.is_empty() { SHOWN } else { 2 };
        text.faults(lang.pick("Attacking", "皇后互相攻击"), &self.attacking, shown, |fault| {
            attack_in_words(fault.reason, lang)
        });
        text.faults(lang.pick("Repeated", "重复"), &self.repeated, shown, |fault| {
            let first = name(fault.reason);
            lang.pick(format!("the same as {first}"), format!("与{first}相同"))
        });
        text.faults(lang.pick("Malformed", "格式有误"), &self.malformed, shown, |fault| {
            fault.describe(self.n, lang)
        });
        if self.found == 0 && self.total > 1 {
            let total = self.total;
            text.lines.push(
                lang.pick(
                    format!("Missing: all {total} solutions"),
                    format!("{total} 个解全部遗漏"),
                ),
            );
        } else if !self.missing.is_empty() {
            let (lost, total) = (self.total - self.found, self.total);
            let such_as =
                if lost > self.missing.len() { lang.pick(", such as", "，例如") } else { "" };
            text.lines.push(lang.pick(
                format!("Missing: {lost} of {total} solutions{such_as}"),
                format!("遗漏：{total} 个解中的 {lost} 个{such_as}"),
            ));
            text.lines.extend(self.missing.iter().map(|columns| format!("  {columns:?}")));
        }
        if self.is_padded() {
            let wrong = self.attacking.count + self.malformed.count;
            text.lines.push(lang.pick(
                format!("Wrong entries cost no marks, but with {wrong} of them the work is not yet right."),
                format!("错误的项不扣分，但结果里有 {wrong} 项是错的，还需要修改。"),
            ));
        }
        text.lines
    }

    fn explain(&self, cause: &Cause, lang: Lang) -> String {
        let (n, last, entries, total) = (self.n, self.n - 1, self.entries, self.total);
        let (en, zh) = match cause {
            Cause::Empty => (
                "the list is empty. Is a full board appended, and not only printed? Can a square \
                 pass the check? Does a `return` inside a loop end it after one turn? Is each \
                 queen taken back?"
                    .into(),
                "列表是空的。摆满的棋盘是加入了列表，还是只打印了出来？有格子能通过检查吗？\
                 循环里是否有 `return` 让它只执行了一次？每个皇后是否都撤回了？".into(),
            ),
            Cause::Flat => (
                "the list holds bare numbers, where it should hold a list for each solution. \
                 Use append(), not extend() or +=."
                    .into(),
                "列表里是一个个数字，而每个解应当自成一个列表。请用 append()，不要用 extend() 或 +=。".into(),
            ),
            Cause::OtherSize(size) => (
                format!("every entry has {size} rows, but the board being marked has {n}."),
                format!("每一项都有 {size} 行，而评分所用的棋盘有 {n} 行。"),
            ),
            Cause::CountedFromOne(found) => (
                format!(
                    "columns are counted from 1, but must run from 0 to {last}. \
                     Subtract 1 from each, and {found} of {total} solutions are there."
                ),
                format!("列号从 1 开始计数，而应当是 0 到 {last}。每个数减 1，就能得到 {found} 个解（共 {total} 个）。"),
            ),
            Cause::SharedList => (
                format!(
                    "one list was appended {entries} times without a copy, so every entry shows \
                     its last state. Append a copy: self.solves.append(list(position))."
                ),
                format!(
                    "同一个列表没有复制就被加入了 {entries} 次，所以每一项都是它最后的状态。\
                     请加入副本：self.solves.append(list(position))。"
                ),
            ),
            Cause::LastRowEmpty => (
                format!("row {last} is never filled. A board is full when row == {n}, not {last}."),
                format!("第 {last} 行始终没有放皇后。row == {n} 时棋盘才摆满，而不是 {last}。"),
            ),
            Cause::Unchecked(lines) => return unchecked(lines, lang).into(),
            Cause::OnlyLastRowChecked => (
                "a new queen is checked against the row just above only. Check every row above.".into(),
                "新皇后只与紧邻的上一行做了比较。应当与上方的每一行比较。".into(),
            ),
            Cause::OnlyOne => (
                "there is only one solution. The search should record each and carry on.".into(),
                "只有一个解。搜索应当记下每个解，然后继续。".into(),
            ),
            Cause::ColumnsNotTried(columns) => (
                format!(
                    "no solution has its first queen in columns {columns:?}. \
                     The loop over row 0 should try every column from 0 to {last}."
                ),
                format!("没有一个解的第一个皇后位于 {columns:?} 这些列。第 0 行的循环应当试遍 0 到 {last} 的每一列。"),
            ),
            Cause::OnlyUnique => (
                "rotations and reflections were left out, but each counts as a solution.".into(),
                "旋转和翻转得到的解被去掉了，但它们各自都算一个解。".into(),
            ),
            Cause::RunAgain(times) => (
                format!("the search ran {times} times into the same list. Repeats cost no marks."),
                format!("搜索向同一个列表写入了 {times} 遍。重复不扣分。"),
            ),
        };
        lang.pick(en, zh)
    }
}

impl Fault<Defect> {
    /// What is wrong, for a board of size n.
    pub fn describe(&self, n: usize, lang: Lang) -> String {
        if let (Entry::Unreadable(_, error), Defect::NotAList) = (&self.entry, self.reason) {
            return error.cause(lang);
        }
        let last = n.saturating_sub(1);
        let (en, zh) = match self.reason {
            Defect::NotAList => {
                (format!("not a list of {n} whole numbers"), format!("不是由 {n} 个整数组成的列表"))
            }
            Defect::Length(rows) => {
                (format!("its length is {rows}, not {n}"), format!("长度是 {rows}，应为 {n}"))
            }
            Defect::OffBoard { row, column } => (
                format!("row {row} has column {column}, outside 0 to {last}"),
                format!("第 {row} 行的列号是 {column}，不在 0 到 {last} 之间"),
            ),
            Defect::Queens(count) => (
                format!("it needs {n} queens and has {count}"),
                format!("有 {count} 个皇后，应为 {n} 个"),
            ),
        };
        lang.pick(en, zh)
    }
}

struct Text<'a> {
    lines: Vec<String>,
    lang: Lang,
    name: &'a dyn Fn(usize) -> String,
}

impl Text<'_> {
    fn faults<T>(
        &mut self,
        kind: &str,
        faults: &Faults<T>,
        shown: usize,
        why: impl Fn(&Fault<T>) -> String,
    ) {
        let (count, lang) = (faults.count, self.lang);
        if count == 0 {
            return;
        }
        let entries = if count == 1 { "entry" } else { "entries" };
        let such_as = if count > shown { lang.pick(", such as", "，例如") } else { "" };
        self.lines.push(lang.pick(
            format!("{kind}: {count} {entries}{such_as}"),
            format!("{kind}：{count} 项{such_as}"),
        ));
        for fault in faults.listed.iter().take(shown) {
            let (name, entry, why) = ((self.name)(fault.index), &fault.entry, why(fault));
            self.lines.push(
                lang.pick(format!("  {name}, {entry}: {why}"), format!("  {name}，{entry}：{why}")),
            );
        }
    }
}

fn attack_in_words(Attack { first, second, line }: Attack, lang: Lang) -> String {
    let article = if line == Line::Antidiagonal { "an" } else { "a" };
    let line = line.name(lang);
    lang.pick(
        format!("{first} and {second} share {article} {line}"),
        format!("{first} 与 {second} 在同一{line}上"),
    )
}

fn unchecked(lines: &[Line], lang: Lang) -> &'static str {
    match lines {
        [Line::Diagonal] => lang.pick(
            "only one diagonal is checked. Queens also attack where row - column is the same; \
             comparing abs() of the two distances covers both.",
            "只检查了一条对角线。“行号减列号”相同的皇后也会互相攻击；比较行距与列距的 abs() 即可兼顾两条。",
        ),
        [Line::Antidiagonal] => lang.pick(
            "only one diagonal is checked. Queens also attack where row + column is the same; \
             comparing abs() of the two distances covers both.",
            "只检查了一条对角线。“行号加列号”相同的皇后也会互相攻击；比较行距与列距的 abs() 即可兼顾两条。",
        ),
        [Line::Diagonal, Line::Antidiagonal] => lang.pick(
            "columns are checked, but diagonals are not, or not for every pair of queens.",
            "检查了列，但没有检查对角线，或没有对每一对皇后都检查。",
        ),
        [Line::Column] => lang.pick(
            "diagonals are checked, but columns are not.",
            "检查了对角线，但没有检查列。",
        ),
        _ => lang.pick(
            "boards are recorded without a check of each queen against all those above it.",
            "记录棋盘之前，没有把每个皇后与它上方的所有皇后比较。",
        ),
    }
}
