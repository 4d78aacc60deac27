//! The board that the strategies work on. It counts and reports whatever they do to it.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

use super::{Ending, Event, Summary, Trace, strategies};
use crate::Stop;
use crate::board::{Line, Square};

/// The steps between looks at the stop, which may read the clock.
const STOP_EVERY: u64 = 1 << 16;

/// Whether the search goes on. A strategy passes a `Break` up with `?`.
pub(super) type Flow = ControlFlow<Ending>;

type Watcher<'a> = &'a mut dyn FnMut(Event<'_>) -> ControlFlow<()>;

/// A queen that attacks a square, and the line along which she does.
pub(super) type Attacker = (Square, Line);

pub(super) struct Search<'a> {
    pub(super) n: usize,
    /// The column of each row's queen.
    queen: Vec<Option<usize>>,
    /// The solutions met so far, kept only for a strategy that can meet one twice.
    seen: HashSet<Vec<u32>>,
    all: bool,
    limit: u64,
    stop: Stop,
    summary: Summary,
    watch: Option<Watcher<'a>>,
}

impl<'a> Search<'a> {
    pub(super) fn run(trace: &Trace, watch: Option<Watcher<'a>>) -> Summary {
        let mut search = Self {
            n: trace.n,
            queen: vec![None; trace.n],
            seen: HashSet::new(),
            all: trace.all,
            limit: trace.limit.unwrap_or(u64::MAX),
            stop: trace.control.stop.clone(),
            summary: Summary {
                strategy: trace.strategy,
                steps: 0,
                tried: 0,
                placed: 0,
                taken_back: 0,
                solutions: 0,
                ending: Ending::Finished,
            },
            watch,
        };
        if let Break(ending) = strategies::start(&mut search, trace.strategy, trace.seed) {
            search.summary.ending = ending;
        }
        search.summary
    }

    pub(super) fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        self.queen.iter().enumerate().filter_map(|(row, &column)| Some(Square::new(row, column?)))
    }

    /// The queens that attack a square, from the top down.
    pub(super) fn attackers(&self, square: Square) -> impl Iterator<Item = Attacker> + '_ {
        self.queens().filter_map(move |queen| Some((queen, queen.attacks(square)?)))
    }

    /// The queens under attack, from the top down, each with one of her attackers.
    pub(super) fn attacked_queens(&self) -> impl Iterator<Item = (Square, Attacker)> + '_ {
        self.queens().filter_map(|queen| Some((queen, self.attackers(queen).next()?)))
    }

    pub(super) fn try_square(&mut self, square: Square) -> Flow {
        self.report(Event::Try { square, attackers: None })
    }

    pub(super) fn conflict(&mut self, square: Square, (with, line): Attacker) -> Flow {
        self.report(Event::Conflict { square, with, line })
    }

    pub(super) fn place(&mut self, square: Square) -> Flow {
        self.queen[square.row] = Some(square.column);
        self.report(Event::Place { square })
    }

    pub(super) fn take_back(&mut self, square: Square) -> Flow {
        self.queen[square.row] = None;
        self.report(Event::TakeBack { square })
    }

    pub(super) fn restart(&mut self) -> Flow {
        self.queen.fill(None);
        self.report(Event::Restart)
    }

    /// Reports the board as a solution, and ends the search unless all are wanted.
    pub(super) fn solution(&mut self) -> Flow {
        let columns: Vec<u32> = self.queens().map(|queen| queen.column as u32).collect();
        if self.summary.strategy.is_complete() || self.seen.insert(columns.clone()) {
            self.report(Event::Solution { columns: &columns })?;
        }
        if self.all { Continue(()) } else { Break(Ending::Found) }
    }

    #[inline]
    pub(super) fn report(&mut self, event: Event<'_>) -> Flow {
        let summary = &mut self.summary;
        let stopped = summary.steps.is_multiple_of(STOP_EVERY) && self.stop.is_requested();
        if stopped || summary.steps == self.limit {
            return Break(Ending::CutShort);
        }
        summary.steps += 1;
        match event {
            Event::Try { .. } => summary.tried += 1,
            Event::Place { .. } => summary.placed += 1,
            Event::TakeBack { .. } => summary.taken_back += 1,
            Event::Solution { .. } => summary.solutions += 1,
            _ => {}
        }
        match &mut self.watch {
            Some(watch) => watch(event).map_break(|()| Ending::CutShort),
            None => Continue(()),
        }
    }
}
