//! Reads the command line into words and flags, and refuses flags that do not belong.

use crate::base::date::Date;
use crate::base::grid::Size;
use crate::base::text::Lang;
use crate::content::deal::{Mode, Seed};
use crate::content::read::{CellSelector, ReadOptions, parse_symbols};
use crate::host::failure::Failure;
use crate::rules::canal::Piece;
use lexopt::Arg;
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

#[derive(Default)]
pub(super) struct Args {
    pub(super) words: Vec<OsString>,
    /// The names of the flags that were given.
    given: Vec<String>,
    pub(super) mode: Option<Mode>,
    pub(super) seed: Option<Seed>,
    pub(super) level: Option<u32>,
    pub(super) date: Option<Date>,
    pub(super) size: Option<Size>,
    pub(super) pieces: Option<Vec<Piece>>,
    pub(super) options: ReadOptions,
    pub(super) lang: Option<Lang>,
    pub(super) map: Option<PathBuf>,
    pub(super) png: Option<PathBuf>,
    pub(super) screenshot: Option<PathBuf>,
    pub(super) data_dir: Option<PathBuf>,
}

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Self {
        Self::Usage(error.to_string())
    }
}

impl Args {
    pub(super) fn from_env() -> Result<Self, Failure> {
        let mut words = std::env::args_os().skip(1).peekable();
        // At a first launch, macOS may pass a process serial number such as `-psn_0_123`.
        words.next_if(|word| word.as_encoded_bytes().starts_with(b"-psn_"));
        let mut parser = lexopt::Parser::from_args(words);
        let mut args = Self::default();
        while let Some(arg) = parser.next()? {
            match arg {
                Arg::Value(word) => args.words.push(word),
                Arg::Short('h') => args.given.push("help".into()),
                Arg::Short('V') => args.given.push("version".into()),
                Arg::Short(_) => return Err(arg.unexpected().into()),
                Arg::Long(name) => {
                    let name = name.to_owned();
                    args.read_flag(&name, &mut parser)?;
                    args.given.push(name);
                }
            }
        }
        Ok(args)
    }

    fn read_flag(&mut self, name: &str, parser: &mut lexopt::Parser) -> Result<(), Failure> {
        let mut flag = Flag { name, parser };
        match name {
            "help" | "version" | "licences" | "headless" | "trace" | "buttons" | "json" => {}
            "mode" => {
                self.mode = Some(flag.value("classic, level, daily, expert or random", parse_mode)?)
            }
            "seed" => self.seed = Some(flag.value("a 64-bit number", parse_seed)?),
            "level" => self.level = Some(flag.value("a number", parse)?),
            "date" => self.date = Some(flag.value("a date such as 2026-12-25", parse)?),
            "size" => self.size = Some(flag.value("ROWSxCOLUMNS, such as 7x7", parse_size)?),
            "deal" => {
                let expected = "piece numbers from 1 to 11, such as 6,10,8";
                self.pieces = Some(flag.value(expected, parse_pieces)?);
            }
            "wall" => {
                self.options.wall.extend(flag.value("one or more symbols", parse_symbol_list)?)
            }
            "from" => {
                self.options.from =
                    Some(flag.value("a symbol, or ROW,COLUMN", CellSelector::parse)?)
            }
            "to" => {
                self.options.to.push(flag.value("a symbol, or ROW,COLUMN", CellSelector::parse)?)
            }
            "lang" => self.lang = Some(flag.value("en or zh", Lang::from_tag)?),
            "map" => self.map = Some(flag.path()?),
            "png" => self.png = Some(flag.path()?),
            "screenshot" => self.screenshot = Some(flag.path()?),
            "data-dir" => self.data_dir = Some(flag.path()?),
            _ => return Err(Arg::Long(name).unexpected().into()),
        }
        Ok(())
    }

    pub(super) fn has(&self, flag: &str) -> bool {
        self.given.iter().any(|given| given == flag)
    }

    /// Refuses every flag except the listed ones and those that go with any command. `with` names
    /// the command in the message.
    pub(super) fn allow_only(&self, flags: &[&str], with: &str) -> Result<(), Failure> {
        let anywhere = ["headless", "trace", "buttons", "data-dir", "lang"];
        let stray =
            self.given.iter().find(|given| !anywhere.iter().chain(flags).any(|flag| flag == given));
        match stray {
            Some(flag) => Err(Failure::Usage(format!("--{flag} does not go with {with}"))),
            None => Ok(()),
        }
    }
}

struct Flag<'a> {
    name: &'a str,
    parser: &'a mut lexopt::Parser,
}

impl Flag<'_> {
    /// Parses the flag's value. `expected` describes a good value, for the message about a bad one.
    fn value<T>(
        &mut self,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        let text = self.parser.value()?;
        let error = || Failure::Usage(format!("--{} takes {expected}, not {text:?}", self.name));
        text.to_str().and_then(parse).ok_or_else(error)
    }

    fn path(&mut self) -> Result<PathBuf, Failure> {
        let path = self.parser.value()?;
        if path.is_empty() {
            return Err(Failure::Usage(format!("--{} takes a path", self.name)));
        }
        Ok(path.into())
    }
}

fn parse<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn parse_mode(text: &str) -> Option<Mode> {
    Mode::from_tag(text).filter(|&mode| mode != Mode::File)
}

/// A negative seed is taken by its bits, so that signed 64-bit numbers work too.
fn parse_seed(text: &str) -> Option<Seed> {
    let number = parse::<u64>(text).or_else(|| parse::<i64>(text).map(i64::cast_unsigned))?;
    Some(Seed(number))
}

fn parse_size(text: &str) -> Option<Size> {
    let (rows, cols) = text.split_once(['x', 'X', '×'])?;
    Some(Size::new(parse(rows)?, parse(cols)?))
}

fn parse_symbol_list(text: &str) -> Option<Vec<char>> {
    let symbols = parse_symbols(text);
    if symbols.is_empty() { None } else { Some(symbols) }
}

fn parse_pieces(text: &str) -> Option<Vec<Piece>> {
    text.split(',').map(|number| number.trim().parse::<u8>().ok()?.try_into().ok()).collect()
}
