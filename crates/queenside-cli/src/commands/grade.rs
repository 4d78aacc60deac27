//! `queenside grade`
//!
//! `find` turns paths into submissions, `python` runs the programs among them, `marking` turns
//! what comes back into grades, and `report` writes those.

mod archive;
mod choice;
mod files;
mod find;
mod marking;
mod problem;
mod python;
mod report;
mod workspace;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use queenside::count::parse_memory;
use queenside::default_threads;
use queenside::score::{self, Key};

use crate::classwork::Task;
use crate::options::{LangOption, seconds, threads, whole};
use crate::outcome::{Exit, Failure, Outcome, note};
use crate::progress::Bar;
use crate::signals;
use find::{Content, Finder, Submission};
use marking::{Grade, Marker};
use python::{Limits, Python};

/// Mark submissions to the eight-queens lab, and say what went wrong in each
///
/// The score is the percentage of all solutions that `Game().get_results()` returns; wrong and
/// repeated entries cost nothing. A zebra submission scores 100 if `Agent().solve()` returns the
/// one answer.
///
/// Each program runs in a process and a temporary folder of its own, with its input at an end. This
/// contains accidents. It is no sandbox against malice: a program can do whatever you can.
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  queenside grade main.py
  queenside grade class.zip --csv marks.csv

Limits: N is 1 to 14. A submission is at most 64 MiB and 1,000,000 entries. A zip unpacks to at \
most 1 GiB in 50,000 files, and zips nest 3 deep.")]
pub(crate) struct Args {
    /// A main.py, a notebook, a text file of solutions, or a folder or zip of any of these
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The board's size
    #[arg(long, value_name = "N", default_value = "8", value_parser = whole(1..=score::MAX_SIZE))]
    size: usize,

    /// Mark only this part of the lab [default: each that a submission has a class for]
    #[arg(long)]
    task: Option<Task>,

    /// The time allowed to each program
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = seconds)]
    timeout: Duration,

    /// The memory allowed to each program
    #[arg(long, value_name = "SIZE", default_value = "2G", value_parser = parse_memory)]
    memory: u64,

    /// Run this many programs at once [default: one for each core]
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = threads)]
    threads: Option<usize>,

    /// The Python that runs programs [default: QUEENSIDE_PYTHON, or the wheel's own]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,

    /// Print one JSON object in place of the table
    #[arg(long)]
    json: bool,

    /// Also write the marks for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    /// Also write one student's marks as Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,

    #[command(flatten)]
    lang: LangOption,
}

pub(crate) fn run(args: Args) -> Outcome {
    let (lang, stop) = (args.lang.get(), signals::catch());
    // A mistyped output should be found before the class is run, not after.
    args.csv.iter().chain(&args.gradescope).try_for_each(|path| check_output(path, &args.paths))?;
    let mut finder = Finder::new(args.task, lang, &stop);
    for path in &args.paths {
        // Gradescope needs a result even from a student who handed in nothing that can be marked.
        finder.add(path, args.gradescope.is_some())?;
    }
    let submissions = finder.submissions();
    let has_programs = submissions.iter().any(|one| matches!(one.content, Content::Program(_)));
    let limits = Limits { time: args.timeout, memory: args.memory };
    let python = has_programs.then(|| Python::find(args.python, limits)).transpose()?;
    let marker = Marker { key: Key::new(args.size)?, python, lang, stop: stop.clone() };
    let grades = mark_all(&marker, submissions, args.threads.unwrap_or_else(default_threads));

    // The files come first, so that a closed pipe cannot lose them.
    let save = |path: &Path, bytes| std::fs::write(path, bytes).map_err(|e| Failure::at(path, e));
    if let Some(path) = &args.csv {
        save(path, report::csv(&grades)?)?;
    }
    if let Some(path) = &args.gradescope {
        save(path, format!("{:#}\n", report::gradescope(&grades)).into_bytes())?;
    }
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", report::json(&grades, args.size, lang))?;
    } else {
        report::table(&grades, lang, &mut out)?;
    }
    if stop.is_requested() {
        let (done, all) = (grades.len(), submissions.len());
        note(lang.pick(
            format!("interrupted: only {done} of {all} submissions were marked"),
            format!("已中断：{all} 份作业中只评了 {done} 份"),
        ));
        return Ok(Exit::Interrupted);
    }
    match grades.iter().find(|grade| grade.score().is_none()) {
        Some(grade) => Err(Failure::new(format_args!("{}: {}", grade.path, grade.feedback[0]))),
        None => Ok(Exit::Done),
    }
}

fn check_output(path: &Path, inputs: &[PathBuf]) -> Result<(), Failure> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let is_input = |real: PathBuf| inputs.iter().any(|p| p.canonicalize().is_ok_and(|p| p == real));
    if path.is_dir() {
        Err(Failure::at(path, "this is a folder, not a file to write"))
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        Err(Failure::at(path, "there is no such folder to write in"))
    } else if path.canonicalize().is_ok_and(is_input) || files::is_handed_in(path) {
        Err(Failure::at(path, "the marks would overwrite a submission; give another name"))
    } else {
        Ok(())
    }
}

/// The grades in the order of the submissions, less any that an interruption cut short.
fn mark_all(marker: &Marker, submissions: &[Submission], threads: usize) -> Vec<Grade> {
    let bar = Bar::new(marker.lang.pick("marking", "评分"));
    let (cursor, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let next = || {
        let index = cursor.fetch_add(1, Ordering::Relaxed);
        let grade = marker.mark(submissions.get(index)?)?;
        bar.set((done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / submissions.len() as f64);
        Some((index, grade))
    };
    let mut grades: Vec<_> = thread::scope(|scope| {
        let spawn = |_| scope.spawn(|| std::iter::from_fn(next).collect::<Vec<_>>());
        let workers: Vec<_> = (0..threads.min(submissions.len())).map(spawn).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("marking panicked")).collect()
    });
    grades.sort_by_key(|&(index, _)| index);
    grades.into_iter().map(|(_, grade)| grade).collect()
}
