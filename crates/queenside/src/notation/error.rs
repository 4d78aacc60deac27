//! What can be wrong with a text, where, and how to say so.

use unicode_width::UnicodeWidthStr;

use super::Base;
use crate::Lang;
use crate::board::MAX_SIZE;

/// Why a text is not a position, and the place in it.
///
/// ```
/// use queenside::board::Position;
///
/// let error = "1 3 zero 2".parse::<Position>().unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 5: `zero` is not a whole number");
/// assert_eq!(error.excerpt(), "1 | 1 3 zero 2\n  |     ^^^^");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Lang::En))]
pub struct Error {
    kind: ErrorKind,
    line: usize,
    column: usize,
    /// The text at fault and some of its line on either side.
    quoted: Box<[String; 3]>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is named by its variant's comment")]
pub enum ErrorKind {
    /// The text holds no position.
    Empty,
    /// The text goes on to a second position.
    Several,
    /// A word stands where a whole number should.
    NotANumber,
    /// A character of a grid or a FEN rank means nothing.
    NotACell,
    /// A word among chess squares is not one.
    NotASquare,
    /// A group has more or fewer than two numbers.
    NotAPair,
    /// A word or mark belongs to no notation.
    Stray,
    /// A statement's name is nearly one of CSPLib's.
    Misnamed,
    /// A bracket has no partner.
    Unbalanced,
    /// Brackets are nested deeper than any notation nests them.
    TooDeep,
    /// A list of positions has no closing bracket.
    CutShort,
    /// An object is not JSON.
    NotJson,
    /// A JSON object has no key for the queens.
    NoQueensKey,
    /// A digit string has more than nine digits.
    TooManyDigits,
    /// `...` stands for entries that were not printed.
    Elided,
    /// `*` could be a queen or a blocked square.
    AmbiguousStar,
    /// A row has `found` squares where the others have `expected`.
    Ragged { found: usize, expected: usize },
    /// A grid's `rows` and `columns` differ in number.
    NotSquare { rows: usize, columns: usize },
    /// A row, column or square is off a board of size `n` counted from `base`.
    OffBoard { n: usize, base: Base },
    /// A board of size `n` has no such diagonal.
    NoSuchDiagonal { n: usize },
    /// Two queens stand on one square.
    Repeated,
    /// The board has size `found` where `expected` was stated.
    WrongSize { found: usize, expected: usize },
    /// A list has `found` entries for a board of size `expected`.
    WrongLength { found: usize, expected: usize },
    /// `numdiags` is not the number `found` in `diags`.
    WrongCount { found: usize },
    /// Squares or diagonals are closed on a board of no stated size.
    MissingSize,
    /// A size is past [`MAX_SIZE`].
    TooLarge,
}

/// How many characters of a line are quoted on each side of a fault, and of the fault itself.
const QUOTED: usize = 36;

impl Error {
    /// An error at `text[start..end]`, where the text begins at this line and column of its file.
    pub(super) fn new(
        kind: ErrorKind,
        text: &str,
        (start, end): (usize, usize),
        (line, column): (usize, usize),
    ) -> Self {
        let (before, after) = (&text[..start], &text[end..]);
        let is_break = |c: &char| matches!(c, '\n' | '\r');
        let lines = super::read::line_breaks(before);
        let left = before.chars().rev().take_while(|c| !is_break(c));
        let column = left.clone().count() + if lines == 0 { column } else { 1 };
        let rest_of_line = |text: &str| clipped(text.chars().take_while(|c| !is_break(c)));
        let fault = &text[start..end];
        let quoted = [
            clipped(left).chars().rev().collect(),
            rest_of_line(fault),
            if fault.contains(['\n', '\r']) { String::new() } else { rest_of_line(after) },
        ];
        Self { kind, line: line + lines, column, quoted: Box::new(quoted) }
    }

    /// What is wrong.
    #[doc(hidden)]
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The place in that line, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The place and the cause, on one line.
    pub fn message(&self, lang: Lang) -> String {
        let (line, column, cause) = (self.line, self.column, self.cause(lang));
        match self.kind {
            ErrorKind::Empty => cause,
            _ => lang.pick(
                format!("line {line}, column {column}: {cause}"),
                format!("第 {line} 行，第 {column} 列：{cause}"),
            ),
        }
    }

    /// The line at fault, and under it a line that points at the place.
    pub fn excerpt(&self) -> String {
        let [before, fault, after] = &*self.quoted;
        let number = self.line.to_string();
        let (margin, indent) = (" ".repeat(number.len()), " ".repeat(before.width()));
        let pointer = "^".repeat(fault.width().max(1));
        format!("{number} | {before}{fault}{after}\n{margin} | {indent}{pointer}")
    }

