//! Whatever happens to a ledger, it gives the right total or none.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queenside::Stop;
use queenside::count::{Counter, Plan};
use queenside::ledger::{
    Audit, Error, Fault, Ledger, NoTotal, Origin, Shard, Warning, Writer, expected_bytes,
};
use tempfile::TempDir;

const N: usize = 9;
const TOTAL: u128 = 352;

/// A whole ledger for `N`, and room for others.
struct Sample {
    folder: TempDir,
    counter: Counter,
    text: Vec<u8>,
    whole: Ledger,
}

impl Sample {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let counter = Counter::new(N).unwrap().threads(1);
        let path = folder.path().join("whole");
        let mut writer = Writer::open(&path, counter.plan()).unwrap();
        writer.count(&counter, Shard::ALL).unwrap();
        assert!(counter.plan().blocks() >= 4, "the sample is too small to test much");
        Self { text: fs::read(path).unwrap(), whole: writer.ledger().clone(), folder, counter }
    }

    fn plan(&self) -> &Plan {
        self.counter.plan()
    }

    fn file(&self, text: &[u8]) -> PathBuf {
        let path = self.folder.path().join("trial");
        fs::write(&path, text).unwrap();
        path
    }

    fn lines(&self) -> Vec<&[u8]> {
        self.text.split_inclusive(|&byte| byte == b'\n').collect()
    }

    fn read(&self, text: &[u8]) -> Result<Ledger, Error> {
        let mut ledger = Ledger::new(self.plan());
        ledger.add("trial", text).map(|()| ledger)
    }

    /// Resumes from `text` and insists on the right total, or on a refusal that changes nothing.
    fn resume(&self, text: &[u8]) -> Result<(), Fault> {
        let path = self.file(text);
        match Writer::open(&path, self.plan()) {
            Ok(mut writer) => {
                writer.count(&self.counter, Shard::ALL).unwrap();
                assert_eq!(writer.ledger().total().unwrap().count, TOTAL);
                let reread = Ledger::read([&path]).unwrap();
                assert!(reread.records().eq(writer.ledger().records()));
                Ok(())
            }
            Err(error) => {
                assert_eq!(fs::read(&path).unwrap(), text);
                Err(fault(error))
            }
        }
    }

    fn is_sound(&self, ledger: &Ledger) -> bool {
        ledger.conflicts().next().is_none()
            && ledger
                .records()
                .all(|found| self.whole.record(found.block).unwrap().sum == found.sum)
    }

    /// A ledger whose checksums are valid, and one of whose sums is too high by `error`.
    fn forged(&self, block: u32, error: u128) -> Ledger {
        let mut writer = Writer::open(self.file(b""), self.plan()).unwrap();
        for record in self.whole.records() {
            let sum = record.sum + if record.block == block { error } else { 0 };
            writer.append(record.block, sum, record.origin).unwrap();
        }
        writer.ledger().clone()
    }
}

fn fault(error: Error) -> Fault {
    match error {
        Error::File { fault, .. } => fault,
        other => panic!("{other:?} names no file"),
    }
}

fn wrong_blocks(audit: &Audit) -> Vec<u32> {
    let findings = audit.clone().threads(2).run().unwrap();
    assert_eq!(findings.checked as usize, audit.records().len());
    assert_eq!(findings.agree(), findings.wrong.is_empty());
    findings.wrong.iter().map(|wrong| wrong.record.block).collect()
}

#[test]
fn every_truncation_resumes_unless_it_cuts_the_header() {
    let sample = Sample::new();
    let header = sample.lines()[0].len() - 1;
    for length in 0..=sample.text.len() {
        let resumed = sample.resume(&sample.text[..length]);
        assert_eq!(resumed.is_err(), (1..header).contains(&length), "at {length}");
        if resumed.is_ok() {
            let healed = Ledger::read([sample.folder.path().join("trial")]).unwrap();
            assert_eq!(healed.warnings(), [], "at {length}");
        }
    }
}

#[test]
fn every_changed_byte_is_noticed_and_admits_no_wrong_record() {
    let sample = Sample::new();
    let mut text = sample.text.clone();
    for (at, &original) in sample.text.iter().enumerate() {
        for byte in (0..=u8::MAX).filter(|&byte| byte != original) {
            text[at] = byte;
            let Ok(ledger) = sample.read(&text) else { continue };
            assert!(sample.is_sound(&ledger), "{byte} at {at}");
            let harmless = at == text.len() - 1 && byte.is_ascii_whitespace();
            assert_eq!(ledger.warnings().is_empty(), harmless, "{byte} at {at}");
        }
        text[at] = original ^ 1;
        assert_eq!(sample.resume(&text).is_err(), at < sample.lines()[0].len(), "at {at}");
        text[at] = original;
    }
}

