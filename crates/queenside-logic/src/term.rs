//! Terms that the host program owns.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::BigInt;
use crate::builtins::Variables;
use crate::machine::Machine;
use crate::syntax::Style;

/// A logic variable. Each new one differs from every other in the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Var(u64);

impl Var {
    /// A variable that has not been used before.
    pub fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }

    /// The number that tells this variable from others.
    pub fn id(self) -> u64 {
        self.0
    }
}

impl Default for Var {
    fn default() -> Self {
        Self::new()
    }
}

/// A Prolog term. It displays as `writeq/1` would write it.
///
/// ```
/// use queenside_logic::Term;
///
/// let sum = Term::compound("+", [Term::Int(1), Term::atom("Two")]);
/// assert_eq!(Term::list([sum]).to_string(), "[1+'Two']");
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Term {
    /// An unbound variable.
    Var(Var),
    /// An atom.
    Atom(String),
    /// An integer.
    Int(i64),
    /// An integer. The engine gives this form only to those too large for [`Term::Int`].
    BigInt(BigInt),
    /// A float.
    Float(f64),
    /// A string.
    String(String),
    /// A list that ends in `[]`. Any other is a compound term named `[|]`.
    List(Vec<Term>),
    /// A name and its arguments.
    Compound(String, Vec<Term>),
}

impl Term {
    /// How deep a term may nest on its way into or out of an engine. A list counts once, however
    /// long. Inside an engine there is no limit.
    pub const MAX_DEPTH: usize = 1000;

    /// A new variable.
    pub fn var() -> Self {
        Self::Var(Var::new())
    }

    /// An atom.
    pub fn atom(name: impl Into<String>) -> Self {
        Self::Atom(name.into())
    }

    /// A compound term, or an atom if there are no arguments.
    pub fn compound(name: impl Into<String>, args: impl IntoIterator<Item = Self>) -> Self {
        let args: Vec<Self> = args.into_iter().collect();
        if args.is_empty() { Self::atom(name) } else { Self::Compound(name.into(), args) }
    }

    /// A list.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(items.into_iter().collect())
    }

    /// The goal that holds if all these do.
    pub fn all(goals: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(",", "true", goals.into_iter().collect())
    }

    /// The goal that has the answers of each of these in turn.
    pub fn any(goals: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(";", "fail", goals.into_iter().collect())
    }

    /// A balanced tree, so that any number of goals stays within `MAX_DEPTH`.
    fn joined(operator: &str, neutral: &str, mut goals: Vec<Self>) -> Self {
        if goals.len() <= 1 {
            return goals.pop().unwrap_or_else(|| Self::atom(neutral));
        }
        let later = goals.split_off(goals.len() / 2);
        Self::compound(operator, [goals, later].map(|half| Self::joined(operator, neutral, half)))
    }
}

impl From<Var> for Term {
    fn from(var: Var) -> Self {
        Self::Var(var)
    }
}

impl From<i64> for Term {
    fn from(int: i64) -> Self {
        Self::Int(int)
    }
}

impl From<f64> for Term {
    fn from(float: f64) -> Self {
        Self::Float(float)
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut machine, mut known) = (Machine::new(usize::MAX), Variables::default());
        machine.operators.enable_constraints();
        let Ok(term) = machine.import(self, &mut known, 0) else { return f.write_str("...") };
        let mut writer = machine.writer(Style::QUOTED);
        writer
            .names
            .extend(known.cells.iter().map(|(var, &cell)| (cell, format!("_{}", var.id()))));
        f.write_str(&writer.write(term))
    }
}
