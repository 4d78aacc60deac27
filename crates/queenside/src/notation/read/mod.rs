//! Reading positions.
//!
//! `split` walks the lines, asking `look` what each is and `extent` where a position ends. It
//! hands over the `parts` of each position, whose queens go to `grid`, to `chess`, or as a `table`
//! to `numbers`, which tells a list from `pairs` and from a `matrix`.

mod chess;
mod cursor;
mod entries;
mod extent;
mod grid;
mod lexer;
mod look;
mod matrix;
mod numbers;
mod pairs;
mod parts;
mod row;
mod split;
mod table;

use std::str::FromStr;

pub use entries::{Entries, Entry};
pub(super) use lexer::line_breaks;
use lexer::{Fault, Span};
use split::Splitter;

use super::{Base, Error, ErrorKind};
use crate::Lang;
use crate::board::Position;

/// Reads positions in any notation. Its settings settle what a text leaves open.
///
/// ```
/// use queenside::notation::{Base, Reader};
///
/// let reading = Reader::new().size(8).base(Base::One).read("[(1, 1), (2, 5)]")?;
/// assert_eq!((reading.position.n(), reading.position.column(1)), (8, Some(4)));
/// # Ok::<(), queenside::notation::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Reader {
    size: Option<usize>,
    base: Option<Base>,
    star: Option<Star>,
}

/// What `*` means in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Star {
    /// A queen, as at Kattis.
    Queen,
    /// A blocked square, as at CSES.
    Blocked,
}

/// A position, and how its text was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The position.
    pub position: Position,
    /// What the text's rows and columns count from. It is 0 for a text that numbers none.
    pub base: Base,
    /// The choice made, if the text could be read in two ways. Tell the user of it.
    pub assumption: Option<Assumption>,
}

impl Reading {
    fn of(position: Position) -> Self {
        Self { position, base: Base::Zero, assumption: None }
    }
}

/// A choice between two readings of one text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Assumption {
    /// The numbers fit from 0 and from 1, and were taken to count from this.
    CountsFrom(Base),
    /// Two pairs of zeros and ones were taken as squares, not as a 2 × 2 matrix.
    Pairs,
    /// Empty fields around a list were taken as a spreadsheet's margin, not as empty rows.
    Margin,
    /// A grid has `x` and no queen, and `x` was taken as an empty square.
    Crosses,
    /// Words above a column of numbers were taken as a title, not as a spoilt first entry.
    Title,
}

impl Assumption {
    /// The choice, and how to make the other.
    pub fn message(self, lang: Lang) -> &'static str {
        match self {
            Self::CountsFrom(Base::Zero) => lang.pick(
                "the numbers could count from 0 or from 1; reading them from 0 (--base settles it)",
                "这些数字可能从 0 或从 1 开始计数；现按从 0 开始读取（可用 --base 指明）",
            ),
            Self::CountsFrom(Base::One) => lang.pick(
                "the numbers could count from 0 or from 1; reading them from 1 (--base settles it)",
                "这些数字可能从 0 或从 1 开始计数；现按从 1 开始读取（可用 --base 指明）",
            ),
            Self::Pairs => lang.pick(
                "reading two pairs of row and column; write a 2 × 2 matrix with `Q` and `.`",
                "现按两对（行, 列）读取；2 × 2 的矩阵请用 `Q` 和 `.` 书写",
            ),
            Self::Margin => lang.pick(
                "ignoring the empty fields around the list; write -1 for an empty row",
                "已忽略列表两端的空白字段；空行请写 -1",
            ),
            Self::Title => lang.pick(
                "reading the line above the numbers as a title, and the numbers from 1",
                "数字上方的一行按标题读取，数字按从 1 开始读取",
            ),
            Self::Crosses => lang.pick(
                "reading `x` as an empty square, so the board has no queen; a queen is `Q`",
                "`x` 按空格读取，因此棋盘上没有皇后；皇后请写作 `Q`",
            ),
        }
    }
}

impl Reader {
    /// A reader that works everything out from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// The size of the board. A text that gives another is an error.
    pub fn size(self, n: impl Into<Option<usize>>) -> Self {
        Self { size: n.into(), ..self }
    }

    /// What lists and pairs count from.
    pub fn base(self, base: impl Into<Option<Base>>) -> Self {
        Self { base: base.into(), ..self }
    }

    /// What `*` means in a grid.
    pub fn star(self, star: impl Into<Option<Star>>) -> Self {
        Self { star: star.into(), ..self }
    }

    /// Reads a text that holds one position.
    pub fn read(&self, text: &str) -> Result<Reading, Error> {
        let mut pieces = Splitter::new(text, false);
        let reading = match pieces.next() {
            Some(piece) => piece.parts.and_then(|parts| parts.read(text, self)),
            // The formats that write a line for each row, or a word, write nothing for size 0.
            None if self.size == Some(0) => Ok(Reading::of(Position::default())),
            None => Err(Span::default().fault(ErrorKind::Empty)),
        };
        let Fault { kind, span } = match reading.map(|reading| (reading, pieces.next())) {
            Ok((reading, None)) => return Ok(reading),
            Ok((_, Some(second))) => second.parts.err().unwrap_or(several(text, second.start)),
            Err(fault) => self.second_position(text, fault).unwrap_or(fault),
        };
        Err(Error::new(kind, text, (span.start, span.end), (1, 1)))
    }

    /// A text that fails as one position may be several good ones, which is the better news.
    fn second_position(&self, text: &str, fault: Fault) -> Option<Fault> {
        let mut sizes = Splitter::new(text, true).map(|piece| {
            Some((piece.start, piece.parts.ok()?.read(text, self).ok()?.position.n()))
        });
        let ((_, first), (start, second)) = (sizes.next()??, sizes.next()??);
        let ragged = matches!(fault.kind, ErrorKind::Ragged { .. }) && first != second;
        (first.min(second) > 2 && !ragged).then(|| several(text, start))
    }

    /// Reads a text of many positions, in any mix of notations.
    ///
    /// A position is a line, a bracketed list, the rows of a grid, or a member of a list of them.
    /// A malformed one is an entry like any other, and does not stop those after it.
    ///
    /// ```
    /// use queenside::notation::Reader;
    ///
    /// let entries: Vec<_> = Reader::new().read_all("1 3 0 2\n2 0 3 l\n[[2, 0, 3, 1]]").collect();
    /// let outline: Vec<_> = entries.iter().map(|e| (e.line, e.reading.is_ok())).collect();
    /// assert_eq!(outline, [(1, true), (2, false), (3, true)]);
    /// ```
    pub fn read_all<'a>(&self, text: &'a str) -> Entries<'a> {
        Entries::new(text, *self)
    }
}

fn several(text: &str, start: usize) -> Fault {
    let line = Span::new(start, lexer::line_end(text, start));
    look::head(text, line).fault(ErrorKind::Several)
}

/// Reads as [`Reader::new`] does, and drops any [`Assumption`].
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Reader::new().read(text)?.position)
    }
}
