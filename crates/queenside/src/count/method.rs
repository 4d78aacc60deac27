//! The two ways to count.

use std::fmt;
use std::str::FromStr;

use super::Error;

/// The way to count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The colour split.
    #[default]
    Split,
    /// Bitmask backtracking: hundreds of times slower, and wholly independent.
    Backtrack,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[Self::Split, Self::Backtrack];

    /// The name that the command line and JSON use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Split => "split",
            Self::Backtrack => "backtrack",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|method| method.name() == name);
        found.copied().ok_or_else(|| Error::UnknownMethod { name: name.to_owned() })
    }
}