#[test]
fn any_mix_of_edits_admits_no_wrong_record() {
    let sample = Sample::new();
    let edit = (any::<prop::sample::Index>(), 0..80_usize, any::<Vec<u8>>());
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(8), None);
    let config = ProptestConfig { rng_seed, failure_persistence, ..ProptestConfig::default() };
    proptest!(config, |(edits in prop::collection::vec(edit, 1..4))| {
        let mut text = sample.text.clone();
        for (at, removed, inserted) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..(at + removed).min(text.len()), inserted);
        }
        let _refusal = sample.resume(&text);
    });
}

#[test]
fn damage_is_reported_by_line_and_a_long_line_hides_no_record() {
    let sample = Sample::new();
    let lines = sample.lines();
    let long = [&[b'7'; 5000][..], b"\n"].concat();
    let text = [lines[0], b"junk\n", lines[1], &long, lines[2], &lines[3][..9]].concat();
    let ledger = sample.read(&text).unwrap();
    let sound: BTreeSet<_> = ledger.records().map(|record| record.line).collect();
    assert_eq!(sound, BTreeSet::from([3, 5]));
    let path = PathBuf::from("trial");
    let damaged = Warning::Damaged { path: path.clone(), lines: vec![2, 4] };
    assert_eq!(ledger.warnings(), [damaged, Warning::Torn { path, line: 6 }]);
}

#[test]
fn ledgers_read_alike_however_an_editor_saved_them() {
    let sample = Sample::new();
    let text = String::from_utf8(sample.text.clone()).unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let spaced = format!("\n{}", text.replace('\n', " \n\n"));
    for saved in [windows.as_bytes(), spaced.as_bytes(), text.trim().as_bytes(), &little, &big] {
        let ledger = sample.read(saved).unwrap();
        assert_eq!((ledger.total().unwrap().count, ledger.warnings()), (TOTAL, &[][..]));
    }
    assert!(sample.resume(&windows.as_bytes()[..windows.len() / 2]).is_ok());
    assert!(matches!(sample.resume(&little), Err(Fault::Utf16)));
}

#[test]
fn joined_ledgers_are_read_only_if_they_follow_one_plan() {
    let sample = Sample::new();
    let twice = sample.read(&sample.text.repeat(2)).unwrap();
    assert_eq!(twice.total().unwrap().count, TOTAL);
    assert_eq!(twice.repeats(), u64::from(sample.plan().blocks()));

    let other = sample.file(b"");
    drop(Writer::open(&other, &Plan::new(N + 1).unwrap()).unwrap());
    let joined = [sample.text.clone(), fs::read(other).unwrap()].concat();
    assert!(matches!(sample.resume(&joined), Err(Fault::OtherSize { found: 10, wanted: 9 })));
}

#[test]
fn only_another_kernel_or_build_confirms_a_block() {
    let sample = Sample::new();
    let mut writer = Writer::open(sample.file(&sample.text), sample.plan()).unwrap();
    let other = Origin::new("portable", "9.9.9").unwrap();
    for (block, origin) in [(0, None), (1, Some(&other)), (1, Some(&other))] {
        let record = sample.whole.record(block).unwrap();
        writer.append(block, record.sum, origin.unwrap_or(record.origin)).unwrap();
    }
    assert_eq!((writer.ledger().repeats(), writer.ledger().confirmed()), (3, 1));
}

#[test]
fn a_ledger_of_another_plan_is_refused() {
    let sample = Sample::new();
    for n in [N, 99] {
        let body = format!("queenside-ledger 1 n={n} blocks=4000000000 plan={:016x}", 7);
        let header = format!("{body} {:08x}\n", crc32fast::hash(body.as_bytes()));
        let error = Ledger::read([sample.file(header.as_bytes())]).unwrap_err();
        assert!(matches!(fault(error), Fault::OtherPlan { fingerprint: 7, .. }));
        assert!(sample.resume(header.as_bytes()).is_err());
    }
}

#[test]
fn a_ledger_has_one_writer_at_a_time() {
    let sample = Sample::new();
    let path = sample.file(b"");
    let first = Writer::open(&path, sample.plan()).unwrap();
    assert!(matches!(fault(Writer::open(&path, sample.plan()).unwrap_err()), Fault::Busy));
    drop(first);
    assert!(Writer::open(&path, sample.plan()).is_ok());
}

#[cfg(unix)]
#[test]
fn a_writer_notices_that_its_file_has_gone() {
    let sample = Sample::new();
    let path = sample.file(b"");
    let mut writer = Writer::open(&path, sample.plan()).unwrap();
    fs::remove_file(&path).unwrap();
    let error = writer.count(&sample.counter, Shard::ALL).unwrap_err();
    assert!(matches!(fault(error), Fault::Changed));
}

