//! Exceptions in plain words, with the likely cause.

use crate::Message;
use crate::data::{Cell, atom};
use crate::machine::Machine;
use crate::program::{Definition, Module, Pred, Site};
use crate::syntax::{Style, SyntaxError};

/// The candidate that `name` is most likely a misspelling of.
pub(crate) fn nearest<'a>(
    name: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    let allowed = (name.chars().count() / 4).min(2);
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let candidates =
        candidates.filter(|other| other.len().abs_diff(name.len()) <= 6 && name.len() < 100);
    let scored = candidates.map(|other| (strsim::osa_distance(&plain(name), &plain(other)), other));
    scored.filter(|&(distance, _)| distance <= allowed).min().map(|(_, other)| other)
}

fn with_article(kind: &str) -> String {
    match kind {
        "callable" => "a goal".into(),
        "evaluable" | "clpfd_expression" => "an arithmetic expression".into(),
        "clpfd_reifiable_expression" => "a constraint, 0 or 1".into(),
        "clpfd_domain" => "a domain such as `1..8`".into(),
        "not_less_than_zero" | "nonneg" => "an integer of 0 or more".into(),
        "atomic" => "an atom, a number or a string".into(),
        "compound" => "a compound term".into(),
        _ => {
            let article = if kind.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
            format!("{article} {}", kind.replace('_', " "))
        }
    }
}

fn unbound(culprit: Option<&str>, subject: &str) -> Message {
    match culprit {
        Some("is/2") => Message::error("arithmetic on a variable that has no value yet")
            .help("`is` and `<` need values; the constraints `#=` and `#<` also work on unknowns"),
        Some("labeling/2") => Message::error("a variable to be labeled has no finite domain")
            .help("give it one first, as in `X in 1..8` or `Xs ins 1..8`"),
        _ => Message::error(format!("{subject} needs a value, and got an unbound variable")),
    }
}

impl Machine {
    pub(crate) fn locate(&self, message: Message, site: Option<&Site>) -> Message {
        match site {
            Some(site) => message.at(&self.program.sources[site.source], site.span.clone()),
            None => message,
        }
    }

    pub(crate) fn syntax_message(&self, error: SyntaxError, source: usize) -> Message {
        let message = error.help.into_iter().fold(Message::error(error.what), Message::help);
        self.locate(message, Some(&Site { source, span: error.span }))
    }

    /// Explains the ball that was thrown last.
    pub(crate) fn explain(&mut self, ball: Cell) -> Message {
        let message = self.heap.matching(ball, atom::ERROR).and_then(|[formal, context]| {
            let culprit = self
                .heap
                .matching(context, atom::CONTEXT)
                .and_then(|[culprit, _]| self.indicator_text(culprit));
            self.standard_error(formal, culprit.as_deref())
        });
        let message = message
            .unwrap_or_else(|| Message::error(format!("nothing caught `{}`", self.brief(ball))));
        let site = self.thrown_at.take();
        self.locate(message, site.as_ref())
    }

    fn brief(&self, term: Cell) -> String {
        let mut writer = self.writer(Style::BRIEF);
        writer.names.extend(self.heap.variables(term).into_iter().map(|var| (var, "_".into())));
        let text = writer.write(term);
        text.char_indices()
            .nth(200)
            .map_or_else(|| text.clone(), |(end, _)| format!("{}...", &text[..end]))
    }

    fn indicator_text(&self, indicator: Cell) -> Option<String> {
        let [name, arity] = self.heap.matching(indicator, atom::SLASH)?;
        Some(format!("{}/{}", self.show(name, Style::PLAIN), arity.as_int()?))
    }

