//! `queenside audit`

mod meaning;

use std::io::{self, Write};
use std::path::PathBuf;

use queenside::ledger::{Audit, Findings, Ledger, Mismatch, NoTotal};
use serde_json::{Value, json};

use crate::outcome::{Exit, Failure, Outcome, note};
use crate::words::counted;
use crate::{json, ledgers, options, progress, signals};

/// Without `--sample`, an audit takes about this many seconds of one core...
const USUAL_SECONDS: f64 = 30.0;
/// ...but never fewer records than this.
const FEWEST_RECORDS: usize = 3;

const DETAILS: &str = "\
The plain method shares no code with the kernels that made the records. The audit says what it
expects to cost before it starts, and afterwards what its sample does and does not prove.

Examples:
  queenside count 14 --ledger q14.ledger
  queenside audit q14.ledger --sample 5

Exit codes: 1 if a record is wrong; 3 if there are no records.
Limits: the plain method is hundreds of times slower than a count, so try --estimate before --all.";

/// Recompute a sample of a ledger's records by an independent method
#[derive(clap::Args, Debug)]
#[command(after_help = DETAILS)]
pub(crate) struct Args {
    /// A ledger, or several of one count
    #[arg(required = true, value_name = "LEDGER")]
    ledgers: Vec<PathBuf>,

    /// How many records to recompute [default: about 30 core-seconds' worth, and at least 3]
    #[arg(long, value_name = "K", group = "choice", allow_negative_numbers = true)]
    #[arg(value_parser = options::whole(1..=usize::MAX))]
    sample: Option<usize>,

    /// Recompute every record
    #[arg(long, group = "choice")]
    all: bool,

    /// Recompute these blocks, such as 17 or 17,40
    #[arg(long, value_name = "B", group = "choice", value_delimiter = ',')]
    block: Vec<u32>,

    /// Draw another sample [default: a hash of the recorded sums]
    #[arg(long, value_name = "S", conflicts_with_all = ["all", "block"])]
    #[arg(allow_negative_numbers = true, value_parser = options::seed)]
    seed: Option<u64>,

    /// Say what the audit would cost, and stop
    #[arg(long)]
    estimate: bool,

    /// The threads to recompute on [default: one for each core]
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = options::threads)]
    threads: Option<usize>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Outcome {
    let Some(ledger) = ledgers::read(&args.ledgers, args.json)? else { return Ok(Exit::Undecided) };
    ledgers::warnings(&ledger);
    // With `--block` the audit is there to settle a conflict.
    if ledger.conflicts().next().is_some() && args.block.is_empty() {
        ledgers::fault(&ledger, NoTotal::Conflict);
        ledgers::result(&ledger, None, args.json.then(|| json!({})))?;
        return Ok(Exit::No);
    }
    if ledger.recorded() == 0 {
        note("There are no records to audit yet.");
        ledgers::result(&ledger, None, args.json.then(|| json!({})))?;
        return Ok(Exit::Undecided);
    }

    let seed = args.seed.unwrap_or_else(|| Audit::seed(&ledger));
    let audit = choose(&ledger, &args, seed)?.threads(args.threads.unwrap_or_default());
    let cost = meaning::cost(&ledger, &audit);
    let mut object = json!({
        "n": ledger.plan().n(),
        "records": json::count(ledger.recorded()),
        "missing_blocks": json::count(ledger.plan().blocks() - ledger.recorded()),
        "sample": json::count(audit.records().len()),
        "seed": args.block.is_empty().then(|| seed.to_string()),
        "threads": audit.threads_used(),
    });
    if args.estimate {
        object["seconds"] = audit.time().as_secs_f64().into();
        object["core_seconds"] = audit.core_time().as_secs_f64().into();
        writeln!(io::stdout(), "{}", if args.json { object.to_string() } else { cost })?;
        return Ok(Exit::Done);
    }
    note(cost);

    let findings =
        audit.clone().stop(signals::catch()).progress(progress::reporter("auditing")).run()?;
    // Sums that are each right must add up right, so a whole ledger's total is evidence too.
    let fault = ledger.total().err().filter(|fault| !matches!(fault, NoTotal::Missing { .. }));
    let (exit, status) = match fault {
        _ if !findings.wrong.is_empty() => (Exit::No, "wrong-record"),
        _ if findings.stopped => (Exit::Interrupted, "interrupted"),
        Some(fault) => (Exit::No, ledgers::status(fault)),
        None => (Exit::Done, "agree"),
    };
    if args.json {
        let wrong = findings.wrong.iter().map(|wrong| {
            let mut record = ledgers::record_json(wrong.record);
            record["plain_sum"] = json::count(wrong.plain_sum);
            record
        });
        object["checked"] = json::count(findings.checked);
        object["status"] = status.into();
        object["wrong"] = wrong.collect::<Value>();
        writeln!(io::stdout(), "{object}")?;
    } else {
        print(&findings)?;
    }
    if exit == Exit::Done {
        note(meaning::of_agreement(&ledger, &audit, args.block.is_empty()));
    } else if !findings.wrong.is_empty() {
        note("Delete each wrong line; `queenside count --ledger` then counts its block again.");
    } else if let Some(fault) = fault {
        note(format_args!("error: {fault}: a record outside this sample is wrong"));
    }
    Ok(exit)
}

fn choose<'a>(ledger: &'a Ledger, args: &Args, seed: u64) -> Result<Audit<'a>, Failure> {
    if let Some(block) = args.block.iter().find(|&&block| ledger.record(block).is_none()) {
        return Err(Failure::new(format_args!("block {block} has no record")));
    }
    if !args.block.is_empty() {
        return Ok(Audit::of_blocks(ledger, args.block.iter().copied()));
    }
    let size = args.sample.unwrap_or_else(|| {
        let everything = Audit::sample(ledger, usize::MAX, seed);
        let records = everything.records().len();
        let affordable = records as f64 * USUAL_SECONDS / everything.core_time().as_secs_f64();
        if args.all { records } else { (affordable as usize).max(FEWEST_RECORDS) }
    });
    Ok(Audit::sample(ledger, size, seed))
}

fn print(findings: &Findings) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for Mismatch { record, plain_sum, .. } in findings.wrong.iter().take(ledgers::FAULTS_SHOWN) {
        writeln!(out, "Block {} is {plain_sum} by the plain method, but {record}", record.block)?;
    }
    let checked = counted(findings.checked, "block");
    let ending = if findings.stopped { " before the audit was stopped" } else { "" };
    match findings.wrong.len() {
        0 => writeln!(out, "{checked} recomputed{ending}: the records agree."),
        1 => writeln!(out, "{checked} recomputed{ending}: 1 record is wrong."),
        wrong => writeln!(out, "{checked} recomputed{ending}: {wrong} records are wrong."),
    }
}
