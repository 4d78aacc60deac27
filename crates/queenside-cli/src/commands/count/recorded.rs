//! `queenside count --ledger`: a count that records its work, and resumes from the record.

use std::path::Path;

use queenside::count::{self, Counter, Method};
use queenside::ledger::{Error, Ledger, NoTotal, Shard, Writer};
use serde_json::Value;

use super::Args;
use crate::outcome::{Exit, Failure, Outcome, note};
use crate::{ledgers, progress};

/// The size that a file is a ledger for, if it is one.
pub(super) fn size_in(path: &Path) -> Option<usize> {
    path.is_file().then(|| Ledger::read([path]).ok()).flatten().map(|ledger| ledger.plan().n())
}

/// `settings` is the JSON object that a count without a ledger prints.
pub(super) fn run(counter: Counter, path: &Path, args: &Args, mut settings: Value) -> Outcome {
    let Args { shard, unique, json, method, .. } = *args;
    if method != Method::Split {
        return Err(Failure::new(format_args!("--method {method} cannot keep a ledger")));
    }
    let mut writer = Writer::open(path, counter.plan())?;
    ledgers::warnings(writer.ledger());

    // No amount of work would give a ledger with a conflict a total.
    let sound = writer.ledger().conflicts().next().is_none();
    let finished = sound && finish(&counter, &mut writer, path, shard.unwrap_or(Shard::ALL))?;
    let ledger = writer.ledger();

    let (exit, count) = match (ledger.total(), shard) {
        _ if sound && !finished => (Exit::Interrupted, None),
        (Ok(_) | Err(NoTotal::Missing { .. }), Some(shard)) => {
            let is_empty = shard.blocks(ledger.plan().blocks()).len() == 0;
            let state = if is_empty { "has no blocks" } else { "is finished" };
            note(format_args!("{}: shard {shard} {state}", path.display()));
            settings["status"] = "shard-finished".into();
            (Exit::Done, None)
        }
        (Ok(total), None) if unique => match counter.unique_from_total(total.count) {
            Err(count::Error::Stopped) => (Exit::Interrupted, None),
            Err(fault @ count::Error::Indivisible { .. }) => {
                note(format_args!("error: {fault}"));
                settings["status"] =
                    ledgers::status(NoTotal::Indivisible { sum: total.count }).into();
                (Exit::No, None)
            }
            classes => (Exit::Done, Some(classes?)),
        },
        (Ok(total), None) => (Exit::Done, Some(total.count)),
        (Err(fault), _) => {
            ledgers::fault(ledger, fault);
            (Exit::No, None)
        }
    };
    if let Some(shard) = shard {
        settings["shard"] = shard.to_string().into();
    }
    if exit != Exit::Interrupted {
        ledgers::result(ledger, count, json.then_some(settings))?;
    }
    Ok(exit)
}

/// Counts what the shard lacks. `false` if a signal came first.
fn finish(
    counter: &Counter,
    writer: &mut Writer,
    path: &Path,
    shard: Shard,
) -> Result<bool, Failure> {
    let tell = |ledger: &Ledger, what: &str| {
        let blocks = shard.blocks(ledger.plan().blocks()).len();
        let done = blocks - ledger.missing(shard).count();
        note(format_args!("{}: {done} of {blocks} blocks are recorded; {what}", path.display()));
    };
    if writer.ledger().missing(shard).next().is_none() {
        return Ok(true);
    }
    if writer.ledger().recorded() > 0 {
        tell(writer.ledger(), "resuming");
    }

    let (bar, log) = (progress::reporter("counting"), progress::logger(path.display().to_string()));
    let report = move |share| {
        bar(share);
        log(share);
    };
    let counted = writer.count(&counter.clone().progress(report), shard);
    match counted {
        Ok(()) => Ok(true),
        Err(Error::Count(count::Error::Stopped)) => {
            tell(writer.ledger(), "the same command resumes");
            Ok(false)
        }
        Err(error) => Err(error.into()),
    }
}
