//! `queenside count`

mod estimate;
mod recorded;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use queenside::board::{self, Position};
use queenside::count::{self, Counter, Kernel, Method};
use queenside::default_threads;
use queenside::ledger::Shard;
use queenside::solve::{self, CompletionCounter};
use serde_json::{Value, json};

use super::solve::impossible;
use crate::input::{BaseOption, BoardOptions};
use crate::options::{one_of, threads, whole};
use crate::outcome::{Exit, Failure, Outcome, note};
use crate::progress::reporter;
use crate::{json, signals, usage};

const DETAILS: &str = "\
Examples:
  queenside count 18                      666090624
  queenside count 8 --unique              12
  queenside count --board '1 _ _ _'       the completions of a position
  queenside count 24 --estimate           how long it would take here
  queenside count 24 --ledger q24.ledger  a count that can be stopped and resumed

On a cluster, give each job a shard and a file of its own, and merge the files:
  queenside count 27 --shard 0/100 --estimate
  queenside count 27 --shard $SLURM_ARRAY_TASK_ID/100 --ledger q27-$SLURM_ARRAY_TASK_ID.ledger
  queenside merge q27-*.ledger
For Dask, see: python -m queenside.cluster --help

Exit codes: 0 for any count, even 0; 1 if a ledger's records conflict or fail a check.
Limits: N is from 0 to 32, and each step up takes three to eight times as long. A --board may be
larger, with up to 1000 rows empty, but has no ledger, estimate or --unique.";

/// Count the solutions
#[derive(clap::Args, Debug)]
#[command(after_help = DETAILS, group = clap::ArgGroup::new("divisible").multiple(true))]
pub(crate) struct Args {
    /// The size of the board, from 0 to 32 [default: that of --board or --ledger, or 8]
    #[arg(allow_negative_numbers = true)]
    n: Option<String>,

    /// Count solutions that differ only by a rotation or a reflection as one
    #[arg(long)]
    unique: bool,

    /// The threads to count on [default: one for each core]
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = threads)]
    threads: Option<usize>,

    /// The most memory to use, such as 256M or 8G [default: half of the machine's or container's]
    #[arg(long, value_name = "SIZE", value_parser = count::parse_memory)]
    memory: Option<u64>,

    /// The colour split, or plain backtracking, which is far slower
    #[arg(long, default_value_t, value_parser = one_of(Method::ALL, Method::name))]
    method: Method,

    /// The vector instructions to use
    #[arg(long, default_value_t, value_parser = one_of(Kernel::ALL, Kernel::name))]
    kernel: Kernel,

    /// Count the solutions whose queens on dark squares stand in exactly these rows (bit r is row r)
    #[arg(long, value_name = "HEX", value_parser = hex, conflicts_with = "unique")]
    dark_rows: Option<u64>,

    /// Print the time and memory that the count would take here, from a short sample;
    /// with --shard or --ledger, for the work that is left in it
    #[arg(long, group = "divisible", conflicts_with_all = ["dark_rows", "method"])]
    estimate: bool,

    /// Record finished work in this file; the same command resumes from it
    #[arg(long, value_name = "FILE", group = "divisible")]
    #[arg(conflicts_with_all = ["dark_rows", "board"])]
    ledger: Option<PathBuf>,

    /// Count only part I of K, with I from 0 to K - 1; `queenside merge` adds the parts up
    #[arg(long, value_name = "I/K", requires = "divisible")]
    #[arg(conflicts_with_all = ["unique", "dark_rows", "board"])]
    #[arg(allow_hyphen_values = true)]
    shard: Option<Shard>,

    /// Count the completions of this position: a file, - for standard input, or the text itself
    #[arg(long, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["unique", "dark_rows", "estimate", "method", "kernel"])]
    board: Option<OsString>,

    #[command(flatten)]
    reading: BoardOptions,

    #[command(flatten)]
    base: BaseOption,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn hex(text: &str) -> Result<u64, &'static str> {
    let digits = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")).unwrap_or(text);
    u64::from_str_radix(digits, 16).or(Err("expected a mask of N bits in hexadecimal, such as 5a"))
}