#[test]
fn a_writer_takes_nothing_from_outside_its_plan() {
    let sample = Sample::new();
    let mut writer = Writer::open(sample.file(b""), &Plan::new(N - 1).unwrap()).unwrap();
    assert!(writer.count(&sample.counter, Shard::ALL).is_err());
    assert!(writer.copy_from(&sample.whole).is_err());
    assert!(writer.append(u32::MAX, 0, &Origin::new("avx2", "1").unwrap()).is_err());
    assert_eq!(writer.ledger().recorded(), 0);
    assert_eq!(Origin::new("avx2", "1\n0 0 avx2 1"), None);
}

#[test]
fn a_wrong_sum_with_a_valid_checksum_fails_the_checks_and_a_full_audit() {
    let sample = Sample::new();
    assert!(wrong_blocks(&Audit::sample(&sample.whole, usize::MAX, 0)).is_empty());
    assert_eq!(sample.forged(0, 2).total(), Err(NoTotal::Indivisible { sum: TOTAL + 2 }));
    for block in 0..sample.plan().blocks() {
        let forged = sample.forged(block, 8);
        assert_eq!(forged.total(), Err(NoTotal::Differs { sum: TOTAL + 8, published: TOTAL }));
        assert_eq!(wrong_blocks(&Audit::sample(&forged, usize::MAX, 0)), [block]);
        assert_ne!(Audit::seed(&forged), Audit::seed(&sample.whole));
    }
}

#[test]
fn a_sample_depends_on_the_sums_alone_and_favours_no_block() {
    let sample = Sample::new();
    let mut lines = sample.lines();
    lines[1..].reverse();
    assert_eq!(Audit::seed(&sample.read(&lines.concat()).unwrap()), Audit::seed(&sample.whole));

    let blocks = sample.plan().blocks() as usize;
    let mut drawn = vec![0; blocks];
    for seed in 0..400 * blocks as u64 {
        drawn[Audit::sample(&sample.whole, 1, seed).records()[0].block as usize] += 1;
    }
    assert!(drawn.iter().all(|times| (320..480).contains(times)), "{drawn:?}");
}

#[test]
fn shards_cost_about_the_same() {
    for (n, shards) in [(18, 7), (20, 15), (23, 8), (23, 59), (26, 1000), (28, 1001), (30, 4096)] {
        let plan = Plan::new(n).unwrap();
        let cost = |index| -> f64 {
            let shard = Shard::new(index, shards).unwrap();
            shard.blocks(plan.blocks()).map(|block| plan.cost(block)).sum()
        };
        let mean = (0..shards).map(cost).sum::<f64>() / f64::from(shards);
        assert!((0..shards).all(|index| cost(index) < 1.1 * mean), "{shards} shards of n = {n}");
    }
}

#[test]
fn the_ledger_for_thirty_queens_stays_under_100_mb() {
    assert!(expected_bytes(&Plan::new(30).unwrap()) < 100_000_000);
}

/// These files were written by the first release. They must never be regenerated.
#[test]
fn version_1_ledgers_still_open_agree_and_resume() {
    let fixtures: [(usize, u128, &[u8]); 2] = [
        (13, 73_712, include_bytes!("data/v1-q13.ledger")),
        (14, 365_596, include_bytes!("data/v1-q14.ledger")),
    ];
    for (n, total, text) in fixtures {
        let folder = tempfile::tempdir().unwrap();
        let paths = [folder.path().join("old"), folder.path().join("resumed")];
        fs::write(&paths[0], text).unwrap();
        let old = Ledger::read(&paths[..1]).unwrap();
        assert_eq!((old.total().unwrap().count, old.warnings()), (total, &[][..]));
        assert!(wrong_blocks(&Audit::sample(&old, usize::MAX, 0)).is_empty());

        fs::write(&paths[1], &text[..200]).unwrap();
        let counter = Counter::new(n).unwrap();
        let mut writer = Writer::open(&paths[1], counter.plan()).unwrap();
        writer.count(&counter, Shard::ALL).unwrap();
        let both = Ledger::read(&paths).unwrap();
        assert_eq!((both.total().unwrap().count, both.repeats()), (total, old.recorded().into()));
    }
}

#[test]
fn a_stopped_audit_never_agrees() {
    let ledger = Ledger::read(["tests/data/v1-q14.ledger"]).unwrap();
    let stop = Stop::new();
    stop.request();
    let findings = Audit::sample(&ledger, 5, 0).stop(stop).run().unwrap();
    assert!(findings.stopped && findings.wrong.is_empty() && !findings.agree());
}