    /// The cause without the place.
    pub fn cause(&self, lang: Lang) -> String {
        let word = &self.quoted[1];
        macro_rules! say {
            ($en:literal, $zh:literal $(,)?) => {
                lang.pick(format!($en), format!($zh))
            };
        }
        match self.kind {
            ErrorKind::Empty => say!("the text holds no position", "文本中没有棋局"),
            ErrorKind::Several => say!(
                "a second position starts here; `check --all` reads many",
                "这里开始了第二个棋局；读取多个棋局请用 `check --all`",
            ),
            ErrorKind::NotANumber => say!("`{word}` is not a whole number", "`{word}` 不是整数"),
            ErrorKind::NotACell => say!(
                "`{word}` is not a queen, an empty square or a blocked square",
                "`{word}` 不是皇后、空格或障碍格",
            ),
            ErrorKind::NotASquare => {
                say!("`{word}` is not a square such as b4", "`{word}` 不是 b4 这样的格子名")
            }
            ErrorKind::NotAPair => say!("expected a pair of numbers", "这里应当是一对数字"),
            ErrorKind::Stray => {
                say!("`{word}` is no part of a position", "`{word}` 不是棋局的一部分")
            }
            ErrorKind::Misnamed => say!(
                "`{word}` is not one of n, init, blocks, numdiags and diags",
                "`{word}` 不是 n、init、blocks、numdiags、diags 之一",
            ),
            ErrorKind::Unbalanced => {
                say!("this `{word}` has no matching bracket", "这个 `{word}` 没有配对的括号")
            }
            ErrorKind::TooDeep => say!("brackets are nested too deeply", "括号嵌套太深"),
            ErrorKind::CutShort => say!("the list of positions is cut short", "棋局列表不完整"),
            ErrorKind::NotJson => say!("the object is not valid JSON", "这个对象不是合法的 JSON"),
            ErrorKind::NoQueensKey => say!(
                "the object has no list under `columns` or `queens`",
                "这个对象的 `columns` 或 `queens` 下没有列表",
            ),
            ErrorKind::TooManyDigits => say!(
                "a string of digits goes up to 9 × 9; put spaces between the columns",
                "数字串最多表示 9 × 9 的棋盘；请用空格隔开各列",
            ),
            ErrorKind::Elided => say!(
                "`...` means that part of the list was not printed; with numpy, print `a.tolist()`",
                "`...` 表示列表有一部分没有打印出来；使用 numpy 时请打印 `a.tolist()`",
            ),
            ErrorKind::AmbiguousStar => say!(
                "`*` may be a queen (as at Kattis) or a blocked square (as at CSES); \
                 say which with --star queen or --star blocked",
                "`*` 可能是皇后（如 Kattis），也可能是障碍格（如 CSES）；\
                 请用 --star queen 或 --star blocked 指明",
            ),
            ErrorKind::Ragged { found, expected } => say!(
                "the grid is ragged: this row's length is {found}, not {expected}",
                "各行长短不一：这一行有 {found} 格，应为 {expected} 格",
            ),
            ErrorKind::NotSquare { rows, columns } => say!(
                "the grid is {columns} wide and {rows} high, but a board is square",
                "网格有 {rows} 行 {columns} 列，但棋盘应是正方形",
            ),
            ErrorKind::OffBoard { n: 0, .. } => {
                say!("`{word}` is off the 0 × 0 board", "`{word}` 超出了 0 × 0 的棋盘")
            }
            ErrorKind::OffBoard { n, base } => {
                let (first, last) = (base.offset(), n - 1 + base.offset());
                say!(
                    "`{word}` is off the {n} × {n} board, which runs from {first} to {last}",
                    "`{word}` 超出了 {n} × {n} 的棋盘（范围是 {first} 到 {last}）",
                )
            }
            ErrorKind::NoSuchDiagonal { n } => say!(
                "the {n} × {n} board has no such diagonal: write [v, 0] or [v, 1], v below 2n - 1",
                "{n} × {n} 的棋盘没有这条对角线：应写成 [v, 0] 或 [v, 1]，且 v 小于 2n - 1",
            ),
            ErrorKind::Repeated => {
                say!("this square has a queen already", "这个格子上已经有皇后了")
            }
            ErrorKind::WrongSize { found, expected } => say!(
                "this board is {found} × {found}, but the size is given as {expected}",
                "这个棋盘是 {found} × {found}，但指定的大小是 {expected}",
            ),
            ErrorKind::WrongLength { found, expected } => say!(
                "the list's length is {found}, but the size is given as {expected} \
                 (an empty row is written _)",
                "列表长度是 {found}，但指定的大小是 {expected}（空行写作 _）",
            ),
            ErrorKind::WrongCount { found } => say!(
                "`numdiags` is {word}, but `diags` lists {found}",
                "`numdiags` 是 {word}，但 `diags` 列出了 {found} 条",
            ),
            ErrorKind::MissingSize => say!(
                "the board's size is missing; add a line such as `n = 8`, or give --size",
                "缺少棋盘大小；请加一行 `n = 8`，或使用 --size",
            ),
            ErrorKind::TooLarge => say!(
                "`{word}` is past the size limit of {MAX_SIZE}",
                "`{word}` 超过了大小上限 {MAX_SIZE}",
            ),
        }
    }
}

/// The first few characters, made safe to print on a terminal.
fn clipped(mut characters: impl Iterator<Item = char>) -> String {
    let safe = |c: char| match c {
        '\t' => ' ',
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    let mut text: String = characters.by_ref().take(QUOTED).map(safe).collect();
    text.extend(characters.next().map(|_| '…'));
    text
}
