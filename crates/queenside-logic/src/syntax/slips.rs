//! Guessing which slip lies behind a syntax error, and where it was made.

use super::SyntaxError;
use super::lexer::{Kind, Token};
use crate::data::atom;

/// A term should start at `tokens[at]`, and none does.
pub(super) fn missing_term(text: &str, tokens: &[Token], at: usize) -> SyntaxError {
    let token = &tokens[at];
    let spelling = |token: &Token| &text[token.span.clone()];
    match (tokens[..at].last(), &token.kind) {
        (Some(comma), Kind::End | Kind::EndOfText | Kind::Punct(_)) if spelling(comma) == "," => {
            SyntaxError::new("nothing follows this comma", comma.span.clone())
                .help("remove it, or write the term that is missing")
        }
        (Some(before), Kind::End | Kind::EndOfText) => {
            let what = format!("the clause ends too soon after `{}`", spelling(before));
            SyntaxError::new(what, before.span.clone())
        }
        _ => {
            let what = format!("expected a term, found `{}`", spelling(token));
            SyntaxError::new(what, token.span.clone())
        }
    }
}

/// A term ends before `tokens[at]`, which cannot follow it. `bracket` is still open.
pub(super) fn after_term(
    text: &str,
    tokens: &[Token],
    at: usize,
    bracket: Option<&Token>,
    is_infix: bool,
) -> SyntaxError {
    let (before, token) = (&tokens[at - 1], &tokens[at]);
    let spelling = |token: &Token| &text[token.span.clone()];
    let here = |what: &str| SyntaxError::new(what, token.span.clone());
    let gap = &text[before.span.end..token.span.start];
    let after_before = before.span.end..before.span.end;
    let found = spelling(token);

    if let Some(error) = [token, before].into_iter().find_map(|token| wide_punctuation(text, token))
    {
        return error;
    }
    if let Some(mark) = tokens.first().filter(|first| ["//", "#", "--"].contains(&spelling(first)))
    {
        let what = format!("`{}` does not start a comment", spelling(mark));
        return SyntaxError::new(what, mark.span.clone()).help("comments start with `%`");
    }
    if let Some(meant) = operator_meant(found) {
        return here(&format!("`{found}` is not an operator")).help(format!("write `{meant}`"));
    }
    match (&token.kind, bracket) {
        (Kind::End | Kind::EndOfText, Some(bracket)) => {
            let what = format!("this `{}` is never closed", spelling(bracket));
            SyntaxError::new(what, bracket.span.clone())
        }
        (Kind::Punct(')' | ']' | '}'), Some(bracket)) => {
            here(&format!("`{found}` does not close the `{}` before it", spelling(bracket)))
        }
        (Kind::Punct(')' | ']' | '}'), None) => here(&format!("this `{found}` closes nothing")),
        (Kind::Name(atom::NECK), None) if !gap.ends_with('\n') => {
            here("a second `:-` in one clause")
                .help("end the clause before this one with a full stop, not a comma")
        }
        (kind, None) if *kind == Kind::EndOfText || gap.ends_with('\n') => {
            SyntaxError::new("missing full stop", after_before)
                .help("every clause ends with `.`; between two goals, write `,`")
        }
        _ if is_infix => here(&format!("`{found}` cannot follow here without brackets"))
            .help("the operators around it clash in priority"),
        (Kind::Punct('('), _) if before.kind == Kind::Var && gap.is_empty() => {
            SyntaxError::new("a variable cannot take arguments", before.span.clone())
                .help("start a name with a small letter; to call a variable, use `call(G, ...)`")
        }
        (Kind::Punct('('), _) if matches!(before.kind, Kind::Name(_)) => {
            here("space before `(`").help("a name must touch the bracket of its arguments")
        }
        _ if found == "." => here("a full stop must be followed by a space or a new line"),
        (Kind::Punct(',' | '|'), _) => here("only one term can follow `|` in a list"),
        (Kind::Name(_), Some(_)) if matches!(before.kind, Kind::Name(_)) && gap == " " => {
            SyntaxError::new("missing comma or operator", after_before)
                .help(format!("if they are one name, quote it: `'{} {found}'`", spelling(before)))
        }
        _ => SyntaxError::new("missing comma or operator", after_before),
    }
}

/// Chinese keyboards type these in place of the marks that Prolog wants.
fn wide_punctuation(text: &str, token: &Token) -> Option<SyntaxError> {
    const WIDE: &str = "，。（）：；【】“”‘’！、－";
    const NARROW: &str = ",.():;[]\"\"''!,-";
    let Kind::Name(_) = token.kind else { return None };
    text[token.span.clone()].char_indices().find_map(|(offset, c)| {
        let (_, narrow) = WIDE.chars().zip(NARROW.chars()).find(|&(wide, _)| wide == c)?;
        let start = token.span.start + offset;
        let error = SyntaxError::new(
            format!("`{c}` is not Prolog punctuation"),
            start..start + c.len_utf8(),
        );
        Some(error.help(format!("type `{narrow}` with an English keyboard layout")))
    })
}

fn operator_meant(found: &str) -> Option<&'static str> {
    Some(match found {
        "<=" => "=<",
        "#<=" => "#=<",
        "#=>" => "#>=",
        "/=" | "<>" | "=/=" => "\\=` or `=\\=",
        "#/=" => "#\\=",
        "&&" | "and" => ",",
        "or" => ";",
        _ => return None,
    })
}
