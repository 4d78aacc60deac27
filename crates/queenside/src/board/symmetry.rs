//! The eight symmetries of a square board.

use super::Square;

/// A turn or reflection of the board. Each takes a solution to a solution.
///
/// ```
/// use queenside::board::Symmetry;
///
/// assert_eq!(Symmetry::MirrorColumns.apply(&[1, 3, 0, 2]), [2, 0, 3, 1]);
/// assert_eq!(Symmetry::QuarterTurn.apply(&[1, 3, 0, 2]), [1, 3, 0, 2]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// Swaps left and right.
    MirrorColumns,
    /// Swaps top and bottom.
    MirrorRows,
    /// Turns the board by 180°.
    HalfTurn,
    /// Swaps rows and columns.
    Transpose,
    /// Turns the board by 90°, clockwise.
    QuarterTurn,
    /// Turns the board by 270°, clockwise.
    ThreeQuarterTurn,
    /// Reflects the board in the line from its top right corner to its bottom left.
    Antitranspose,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::MirrorColumns,
        Self::MirrorRows,
        Self::HalfTurn,
        Self::Transpose,
        Self::QuarterTurn,
        Self::ThreeQuarterTurn,
        Self::Antitranspose,
    ];

    /// Where a square of an n × n board goes. The square must lie on the board.
    pub fn square(self, Square { row, column }: Square, n: usize) -> Square {
        let (from_bottom, from_right) = (n - 1 - row, n - 1 - column);
        Square::from(match self {
            Self::Identity => (row, column),
            Self::MirrorColumns => (row, from_right),
            Self::MirrorRows => (from_bottom, column),
            Self::HalfTurn => (from_bottom, from_right),
            Self::Transpose => (column, row),
            Self::QuarterTurn => (column, from_bottom),
            Self::ThreeQuarterTurn => (from_right, row),
            Self::Antitranspose => (from_right, from_bottom),
        })
    }

    /// The image of a solution, or of any list that holds each column once.
    ///
    /// # Panics
    ///
    /// May panic if a column is off the board.
    pub fn apply(self, columns: &[u32]) -> Vec<u32> {
        let mut image = vec![0; columns.len()];
        self.apply_into(columns, &mut image);
        image
    }

    pub(crate) fn apply_into(self, columns: &[u32], image: &mut [u32]) {
        for (row, &column) in columns.iter().enumerate() {
            let square = self.square(Square::new(row, column as usize), columns.len());
            image[square.row] = square.column as u32;
        }
    }
}

/// The least of a solution's images, which stands for its class.
///
/// ```
/// assert_eq!(queenside::board::canonical(&[2, 0, 3, 1]), [1, 3, 0, 2]);
/// ```
///
/// # Panics
///
/// May panic if a column is off the board.
pub fn canonical(columns: &[u32]) -> Vec<u32> {
    Symmetry::ALL.iter().map(|symmetry| symmetry.apply(columns)).fold(columns.to_vec(), Ord::min)
}
