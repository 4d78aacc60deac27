//! Finding the submissions in what a teacher was handed.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use queenside::{Lang, Stop};
use tempfile::TempDir;

use super::archive;
use super::choice::{Choice, Level, choose, is_imported, pass_over};
use super::files::{Kind, Place, children, is_main, kind, printable};
use super::problem::Problem;
use crate::classwork::{Notebook, Task, read_text};
use crate::outcome::Failure;

const MAX_ZIP_DEPTH: usize = 3;
const MAX_FOLDER_DEPTH: usize = 32;

pub(super) struct Submission {
    /// As the user would write it. It leads through zips as if they were folders.
    pub(super) path: String,
    pub(super) task: Task,
    pub(super) content: Content,
}

pub(super) enum Content {
    Program(Program),
    List(String),
    Unusable(Problem),
}

pub(super) struct Program {
    pub(super) source: String,
    /// Where the modules and data that it uses are.
    pub(super) folder: PathBuf,
}

pub(super) struct Finder<'a> {
    task: Option<Task>,
    lang: Lang,
    stop: &'a Stop,
    found: Vec<Submission>,
    unpacked: Vec<TempDir>,
}

impl<'a> Finder<'a> {
    pub(super) fn new(task: Option<Task>, lang: Lang, stop: &'a Stop) -> Self {
        Self { task, lang, stop, found: Vec::new(), unpacked: Vec::new() }
    }

    /// Valid for as long as the finder is, since it holds the unpacked zips.
    pub(super) fn submissions(&self) -> &[Submission] {
        &self.found
    }

    /// Adds what a PATH argument holds. Unless `lenient`, one with nothing to mark is a failure.
    pub(super) fn add(&mut self, path: &Path, lenient: bool) -> Result<(), Failure> {
        let metadata = path.metadata().map_err(|error| Failure::at(path, error))?;
        let shown = printable(path).trim_end_matches('/').to_owned();
        let place = Place { real: path.to_owned(), shown, zips: 0, depth: 0 };
        let before = self.found.len();
        let added = match kind(path) {
            _ if metadata.is_dir() => self.folder(&place, Level::Class),
            Kind::Zip => self.zip(&place, Level::Class),
            Kind::OtherArchive => Err(io::Error::other(Problem::Archive.message(self.lang))),
            // A broken program is its student's fault, and is marked. Any other file is the user's.
            Kind::Script | Kind::Notebook => File::open(path).map(|_| self.file(&place)),
            Kind::Text | Kind::Other => {
                read_text(path).map(|text| self.push(&place, Task::Queens, Content::List(text)))
            }
        };
        let problem = match added {
            Ok(()) if self.found.len() > before || self.stop.is_requested() => return Ok(()),
            Ok(()) => Problem::Nothing,
            Err(error) => Problem::Unreadable(error.to_string()),
        };
        match problem {
            _ if lenient => self.unusable(&place, problem),
            Problem::Unreadable(cause) => return Err(Failure::at(path, cause)),
            _ => return Err(Failure::at(path, problem.message(self.lang))),
        }
        Ok(())
    }

    fn zip(&mut self, place: &Place, level: Level) -> io::Result<()> {
        if place.zips == MAX_ZIP_DEPTH {
            return Err(io::Error::other(format!("zips nest more than {MAX_ZIP_DEPTH} deep")));
        }
        let unpacked = archive::unpack(&place.real)?;
        for (name, reason) in &unpacked.left_out {
            pass_over(
                self.lang,
                &format!("{}/{}", place.shown, printable(Path::new(name))),
                reason,
            );
        }
        let real = unpacked.folder.path().to_owned();
        self.unpacked.push(unpacked.folder);
        self.folder(&Place { real, zips: place.zips + 1, ..place.clone() }, level)
    }

    fn folder(&mut self, place: &Place, level: Level) -> io::Result<()> {
        if place.depth == MAX_FOLDER_DEPTH {
            return Err(io::Error::other(format!(
                "folders nest more than {MAX_FOLDER_DEPTH} deep"
            )));
        }
        let children = children(place)?;
        let (folders, files): (Vec<_>, Vec<_>) = children.iter().partition(|c| c.real.is_dir());
        let Choice { chosen, imports } = choose(&files, level, self.lang);
        let folders = folders.into_iter().filter(|folder| !is_imported(folder, &imports));
        let has_main = chosen.len() == 1 && is_main(&chosen[0].real);
        let packed = |file: &&Place| matches!(kind(&file.real), Kind::Zip | Kind::OtherArchive);
        let inner: Vec<_> = files.iter().copied().filter(packed).chain(folders).collect();
        let inner_level = match level {
            // A zip of a class often wraps it in one more folder.
            Level::Class if chosen.is_empty() && inner.len() == 1 => Level::Class,
            Level::Class if !has_main => Level::Student,
            Level::Student if chosen.is_empty() => Level::Student,
            _ => Level::Rest,
        };
        let start = self.found.len();
        chosen.into_iter().for_each(|file| self.file(file));
        for child in inner.into_iter().take_while(|_| !self.stop.is_requested()) {
            let before = self.found.len();
            let visited = match kind(&child.real) {
                _ if child.real.is_dir() => self.folder(child, inner_level),
                _ if inner_level == Level::Rest => Ok(()),
                Kind::Zip => self.zip(child, inner_level),
                _ => {
                    self.unusable(child, Problem::Archive);
                    Ok(())
                }
            };
            let is_student = level == Level::Class && inner_level == Level::Student;
            match visited {
                Err(error) if inner_level == Level::Rest => {
                    pass_over(self.lang, &child.shown, &error)
                }
                Err(error) => self.unusable(child, Problem::Unreadable(error.to_string())),
                Ok(()) if is_student && self.found.len() == before => {
                    self.unusable(child, Problem::Nothing);
                }
                Ok(()) => {}
            }
        }
        self.found[start..].sort_by(|a, b| a.path.cmp(&b.path));
        Ok(())
    }

    fn file(&mut self, place: &Place) {
        if let Err(error) = self.try_file(place) {
            self.unusable(place, Problem::Unreadable(error.to_string()));
        }
    }

    fn try_file(&mut self, place: &Place) -> io::Result<()> {
        let text = read_text(&place.real)?;
        let notebook = match kind(&place.real) {
            Kind::Script => None,
            Kind::Notebook => Some(Notebook::parse(&text)?),
            _ => {
                self.push(place, Task::Queens, Content::List(text));
                return Ok(());
            }
        };
        let code = notebook.as_ref().map(Notebook::code);
        let tasks = match self.task {
            Some(task) => vec![task],
            None => Task::meant_by(code.as_ref().unwrap_or(&text)),
        };
        let folder = place.real.parent().filter(|folder| !folder.as_os_str().is_empty());
        for task in tasks {
            let source = notebook.as_ref().map_or(Some(text.clone()), |cells| cells.export(task));
            let folder = folder.unwrap_or(Path::new(".")).to_owned();
            let content = match source {
                Some(source) => Content::Program(Program { source, folder }),
                None => Content::Unusable(Problem::Absent(format!("class {}", task.class()))),
            };
            self.push(place, task, content);
        }
        Ok(())
    }

    fn unusable(&mut self, place: &Place, problem: Problem) {
        self.push(place, self.task.unwrap_or(Task::Queens), Content::Unusable(problem));
    }

    fn push(&mut self, place: &Place, task: Task, content: Content) {
        self.found.push(Submission { path: place.shown.clone(), task, content });
    }
}
