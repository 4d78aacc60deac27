//! What `count --ledger`, `merge` and `audit` all have to say about ledgers.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use queenside::ledger::{Error, Ledger, NoTotal, Record, Warning};
use serde_json::{Value, json};

use crate::json;
use crate::outcome::{Failure, note};

/// A list of faults is cut off after this many, except in JSON.
pub(crate) const FAULTS_SHOWN: usize = 20;

/// Reads the ledgers, or says that they are all empty and gives `None`.
pub(crate) fn read(paths: &[PathBuf]) -> Result<Option<Ledger>, Failure> {
    match Ledger::read(paths) {
        Err(empty @ Error::Empty) => {
            let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
            note(format_args!("{}: {empty}", names.join(", ")));
            Ok(None)
        }
        read => Ok(Some(read?)),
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

/// Prints the count if there is one. Given a JSON object, prints it with the ledger's state added.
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
    object["plan"] = format!("{:016x}", plan.fingerprint()).into();
    object["blocks"] = json::count(plan.blocks());
    object["missing"] = json::count(plan.blocks() - ledger.recorded());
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

/// A path as one word of a shell command.
pub(crate) fn quoted(path: &Path) -> String {
    let text = path.to_string_lossy();
    let guard = if text.starts_with('-') { "./" } else { "" };
    // Only a NUL cannot be quoted, and no path has one.
    format!("{guard}{}", shlex::try_quote(&text).unwrap_or_default())
}
