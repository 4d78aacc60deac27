//! What is wrong with a position, in words. The command and the Python package both say it.

use crate::Lang;
use crate::board::{Attack, Attacks, Line, Position, Square};
use crate::notation::Base;

/// How many faults of each kind are named.
const NAMED: usize = 10;

/// What passes, and how to say so.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub partial: bool,
    pub base: Base,
    pub lang: Lang,
}

#[derive(Debug)]
pub struct Verdict<'a> {
    pub position: &'a Position,
    pub rules: Rules,
    pub attacks: Attacks,
    pub misplaced: usize,
    pub empty_rows: usize,
}

impl<'a> Verdict<'a> {
    pub fn new(position: &'a Position, rules: Rules) -> Self {
        Self {
            position,
            rules,
            attacks: position.attacks(),
            misplaced: position.misplaced().count(),
            empty_rows: position.empty_rows().map(|run| run.len()).sum(),
        }
    }

    pub fn passes(&self) -> bool {
        self.is_legal() && (self.rules.partial || self.empty_rows == 0)
    }

    pub fn is_legal(&self) -> bool {
        self.attacks.total() == 0 && self.misplaced == 0
    }

    /// The verdict, and under it each fault.
    pub fn report(mut self) -> String {
        let lang = self.rules.lang;
        let mut lines = vec![self.headline()];
        let named: Vec<Attack> = self.attacks.by_ref().take(NAMED).collect();
        lines.extend(named.into_iter().map(|attack| self.attack(attack)));
        lines.extend(self.more(self.attacks.total(), ["pair", "pairs", "对"]));
        lines.extend(self.position.misplaced().take(NAMED).map(|queen| self.misplacement(queen)));
        lines.extend(
            self.more(self.misplaced as u64, ["such queen", "such queens", "个这样的皇后"]),
        );
        if self.empty_rows > 0 {
            let label = if self.empty_rows == 1 { "empty row: " } else { "empty rows: " };
            lines.push(format!("{}{}", lang.pick(label, "空行："), self.runs()));
        }
        lines.join("\n  ")
    }

    fn headline(&self) -> String {
        let (n, lang) = (self.position.n(), self.rules.lang);
        if self.passes() && self.empty_rows == 0 {
            let queens = counted(n as u64, ["queen", "queens", "个皇后"], lang);
            return lang.pick(
                format!("A solution: {queens} on the {n} × {n} board, and no attacks."),
                format!("这是一个解：{n} × {n} 的棋盘上有 {queens}，互不攻击。"),
            );
        }
        let faults = [
            (self.attacks.total(), ["attacking pair", "attacking pairs", "对皇后互相攻击"]),
            (
                self.misplaced as u64,
                ["queen on a closed square", "queens on closed squares", "个皇后在禁放格上"],
            ),
            (self.empty_rows as u64, ["row still empty", "rows still empty", "行还没有皇后"]),
        ];
        let faults = faults.into_iter().filter(|&(count, _)| count > 0);
        let faults: Vec<_> = faults.map(|(count, noun)| counted(count, noun, lang)).collect();
        let faults = faults.join(lang.pick(", ", "，"));
        match (self.passes(), self.rules.partial) {
            (true, _) => lang
                .pick(format!("No attacks so far: {faults}."), format!("目前没有冲突：{faults}。")),
            (false, true) => {
                lang.pick(format!("Not legal: {faults}."), format!("棋局不合法：{faults}。"))
            }
            (false, false) => {
                lang.pick(format!("Not a solution: {faults}."), format!("这不是一个解：{faults}。"))
            }
        }
    }

    fn attack(&self, Attack { first, second, line }: Attack) -> String {
        let lang = self.rules.lang;
        let [first, second] = [first, second].map(|queen| self.numbered(queen));
        let Square { row, column } = first;
        let shared = match line {
            Line::Row => lang.pick(format!("row {row}"), format!("第 {row} 行")),
            Line::Column => lang.pick(format!("column {column}"), format!("第 {column} 列")),
            Line::Diagonal => lang.pick("a diagonal (\\)", "一条主对角线（\\）").to_owned(),
            Line::Antidiagonal => lang.pick("an antidiagonal (/)", "一条副对角线（/）").to_owned(),
        };
        lang.pick(
            format!("the queens at {first} and {second} share {shared}"),
            format!("{first} 和 {second} 的皇后同在{shared}上"),
        )
    }

    fn misplacement(&self, queen: Square) -> String {
        let lang = self.rules.lang;
        let place = match self.position.blocked().binary_search(&queen) {
            Ok(_) => lang.pick("a blocked square", "障碍格"),
            Err(_) => lang.pick("an excluded diagonal", "被排除的对角线"),
        };
        let queen = self.numbered(queen);
        lang.pick(
            format!("the queen at {queen} stands on {place}"),
            format!("{queen} 的皇后在{place}上"),
        )
    }

    /// The line for the faults past those named, if there are any.
    fn more(&self, total: u64, [one, many, zh]: [&str; 3]) -> Option<String> {
        let rest = total.checked_sub(NAMED as u64).filter(|&rest| rest > 0)?;
        let noun = if rest == 1 { one } else { many };
        Some(self.rules.lang.pick(format!("and {rest} more {noun}"), format!("另有 {rest} {zh}")))
    }

    /// `1, 2, 5 to 9, and 40 more`
    fn runs(&self) -> String {
        let (lang, offset) = (self.rules.lang, self.rules.base.offset());
        let (comma, to) = (lang.pick(", ", "、"), lang.pick(" to ", " 至 "));
        let mut rest = self.empty_rows;
        let mut named = Vec::new();
        for run in self.position.empty_rows().take(NAMED) {
            rest -= run.len();
            let (first, last) = (run.start + offset, run.end - 1 + offset);
            named.push(match run.len() {
                1 => first.to_string(),
                2 => format!("{first}{comma}{last}"),
                _ => format!("{first}{to}{last}"),
            });
        }
        let rest = (rest > 0)
            .then(|| lang.pick(format!(", and {rest} more"), format!("，另有 {rest} 行")));
        named.join(comma) + &rest.unwrap_or_default()
    }

    /// A square as the user counts it.
    fn numbered(&self, square: Square) -> Square {
        let offset = self.rules.base.offset();
        Square::new(square.row + offset, square.column + offset)
    }
}

/// A number with its noun, given in the singular, the plural and Chinese.
pub fn counted(count: u64, [one, many, zh]: [&str; 3], lang: Lang) -> String {
    format!("{count} {}", lang.pick(if count == 1 { one } else { many }, zh))
}