    fn standard_error(&self, formal: Cell, culprit: Option<&str>) -> Option<Message> {
        let args = if formal.is_compound() { self.heap.args(formal) } else { Vec::new() };
        let word = |index: usize| args.get(index).map_or("", |&arg| self.shape(arg).0);
        let describe = |&arg: &Cell| self.indicator_text(arg).unwrap_or_else(|| self.brief(arg));
        let last = args.last().map(describe).unwrap_or_default();
        let subject = culprit.map_or("this goal".into(), |culprit| format!("`{culprit}`"));
        let (shape, kind) = (self.shape(formal), word(0));
        let words = kind.replace('_', " ");
        let (text, help) = match (shape, kind) {
            (("instantiation_error", 0), _) => return Some(unbound(culprit, &subject)),
            (("type_error", 2), "evaluable") => (
                format!("`{}` is not a number or a function", last.trim_end_matches("/0")),
                Some("variables start with a capital letter; to compare terms, use `=` or `==`"),
            ),
            (("type_error" | "domain_error", 2), _) => {
                let divides = self.heap.functor(args[1]) == Some((atom::SLASH, 2));
                let help = (divides && kind == "clpfd_expression").then_some("divide with `//`");
                (format!("{subject} expected {}, found `{last}`", with_article(kind)), help)
            }
            (("existence_error", 2), "procedure") => return Some(self.unknown_procedure(&last)),
            (("existence_error", 2), "source_sink") => (format!("cannot find `{last}`"), None),
            (("existence_error", 2), _) => (format!("there is no {words} `{last}`"), None),
            (("permission_error", 3), _) if word(1).ends_with("procedure") => {
                return Some(self.fixed_procedure(args[2], &last));
            }
            (("permission_error", 3), _) => {
                (format!("cannot {words} the {} `{last}`", word(1)), None)
            }
            (("evaluation_error", 1), "zero_divisor") => ("division by zero".into(), None),
            (("evaluation_error", 1), "undefined") => ("the result is undefined".into(), None),
            (("evaluation_error", 1), _) => ("the result is too large for a float".into(), None),
            (("resource_error", 1), "memory") => (
                format!("{subject} ran past the memory limit of {} MiB", self.memory_limit >> 20),
                Some("if it is recursive, check that each call comes nearer to a base case"),
            ),
            (("resource_error" | "representation_error", 1), _) => {
                (format!("{subject} went past the limit on {words}"), None)
            }
            (("syntax_error", 1), _) => (format!("{subject} cannot read its text: {words}"), None),
            (("format", 1), _) => (format!("`format`: {kind}"), None),
            (("io_error", 2), _) => (format!("{kind}: {}", word(1)), None),
            _ => return None,
        };
        Some(help.into_iter().fold(Message::error(text), Message::help))
    }

    fn fixed_procedure(&self, indicator: Cell, text: &str) -> Message {
        let pred = self.heap.matching(indicator, atom::SLASH).and_then(|[name, arity]| {
            self.program.find(Module::LIBRARY, name.as_atom()?, arity.as_int()? as usize)
        });
        if text == ",/2" {
            Message::error("a clause cannot start with two goals")
                .help("end each fact with a full stop, not a comma; a rule has `:-` after its head")
        } else if pred.is_some_and(|id| self.program.pred(id).protected) {
            Message::error(format!("`{text}` is built in, and cannot be redefined"))
                .help("choose another name; if it is meant as a goal, put a comma before it")
        } else {
            Message::error(format!("`{text}` is static, so its clauses cannot change"))
                .help(format!("write `:- dynamic {text}.` before its first clause"))
        }
    }

    fn unknown_procedure(&self, text: &str) -> Message {
        let name = text.rsplit_once('/').map_or(text, |(name, _)| name);
        let is_offered = |pred: &&Pred| {
            let name = self.atoms.name(pred.name);
            let is_helper =
                pred.module == Module::LIBRARY && (name.starts_with('$') || name.ends_with('_'));
            // The library's `main/0` only hands over to a program's `main/1`.
            let is_helper = is_helper || pred.module == Module::LIBRARY && name == "main";
            !is_helper && !matches!(pred.definition, Definition::Undefined | Definition::Alias(_))
        };
        let offered = || self.program.preds.iter().filter(is_offered);
        let arities = |name: &str| {
            let mut arities: Vec<usize> = offered()
                .filter(|pred| self.atoms.name(pred.name) == name)
                .map(|pred| pred.arity)
                .collect();
            arities.sort_unstable();
            arities.dedup();
            arities.iter().map(|arity| format!("`{name}/{arity}`")).collect::<Vec<_>>()
        };
        let message = |more: String| Message::error(format!("unknown `{text}`{more}"));
        let names = |own: bool| {
            offered()
                .filter(move |pred| (pred.module != Module::LIBRARY) == own)
                .map(|pred| self.atoms.name(pred.name))
        };
        let habit = match text {
            "exit/0" | "quit/0" => Some("`halt.` leaves"),
            "help/0" => Some("state a goal, as in `member(X, [1, 2]).`; `halt.` leaves"),
            "make/0" => Some("to load a file again, name it in brackets: `[puzzle].`"),
            _ => None,
        };
        match &arities(name)[..] {
            [] if habit.is_some() => habit.into_iter().fold(message(String::new()), Message::help),
            [one] => message(format!("; {one} exists")),
            [others @ .., last] => message(format!("; {} and {last} exist", others.join(", "))),
            [] => match nearest(name, names(true)).or_else(|| nearest(name, names(false))) {
                Some(other) => message(format!("; did you mean {}?", arities(other).join(" or "))),
                None if self.loader.has_skipped => message(String::new())
                    .help("a clause with a syntax error was left out, and may be its definition"),
                None => message(String::new()).help(format!(
                    "define it, or if it may have no clauses, write `:- dynamic {text}.`"
                )),
            },
        }
    }
}
