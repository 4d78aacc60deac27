//! The files that students hand in: their kinds and their names.

use std::path::{Path, PathBuf, is_separator};
use std::{fs, io};

use queenside::notation::decode;

use super::students::Student;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Script,
    Notebook,
    Text,
    Zip,
    OtherArchive,
    Other,
}

/// A file or folder: where it is, and what the user calls it.
#[derive(Clone)]
pub(super) struct Place {
    pub(super) real: PathBuf,
    pub(super) shown: String,
    /// How many zips it lies inside, and how many folders.
    pub(super) zips: usize,
    pub(super) depth: usize,
    /// Whose it is, once that is known.
    pub(super) student: Option<Student>,
}

impl Place {
    pub(super) fn name(&self) -> &str {
        self.shown.rsplit('/').next().unwrap_or_default()
    }
}

pub(super) fn kind(path: &Path) -> Kind {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        "py" | "pyw" => Kind::Script,
        "ipynb" => Kind::Notebook,
        "txt" | "csv" | "tsv" | "json" | "jsonl" | "out" | "fen" => Kind::Text,
        "zip" => Kind::Zip,
        "rar" | "7z" | "tar" | "gz" | "tgz" | "xz" | "bz2" => Kind::OtherArchive,
        _ => Kind::Other,
    }
}

/// Whether this is a student's program or archive, as after `--csv *.py`.
pub(super) fn is_handed_in(path: &Path) -> bool {
    path.exists() && !matches!(kind(path), Kind::Text | Kind::Other)
}

pub(super) fn is_main(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("main.py"))
}

/// What a folder holds, less what editors, archivers and installers leave in it.
pub(super) fn children(place: &Place) -> io::Result<Vec<Place>> {
    let mut children = Vec::new();
    for entry in fs::read_dir(&place.real)? {
        let entry = entry?;
        let (real, name) = (entry.path(), printable(Path::new(&entry.file_name())));
        let is_litter = name.starts_with('.')
            || ["__MACOSX", "__pycache__", "node_modules"].contains(&name.as_str())
            || real.join("pyvenv.cfg").exists();
        // A link back up would be walked for ever, and a pipe would be read for ever.
        let loops = entry.file_type()?.is_symlink()
            && real.canonicalize().is_ok_and(|target| {
                place
                    .real
                    .ancestors()
                    .any(|up| up.canonicalize().is_ok_and(|up| up.starts_with(&target)))
            });
        if !is_litter && !loops && (real.is_dir() || real.is_file()) {
            let shown = format!("{}/{name}", place.shown);
            children.push(Place { real, shown, depth: place.depth + 1, ..place.clone() });
        }
    }
    children.sort_by(|a, b| a.shown.cmp(&b.shown));
    Ok(children)
}

/// `unzip` leaves GBK names as they are, so each part of a path is decoded by itself.
pub(super) fn printable(path: &Path) -> String {
    let parts = path.as_os_str().as_encoded_bytes().split(|&byte| is_separator(byte.into()));
    let parts = parts.map(|part| decode(part).unwrap_or_else(|_| String::from_utf8_lossy(part)));
    super::report::plain(&parts.collect::<Vec<_>>().join("/"))
}
