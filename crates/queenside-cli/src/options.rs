//! Options that mean the same in every command that has them.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queenside::{Lang, MAX_THREADS};

#[derive(clap::Args, Debug)]
pub(crate) struct LangOption {
    /// The language of messages [default: the locale's]
    #[arg(long, value_parser = ["en", "zh"])]
    lang: Option<String>,
}

impl LangOption {
    pub(crate) fn get(&self) -> Lang {
        let chosen = self.lang.as_deref().and_then(Lang::from_tag);
        chosen.unwrap_or_else(Lang::from_locale)
    }
}

/// A parser of whole numbers whose every refusal says what is allowed.
pub(crate) fn whole(
    allowed: RangeInclusive<usize>,
) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok();
        number.filter(|number| allowed.contains(number)).ok_or_else(|| {
            match (allowed.start(), *allowed.end()) {
                (least, usize::MAX) => format!("expected a whole number of {least} or more"),
                (least, most) => format!("expected a whole number from {least} to {most}"),
            }
        })
    }
}

/// The parser of `--timeout`.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds above 0, such as 30 or 0.5")
}

/// The parser of `--threads`.
pub(crate) fn threads(text: &str) -> Result<usize, String> {
    whole(1..=MAX_THREADS)(text)
}

/// The parser of `--seed` and its like.
pub(crate) fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}

/// A parser of the names of these choices, which `--help` and completions then list.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |text: String| choices.iter().copied().find(|&choice| name(choice) == text);
    PossibleValuesParser::new(choices.iter().copied().map(name))
        .try_map(move |text| named(text).ok_or("there is no such choice"))
}
