//! Counting.

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use queenside::Stop;
use queenside::board::Position;
use queenside::count::{Counter, Error, parse_memory};
use queenside::solve::CompletionCounter;

use crate::position::PyPosition;
use crate::value_error;
use crate::wait::{self, Progress};

/// The keywords of `queenside.count`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Options {
    unique: bool,
    /// 0 for the default.
    threads: usize,
    memory: Option<String>,
    method: String,
    kernel: String,
}

/// The number of solutions that keep the position's queens.
#[pyfunction]
pub(crate) fn count(
    py: Python<'_>,
    position: &PyPosition,
    options: Options,
    progress: Py<PyAny>,
) -> PyResult<u128> {
    let (position, progress) = (&position.0, Progress::new(progress));
    let show = |py: Python<'_>| progress.show(py);
    if Position::empty(position.n()).as_ref() != Ok(position) {
        let counter = CompletionCounter::new(position).threads(options.threads);
        let work = |stop: &Stop| counter.stop(stop.clone()).progress(progress.setter()).total();
        return wait::interruptible(py, work, show)?.map_err(value_error);
    }
    let work = |stop: &Stop| {
        let counter = counter(position.n(), &options)?.stop(stop.clone());
        let counter = counter.progress(progress.setter());
        if options.unique { counter.unique() } else { counter.total() }
    };
    wait::interruptible(py, work, show)?.map_err(|error| match error {
        Error::System { .. } | Error::Indivisible { .. } | Error::Overflow => {
            PyRuntimeError::new_err(error.to_string())
        }
        _ => value_error(error),
    })
}

fn counter(n: usize, options: &Options) -> Result<Counter, Error> {
    let mut counter = Counter::new(n)?
        .threads(options.threads)
        .method(options.method.parse()?)
        .kernel(options.kernel.parse()?);
    if let Some(size) = &options.memory {
        counter = counter.memory(parse_memory(size)?);
    }
    Ok(counter)
}
