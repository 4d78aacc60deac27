//! Students' files, as `lab` and `grade` both read them: the tasks, notebooks and Python source.

mod notebook;
pub(crate) mod statements;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub(crate) use notebook::Notebook;
use queenside::notation::decode;

pub(crate) const MAX_FILE_BYTES: u64 = 64 << 20;

/// A part of the lab.
#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// The class Game
    Queens,
    /// The class Agent
    Zebra,
}

impl Task {
    pub(crate) const ALL: [Self; 2] = [Self::Queens, Self::Zebra];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Queens => "queens",
            Self::Zebra => "zebra",
        }
    }

    pub(crate) fn class(self) -> &'static str {
        match self {
            Self::Queens => "Game",
            Self::Zebra => "Agent",
        }
    }

    /// The tasks whose class this Python source defines.
    pub(crate) fn in_script(source: &str) -> Vec<Self> {
        let statements = statements::split(source);
        let defined = |task: &Self| statements.iter().any(|one| one.defines_class(task.class()));
        Self::ALL.into_iter().filter(defined).collect()
    }

    /// [`Self::in_script`], or a guess if it defines neither class: it may import one.
    pub(crate) fn meant_by(source: &str) -> Vec<Self> {
        let named = |task: &Self| statements::mentions(source, task.class());
        match Self::in_script(source) {
            tasks if tasks.is_empty() => {
                vec![Self::ALL.into_iter().find(named).unwrap_or(Self::Queens)]
            }
            tasks => tasks,
        }
    }
}

pub(crate) fn within_limit(bytes: u64) -> io::Result<u64> {
    if bytes > MAX_FILE_BYTES {
        return Err(io::Error::other("the file is past the limit of 64 MiB"));
    }
    Ok(bytes)
}

/// The text of a file, however it was saved.
pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    within_limit(File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(decode(&bytes).map_err(io::Error::other)?.into_owned())
}
