//! Fetches the Python module `board`, which the grader lends to an interpreter that lacks it.

use std::path::Path;
use std::{env, fs, io};

/// A link to the wheel's module. In a packaged crate it is a copy.
const BOARD: &str = "src/commands/grade/board.py";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={BOARD}");
    let mut source = fs::read_to_string(BOARD)?;
    // Where git cannot make links, as on most Windows machines, the file holds the link's target.
    if source.starts_with("../") {
        source = fs::read_to_string(Path::new(BOARD).with_file_name(source))?;
    }
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("board.py"), source)
}
