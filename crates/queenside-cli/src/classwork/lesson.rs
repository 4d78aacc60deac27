//! The lab's notebook and starter, made from a lesson written in Markdown.
//!
//! A lesson's `python` blocks become code cells, and the text between them Markdown cells. Lines
//! from `#[ STAND-IN` to `#]` are an answer, in whose place a blank notebook has the stand-in.

use queenside::Lang;
use serde_json::{Value, json};

use super::Task;

const MAIN_GUARD: &str = r#"

if __name__ == "__main__":
    game = Game(show=False)
    solutions = game.get_results()
    print(len(solutions), "/ 92")
    if solutions:
        game.showResults(solutions[0])
"#;

struct Cell {
    is_code: bool,
    source: String,
}

pub(crate) fn notebook(lang: Lang, blank: bool) -> String {
    let cells = cells(lang, blank).into_iter().enumerate().map(|(index, cell)| {
        let mut object = json!({
            "cell_type": if cell.is_code { "code" } else { "markdown" },
            "id": format!("cell-{index}"),
            "metadata": {},
            "source": cell.source.split_inclusive('\n').collect::<Vec<_>>(),
        });
        if cell.is_code {
            (object["execution_count"], object["outputs"]) = (Value::Null, json!([]));
        }
        object
    });
    let notebook = json!({
        "cells": cells.collect::<Vec<_>>(),
        "metadata": {
            "kernelspec": { "display_name": "Python 3", "language": "python", "name": "python3" },
            "language_info": { "name": "python" },
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    });
    format!("{notebook:#}\n")
}

/// The blank `Game` cell, as a program that runs.
pub(crate) fn starter(lang: Lang) -> String {
    let is_game = |cell: &Cell| cell.is_code && Task::in_script(&cell.source) == [Task::Queens];
    let game = cells(lang, true).into_iter().find(is_game).expect("each lesson has a Game cell");
    format!("{}\n{MAIN_GUARD}", game.source)
}

/// Whether a program is the starter as it was handed out, in either language.
pub(crate) fn is_starter(source: &str) -> bool {
    [Lang::En, Lang::Zh].into_iter().any(|lang| starter(lang).lines().eq(source.lines()))
}

fn cells(lang: Lang, blank: bool) -> Vec<Cell> {
    let lesson = lang.pick(include_str!("lesson.en.md"), include_str!("lesson.zh.md"));
    let mut cells = Vec::new();
    let mut cell = Cell { is_code: false, source: String::new() };
    let mut in_answer = false;
    for line in lesson.lines() {
        if line == if cell.is_code { "```" } else { "```python" } {
            let next = Cell { is_code: !cell.is_code, source: String::new() };
            cells.push(std::mem::replace(&mut cell, next));
        } else if let Some((indent, stand_in)) = line.split_once("#[ ") {
            in_answer = true;
            cell.source.extend(blank.then(|| format!("{indent}{stand_in}\n")));
        } else if line.trim() == "#]" {
            in_answer = false;
        } else if !(blank && in_answer) {
            cell.source.extend([line, "\n"]);
        }
    }
    cells.push(cell);
    let trimmed = cells.into_iter().map(|cell| Cell { source: cell.source.trim().into(), ..cell });
    trimmed.filter(|cell| !cell.source.is_empty()).collect()
}
