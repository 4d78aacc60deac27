//! Why a count gave no number.

use super::{Kernel, MAX_SIZE};
use crate::control::pool::Halt;

/// Why a count gave no number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Error {
    #[error("cannot count a board of size {n}: N is from 0 to {MAX_SIZE}")]
    TooLarge { n: usize },
    #[error("the system would not give the count {wanted}: {cause}")]
    System { wanted: &'static str, cause: String },
    #[error("there is no kernel `{name}`: expected auto, avx512, avx2, neon or portable")]
    UnknownKernel { name: String },
    #[error("there is no method `{name}`: expected split or backtrack")]
    UnknownMethod { name: String },
    #[doc(hidden)]
    #[error(
        "`{text}` is not a size of memory: expected bytes, or a number and K, M, G or T, such as 256M"
    )]
    MemorySize { text: String },
    #[error("this CPU cannot run the {kernel} kernel; it can run {}", Kernel::names_available())]
    KernelUnavailable { kernel: Kernel },
    #[error(
        "a count of this size needs at least {}M of memory, and {} allowed",
        needed.div_ceil(1 << 20),
        if allowed >> 20 > 0 { format!("{}M is", allowed >> 20) } else { format!("{allowed} bytes are") }
    )]
    Memory { needed: u64, allowed: u64 },
    #[error("the rows {rows:x} go past a board of size {n}: the largest mask is {:x}", (1u64 << n) - 1)]
    RowsOffBoard { rows: u64, n: usize },
    #[error("there is no block {block}: the plan has {blocks}, numbered from 0")]
    NoSuchBlock { block: u32, blocks: u32 },
    #[error("{total} cannot be the count: it does not divide into classes under the symmetries")]
    Indivisible { total: u128 },
    #[error("a counter would have overflowed, so no sum is given")]
    Overflow,
    #[error("the count was stopped before it was done")]
    Stopped,
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Stopped => Self::Stopped,
            Halt::NoThread(cause) => Self::system("a thread", cause),
        }
    }
}

impl Error {
    pub(super) fn system(wanted: &'static str, cause: std::io::Error) -> Self {
        Self::System { wanted, cause: cause.to_string() }
    }
}
