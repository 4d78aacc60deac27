//! Numbers, times and paths as messages write them.

use std::path::Path;
use std::time::Duration;

/// `1 block`, `2 blocks`.
pub(crate) fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A length of time to two or three figures, in the largest unit that it has two of.
pub(crate) fn span(time: Duration) -> String {
    let units =
        [("years", 31_557_600.0), ("days", 86_400.0), ("hours", 3600.0), ("min", 60.0), ("s", 1.0)];
    let fitting = units.into_iter().find(|(_, seconds)| time.as_secs_f64() >= 2.0 * seconds);
    let (unit, seconds) = fitting.unwrap_or(("ms", 0.001));
    let amount = time.as_secs_f64() / seconds;
    format!("{amount:.*} {unit}", usize::from(amount < 10.0))
}

/// A path as one word of a shell command.
pub(crate) fn quoted(path: &Path) -> String {
    let text = path.to_string_lossy();
    let guard = if text.starts_with('-') { "./" } else { "" };
    // Only a NUL cannot be quoted, and no path has one.
    format!("{guard}{}", shlex::try_quote(&text).unwrap_or_default())
}
