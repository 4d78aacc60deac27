//! `queenside merge`

mod missing;

use std::fs::File;
use std::path::{Path, PathBuf};

use queenside::ledger::{Ledger, NoTotal, Total, Writer};
use serde_json::json;

use crate::ledgers;
use crate::outcome::{Exit, Failure, Outcome, note};
use crate::words::counted;

const DETAILS: &str = "\
Takes any mix of ledgers for one N: shards, overlapping runs, copies, and files that are still being
written. A block that is recorded twice is compared and counted once. The total is printed only if
every block is there and it passes its checks.

Examples:
  queenside count 16 --shard 0/2 --ledger 0.ledger
  queenside count 16 --shard 1/2 --ledger 1.ledger
  queenside merge 0.ledger 1.ledger -o q16.ledger

Exit codes: 1 if records conflict or the total fails a check; 3 if blocks are missing.
Limits: any number of files. A count has at most 1048576 blocks.";

/// Add up the ledgers of a count
#[derive(clap::Args, Debug)]
#[command(after_help = DETAILS)]
pub(crate) struct Args {
    /// Files written by `queenside count --ledger`
    #[arg(required = true, value_name = "LEDGER")]
    ledgers: Vec<PathBuf>,

    /// Also gather the records in this ledger, which keeps any that it has already
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Outcome {
    if args.output.as_deref() == Some(Path::new("-")) {
        return Err(Failure::new("a ledger cannot go to standard output; give -o a file's name"));
    }
    let Some(mut ledger) = ledgers::read(&args.ledgers, args.json)? else {
        return Ok(Exit::Undecided);
    };
    if let Some(output) = &args.output {
        gather(&mut ledger, &args.ledgers, output)?;
    }
    ledgers::warnings(&ledger);
    let total = ledger.total();
    match total {
        Ok(total) => note(checks_passed(&ledger, total)),
        Err(missing @ NoTotal::Missing { .. }) => {
            note(missing::advice(&ledger, missing, &args.ledgers, args.output.as_deref()));
        }
        Err(fault) => ledgers::fault(&ledger, fault),
    }
    ledgers::result(&ledger, total.ok().map(|total| total.count), args.json.then(|| json!({})))?;
    Ok(match total {
        Ok(_) => Exit::Done,
        Err(NoTotal::Missing { .. }) => Exit::Undecided,
        Err(_) => Exit::No,
    })
}

/// Adds the records to `output`, unless they conflict with each other or with those that it holds.
fn gather(ledger: &mut Ledger, inputs: &[PathBuf], output: &Path) -> Result<(), Failure> {
    if ledger.conflicts().next().is_some() {
        return Ok(());
    }
    // It is read before it is locked, since on Windows a lock keeps readers out too.
    if output.is_file() && !inputs.iter().any(|input| input == output) {
        if let Ok(held @ 1..) = Ledger::read([output]).map(|held| held.recorded()) {
            note(format_args!(
                "{}: keeping the {} in it",
                output.display(),
                counted(held, "block")
            ));
        }
        ledger.add(output, File::open(output).map_err(|error| Failure::at(output, error))?)?;
    }
    if ledger.conflicts().next().is_none() {
        Writer::open(output, ledger.plan())?.copy_from(ledger)?;
    }
    Ok(())
}

fn checks_passed(ledger: &Ledger, total: Total) -> String {
    let repeats = match ledger.repeats() {
        0 => String::new(),
        1 => ", and 1 repeated record agrees".to_owned(),
        repeats => format!(", and {repeats} repeated records agree"),
    };
    let confirmed = match ledger.confirmed() {
        0 => String::new(),
        blocks => format!("Two kernels or builds confirm {}.\n", counted(blocks, "block")),
    };
    let checks = if total.published {
        "divides into symmetry classes and equals the published value".to_owned()
    } else {
        let modulus = total.modulus;
        format!("is a multiple of {modulus}, as symmetry requires; no value is published for it")
    };
    let blocks = ledger.recorded();
    format!("{blocks} of {blocks} blocks are recorded{repeats}.\n{confirmed}The total {checks}.")
}
