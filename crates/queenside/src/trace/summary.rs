//! What a search did, in numbers.

use serde_json::{Value, json};

use super::Strategy;

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It found the one solution that was asked for.
    Found,
    /// It dealt with every board: there is no solution that it has not reported.
    Finished,
    /// It reached its limit of steps, or was stopped or broken off.
    CutShort,
    /// Min-conflicts used its last restart. Solutions that it did not meet may exist.
    GaveUp,
}

impl Ending {
    fn name(self) -> &'static str {
        match self {
            Self::Found => "found",
            Self::Finished => "finished",
            Self::CutShort => "cut-short",
            Self::GaveUp => "gave-up",
        }
    }
}

/// The work that a search did before it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How it searched.
    pub strategy: Strategy,
    /// Events of every kind.
    pub steps: u64,
    /// Squares tried.
    pub tried: u64,
    /// Queens placed.
    pub placed: u64,
    /// Queens taken back.
    pub taken_back: u64,
    /// Different solutions found.
    pub solutions: u64,
    /// Why it ended.
    pub ending: Ending,
}

impl Summary {
    /// The summary as an object.
    #[doc(hidden)]
    pub fn to_json(&self) -> Value {
        json!({
            "strategy": self.strategy.name(),
            "steps": self.steps.to_string(),
            "tried": self.tried.to_string(),
            "placed": self.placed.to_string(),
            "taken_back": self.taken_back.to_string(),
            "count": self.solutions.to_string(),
            "status": self.ending.name(),
        })
    }
}
