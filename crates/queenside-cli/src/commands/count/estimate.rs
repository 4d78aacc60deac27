//! `queenside count --estimate`

use std::fs::File;
use std::io::Write;

use indicatif::HumanBytes;
use queenside::count::{Counter, Error};
use queenside::default_threads;
use queenside::ledger::{self, Ledger, Shard};
use serde_json::{Map, json};

use super::Args;
use crate::outcome::{Exit, Failure, Outcome, note};
use crate::words::{counted, span};
use crate::{json, progress};

pub(super) fn run(counter: Counter, args: &Args) -> Outcome {
    let (plan, kernel) = (counter.plan().clone(), counter.kernel_used());
    let (n, shard) = (plan.n(), args.shard.unwrap_or(Shard::ALL));
    let mut ledger = Ledger::new(&plan);
    if let Some(path) = args.ledger.as_ref().filter(|path| path.exists()) {
        ledger.add(path, File::open(path).map_err(|cause| Failure::at(path, cause))?)?;
    }
    let (blocks, of_shard) = (ledger.missing(shard).count(), shard.blocks(plan.blocks()).len());
    let ledger_bytes = ledger::expected_bytes(&plan) * of_shard as u64 / u64::from(plan.blocks());
    let estimate =
        counter.progress(progress::reporter("sampling")).estimate_blocks(ledger.missing(shard));
    if estimate == Err(Error::Stopped) {
        return Ok(Exit::Interrupted);
    }
    let estimate = estimate?;
    if estimate.threads > default_threads() {
        note(
            "note: this machine has fewer cores than threads; elsewhere, divide the work by the cores",
        );
    }
    let mut out = std::io::stdout().lock();
    if args.json {
        let phases = estimate.phases.iter().map(|&(name, share)| (name.to_owned(), share.into()));
        let report = json!({
            "n": n,
            "shard": shard.to_string(),
            "kernel": kernel.name(),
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
    let left = if blocks < of_shard { "what is left of " } else { "" };
    let part = args.shard.map(|shard| format!("shard {shard} of ")).unwrap_or_default();
    writeln!(out, "An estimate for {left}{part}n = {n}, with the {kernel} kernel on {threads}")?;
    writeln!(out, "time    {time} (likely {shortest} to {longest})")?;
    writeln!(
        out,
        "work    {} of one core, in {}",
        span(estimate.core_time),
        counted(blocks as u64, "block")
    )?;
    writeln!(out, "memory  {memory} (at most {limit})")?;
    writeln!(out, "ledger  {}, if one is kept", HumanBytes(ledger_bytes))?;
    if !phases.is_empty() {
        writeln!(out, "phases  {}", phases.join(", "))?;
    }
    Ok(Exit::Done)
}
