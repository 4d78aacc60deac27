//! Which of a folder's files are submissions, and which are their helpers, drafts and reports.
//!
//! A student who is missed is worse than a spare row, so a doubtful file is marked, or else named.

use std::fmt::Display;

use queenside::Lang;
use queenside::score::Entry;

use super::files::{Kind, Place, is_main, kind};
use crate::classwork::{Notebook, Task, lesson, read_text, statements};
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
    pub(super) chosen: Vec<Chosen<'a>>,
    /// Whether a `main.py` shows that the folder is one student's.
    pub(super) has_main: bool,
    /// The modules that the folder's programs import.
    pub(super) imports: Vec<String>,
}

#[derive(Clone)]
pub(super) struct Chosen<'a> {
    pub(super) place: &'a Place,
    /// What it is marked for. Empty for a list of solutions, or for whatever it has.
    pub(super) tasks: Vec<Task>,
    /// What the student should hear of the choice, if it costs marks.
    pub(super) notes: Vec<String>,
}

impl<'a> Chosen<'a> {
    pub(super) fn whole(place: &'a Place) -> Self {
        Self { place, tasks: Vec::new(), notes: Vec::new() }
    }
}

/// A script or notebook that may be a submission, or only a part of one.
struct Candidate<'a> {
    place: &'a Place,
    has_class: bool,
    is_starter: bool,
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
        Some(Self {
            place,
            has_class: !Task::in_script(&code).is_empty(),
            is_starter: lesson::is_starter(&code),
            tasks: Task::meant_by(&code),
            imports: statements::imports(&code),
        })
    }

    fn chosen(&self) -> Chosen<'a> {
        Chosen { tasks: self.tasks.clone(), ..Chosen::whole(self.place) }
    }

    fn shares_a_task(&self, other: &Self) -> bool {
        self.tasks.iter().any(|task| other.tasks.contains(task))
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
    let answers: Vec<&Candidate> = programs.iter().filter(is_answer).collect();

    // Several rivals of a main.py are a class's files, one of which kept its name.
    let rivals = |main| answers.iter().filter(|answer| answer.shares_a_task(main)).count();
    let is_one_students = |main| level != Level::Class || rivals(main) < 2 && answers.len() < 3;
    if let Some(main) = main.filter(|&main| is_one_students(main)) {
        return Choice { chosen: beside_main(main, answers, lang), has_main: true, imports };
    }
    let mut chosen: Vec<_> = answers.into_iter().chain(main).map(Candidate::chosen).collect();
    if level == Level::Class || level == Level::Student && chosen.is_empty() {
        let is_loose = |program: &&Candidate| {
            let place = program.place;
            !program.has_class && !is_main(&place.real) && !is_imported(place, &imports)
        };
        chosen.extend(programs.iter().filter(is_loose).map(Candidate::chosen));
        for &file in files {
            let reason = match kind(&file.real) {
                Kind::Text if read_text(&file.real).is_ok_and(|text| holds_positions(&text)) => {
                    chosen.push(Chosen::whole(file));
                    continue;
                }
                Kind::Text => lang.pick("it holds no position", "其中没有棋局"),
                Kind::Other => {
                    lang.pick("it is no .py, notebook or list", "它不是 .py、笔记本或解的列表")
                }
                _ => continue,
            };
            if level == Level::Class {
                pass_over(lang, &file.shown, &reason);
            }
        }
    }
    Choice { chosen, has_main: false, imports }
}

/// One student's files: `main.py` for its own tasks, and the others for those that it lacks.
fn beside_main<'a>(
    main: &Candidate<'a>,
    mut others: Vec<&Candidate<'a>>,
    lang: Lang,
) -> Vec<Chosen<'a>> {
    let is_notebook = |other: &Candidate| kind(&other.place.real) == Kind::Notebook;
    others.sort_by_key(|other| is_notebook(other));
    // A starter that was never touched is no answer, if there is another.
    let is_unused = main.is_starter && others.iter().any(|other| other.shares_a_task(main));
    let mut chosen = Vec::from_iter((!is_unused).then(|| main.chosen()));
    for other in others {
        let mut fresh = other.chosen();
        // Nothing tells which of two scripts is the draft, so both are marked.
        let outranks = |rival: &&mut Chosen| is_notebook(other) || is_main(&rival.place.real);
        for rival in chosen.iter_mut().filter(outranks) {
            let shared = fresh.tasks.extract_if(.., |task| rival.tasks.contains(task)).count() > 0;
            let (name, rivals_name) = (other.place.name(), rival.place.name());
            rival.notes.extend(shared.then(|| {
                lang.pick(
                    format!("This mark is for {rivals_name}, not for {name} beside it."),
                    format!("评的是 {rivals_name}，而不是旁边的 {name}。"),
                )
            }));
            if shared && fresh.tasks.is_empty() {
                let reason = lang.pick(
                    format!("{rivals_name} is beside it"),
                    format!("同一文件夹里已有 {rivals_name}"),
                );
                pass_over(lang, &other.place.shown, &reason);
            }
        }
        chosen.extend((!fresh.tasks.is_empty()).then_some(fresh));
    }
    chosen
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
