//! What the game says about moves and positions, in English and in Chinese.

use queenside::Lang;
use queenside::board::{Line, Square};
use queenside::game::{Deduction, Error, Hint, Lane, Loss, Outlook, Refusal, Refutation};
use queenside::notation::Base;

#[derive(Clone, Copy, Debug)]
pub(super) struct Words {
    pub(super) lang: Lang,
    pub(super) base: Base,
}

/// Formats the English or the Chinese form of a message.
macro_rules! say {
    ($words:expr, $en:literal, $zh:literal) => {
        $words.lang.pick(format!($en), format!($zh))
    };
}
pub(super) use say;

impl Words {
    /// The number of the first row and column.
    pub(super) fn first(self) -> usize {
        self.base.offset()
    }

    /// A square as the player would type it.
    pub(super) fn square(self, Square { row, column }: Square) -> String {
        format!("{}-{}", row + self.first(), column + self.first())
    }

    fn lane(self, lane: Lane) -> String {
        let (Lane::Row(index) | Lane::Column(index)) = lane;
        let number = index + self.first();
        match lane {
            Lane::Row(_) => say!(self, "row {number}", "第 {number} 行"),
            Lane::Column(_) => say!(self, "column {number}", "第 {number} 列"),
        }
    }

    pub(super) fn goal(self, n: usize) -> String {
        say!(
            self,
            "Fill the {n} × {n} board with a queen in every row, so that no two share a column or \
             a diagonal.",
            "在 {n} × {n} 的棋盘上每行放一个皇后，使任意两个都不在同一列或同一对角线上。"
        )
    }

    pub(super) fn no_puzzle(self, n: usize) -> String {
        say!(
            self,
            "The {n} × {n} board has no solution, and so no puzzle.",
            "{n} × {n} 的棋盘无解，因此无法出题。"
        )
    }

    pub(super) fn cannot_start(self, error: Error) -> String {
        let cause = match error {
            Error::Attack(attack) => self.attack(attack.first, attack.second, attack.line),
            Error::Misplaced(square) => self.blocked(square),
            _ => return error.to_string(),
        };
        say!(self, "a game cannot start from this board. {cause}", "无法从这个局面开始。{cause}")
    }

    fn attack(self, by: Square, square: Square, line: Line) -> String {
        let (by, at, line) = (self.square(by), self.square(square), line.name(self.lang));
        say!(
            self,
            "The queen on {by} attacks {at} along the {line}.",
            "{by} 的皇后沿{line}攻击 {at}。"
        )
    }

    fn blocked(self, square: Square) -> String {
        let at = self.square(square);
        say!(self, "{at} is blocked.", "{at} 是禁放格。")
    }

    pub(super) fn placed(self, number: usize, square: Square) -> String {
        let at = self.square(square);
        say!(self, "Move {number}: {at}.", "第 {number} 步：{at}。")
    }

    pub(super) fn lifted(self, square: Square) -> String {
        let at = self.square(square);
        say!(self, "Lifted the queen from {at}.", "已拿起 {at} 的皇后。")
    }

    pub(super) fn undone(self, done: bool) -> String {
        if done {
            say!(self, "Undone.", "已撤销。")
        } else {
            say!(self, "Nothing to undo.", "没有可撤销的操作。")
        }
    }

    pub(super) fn redone(self, done: bool) -> String {
        if done {
            say!(self, "Redone.", "已重做。")
        } else {
            say!(self, "Nothing to redo.", "没有可重做的操作。")
        }
    }

    pub(super) fn restarted(self) -> String {
        say!(self, "Back at the start. This can be undone.", "已回到开局，此操作可以撤销。")
    }

    pub(super) fn refusal(self, square: Square, refusal: Refusal, n: usize) -> String {
        if refusal == Refusal::OffBoard {
            let (first, last) = (self.first(), n + self.first() - 1);
            return say!(
                self,
                "That is off the board: rows and columns run from {first} to {last}.",
                "超出棋盘：行和列的范围是 {first} 到 {last}。"
            );
        }
        let at = self.square(square);
        match refusal {
            Refusal::Attacked { by, line } => self.attack(by, square, line),
            Refusal::Blocked => self.blocked(square),
            Refusal::Occupied => say!(self, "{at} has a queen already.", "{at} 已经有皇后了。"),
            Refusal::Given => say!(
                self,
                "The queen on {at} came with the board, and stays.",
                "{at} 的皇后是题目给定的，不能移动。"
            ),
            _ => say!(self, "{at} has no queen.", "{at} 没有皇后。"),
        }
    }

