//! Advice for a command line that was refused, where the mistake is a habit from another command.

use std::ffi::OsString;

use clap::Error;
use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};

/// Replaces clap's tip to put `--` before an unknown flag, which is never what was meant.
pub(crate) fn advise(mut error: Error, args: &[OsString]) -> Error {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let command = args.get(1).and_then(|command| command.to_str()).unwrap_or_default();
    let tip = match (error.kind(), command, arg.as_str()) {
        (ErrorKind::ValueValidation, "list" | "solve" | "play", "[N]") => for_size(&value),
        (ErrorKind::UnknownArgument, "grade", "-o" | "--output") => {
            Some("--csv, --feedback and --gradescope write files")
        }
        (ErrorKind::UnknownArgument, "merge", "--unique") => {
            Some("merge with -o FILE, and run `queenside count --ledger FILE --unique`")
        }
        (ErrorKind::UnknownArgument, "lab", "--lang") => Some("it goes after init or export"),
        (ErrorKind::UnknownArgument, _, "--lang") => {
            Some("only check, play, trace, lab and grade come in Chinese")
        }
        (ErrorKind::UnknownArgument, ..) => None,
        _ => return error,
    };
    let tips = tip.into_iter().map(StyledStr::from).collect();
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips));
    error
}

/// The tip for an N that looks more like a board or its file.
pub(crate) fn for_size(text: &str) -> Option<&'static str> {
    let is_board = text.trim().contains([' ', ',', '_']) || std::path::Path::new(text).is_file();
    is_board.then_some("a position goes after --board")
}
