//! The commands, one to a file. Each has its `Args`, which carry its help, and its `run`.

mod audit;
mod check;
mod completions;
mod count;
mod grade;
mod lab;
mod list;
mod logic;
mod man;
mod merge;
mod play;
mod show;
mod solve;
mod trace;

use crate::outcome::Outcome;

const WHERE_TO_START: &str = "\
Where to start:
  queenside count 18                           count the solutions
  queenside play                               play the puzzle
  queenside trace --all -o search.html         watch a search, in a browser
  queenside solve --board '0 4 _ _ _ _ _ _'    finish a position
  queenside show '1 3 0 2' -o board.png        draw one
  queenside lab init lab --blank               set up the university lab
  queenside grade class.zip --csv marks.csv    mark it

Rows and columns count from 0, and a solution is its columns, row by row: 0 4 7 5 2 6 1 3
In the object that --json prints, every count is a string, and `status` says how the work ended.

Exit codes: 0 done, or yes; 1 a definite no; 2 bad input, or a failed read or write; 3 undecided;
130 interrupted; 143 terminated.";

/// Count, list, solve, check, draw and play N-Queens
#[derive(clap::Parser, Debug)]
#[command(name = "queenside", bin_name = "queenside", version, max_term_width = 100)]
#[command(long_version = queenside::ledger::BUILD, after_help = WHERE_TO_START)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand, Debug)]
enum Command {
    Count(count::Args),
    List(list::Args),
    Solve(solve::Args),
    Check(check::Args),
    Show(show::Args),
    Play(play::Args),
    Trace(trace::Args),
    Logic(logic::Args),
    Grade(grade::Args),
    Lab(lab::Args),
    Merge(merge::Args),
    Audit(audit::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Cli {
    pub(crate) fn run(self) -> Outcome {
        match self.command {
            Command::Count(args) => count::run(args),
            Command::List(args) => list::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Check(args) => check::run(args),
            Command::Show(args) => show::run(args),
            Command::Play(args) => play::run(args),
            Command::Trace(args) => trace::run(args),
            Command::Logic(args) => logic::run(args),
            Command::Grade(args) => grade::run(args),
            Command::Lab(args) => lab::run(args),
            Command::Merge(args) => merge::run(args),
            Command::Audit(args) => audit::run(args),
            Command::Completions(args) => completions::run(args),
            Command::Man(args) => man::run(args),
        }
    }
}