    pub(super) fn hint(self, hint: &Hint) -> String {
        match *hint {
            Hint::Deduced(ref deduction) => self.deduction(deduction),
            Hint::Searched(square) => {
                let at = self.square(square);
                say!(
                    self,
                    "No simple reason forces a move. A search finds a solution with a queen on {at}.",
                    "没有简单的推理能确定下一步。搜索发现，放在 {at} 可以得到一个解。"
                )
            }
            Hint::Lost(loss) => self.loss(loss),
            Hint::Won => say!(self, "The board is solved.", "棋盘已经解出。"),
            _ => self.outlook(Outlook::Undecided),
        }
    }

    fn deduction(self, deduction: &Deduction) -> String {
        let mut lane = self.lane(deduction.lane);
        if let Some(initial) = lane.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        let at = deduction.square.map(|square| self.square(square));
        let free = deduction.ruled_out.len() + at.iter().len();
        let reasons: String = deduction.ruled_out.iter().map(|it| self.refutation(it)).collect();
        match (free, at) {
            (0, _) => say!(
                self,
                "{lane} has no free square, so the position is lost.",
                "{lane}已无格可放，所以此局面无解。"
            ),
            (1, Some(at)) => {
                say!(self, "{lane} has one free square: {at}.", "{lane}只剩一格可放：{at}。")
            }
            (_, Some(at)) => say!(
                self,
                "{lane} has {free} free squares.{reasons} That leaves {at}.",
                "{lane}有 {free} 格可放。{reasons}所以只能放在 {at}。"
            ),
            (_, None) => say!(
                self,
                "{lane} has {free} free squares.{reasons} So the position is lost.",
                "{lane}有 {free} 格可放。{reasons}所以此局面无解。"
            ),
        }
    }

    fn refutation(self, refutation: &Refutation) -> String {
        let (at, lane) = (self.square(refutation.square), self.lane(refutation.starved));
        let forced: Vec<_> = refutation.forced.iter().map(|&square| self.square(square)).collect();
        let forced = forced.join(self.lang.pick(", then ", "、"));
        if forced.is_empty() {
            say!(
                self,
                " A queen on {at} would leave {lane} with none.",
                "若放在 {at}，{lane}就无格可放。"
            )
        } else {
            say!(
                self,
                " A queen on {at} would force {forced}, and leave {lane} with none.",
                "若放在 {at}，接着只能放 {forced}，{lane}就无格可放。"
            )
        }
    }

    pub(super) fn outlook(self, outlook: Outlook) -> String {
        match outlook {
            Outlook::Counted(1) => say!(self, "1 solution remains.", "还剩 1 个解。"),
            Outlook::Counted(count) => {
                say!(self, "{count} solutions remain.", "还剩 {count} 个解。")
            }
            Outlook::Uncounted => say!(
                self,
                "The game can still be won, but there was no time to count the ways.",
                "此局面仍然有解，但没来得及数清有多少个。"
            ),
            Outlook::Lost(loss) => self.loss(loss),
            _ => say!(
                self,
                "The search stopped before it could tell whether a solution remains.",
                "搜索已停止，还不能判断是否有解。"
            ),
        }
    }

    fn loss(self, loss: Loss) -> String {
        match loss {
            Loss::AtMove { number, square } => {
                let at = self.square(square);
                say!(
                    self,
                    "No solution remains. The position has been lost since move {number} ({at}); undo leads back.",
                    "已经无解。从第 {number} 步（{at}）起，局面就无法挽回了，可以撤销到那一步之前。"
                )
            }
            Loss::AtStart => say!(
                self,
                "No solution remains: this board had none from the start.",
                "已经无解：这个棋盘从一开始就没有解。"
            ),
            _ => say!(self, "No solution remains.", "已经无解。"),
        }
    }
}
