//! The complete search: it finds a placement, counts them all, or proves that there is none.
//!
//! Near the root a node is worth some thought. The [`Relaxation`] may refute it, and otherwise
//! names the likeliest cell of the best line: the search tries a queen there, then closes the cell.
//! Smaller problems go to the [`Kernel`], whose nodes cost thousands of times less.

use super::Error;
use super::kernel::{Kernel, Progress};
use super::lanes::Tables;
use super::matching::has_room;
use super::random::Random;
use super::ranking::{Ranked, rank};
use super::relaxation::Relaxation;
use super::remainder::{Cell, keep};
use crate::Stop;

/// The kernel should get problems of about this many nodes.
const AIM: usize = 60_000;
/// After this many it gives the problem back to be split, and its work is lost.
const BUDGET: usize = 16 * AIM;
/// The open cells of a crowded problem that meets the aim. Sparser ones have more.
const FIRST_REACH: f64 = 230.0;
/// With fewer rows than this, the relaxation sees any shortage of lines soon enough.
const MANY_PIGEONS: usize = 24;
/// Weights are kept for going back to only up to this many lines, which bounds the memory.
const MOST_SAVED: usize = 2048;

/// A queen on trial, and the node to go back to.
struct Trial {
    queen: Cell,
    open: usize,
    weights: Option<Vec<f64>>,
}

/// What has come of a node.
enum Verdict {
    /// These queens complete it.
    Found(Vec<Cell>),
    /// Nothing is left to find or to count under it.
    Finished,
    /// A queen should be tried here. Only the first so many cells are still open.
    Branch(Cell, usize),
}

/// The buffers of a search, and what it has learnt that will serve the next.
#[derive(Clone, Debug)]
pub(super) struct Search {
    relaxation: Relaxation,
    tables: Tables,
    kernel: Kernel,
    /// The kernel is tried on fewer cells than this. It moves so as to meet [`AIM`].
    reach: f64,
    /// Whether to go on after the first placement.
    counting: bool,
    count: u128,
}

impl Search {
    pub(super) fn new() -> Self {
        let (relaxation, tables, kernel) = Default::default();
        Self { relaxation, tables, kernel, reach: FIRST_REACH, counting: false, count: 0 }
    }

    /// Queens for `size` rows and columns on these cells, or `None` if there is no such placement.
    pub(super) fn find(
        &mut self,
        cells: Vec<Cell>,
        size: usize,
        seed: u64,
        stop: &Stop,
    ) -> Result<Option<Vec<Cell>>, Error> {
        self.counting = false;
        self.run(cells, size, seed, stop)
    }

    /// The number of such placements.
    pub(super) fn count(
        &mut self,
        cells: Vec<Cell>,
        size: usize,
        stop: &Stop,
    ) -> Result<u128, Error> {
        (self.counting, self.count) = (true, 0);
        self.run(cells, size, 0, stop)?;
        Ok(self.count)
    }

    fn run(
        &mut self,
        mut cells: Vec<Cell>,
        size: usize,
        seed: u64,
        stop: &Stop,
    ) -> Result<Option<Vec<Cell>>, Error> {
        // Shuffling breaks ties by the seed, and keeps one sum from waiting on the one before.
        Random::new(seed).shuffle(&mut cells);
        let lines = cells.iter().flat_map(Cell::lines).max().map_or(0, |last| last + 1);
        if size >= MANY_PIGEONS && !has_room(&cells, lines, stop) {
            return Ok(None);
        }
        self.relaxation.reset(lines);
        let mut trials: Vec<Trial> = Vec::new();
        let mut open = cells.len();
        loop {
            open = match self.visit(&mut cells[..open], size - trials.len(), stop)? {
                Verdict::Found(mut queens) => {
                    queens.extend(trials.iter().map(|trial| trial.queen));
                    return Ok(Some(queens));
                }
                Verdict::Branch(queen, open) => {
                    let weights = (lines <= MOST_SAVED).then(|| self.relaxation.weights.clone());
                    trials.push(Trial { queen, open, weights });
                    keep(&mut cells[..open], |cell| !queen.meets(cell))
                }
                Verdict::Finished => {
                    let Some(Trial { queen, open, weights }) = trials.pop() else {
                        return Ok(None);
                    };
                    self.relaxation.weights = weights.unwrap_or_else(|| vec![1.0; lines]);
                    keep(&mut cells[..open], |cell| *cell != queen)
                }
            };
        }
    }

    fn visit(&mut self, cells: &mut [Cell], size: usize, stop: &Stop) -> Result<Verdict, Error> {
        if size == 0 {
            self.count += 1;
            return Ok(if self.counting { Verdict::Finished } else { Verdict::Found(Vec::new()) });
        }
        let Some(open) = self.relaxation.tighten(cells, size, stop)? else {
            return Ok(Verdict::Finished);
        };
        let cells = &cells[..open];
        let ranking = rank(cells, &self.relaxation);
        Ok(self.hand_over(cells, size, &ranking).unwrap_or_else(|| {
            let choices = cells.iter().filter(|cell| cell.lines().contains(&ranking[0].line));
            let share = |cell| self.relaxation.share(cell);
            let likeliest = choices.max_by(|a, b| share(a).total_cmp(&share(b)));
            Verdict::Branch(*likeliest.expect("a ranked line has a cell"), open)
        }))
    }

    /// The kernel's verdict, if it can reach one.
    fn hand_over(&mut self, cells: &[Cell], size: usize, ranking: &[Ranked]) -> Option<Verdict> {
        let load = cells.len() as f64;
        if load >= self.reach || !self.tables.load(cells, ranking, &self.relaxation) {
            return None;
        }
        self.kernel.start(&self.tables, size);
        let (mut budget, mut count) = (BUDGET, 0);
        loop {
            match self.kernel.run(&self.tables, &mut budget) {
                Progress::Found(more) if self.counting => count += more,
                Progress::Found(_) => {
                    let queens = self.kernel.solution().map(|index| cells[index]);
                    return Some(Verdict::Found(queens.collect()));
                }
                Progress::Exhausted => break,
                Progress::OutOfLanes => return None,
                Progress::OutOfBudget => {
                    self.reach = 0.9 * load;
                    return None;
                }
            }
        }
        let nodes = BUDGET - budget;
        if nodes > 2 * AIM {
            self.reach = load.min(0.98 * self.reach);
        } else if nodes < AIM / 2 && load > 0.8 * self.reach {
            self.reach *= 1.02;
        }
        self.count += count as u128;
        Some(Verdict::Finished)
    }
}
