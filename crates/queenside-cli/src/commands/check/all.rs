//! `check --all`: each position that fails, then the totals.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use queenside::notation::{Assumption, Entry, Error, Reader, Reading};
use queenside::render::verdict::{Rules, Verdict, counted};
use serde_json::{Value, json};

use super::{object, say};
use crate::input::Source;
use crate::json;
use crate::outcome::{Exit, Failure, Outcome, note};

/// How many failing entries, and how many unreadable ones, are named.
const NAMED: u64 = 100;
/// How many faults of each kind `--json` lists for each.
const FAULTS: usize = 10;

pub(super) fn run(source: &Source, reader: &Reader, rules: Rules, json: bool) -> Outcome {
    let mut tally = Tally::new(source, rules, json);
    for Entry { line, reading, .. } in reader.read_all(&source.text) {
        match reading {
            Ok(reading) => tally.position(line, &reading)?,
            Err(error) => tally.unreadable(&error),
        }
    }
    tally.finish()
}

struct Tally<'a> {
    source: &'a Source,
    rules: Rules,
    json: bool,
    passed: u64,
    failed: u64,
    unreadable: u64,
    /// Two keyed hashes of each position that passed: far less than the positions would take, and
    /// too long to collide.
    seen: HashSet<[u64; 2]>,
    keys: [RandomState; 2],
    told: HashSet<Assumption>,
    failures: Vec<Value>,
    errors: Vec<Value>,
}

impl<'a> Tally<'a> {
    fn new(source: &'a Source, rules: Rules, json: bool) -> Self {
        let (seen, keys, told, failures, errors) = Default::default();
        Self {
            source,
            rules,
            json,
            passed: 0,
            failed: 0,
            unreadable: 0,
            seen,
            keys,
            told,
            failures,
            errors,
        }
    }

    fn position(&mut self, line: usize, reading: &Reading) -> Result<(), Failure> {
        let lang = self.rules.lang;
        let place = || lang.pick(format!("line {line}: "), format!("第 {line} 行："));
        if let Some(assumption) =
            reading.assumption.filter(|&assumption| self.told.insert(assumption))
        {
            note(format_args!(
                "{}{}{}",
                lang.pick("note: ", "注意："),
                place(),
                assumption.message(lang)
            ));
        }
        let verdict = Verdict::new(&reading.position, self.rules);
        if verdict.passes() {
            self.passed += 1;
            self.seen.insert(self.keys.each_ref().map(|key| key.hash_one(&reading.position)));
            return Ok(());
        }
        self.failed += 1;
        if self.failed <= NAMED && self.json {
            let mut failure = object::of(verdict, FAULTS);
            failure["line"] = line.into();
            self.failures.push(failure);
        } else if self.failed <= NAMED {
            say(place() + &verdict.report())?;
        }
        Ok(())
    }

    fn unreadable(&mut self, error: &Error) {
        let lang = self.rules.lang;
        self.unreadable += 1;
        if self.unreadable <= NAMED {
            note(format_args!("error: {}", self.source.describe(error, lang)));
            let (line, column) = (error.line(), error.column());
            self.errors
                .push(json!({ "line": line, "column": column, "message": error.cause(lang) }));
        }
    }

    fn finish(self) -> Outcome {
        let lang = self.rules.lang;
        let total = self.passed + self.failed + self.unreadable;
        if total == 0 {
            let message = lang.pick("the text holds no position", "文本中没有棋局");
            return Err(Failure::new(self.source.named(message)));
        }
        let exit = match (self.unreadable, self.failed) {
            (0, 0) => Exit::Done,
            (0, _) => Exit::No,
            _ => Exit::Code(Failure::BAD_INPUT),
        };
        if self.json {
            say(json!({
                "ok": exit == Exit::Done,
                "total": json::count(total),
                "passed": json::count(self.passed),
                "distinct": json::count(self.seen.len()),
                "failed": json::count(self.failed),
                "unreadable": json::count(self.unreadable),
                "failures": self.failures,
                "errors": self.errors,
            }))?;
        } else {
            say(self.summary(total))?;
        }
        Ok(exit)
    }

    fn summary(&self, total: u64) -> String {
        let lang = self.rules.lang;
        let (good, bad) = if self.rules.partial {
            (["legal", "legal", "个合法"], ["not legal", "not legal", "个不合法"])
        } else {
            (["solution", "solutions", "个是解"], ["not a solution", "not solutions", "个不是解"])
        };
        let mut passed = counted(self.passed, good, lang);
        let distinct = self.seen.len() as u64;
        if distinct < self.passed {
            passed += &lang.pick(
                format!(" ({distinct} different)"),
                format!("（其中 {distinct} 个互不相同）"),
            );
        }
        let rest =
            [(self.failed, bad), (self.unreadable, ["unreadable", "unreadable", "个无法读取"])];
        let rest = rest.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| {
            let cut = lang
                .pick(format!(" (the first {NAMED} named)"), format!("（已列出前 {NAMED} 个）"));
            counted(count, noun, lang) + if count > NAMED { &cut } else { "" }
        });
        let counts =
            [passed].into_iter().chain(rest).collect::<Vec<_>>().join(lang.pick(", ", "，"));
        let total = counted(total, ["position", "positions", "个棋局"], lang);
        lang.pick(format!("{total}: {counts}."), format!("共 {total}：{counts}。"))
    }
}
