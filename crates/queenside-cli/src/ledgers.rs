//! What `count --ledger`, `merge` and `audit` all have to say about ledgers.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use queenside::ledger::{Error, Ledger, NoTotal, Record, Shard, Warning};
use serde_json::{Value, json};

use crate::json;
use crate::outcome::{Failure, note};
use crate::words::quoted;

/// A list of faults is cut off after this many, except in JSON.
pub(crate) const FAULTS_SHOWN: usize = 20;

pub(crate) const INCOMPLETE: &str = "incomplete";

/// Reads the ledgers, or says that they are all empty and gives `None`.
pub(crate) fn read(paths: &[PathBuf], json: bool) -> Result<Option<Ledger>, Failure> {
    let ledger = match Ledger::read(paths) {
        Err(Error::Empty) => None,
        read => Some(read?),
    };
    // Among others, an empty file may be all that shows of a job that died as it started.
    let is_empty = |path: &&PathBuf| path.metadata().is_ok_and(|it| it.is_file() && it.len() == 0);
    for path in paths.iter().filter(|path| ledger.is_none() || is_empty(path)) {
        note(format_args!("{}: {}", path.display(), Error::Empty));
    }
    if ledger.is_none() && json {
        writeln!(io::stdout(), "{}", json!({ "n": null, "count": null, "status": INCOMPLETE }))?;
    }
    Ok(ledger)
}

/// The K that the files seem to be shards of, and the shards that lack a block.
pub(crate) fn unfinished_shards(ledger: &Ledger) -> Option<(u32, Vec<u32>)> {
    let shards = ledger.apparent_shards()?;
    let unfinished: BTreeSet<_> = ledger.missing(Shard::ALL).map(|block| block % shards).collect();
    Some((shards, Vec::from_iter(unfinished)))
}

/// The `status` of a ledger that gives no total.
pub(crate) fn status(fault: NoTotal) -> &'static str {
    match fault {
        NoTotal::Missing { .. } => INCOMPLETE,
        NoTotal::Conflict => "conflict",
        _ => "wrong-total",
    }
}

pub(crate) fn warnings(ledger: &Ledger) {
    for warning in ledger.warnings() {
        note(format_args!("warning: {warning}"));
    }
}

/// Says why there is no total, and how to find the record at fault.
pub(crate) fn fault(ledger: &Ledger, fault: NoTotal) {
    note(format_args!("error: {fault}"));
    let Some(first) = ledger.conflicts().next().map(|conflict| conflict.first) else {
        return note("`queenside audit` recomputes records, and can find a wrong one.");
    };
    for conflict in ledger.conflicts().take(FAULTS_SHOWN) {
        note(format_args!("  {conflict}"));
    }
    if let more @ 1.. = ledger.conflicts().skip(FAULTS_SHOWN).count() {
        note(format_args!("  and {more} more"));
    }
    let (path, block) = (quoted(first.path), first.block);
    note(format_args!(
        "Delete the lines that are wrong. To recompute a block:\n  \
         queenside audit {path} --block {block}"
    ));
}

/// Prints the count if there is one. Given a JSON object, prints it with the ledger's state added,
/// and the ledger's `status` unless it has one.
pub(crate) fn result(ledger: &Ledger, count: Option<u128>, json: Option<Value>) -> io::Result<()> {
    let Some(mut object) = json else {
        return count.map_or(Ok(()), |count| writeln!(io::stdout(), "{count}"));
    };
    let conflicts = ledger
        .conflicts()
        .map(|conflict| json!([record_json(conflict.first), record_json(conflict.second)]));
    let damaged = ledger.warnings().iter().map(|warning| match warning {
        Warning::Damaged { lines, .. } => lines.len(),
        _ => 0,
    });
    let plan = ledger.plan();
    object["n"] = plan.n().into();
    object["count"] = count.map(json::count).into();
    if object.get("status").is_none() {
        object["status"] = ledger.total().map_or_else(status, |_| "counted").into();
    }
    object["published"] = ledger.total().is_ok_and(|total| total.published).into();
    object["plan"] = format!("{:016x}", plan.fingerprint()).into();
    object["blocks"] = json::count(plan.blocks());
    object["missing_blocks"] = json::count(plan.blocks() - ledger.recorded());
    let (shards, unfinished) = unfinished_shards(ledger).unwrap_or_default();
    object["unfinished_shards"] = unfinished.iter().map(|i| format!("{i}/{shards}")).collect();
    object["repeats"] = json::count(ledger.repeats());
    object["confirmed"] = json::count(ledger.confirmed());
    object["damaged"] = json::count(damaged.sum::<usize>());
    object["conflicts"] = conflicts.collect();
    writeln!(io::stdout(), "{object}")
}

pub(crate) fn record_json(record: Record) -> Value {
    json!({
        "block": record.block,
        "sum": json::count(record.sum),
        "kernel": record.origin.kernel(),
        "build": record.origin.build(),
        "path": record.path.to_string_lossy(),
        "line": record.line,
    })
}
