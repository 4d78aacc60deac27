//! The parts of `--json` that are the same in every command.

use std::io::{self, Write};

use queenside::Lang;
use queenside::board::{Attack, Square};
use queenside::notation::Base;
use serde_json::{Value, json};

/// Every count is a string, since some outgrow doubles.
pub(crate) fn count(count: impl ToString) -> Value {
    count.to_string().into()
}

pub(crate) fn square(square: Square, base: Base) -> Value {
    json!({ "row": square.row + base.offset(), "column": square.column + base.offset() })
}

pub(crate) fn attack(Attack { first, second, line }: Attack, base: Base) -> Value {
    let [first, second] = [first, second].map(|queen| square(queen, base));
    json!({ "first": first, "second": second, "line": line.name(Lang::En) })
}

/// Writes a solution as its columns arrive, since a billion of them would not fit a [`Value`].
pub(crate) fn write_columns(
    out: &mut impl Write,
    columns: impl IntoIterator<Item = u32>,
    base: Base,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (row, column) in columns.into_iter().enumerate() {
        write!(out, "{}{}", if row == 0 { "" } else { "," }, column as usize + base.offset())?;
    }
    out.write_all(b"]")
}
