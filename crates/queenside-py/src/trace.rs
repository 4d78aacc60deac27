//! The page that replays a search.

use pyo3::prelude::*;
use queenside::Stop;
use queenside::trace::Trace;

use crate::wait::{self, Progress};
use crate::{language, value_error};

/// A whole HTML document.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are the Python function's keywords")]
pub(crate) fn trace_page(
    py: Python<'_>,
    n: usize,
    strategy: &str,
    all: bool,
    seed: u64,
    limit: Option<u64>,
    lang: Option<&str>,
    progress: Py<PyAny>,
) -> PyResult<String> {
    let (strategy, lang) = (strategy.parse().map_err(value_error)?, language(lang)?);
    let mut trace = Trace::new(n).map_err(value_error)?.strategy(strategy).all(all).seed(seed);
    if let Some(steps) = limit {
        trace = trace.limit(steps);
    }
    let progress = Progress::new(progress);
    let work = |stop: &Stop| trace.stop(stop.clone()).progress(progress.setter()).page(lang);
    wait::interruptible(py, work, |py| progress.show(py))?.map_err(value_error)
}
