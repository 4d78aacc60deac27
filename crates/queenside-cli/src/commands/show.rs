//! `queenside show`

use std::io::{self, BufWriter, Write};

use queenside::notation::{self, Writer};

use crate::input::{BaseOption, BoardArgument, BoardOptions};
use crate::outcome::{Exit, Outcome, note};
use crate::output::{Format, OutputOptions};

/// Draw a board, or write it in another notation
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  queenside show '1 3 0 2'
  queenside show board.txt --format fen
  queenside show '0 1 2 3' --attacks -o attacks.svg

The default format is unicode. A picture has squares up to size 64, and dots beyond that.
Limits: 1 GiB of text, and a size of 1000000000.")]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgument,

    /// Mark the attacked squares, and in a picture join the queens that attack each other
    #[arg(long)]
    attacks: bool,

    /// Print one JSON object
    #[arg(long, conflicts_with_all = ["format", "output", "attacks"])]
    json: bool,

    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    base: BaseOption,
    #[command(flatten)]
    reading: BoardOptions,
}

pub(crate) fn run(args: Args) -> Outcome {
    let position = args.reading.read(&args.board.get()?, None, &args.base)?;
    if args.json {
        let mut out = BufWriter::new(io::stdout().lock());
        Writer::default().base(args.base.get()).write_object(&position, &mut out)?;
        out.flush()?;
        return Ok(Exit::Done);
    }
    let output = args.output.prepare(Format::UNICODE, position.n(), &args.base)?;
    if let Format::Text(format) = output.format()
        && args.attacks
        && !(format.is_multiline() || format == notation::Format::Leetcode)
    {
        note(format_args!("note: the {format} format cannot show attacks"));
    }
    output.attacks(args.attacks).position(&position)?;
    Ok(Exit::Done)
}
