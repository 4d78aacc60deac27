//! Reading the BOARD argument.
//!
//! Flatten [`BoardArgument`], or declare `--board` as an `OsString` with `allow_hyphen_values`,
//! since a board may start with `-1`. Flatten [`BoardOptions`] and [`BaseOption`] beside it.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use queenside::Lang;
use queenside::board::{MAX_SIZE, Position};
use queenside::notation::{self, Base, ErrorKind, Reader, Reading, Star};

use crate::options::whole;
use crate::outcome::{Failure, note};

/// The size when neither N nor a board gives one.
const DEFAULT_SIZE: usize = 8;
/// Enough for a hundred million queens.
const MAX_BYTES: u64 = 1 << 30;

/// BOARD as a positional argument.
#[derive(clap::Args, Debug)]
pub(crate) struct BoardArgument {
    /// A file, - for standard input, or the text itself, in any notation
    #[arg(allow_hyphen_values = true)]
    board: OsString,

    /// The rest of a text that was typed without quotes.
    #[arg(hide = true, allow_negative_numbers = true)]
    more: Vec<OsString>,
}

impl BoardArgument {
    pub(crate) fn get(&self) -> Result<OsString, Failure> {
        let words = || [&self.board].into_iter().chain(&self.more);
        let first = self.board.to_string_lossy();
        if first == "--board" {
            return Err(Failure::new("the board comes by itself here; leave out --board"));
        }
        if first.starts_with("--") && first.contains(in_no_grid) && !first.contains('\n') {
            return Err(Failure::new(format_args!("there is no option {first}; try --help")));
        }
        if !self.more.is_empty() && words().any(|word| Path::new(word).is_file()) {
            return Err(Failure::new("give one board at a time, or put many in one file"));
        }
        Ok(words().map(OsString::as_os_str).collect::<Vec<_>>().join(OsStr::new(" ")))
    }
}

/// `--base`, which serves both reading and writing.
#[derive(clap::Args, Debug)]
pub(crate) struct BaseOption {
    /// Read and write rows and columns from this number [default: write from 0, read either]
    #[arg(long, value_parser = ["0", "1"])]
    base: Option<String>,
}

impl BaseOption {
    /// The base to write in.
    pub(crate) fn get(&self) -> Base {
        self.given().unwrap_or_default()
    }

    fn given(&self) -> Option<Base> {
        self.base.as_deref().map(|base| if base == "1" { Base::One } else { Base::Zero })
    }
}

/// The options that settle what a board's text leaves open.
#[derive(clap::Args, Debug)]
pub(crate) struct BoardOptions {
    /// The size of the board, for pairs and chess squares [default: the smallest that fits]
    #[arg(long, value_name = "N", value_parser = whole(0..=MAX_SIZE))]
    size: Option<usize>,

    /// What `*` means in a grid
    #[arg(long, value_parser = ["queen", "blocked"])]
    star: Option<String>,
}

impl BoardOptions {
    /// The position that BOARD names, of size N if that is given. Assumptions go to standard error.
    pub(crate) fn read(
        &self,
        board: &OsStr,
        n: Option<usize>,
        base: &BaseOption,
    ) -> Result<Position, Failure> {
        let reader = self.reader(n, base)?;
        Ok(Source::open(board)?.read(&reader, Lang::En)?.position)
    }

    /// The position to start from: BOARD, or else the empty board of size N, or 8.
    pub(crate) fn read_or_empty(
        &self,
        board: Option<&OsStr>,
        n: Option<usize>,
        base: &BaseOption,
    ) -> Result<Position, Failure> {
        let Some(board) = board else {
            return Ok(Position::empty(self.size(n)?.unwrap_or(DEFAULT_SIZE))?);
        };
        let reading = Source::open(board)?.read(&self.reader(n, base)?, Lang::En)?;
        // Otherwise the given queens would seem to have moved.
        if reading.base == Base::One && base.given().is_none() && reading.assumption.is_none() {
            note("note: the board counts from 1 and the answer from 0; --base 1 makes them agree");
        }
        Ok(reading.position)
    }

    pub(crate) fn reader(&self, n: Option<usize>, base: &BaseOption) -> Result<Reader, Failure> {
        let star = |star| if star == "queen" { Star::Queen } else { Star::Blocked };
        Ok(Reader::new()
            .size(self.size(n)?)
            .base(base.given())
            .star(self.star.as_deref().map(star)))
    }

    pub(crate) fn size(&self, n: Option<usize>) -> Result<Option<usize>, Failure> {
        match (n, self.size) {
            (Some(n), Some(size)) if n != size => {
                Err(Failure::new(format_args!("N is {n} but --size is {size}; give one of them")))
            }
            _ => Ok(n.or(self.size)),
        }
    }
}

