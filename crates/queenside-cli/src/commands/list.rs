//! `queenside list`

mod sink;

use std::ffi::OsString;
use std::time::Duration;

use queenside::Stop;
use queenside::board::MAX_SIZE;
use queenside::solve::Solutions;

use super::solve::impossible;
use crate::input::{BaseOption, BoardOptions};
use crate::options::whole;
use crate::outcome::{Exit, Failure, Outcome, note};
use crate::output::{Format, OutputOptions};
use crate::progress::{Bar, with_spinner};
use sink::Sink;

/// The longest that a solution waits in the buffer while the next is being searched for.
const FLUSH_AFTER: Duration = Duration::from_millis(20);

/// List every solution, a line each, in lexicographic order
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  queenside list 8
  queenside list 20 --skip 1000 --limit 10
  queenside list 8 --unique -o twelve.svg
  queenside list --board '0 _ _ _ _ _ _ _'

Exit codes: 1 if there is no solution.
Limits: 1000 empty rows, on a board of any size. Beyond about 40, even the first solution may take
hours. A picture holds 1000 boards.")]
pub(crate) struct Args {
    /// The size of the board [default: that of --board, or 8]
    #[arg(allow_negative_numbers = true, value_parser = whole(0..=MAX_SIZE))]
    n: Option<usize>,

    /// List the completions of this position: a file, - for standard input, or the text itself
    #[arg(long, allow_hyphen_values = true)]
    board: Option<OsString>,

    /// Of the solutions that are turns or reflections of each other, list only the first
    #[arg(long)]
    unique: bool,

    /// Leave out the first K
    #[arg(long, value_name = "K", default_value_t = 0)]
    #[arg(allow_negative_numbers = true, value_parser = whole(0..=usize::MAX))]
    skip: usize,

    /// List at most K
    #[arg(long, value_name = "K")]
    #[arg(allow_negative_numbers = true, value_parser = whole(0..=usize::MAX))]
    limit: Option<usize>,

    /// Print one JSON object
    #[arg(long, conflicts_with_all = ["format", "output"])]
    json: bool,

    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    base: BaseOption,
    #[command(flatten)]
    reading: BoardOptions,
}

pub(crate) fn run(args: Args) -> Outcome {
    let position = args.reading.read_or_empty(args.board.as_deref(), args.n, &args.base)?;
    let mut solutions = Solutions::completing(&position)?;
    if args.unique {
        solutions = solutions.unique();
    }
    let output = args.output.prepare(Format::COLUMNS, position.n(), &args.base)?;
    let show_progress = !output.is_on_screen();
    let mut output = match args.json {
        true => Sink::object(position.n(), args.base.get())?,
        false => Sink::Format(output.many()),
    };
    if args.limit != Some(0) {
        let Some(first) = with_spinner(|| solutions.next()) else {
            // A file is left as it was, but a program still gets its object.
            args.json.then(|| output.finish()).transpose()?;
            return Ok(impossible(&position, &args.base));
        };
        let first = match args.skip.checked_sub(1) {
            Some(more) => with_spinner(|| solutions.nth(more)),
            None => Some(first),
        };
        match first {
            Some(first) => {
                output.push(&first)?;
                let limit = args.limit.unwrap_or(usize::MAX) - 1;
                write(solutions, limit, &mut output, show_progress)?;
            }
            None => note(format_args!("note: --skip {} leaves no solution to list", args.skip)),
        }
    }
    output.finish()?;
    Ok(Exit::Done)
}

/// Writes at most `limit` solutions, in large pieces when they come fast and at once when not.
fn write(
    mut solutions: Solutions,
    limit: usize,
    output: &mut Sink,
    show_progress: bool,
) -> Result<(), Failure> {
    let (bar, skipped) = (show_progress.then(|| Bar::new("listing")), solutions.share_done());
    let soon = || Stop::new().with_timeout(FLUSH_AFTER);
    solutions.set_stop(soon());
    for written in 0..limit {
        if let Some(columns) = solutions.next_columns() {
            output.push(columns)?;
            continue;
        }
        output.flush()?;
        if let Some(bar) = &bar {
            let searched = (solutions.share_done() - skipped) / (1.0 - skipped);
            bar.set(searched.max(written as f64 / limit as f64));
        }
        solutions.set_stop(Stop::new());
        let Some(columns) = solutions.next_columns() else { break };
        output.push(columns)?;
        solutions.set_stop(soon());
    }
    Ok(())
}
