//! Which of a folder's files are submissions, and which are their helpers, drafts and reports.
//!
//! A student who is missed is worse than a spare row, so a doubtful file is marked, or else named.

use std::fmt::Display;

use queenside::Lang;
use queenside::score::Entry;

use super::files::{Kind, Place, is_main, kind};
use crate::classwork::{Notebook, Task, read_text, statements};
use crate::outcome::note;

/// Whose folder this is, which decides what in it counts as a submission.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Level {
    /// Each file and folder is a student's.
    Class,
    /// Something in here is one student's work.
    Student,
    /// The student's work has been found, so only another `Game` or `Agent` counts.
    Rest,
}

pub(super) struct Choice<'a> {
    pub(super) chosen: Vec<&'a Place>,
    /// The modules that the folder's programs import.
    pub(super) imports: Vec<String>,
}

/// A script or notebook that may be a submission, or only a part of one.
struct Candidate<'a> {
    place: &'a Place,
    has_class: bool,
    tasks: Vec<Task>,
    imports: Vec<String>,
}

impl<'a> Candidate<'a> {
    fn new(place: &'a Place) -> Option<Self> {
        let text = || read_text(&place.real).unwrap_or_default();
        let code = match kind(&place.real) {
            Kind::Script => text(),
            // Its export is there instead.
            Kind::Notebook if place.real.with_extension("py").exists() => return None,
            Kind::Notebook => {
                Notebook::parse(&text()).map(|cells| cells.code()).unwrap_or_default()
            }
            _ => return None,
        };
        let has_class = !Task::in_script(&code).is_empty();
        Some(Self {
            place,
            has_class,
            tasks: Task::meant_by(&code),
            imports: statements::imports(&code),
        })
    }
}

pub(super) fn choose<'a>(files: &[&'a Place], level: Level, lang: Lang) -> Choice<'a> {
    let programs: Vec<_> = files.iter().filter_map(|&file| Candidate::new(file)).collect();
    let mut imports: Vec<_> = programs.iter().flat_map(|program| program.imports.clone()).collect();
    imports.extend(["board", "__init__"].map(String::from));
    let main = programs.iter().find(|program| is_main(&program.place.real));
    let is_answer = |program: &&Candidate| {
        let serves_main = main.is_some_and(|main| is_imported(program.place, &main.imports));
        program.has_class && !serves_main && !is_main(&program.place.real)
    };
    let mut answers: Vec<&Candidate> = programs.iter().filter(is_answer).collect();

    // Several answers beside a main.py are a class's files, one of which kept its name.
    let is_one_students = level != Level::Class || answers.len() < 2;
    if let Some(main) = main.filter(|_| is_one_students) {
        let is_draft = |other: &mut &Candidate| {
            kind(&other.place.real) == Kind::Notebook
                || other.tasks.iter().all(|task| main.tasks.contains(task))
        };
        for draft in answers.extract_if(.., is_draft) {
            let reason = lang.pick("main.py is beside it", "同一文件夹里已有 main.py");
            pass_over(lang, &draft.place.shown, &reason);
        }
    }
    let mut chosen: Vec<_> = answers.into_iter().chain(main).map(|program| program.place).collect();
    let takes_all = level == Level::Class && (main.is_none() || !is_one_students);
    if takes_all || level == Level::Student && chosen.is_empty() {
        let rest =
            programs.iter().filter(|program| !program.has_class).map(|program| program.place);
        chosen.extend(rest.filter(|place| !is_main(&place.real) && !is_imported(place, &imports)));
        for &file in files.iter().filter(|file| kind(&file.real) == Kind::Text) {
            if read_text(&file.real).is_ok_and(|text| holds_positions(&text)) {
                chosen.push(file);
            } else if level == Level::Class {
                pass_over(lang, &file.shown, &lang.pick("it holds no position", "其中没有棋局"));
            }
        }
    }
    Choice { chosen, imports }
}

pub(super) fn is_imported(place: &Place, imports: &[String]) -> bool {
    place.real.file_stem().is_some_and(|name| imports.iter().any(|module| name == module.as_str()))
}

pub(super) fn pass_over(lang: Lang, shown: &str, reason: &dyn Display) {
    note(lang.pick(
        format!("note: {shown} is not marked: {reason}"),
        format!("注意：{shown} 未评分：{reason}"),
    ));
}

fn holds_positions(text: &str) -> bool {
    let is_board = |(_, entry)| matches!(entry, Entry::Position(p) if p.queen_count() > 3);
    Entry::read_all(text).take(100).any(is_board)
}