/// The text of a BOARD argument, and the name of the file that it came from.
pub(crate) struct Source {
    pub(crate) text: String,
    name: Option<String>,
}

impl Source {
    /// Reads standard input for `-`, or the file of that name, or else takes the argument itself.
    pub(crate) fn open(board: &OsStr) -> Result<Self, Failure> {
        let path = Path::new(board);
        let (name, text) = match board.to_str() {
            Some("-") => ("standard input".to_owned(), slurp(io::stdin().lock(), 0)),
            Some(text) if path.symlink_metadata().is_err() && !names_a_file(text) => {
                // Most shells pass `\n` on as it is typed.
                return Ok(Self { text: text.replace("\\n", "\n"), name: None });
            }
            _ => (path.display().to_string(), read_file(path)),
        };
        match text {
            Ok(text) => Ok(Self { text, name: Some(name) }),
            Err(cause) => Err(Failure::new(format_args!("{name}: {cause}"))),
        }
    }

    /// The one position in the text. Assumptions go to standard error.
    pub(crate) fn read(&self, reader: &Reader, lang: Lang) -> Result<Reading, Failure> {
        let reading = reader.read(&self.text);
        let reading = reading.map_err(|error| Failure::new(self.describe(&error, lang)))?;
        if let Some(assumption) = reading.assumption {
            note(format_args!("{}{}", lang.pick("note: ", "注意："), assumption.message(lang)));
        }
        Ok(reading)
    }

    /// A message about the text, after the name of its file.
    pub(crate) fn named(&self, message: &str) -> String {
        self.name.as_ref().map_or_else(|| message.to_owned(), |name| format!("{name}: {message}"))
    }

    /// An error with its file, its place and the line at fault.
    pub(crate) fn describe(&self, error: &notation::Error, lang: Lang) -> String {
        let mut message = self.named(&error.message(lang));
        if error.kind() != ErrorKind::Empty {
            message = format!("{message}\n{}", error.excerpt());
        }
        let one_word = !self.text.is_empty() && !self.text.contains(char::is_whitespace);
        if self.name.is_none() && one_word && self.text.starts_with(char::is_alphabetic) {
            message +=
                lang.pick("\nThere is no file of that name either.", "\n也没有这个名字的文件。");
        }
        message
    }
}

/// Whether an argument that is no existing file was still meant as one, like `out/board.txt`.
fn names_a_file(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(OsStr::to_str).unwrap_or("");
    let has_extension =
        extension.chars().all(char::is_alphanumeric) && extension.contains(in_no_grid);
    let is_rooted = ["/", "./", "../", "~/"].iter().any(|root| text.starts_with(root));
    !text.contains('\n') && (has_extension || is_rooted && text.contains(in_no_grid))
}

fn in_no_grid(c: char) -> bool {
    c.is_ascii_alphabetic() && !"QqOoXx".contains(c)
}

fn read_file(path: &Path) -> io::Result<String> {
    if path.is_dir() {
        return Err(io::Error::other("this is a directory, not a board"));
    }
    let file = File::open(path)?;
    let len = file.metadata()?.len();
    slurp(file, len)
}

/// All of a stream, expected to be `len` bytes. Binary data is refused by its first few.
fn slurp(stream: impl Read, len: u64) -> io::Result<String> {
    const SAMPLE: u64 = 1 << 16;
    let too_long = || io::Error::other("the text is past the limit of 1 GiB");
    if len > MAX_BYTES {
        return Err(too_long());
    }
    let mut stream = stream.take(MAX_BYTES + 1);
    let mut bytes = Vec::with_capacity(len as usize);
    if stream.by_ref().take(SAMPLE).read_to_end(&mut bytes)? as u64 == SAMPLE {
        // The sample may end inside a character, of up to four bytes.
        let decoded = (0..4).map(|cut| notation::decode(&bytes[..bytes.len() - cut]).map(drop));
        decoded.reduce(Result::or).transpose().map_err(io::Error::other)?;
        stream.read_to_end(&mut bytes)?;
    }
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_long());
    }
    match notation::decode(&bytes).map_err(io::Error::other)? {
        Cow::Owned(text) => Ok(text),
        Cow::Borrowed(text) => {
            // The text is the bytes after any BOM, so they are kept and not copied.
            let bom = bytes.len() - text.len();
            bytes.drain(..bom);
            String::from_utf8(bytes).map_err(io::Error::other)
        }
    }
}
