//! Every kernel against the plain reference, and the reference against backtracking.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::backtrack::Backtrack;
use super::geometry::{Grid, full, spread, subsets};
use super::split::{Allowance, Clock, Halt, Limits};
use super::symmetric::{Symmetric, Turn};
use super::work::{Class, Unit, Work};
use super::{Kernel, MAX_SIZE, Plan, published, reference};
use crate::Stop;

fn usual_limits(n: usize) -> Limits {
    Allowance::new(Grid { n }, 0, 1, 1 << 30).unwrap().limits
}

fn fast(kernel: Kernel, limits: Limits, work: &Work) -> Result<u128, Halt> {
    kernel.engine(limits).unwrap().sum(work.clone(), &Stop::new(), &mut Clock::default())
}

fn plain(work: &Work) -> u128 {
    reference::sum(work, &Stop::new()).unwrap()
}

#[test]
fn the_reference_agrees_with_backtracking_on_every_set_of_rows() {
    for n in 0..=9 {
        for rows in 0..=full(n) {
            let search = Backtrack::with_dark_rows(n, rows);
            let jobs = (0..search.jobs()).map(|job| search.run(job, &Stop::new()).unwrap());
            assert_eq!(plain(&Work::single(Grid { n }, rows)), jobs.sum(), "{n} {rows:x}");
        }
    }
}

#[test]
fn every_kernel_agrees_with_the_reference_on_every_unit() {
    for n in 0..=13 {
        // Every unit is joined by one engine of each kernel, and searched by another.
        let limits = [0, n + 1].map(|crowded| Limits {
            crowded,
            list: 1 << 16,
            lopsided: 1,
            ..usual_limits(n)
        });
        let mut engines: Vec<_> = Kernel::available()
            .flat_map(|kernel| limits.map(|limits| (kernel, kernel.engine(limits).unwrap())))
            .collect();
        for rows in 0..=full(n) {
            let work = Work::single(Grid { n }, rows);
            let expected = plain(&work);
            for (kernel, engine) in &mut engines {
                let sum = engine.sum(work.clone(), &Stop::new(), &mut Clock::default());
                assert_eq!(sum, Ok(expected), "{kernel} {n} {rows:x}");
            }
        }
    }
}

#[test]
fn a_block_has_one_sum_on_every_path() {
    for n in [14, 15] {
        let (plan, usual) = (Plan::new(n).unwrap(), usual_limits(n));
        let small = Limits { list: 1000, batch: 3, depth: 1, least_class: 0, lopsided: 1, ..usual };
        for block in 0..plan.blocks() {
            let work = plan.work(block);
            let expected = Ok(plain(&work));
            for kernel in Kernel::available() {
                for limits in [usual, small, Limits { crowded: 0, ..usual }] {
                    assert_eq!(fast(kernel, limits, &work), expected, "{kernel} {n} {block}");
                }
            }
        }
    }
}

#[test]
fn a_table_that_would_overflow_is_made_in_parts_or_refused() {
    let work = Work::single(Grid { n: 20 }, 0x78dc2);
    let with_cells_up_to = |cell| fast(Kernel::Auto, Limits { cell, ..usual_limits(20) }, &work);
    assert_eq!(with_cells_up_to(40), Ok(458_407));
    assert_eq!(with_cells_up_to(1), Err(Halt::Overflow));
}

#[test]
fn the_weights_of_the_units_cover_every_set_of_rows_once() {
    for n in 0..=20 {
        let plan = Plan::new(n).unwrap();
        let units = (0..plan.blocks()).flat_map(|block| plan.work(block).units);
        let sets = |parity, size| subsets(Grid { n }.width(parity), size).count();
        let expected: usize = (0..=n / 2).map(|k| sets(0, k + n % 2) * sets(1, k)).sum();
        assert_eq!(units.map(|unit| unit.weight as usize).sum::<usize>(), expected, "{n}");
    }
}

#[test]
fn the_largest_plans_are_small_and_reach_their_last_block() {
    for n in 28..=MAX_SIZE {
        let plan = Plan::new(n).unwrap();
        assert!(plan.blocks() <= 1 << 20);
        assert!(!plan.work(plan.blocks() - 1).is_empty());
    }
}

#[test]
fn symmetric_solutions_are_as_published() {
    for n in 2..=17 {
        let [half, quarter] = [Turn::Half, Turn::Quarter].map(|turn| {
            let search = Symmetric { n, turn };
            (0..search.jobs()).map(|job| search.run(job, &Stop::new()).unwrap()).sum::<u128>()
        });
        let known = published(n).unwrap();
        assert_eq!((half, quarter), (known.half_turn, known.quarter_turn), "{n}");
    }
}

#[test]
fn no_allowance_exceeds_its_budget() {
    for n in 0..=MAX_SIZE {
        for (threads, budget) in [(1, 32 << 20), (2, 256 << 20), (7, 1 << 30), (128, 64 << 30)] {
            match Allowance::new(Grid { n }, 1 << 18, threads, budget) {
                Ok(allowance) => assert!(allowance.most as u64 <= budget, "{n} {allowance:?}"),
                Err(error) => assert!(n > 20 && budget <= 1 << 30, "{n} {error}"),
            }
        }
    }
}

/// Some units of a board of up to 22 × 22, with a few random classes and weights.
fn random_work() -> impl Strategy<Value = Work> {
    let picks = |count| prop::collection::vec(any::<prop::sample::Index>(), count);
    (14..=22usize, 0..3usize, picks(2..6), picks(1..80), picks(1..80), any::<u64>()).prop_map(
        |(n, extra, rows, evens, odds, flags)| {
            let (grid, size) = (Grid { n }, n / 4 + extra - 1);
            let sets = [size + n % 2, size];
            let sets =
                [0, 1].map(|parity| Vec::from_iter(subsets(grid.width(parity), sets[parity])));
            let unit = |(c, weight): (&prop::sample::Index, u32)| Unit {
                dark_rows: spread(*rows[0].get(&sets[0]), 0) | spread(*c.get(&sets[1]), 1),
                weight,
            };
            let classes = [(0, evens), (1, odds)].map(|(parity, picks)| {
                let mut chosen: Vec<u32> =
                    picks.iter().map(|pick| *pick.get(&sets[parity])).collect();
                chosen.sort_unstable();
                chosen.dedup();
                let flag = |bit: u32| flags >> (bit % 61) & 1 == 1;
                let class = |dark| Class { dark, mirrored: flag(dark), transposed: flag(3 * dark) };
                chosen.into_iter().map(class).collect()
            });
            Work {
                grid,
                units: rows[1..].iter().zip(1..).map(unit).collect(),
                classes,
                symmetric: false,
            }
        },
    )
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(8), ..Config::default() })]

    #[test]
    fn the_join_of_random_quarters_agrees_with_the_reference(
        work in random_work(),
        depth in 1..=8usize,
        least_class in prop::sample::select(&[0, 1000]),
        list in 5040..20_000usize,
    ) {
        let limits = Limits { depth, list, least_class, crowded: MAX_SIZE, ..usual_limits(work.grid.n) };
        let expected = plain(&work);
        for kernel in Kernel::available() {
            prop_assert_eq!(fast(kernel, limits, &work), Ok(expected), "{}", kernel);
        }
    }
}