pub(crate) fn run(args: Args) -> Outcome {
    // A position with few empty rows is quick to count at any size.
    let largest = if args.board.is_some() { board::MAX_SIZE } else { count::MAX_SIZE };
    let n = args.n.as_deref().map(|text| {
        whole(0..=largest)(text).map_err(|allowed| {
            let tip = usage::for_size(text).map(|tip| format!("; {tip}")).unwrap_or_default();
            Failure::new(format_args!("invalid value '{text}' for N: {allowed}{tip}"))
        })
    });
    let n = n.transpose()?.or_else(|| recorded::size_in(args.ledger.as_deref()?));
    // With the default size, a mistyped name would start a new count and seem to finish the old.
    if let Some(path) = args.ledger.as_ref().filter(|path| !path.exists())
        && args.reading.size(n)?.is_none()
    {
        return Err(Failure::at(path, "there is no such ledger to resume; give N to start one"));
    }
    let board = args.board.as_deref().map(|board| args.reading.read(board, n, &args.base));
    let position = board.unwrap_or_else(|| args.reading.read_or_empty(None, n, &args.base))?;
    let n = position.n();
    if position != Position::empty(n)? {
        return completions(&position, &args);
    }

    let mut counter =
        Counter::new(n)?.method(args.method).kernel(args.kernel).threads(args.threads());
    if let Some(bytes) = args.memory {
        counter = counter.memory(bytes);
    }
    let threads = counter.threads_used()?;
    if threads < args.threads() {
        note(format_args!("note: there is memory for only {threads} of the threads; see --memory"));
    }
    // A signal is caught even with nothing to save, so that the bar leaves the screen.
    let counter = counter.stop(signals::catch());
    if args.estimate {
        return estimate::run(counter, &args);
    }

    let mut report = json!({ "n": n, "count": null, "unique": args.unique });
    report["method"] = args.method.name().into();
    if args.method == Method::Split {
        report["kernel"] = counter.kernel_used().name().into();
    }
    report["threads"] = threads.into();
    if let Some(path) = &args.ledger {
        return recorded::run(counter, path, &args, report);
    }
    let counter = counter.progress(reporter("counting"));
    let count = match args.dark_rows {
        Some(rows) => {
            report["dark_rows"] = format!("{rows:x}").into();
            counter.dark_rows(rows)
        }
        None if args.unique => counter.unique(),
        None => counter.total(),
    };
    drop(counter);
    match count {
        Err(count::Error::Stopped) => {
            if args.dark_rows.is_none() && args.method == Method::Split {
                note("stopped; with --ledger FILE, a count resumes where it left off");
            }
            Ok(Exit::Interrupted)
        }
        count => print(count?, report, args.json),
    }
}

impl Args {
    fn threads(&self) -> usize {
        self.threads.unwrap_or_else(default_threads)
    }
}

fn completions(position: &Position, args: &Args) -> Outcome {
    let counter = CompletionCounter::new(position).threads(args.threads()).stop(signals::catch());
    let count = match counter.progress(reporter("counting")).total() {
        Err(solve::Error::Stopped) => return Ok(Exit::Interrupted),
        count => count?,
    };
    if !position.is_legal() {
        // The count is 0 all the same, but this is likelier a slip than a question.
        impossible(position, &args.base);
    }
    let report =
        json!({ "n": position.n(), "count": null, "unique": false, "threads": args.threads() });
    print(count, report, args.json)
}

fn print(count: u128, mut report: Value, json: bool) -> Outcome {
    report["count"] = json::count(count);
    report["status"] = "counted".into();
    let line = if json { report.to_string() } else { count.to_string() };
    writeln!(std::io::stdout(), "{line}")?;
    Ok(Exit::Done)
}
