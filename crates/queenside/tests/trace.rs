//! The traced searches: their counts, their answers, and that their events tell the truth.

use std::ops::ControlFlow::{Break, Continue};

use queenside::board::{Position, Square};
use queenside::trace::{Ending, Error, Event, MAX_SIZE, Strategy, Summary, Trace};
use queenside::{Lang, Stop};

fn trace(n: usize, strategy: Strategy) -> Trace {
    Trace::new(n).unwrap().strategy(strategy)
}

fn solutions(trace: Trace) -> (Vec<Vec<u32>>, Summary) {
    let mut found = Vec::new();
    let summary = trace.run(|event| {
        if let Event::Solution { columns } = event {
            found.push(columns.to_vec());
        }
        Continue(())
    });
    (found, summary)
}

fn complete_strategies() -> impl Iterator<Item = Strategy> {
    Strategy::ALL.iter().copied().filter(|strategy| strategy.is_complete())
}

#[test]
fn backtracking_does_the_textbook_work() {
    let (_, first) = solutions(trace(8, Strategy::Backtrack));
    assert_eq!((first.tried, first.placed, first.ending), (876, 113, Ending::Found));
    let (_, all) = solutions(trace(8, Strategy::Backtrack).all(true));
    assert_eq!((all.tried, all.placed, all.taken_back), (15_720, 2_056, 2_056));
    assert_eq!((all.solutions, all.ending), (92, Ending::Finished));
}

#[test]
fn complete_strategies_find_the_same_solutions_in_the_same_order() {
    for (n, count) in [1, 1, 0, 0, 2, 10, 4, 40, 92].into_iter().enumerate() {
        let (expected, _) = solutions(trace(n, Strategy::Backtrack).all(true));
        assert_eq!(expected.len(), count);
        assert!(expected.is_sorted_by(|a, b| a < b));
        for strategy in complete_strategies() {
            let (found, summary) = solutions(trace(n, strategy).all(true));
            assert_eq!((&found, summary.ending), (&expected, Ending::Finished), "{strategy} {n}");
        }
    }
}

#[test]
fn blind_strategies_build_every_board() {
    let runs = Trace::new(5).unwrap().all(true).compare().unwrap();
    assert_eq!(runs[0].placed, 5 + 25 + 125 + 625 + 3125);
    assert_eq!(runs[1].placed, 5 + 20 + 60 + 120 + 120);
}

#[test]
fn every_event_is_true_of_the_board() {
    for &strategy in Strategy::ALL {
        let n = 6;
        let mut board = Position::empty(n).unwrap();
        trace(n, strategy).all(true).run(|event| {
            match event {
                Event::Try { square, attackers } => {
                    assert_eq!(board.column(square.row), None);
                    assert!(attackers.is_none_or(|count| count == board.attackers(square).count()));
                }
                Event::Conflict { square, with, line } => {
                    assert!(board.has_queen(with));
                    assert_eq!(with.attacks(square), Some(line));
                }
                Event::Place { square } => assert!(board.place(square).unwrap()),
                Event::TakeBack { square } => assert!(board.remove(square)),
                Event::Solution { columns } => {
                    assert!(board.is_solution());
                    assert_eq!(board.columns().unwrap(), columns);
                }
                Event::CrossOut { queen, squares } => {
                    for &square in squares {
                        assert!(board.attackers(square).map(|(by, _)| by).eq([queen]));
                    }
                }
                Event::DeadEnd { row } => {
                    let attacked = |column| board.attackers(Square::new(row, column)).count() > 0;
                    assert!((0..n).all(attacked));
                }
                Event::Restart => board = Position::empty(n).unwrap(),
                _ => panic!("{event:?} is not checked"),
            }
            Continue(())
        });
    }
}

#[test]
fn min_conflicts_solves_or_admits_that_it_gave_up() {
    for n in 0..=MAX_SIZE {
        for seed in 0..3 {
            let (found, summary) = solutions(trace(n, Strategy::MinConflicts).seed(seed));
            if n == 2 || n == 3 {
                assert_eq!((found.len(), summary.ending), (0, Ending::GaveUp));
            } else {
                assert!(Position::from_columns(found[0].clone()).unwrap().is_solution());
            }
        }
    }
    let (found, summary) = solutions(trace(4, Strategy::MinConflicts).all(true));
    assert_eq!((found.len(), summary.ending), (2, Ending::GaveUp));
}

#[test]
fn a_search_is_cut_short_only_if_it_had_more_to_do() {
    let whole = trace(4, Strategy::Backtrack).all(true);
    let steps = solutions(whole.clone()).1.steps;
    assert_eq!(solutions(whole.clone().limit(steps)).1.ending, Ending::Finished);
    let (_, short) = solutions(whole.clone().limit(steps - 1));
    assert_eq!((short.steps, short.ending), (steps - 1, Ending::CutShort));
    let broken = whole.run(|_| Break(()));
    assert_eq!((broken.steps, broken.ending), (1, Ending::CutShort));
}

#[test]
fn bad_settings_are_refused_by_name() {
    assert_eq!(Trace::new(33).unwrap_err(), Error::TooLarge { n: 33 });
    let message = "dfs".parse::<Strategy>().unwrap_err().to_string();
    assert!(message.contains("`dfs`") && message.contains("min-conflicts"), "{message}");
}

#[test]
fn the_largest_page_for_eight_queens_is_under_a_megabyte() {
    let page = trace(8, Strategy::Exhaustive).all(true).page(Lang::Zh).unwrap();
    assert!(page.len() < 1_000_000, "{}", page.len());
}

#[test]
fn a_stop_ends_a_search_that_would_never_end() {
    let soon = Stop::new().with_timeout(std::time::Duration::from_millis(20));
    let endless = trace(20, Strategy::Exhaustive).limit(u64::MAX).stop(soon);
    assert_eq!(endless.run(|_| Continue(())).ending, Ending::CutShort);
    assert_eq!(endless.compare(), Err(Error::Stopped));
    assert_eq!(endless.page(Lang::En), Err(Error::Stopped));
}
