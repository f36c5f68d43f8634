//! Reads the command line into words and flags, and refuses flags that do not belong.

use crate::base::date::Date;
use crate::base::grid::Size;
use crate::base::text::Lang;
use crate::content::deal::{Mode, Seed};
use crate::content::read::{ReadOptions, Spot, symbols_in};
use crate::host::failure::Failure;
use crate::rules::canal::Piece;
use lexopt::Arg;
use std::ffi::OsString;
use std::path::PathBuf;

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
        Self::WrongCall(error.to_string())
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
            "mode" => self.mode = flag.value("classic, level, daily, expert or random", mode)?,
            "seed" => self.seed = flag.value("a 64-bit number", seed)?,
            "level" => self.level = flag.value("a number", |text| text.parse().ok())?,
            "date" => {
                self.date = flag.value("a date such as 2026-12-25", |text| text.parse().ok())?
            }
            "size" => self.size = flag.value("ROWSxCOLUMNS, such as 7x7", size)?,
            "deal" => {
                self.pieces = flag.value("piece numbers from 1 to 11, such as 6,10,8", pieces)?
            }
            "wall" => self.options.wall.extend(
                flag.value("some signs", |text| {
                    Some(symbols_in(text)).filter(|symbols| !symbols.is_empty())
                })?
                .unwrap_or_default(),
            ),
            "from" => self.options.from = flag.value("a sign, or ROW,COLUMN", Spot::parse)?,
            "to" => self.options.to.extend(flag.value("a sign, or ROW,COLUMN", Spot::parse)?),
            "lang" => self.lang = flag.value("en or zh", Lang::from_tag)?,
            "map" => self.map = flag.path()?,
            "png" => self.png = flag.path()?,
            "screenshot" => self.screenshot = flag.path()?,
            "data-dir" => self.data_dir = flag.path()?,
            _ => return Err(Arg::Long(name).unexpected().into()),
        }
        Ok(())
    }

    pub(super) fn has(&self, flag: &str) -> bool {
        self.given.iter().any(|given| given == flag)
    }

    /// Refuses any flag but those that go anywhere and those listed.
    pub(super) fn allow(&self, flags: &[&str], with: &str) -> Result<(), Failure> {
        let anywhere = ["headless", "trace", "buttons", "data-dir", "lang"];
        let stray =
            self.given.iter().find(|given| !anywhere.iter().chain(flags).any(|flag| flag == given));
        match stray {
            Some(flag) => Err(Failure::WrongCall(format!("--{flag} does not go with {with}"))),
            None => Ok(()),
        }
    }
}

struct Flag<'a> {
    name: &'a str,
    parser: &'a mut lexopt::Parser,
}

impl Flag<'_> {
    fn value<T>(
        &mut self,
        wanted: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        let text = self.parser.value()?;
        let wrong = || Failure::WrongCall(format!("--{} takes {wanted}, not {text:?}", self.name));
        text.to_str().and_then(parse).ok_or_else(wrong).map(Some)
    }

    fn path(&mut self) -> Result<Option<PathBuf>, Failure> {
        let path = Some(self.parser.value()?).filter(|path| !path.is_empty());
        path.map(|path| Some(path.into()))
            .ok_or_else(|| Failure::WrongCall(format!("--{} takes a path", self.name)))
    }
}

fn mode(text: &str) -> Option<Mode> {
    Mode::from_tag(text).filter(|&mode| mode != Mode::File)
}

fn seed(text: &str) -> Option<Seed> {
    text.parse().ok().or_else(|| text.parse().ok().map(i64::cast_unsigned)).map(Seed)
}

fn size(text: &str) -> Option<Size> {
    let (rows, cols) = text.split_once(['x', 'X', '×'])?;
    Some(Size::new(rows.parse().ok()?, cols.parse().ok()?))
}

fn pieces(text: &str) -> Option<Vec<Piece>> {
    text.split(',').map(|number| number.trim().parse::<u8>().ok()?.try_into().ok()).collect()
}
