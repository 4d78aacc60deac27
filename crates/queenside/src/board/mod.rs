//! Squares, positions, attacks and symmetries.
//!
//! ```
//! use queenside::board::{Line, Position, Square};
//!
//! let mut position = Position::from_columns(vec![1, 3, 0, 2])?;
//! assert!(position.is_solution());
//!
//! position.place(Square::new(0, 2))?;
//! let attack = position.attacks().next().unwrap();
//! assert_eq!((attack.second, attack.line), (Square::new(0, 2), Line::Row));
//! # Ok::<(), queenside::board::Error>(())
//! ```

mod attacks;
mod position;
mod square;
mod symmetry;

pub use attacks::{Attack, Attacks};
pub use position::Position;
pub use square::{Diagonal, Line, Square};
pub use symmetry::{Symmetry, canonical};

/// The largest board has this many rows.
pub const MAX_SIZE: usize = 1_000_000_000;

/// Why a position cannot be made or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The size is above [`MAX_SIZE`].
    #[error("a board of size {n} is past the limit of {MAX_SIZE}")]
    TooLarge {
        /// The size asked for.
        n: usize,
    },
    /// A square lies outside the board.
    #[error("row {}, column {} is off the {n} × {n} board", square.row, square.column)]
    OffBoard {
        /// The square at fault.
        square: Square,
        /// The size of the board.
        n: usize,
    },
    /// A diagonal lies outside the board.
    #[error("a {n} × {n} board has no diagonal numbered {}", diagonal.index())]
    NoSuchDiagonal {
        /// The diagonal at fault.
        diagonal: Diagonal,
        /// The size of the board.
        n: usize,
    },
}
