//! The temporary folder in which one program runs.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::files::{Kind, kind};
use super::find::Program;
use crate::classwork::statements::mentions;
use crate::classwork::{MAX_FILE_BYTES, read_text};

const RUNNER: &str = include_str!("runner.py");
/// The wheel's `board` module, for an interpreter that has only numpy.
const BOARD: &str = include_str!(concat!(env!("OUT_DIR"), "/board.py"));
const MAX_FILES: usize = 1000;

/// Removed when dropped. The runner and its reply are at the top, out of the program's way.
pub(super) struct Workspace(TempDir);

impl Workspace {
    /// Copies in the program as `main.py`, and the modules and data beside it that it names.
    pub(super) fn new(program: &Program) -> io::Result<Self> {
        let workspace = Self(TempDir::with_prefix("queenside-")?);
        fs::write(workspace.runner(), RUNNER)?;
        fs::write(workspace.0.path().join("board.py"), BOARD)?;
        fs::create_dir(workspace.work())?;
        fs::write(workspace.work().join("main.py"), declared_utf8(&program.source))?;

        let mut copier = Copier { code: program.source.clone(), bytes: 0, files: 0 };
        let siblings = fs::read_dir(&program.folder).into_iter().flatten().flatten();
        let mut siblings: Vec<_> = siblings.map(|entry| entry.path()).collect();
        // Each module copied may name others.
        while let Some(index) = siblings.iter().position(|sibling| copier.wants(sibling)) {
            let sibling = siblings.swap_remove(index);
            copier.copy(&sibling, &workspace.work());
        }
        Ok(workspace)
    }

    pub(super) fn runner(&self) -> PathBuf {
        self.0.path().join("runner.py")
    }

    pub(super) fn reply(&self) -> PathBuf {
        self.0.path().join("reply.json")
    }

    pub(super) fn work(&self) -> PathBuf {
        self.0.path().join("work")
    }
}

/// Copies within a budget, since the folder may be a whole class's, or the user's home.
struct Copier {
    code: String,
    bytes: u64,
    files: usize,
}

impl Copier {
    fn wants(&self, path: &Path) -> bool {
        let name = if kind(path) == Kind::Script { path.file_stem() } else { path.file_name() };
        name.and_then(|name| name.to_str()).is_some_and(|name| mentions(&self.code, name))
    }

    /// What cannot be copied is left out. If the program needs it, its traceback will say so.
    fn copy(&mut self, from: &Path, folder: &Path) {
        let to = folder.join(from.file_name().unwrap_or_default());
        let Ok(metadata) = from.metadata() else { return };
        if to.exists() || self.files == MAX_FILES || self.bytes + metadata.len() > MAX_FILE_BYTES {
            return;
        }
        (self.files, self.bytes) = (self.files + 1, self.bytes + metadata.len());
        if metadata.is_dir() && fs::create_dir(&to).is_ok() {
            let children = fs::read_dir(from).into_iter().flatten().flatten();
            children.for_each(|child| self.copy(&child.path(), &to));
        } else if metadata.is_file() && kind(from) != Kind::Script {
            let _ = fs::copy(from, to);
        } else if let Some(Ok(source)) = metadata.is_file().then(|| read_text(from)) {
            let _ = fs::write(to, declared_utf8(&source));
            self.code += &source;
        }
    }
}

/// Source that has been decoded, with any comment that declares its old encoding emptied.
fn declared_utf8(source: &str) -> String {
    let lines = source.split_inclusive('\n').enumerate().map(|(index, line)| {
        let declares = line.trim_start().starts_with('#') && line.contains("coding");
        if index < 2 && declares && !line.trim_end().contains('\r') { "#\n" } else { line }
    });
    lines.collect()
}
