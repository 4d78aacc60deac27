//! What the player may ask: what to do next, and whether the game can still be won.

use super::Game;
use super::reasoning::{Deduction, Options};
use crate::board::Square;
use crate::{Stop, solve};

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// An argument that the player can check by eye.
    Deduced(Deduction),
    /// There is no such argument, but a search found a solution with a queen here.
    Searched(Square),
    /// There is no such argument, and a search proved that no solution remains.
    Lost(Loss),
    /// The game is won already.
    Won,
    /// The search was stopped before it knew.
    Undecided,
}

/// Whether a game can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlook {
    /// This many solutions remain, one at least.
    Counted(u128),
    /// A solution remains, but the count was stopped.
    Uncounted,
    /// No solution remains.
    Lost(Loss),
    /// The search was stopped before it knew.
    Undecided,
}

/// When the last solution was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// The game never had one.
    AtStart,
    /// A solution remained until this move.
    AtMove {
        /// Its place in [`Game::moves`], counted from 1.
        number: usize,
        /// The square played.
        square: Square,
    },
    /// The search was stopped before it knew.
    Undecided,
}

impl Game {
    /// A reason for a move if there is one, and otherwise what a search finds before `stop`.
    pub fn hint(&self, stop: &Stop) -> Hint {
        let options = Options::of(&self.position);
        let Some((_, tightest)) = options.tightest() else { return Hint::Won };
        if let Some(deduction) = options.deduce() {
            return Hint::Deduced(deduction);
        }
        match solve::complete(&self.position, stop) {
            Ok(Some(columns)) => {
                let used = |square: &&Square| columns[square.row] as usize == square.column;
                Hint::Searched(*tightest.iter().find(used).expect("a solution fills every lane"))
            }
            Ok(None) => Hint::Lost(self.loss(stop)),
            Err(_) => Hint::Undecided,
        }
    }

    /// How many solutions remain, or since when there have been none.
    ///
    /// ```
    /// use queenside::Stop;
    /// use queenside::board::{Position, Square};
    /// use queenside::game::{Game, Loss, Outlook};
    ///
    /// let mut game = Game::new(Position::empty(8)?)?;
    /// game.place(Square::new(0, 0))?;
    /// assert_eq!(game.outlook(&Stop::new()), Outlook::Counted(4));
    ///
    /// let square = Square::new(1, 2);
    /// game.place(square)?;
    /// assert_eq!(game.outlook(&Stop::new()), Outlook::Lost(Loss::AtMove { number: 2, square }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outlook(&self, stop: &Stop) -> Outlook {
        match solve::complete(&self.position, stop) {
            Ok(Some(_)) => solve::CompletionCounter::new(&self.position)
                .stop(stop.clone())
                .total()
                .map_or(Outlook::Uncounted, Outlook::Counted),
            Ok(None) => Outlook::Lost(self.loss(stop)),
            Err(_) => Outlook::Undecided,
        }
    }

    /// Takes back the moves of a lost game until it has a solution again.
    fn loss(&self, stop: &Stop) -> Loss {
        let moves = self.moves();
        for (before, &square) in moves.iter().enumerate().rev() {
            match solve::complete(&self.after(&moves[..before]), stop) {
                Ok(Some(_)) => return Loss::AtMove { number: before + 1, square },
                Ok(None) => {}
                Err(_) => return Loss::Undecided,
            }
        }
        Loss::AtStart
    }
}
