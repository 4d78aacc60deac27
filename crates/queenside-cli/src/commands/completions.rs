//! `queenside completions`

use std::io::Write;

use clap::CommandFactory;

use crate::outcome::{Exit, Outcome};

/// Print a completion script for a shell
#[derive(clap::Args, Debug)]
#[command(
    after_help = "Examples:\n  source <(queenside completions bash)\n  queenside completions fish | source"
)]
pub(crate) struct Args {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

pub(crate) fn run(args: Args) -> Outcome {
    // `generate` panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "queenside", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Exit::Done)
}
