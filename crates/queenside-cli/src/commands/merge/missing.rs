//! What an unfinished count lacks, and how to finish it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use queenside::ledger::{Ledger, NoTotal, Shard};

use crate::ledgers::quoted;

/// How many blocks are missing, their share of the work, and the shards that they belong to.
pub(super) fn describe(ledger: &Ledger, missing: NoTotal) -> String {
    let plan = ledger.plan();
    let blocks = plan.blocks();
    let mut text = missing.to_string();

    let cost = |block| plan.cost(block);
    let left: f64 = ledger.missing(Shard::ALL).map(cost).sum();
    match 100.0 * left / (0..blocks).map(cost).sum::<f64>() {
        percent @ 1.0.. => text += &format!(", about {percent:.0}% of the work."),
        _ => text += ", under 1% of the work.",
    }

    if let Some(shards) = ledger.apparent_shards() {
        let unfinished: BTreeSet<_> =
            ledger.missing(Shard::ALL).map(|block| block % shards).collect();
        if unfinished.len() < shards as usize {
            text += &format!("\nUnfinished shards, of {shards}: {}", ranges(unfinished));
        }
    }
    text
}

/// A shell command that counts what is missing and prints the total.
pub(super) fn command(ledger: &Ledger, inputs: &[PathBuf], output: Option<&Path>) -> String {
    let n = ledger.plan().n();
    let count = |path: &Path| format!("queenside count {n} --ledger {}", quoted(path));
    match (output, inputs) {
        (Some(output), _) => count(output),
        (None, [only]) if only.is_file() => count(only),
        _ => {
            let inputs: Vec<_> = inputs.iter().map(|input| quoted(input)).collect();
            let output = unused_name(n);
            let merge = format!("queenside merge {} -o {}", inputs.join(" "), quoted(&output));
            // Not `&&`: a merge that finds blocks missing exits with 3.
            format!("{merge}; {}", count(&output))
        }
    }
}

fn unused_name(n: usize) -> PathBuf {
    let suffixes = std::iter::once(String::new()).chain((2..).map(|copy| format!("-{copy}")));
    let mut names = suffixes.map(|suffix| PathBuf::from(format!("q{n}-merged{suffix}.ledger")));
    names.find(|name| !name.exists()).expect("there is no end of names")
}

/// `0-2,5`, as a job array takes them.
fn ranges(numbers: BTreeSet<u32>) -> String {
    let numbers = Vec::from_iter(numbers);
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}
