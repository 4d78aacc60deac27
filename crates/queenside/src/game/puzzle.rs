//! Setting puzzles.

use super::reasoning::Options;
use super::{Error, MAX_SIZE};
use crate::board::{Position, Square};
use crate::{Stop, solve};

/// A position with exactly one completion, the same for the same seed. Sizes 2 and 3 have none.
///
/// It never takes a guess: [`Game::hint`](super::Game::hint) has a reason for every move. Queens
/// are taken from a random solution, in random order, for as long as that stays true.
///
/// ```
/// use queenside::{game, solve::Solutions};
///
/// let position = game::puzzle(8, 2024)?.unwrap();
/// assert_eq!(Solutions::completing(&position)?.count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn puzzle(n: usize, seed: u64) -> Result<Option<Position>, Error> {
    let empty = Position::empty(n).ok().filter(|_| n <= MAX_SIZE).ok_or(Error::TooLarge { n })?;
    let draw = |seed| solve::random(&empty, seed, &Stop::new()).expect("nothing stops the search");
    // A second solution is a shuffle of the rows, and as stable for its seed as the first.
    let Some((columns, rows)) = draw(seed).zip(draw(!seed)) else { return Ok(None) };

    let mut position = Position::from_columns(columns).expect("a solution is on the board");
    let queens: Vec<Square> = position.queens().collect();
    for row in rows {
        let mut sparser = position.clone();
        sparser.remove(queens[row as usize]);
        if Options::of(&sparser).can_be_reasoned_out() {
            position = sparser;
        }
    }
    Ok(Some(position))
}
