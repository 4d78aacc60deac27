//! `queenside count --estimate`

use std::io::Write;

use indicatif::HumanBytes;
use queenside::count::{Counter, Error};
use queenside::ledger;
use serde_json::{Map, json};

use crate::outcome::{Exit, Outcome};
use crate::words::{counted, span};
use crate::{json, progress};

pub(super) fn run(counter: Counter, json: bool) -> Outcome {
    let (n, blocks, kernel) = (counter.plan().n(), counter.plan().blocks(), counter.kernel_used());
    let ledger_bytes = ledger::expected_bytes(counter.plan());
    let estimate = counter.progress(progress::reporter("sampling")).estimate();
    if estimate == Err(Error::Stopped) {
        return Ok(Exit::Interrupted);
    }
    let estimate = estimate?;
    let mut out = std::io::stdout().lock();
    if json {
        let phases = estimate.phases.iter().map(|&(name, share)| (name.to_owned(), share.into()));
        let report = json!({
            "n": n,
            "kernel": kernel.to_string(),
            "threads": estimate.threads,
            "seconds": estimate.time.as_secs_f64(),
            "seconds_low": estimate.shortest.as_secs_f64(),
            "seconds_high": estimate.longest.as_secs_f64(),
            "core_seconds": estimate.core_time.as_secs_f64(),
            "memory_bytes": estimate.memory,
            "memory_limit_bytes": estimate.memory_limit,
            "blocks": json::count(blocks),
            "ledger_bytes": ledger_bytes,
            "phases": phases.collect::<Map<_, _>>(),
        });
        writeln!(out, "{report}")?;
        return Ok(Exit::Done);
    }

    let [time, shortest, longest] = [estimate.time, estimate.shortest, estimate.longest].map(span);
    let [memory, limit] = [estimate.memory, estimate.memory_limit].map(HumanBytes);
    let phases = estimate.phases.iter().filter(|(_, share)| *share >= 0.005);
    let phases: Vec<String> = phases
        .map(|(name, share)| format!("{} {:.0}%", name.replace('_', " "), 100.0 * share))
        .collect();
    let threads = counted(estimate.threads as u64, "thread");
    writeln!(out, "An estimate for n = {n}, with the {kernel} kernel on {threads}")?;
    writeln!(out, "time    {time} (likely {shortest} to {longest})")?;
    writeln!(out, "work    {} of one core, in {blocks} blocks", span(estimate.core_time))?;
    writeln!(out, "memory  {memory} (at most {limit})")?;
    writeln!(out, "ledger  {}, if one is kept", HumanBytes(ledger_bytes))?;
    writeln!(out, "phases  {}", phases.join(", "))?;
    Ok(Exit::Done)
}
