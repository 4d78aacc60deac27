//! The game's rules, and its advice held to the solver.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queenside::Stop;
use queenside::board::{Line, Position, Square};
use queenside::game::{self, Error, Game, Hint, Lane, Loss, Outlook, Refusal, Status};
use queenside::solve::Solutions;

fn played(n: usize, moves: &[(usize, usize)]) -> Game {
    let mut game = Game::new(Position::empty(n).unwrap()).unwrap();
    moves.iter().for_each(|&square| game.place(square.into()).unwrap());
    game
}

fn completions(position: &Position) -> Vec<Vec<u32>> {
    Solutions::completing(position).unwrap().collect()
}

#[test]
fn a_full_board_wins_and_no_free_square_loses() {
    let win = [(0, 0), (1, 6), (2, 4), (3, 7), (4, 1), (5, 3), (6, 5), (7, 2)];
    assert_eq!(played(8, &win).status(), Status::Won);
    assert_eq!(played(8, &win).hint(&Stop::new()), Hint::Won);
    assert_eq!(played(8, &win[..7]).status(), Status::Playing);
    assert_eq!(played(8, &[(0, 0), (1, 2), (2, 4), (3, 1), (4, 3)]).status(), Status::Lost);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let given = Square::new(0, 0);
    let start = Position::from_queens(8, [given]).unwrap().with_blocked([(7, 1).into()]).unwrap();
    let mut game = Game::new(start.clone()).unwrap();
    let attacked = Refusal::Attacked { by: given, line: Line::Diagonal };
    assert_eq!(game.place((5, 5).into()), Err(attacked));
    assert_eq!(game.place((8, 0).into()), Err(Refusal::OffBoard));
    assert_eq!(game.place((7, 1).into()), Err(Refusal::Blocked));
    assert_eq!(game.place(given), Err(Refusal::Occupied));
    assert_eq!(game.lift(given), Err(Refusal::Given));
    assert_eq!(game.lift((1, 2).into()), Err(Refusal::Vacant));
    assert_eq!(game.position(), &start);
    assert!(!game.undo());
}

#[test]
fn lifting_and_restarting_can_be_undone() {
    let mut game = played(8, &[(0, 0), (1, 2), (2, 4)]);
    game.lift((1, 2).into()).unwrap();
    game.restart();
    assert_eq!(game.position().queen_count(), 0);
    assert!(game.undo() && game.moves().len() == 2);
    assert!(game.undo() && game.moves().len() == 3);
    assert!(game.redo() && !game.position().has_queen((1, 2).into()));
    game.place((7, 1).into()).unwrap();
    assert!(!game.redo());
}

#[test]
fn a_game_starts_only_from_a_legal_position_within_the_limit() {
    let attack = Position::from_columns(vec![0, 1]).unwrap();
    assert!(matches!(Game::new(attack), Err(Error::Attack(_))));
    assert!(matches!(Game::new(Position::empty(101).unwrap()), Err(Error::TooLarge { n: 101 })));
    assert_eq!(game::puzzle(usize::MAX, 0), Err(Error::TooLarge { n: usize::MAX }));
}

#[test]
fn a_hint_prefers_the_plainest_reason() {
    let Hint::Deduced(deduction) = played(4, &[(0, 1)]).hint(&Stop::new()) else { panic!() };
    assert_eq!((deduction.lane, deduction.square), (Lane::Row(1), Some(Square::new(1, 3))));
    assert!(deduction.ruled_out.is_empty());
    assert!(matches!(played(8, &[]).hint(&Stop::new()), Hint::Searched(_)));
}

#[test]
fn a_stopped_search_claims_nothing() {
    let stop = Stop::new();
    stop.request();
    assert!(matches!(played(30, &[]).outlook(&stop), Outlook::Undecided | Outlook::Uncounted));
}

#[test]
fn puzzles_have_one_completion_and_hints_reason_it_out() {
    let sizes = (4..=12).flat_map(|n| (0..30).map(move |seed| (n, seed)));
    for (n, seed) in sizes.chain([(1, 0), (20, 1), (40, 2), (game::MAX_SIZE, 3)]) {
        let start = game::puzzle(n, seed).unwrap().unwrap();
        assert_eq!(completions(&start).len(), 1, "size {n}, seed {seed}");
        let mut game = Game::new(start).unwrap();
        assert_eq!(game.status(), Status::Playing);
        while let Hint::Deduced(deduction) = game.hint(&Stop::new()) {
            game.place(deduction.square.unwrap()).unwrap();
        }
        assert_eq!(game.status(), Status::Won, "size {n}, seed {seed}");
    }
    assert_eq!(game::puzzle(3, 0), Ok(None));
    assert_eq!(game::puzzle(12, 5), game::puzzle(12, 5));
    assert_ne!(game::puzzle(12, 5), game::puzzle(12, 6));
}

/// Checks a game's hint and outlook against the list of its completions.
fn check_advice(game: &Game) {
    let solutions = completions(game.position());
    let uses = |square: Square| {
        solutions.iter().filter(|columns| columns[square.row] as usize == square.column).count()
    };
    match game.hint(&Stop::new()) {
        Hint::Deduced(deduction) => {
            assert_eq!(deduction.square.map_or(0, uses), solutions.len());
            for refutation in deduction.ruled_out {
                let mut supposed = game.clone();
                for &square in [refutation.square].iter().chain(&refutation.forced) {
                    supposed.place(square).unwrap();
                }
                let mut left = supposed.free_squares().chain(supposed.position().queens());
                assert!(!left.any(|square| refutation.starved.contains(square)));
            }
        }
        Hint::Searched(square) => assert!(uses(square) > 0),
        Hint::Lost(_) => assert!(solutions.is_empty()),
        hint => assert_eq!((hint, game.status()), (Hint::Won, Status::Won)),
    }
    match game.outlook(&Stop::new()) {
        Outlook::Counted(count) => assert!(count > 0 && count == solutions.len() as u128),
        Outlook::Lost(Loss::AtMove { number, square }) => {
            let mut earlier = game.clone();
            (number..game.moves().len()).for_each(|_| assert!(earlier.undo()));
            assert_eq!(earlier.moves().last(), Some(&square));
            assert!(completions(earlier.position()).is_empty());
            earlier.undo();
            assert!(!completions(earlier.position()).is_empty());
        }
        outlook => {
            assert_eq!(outlook, Outlook::Lost(Loss::AtStart));
            assert!(completions(game.start()).is_empty());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn advice_is_true_all_through_a_random_game(
        n in 1..=9_usize,
        blocked in prop::collection::vec((0..9_usize, 0..9_usize), 0..6),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 9),
    ) {
        let blocked = blocked.into_iter().map(|(row, column)| Square::new(row % n, column % n));
        let mut game = Game::new(Position::empty(n)?.with_blocked(blocked)?)?;
        for choice in choices {
            check_advice(&game);
            let free: Vec<Square> = game.free_squares().collect();
            if free.is_empty() {
                break;
            }
            game.place(*choice.get(&free))?;
        }
    }
}
