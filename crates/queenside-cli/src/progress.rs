//! Signs of life: on a terminal only, and only once the work has lasted a second.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_START: Duration = Duration::from_secs(1);
const STEPS: u64 = 1000;

/// Cleared from the screen when dropped.
pub(crate) struct Bar {
    bar: ProgressBar,
    started: Instant,
}

impl Bar {
    pub(crate) fn new(label: impl Into<String>) -> Self {
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent:>3}% {msg}")
            .expect("the template is well formed");
        let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::stderr())
            .with_style(style)
            .with_prefix(label.into());
        Self { bar, started: Instant::now() }
    }

    /// Shows that this share of the work, from 0 to 1, has been done since the bar was made.
    pub(crate) fn set(&self, share: f64) {
        let elapsed = self.started.elapsed();
        if elapsed < QUIET_START {
            return;
        }
        let left = Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - share) / share);
        self.bar.set_position((share * STEPS as f64) as u64);
        self.bar.set_message(match left {
            Ok(left) => format!("{} left", HumanDuration(left)),
            Err(_) => String::new(),
        });
    }
}

/// A bar in the form that the library's builders take. It is cleared when they are dropped.
pub(crate) fn reporter(label: &str) -> impl Fn(f64) + Send + Sync + use<> {
    let bar = Bar::new(label);
    move |share| bar.set(share)
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Runs a search, whose length nothing can foretell, beside a spinner that shows the time so far.
pub(crate) fn with_spinner<T>(search: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return search();
    }
    thread::scope(|scope| {
        let (_until_done, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{spinner} searching for {elapsed}");
            let spinner = ProgressBar::new_spinner();
            let spinner = spinner.with_style(style.expect("the template is well formed"));
            let mut pause = QUIET_START;
            while done.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                spinner.tick();
                pause = Duration::from_millis(100);
            }
            spinner.finish_and_clear();
        });
        search()
    })
}
