//! Runs the command that the command line asks for, and returns the exit status.

mod args;
mod harvest;
mod pack;
mod routes;
mod verdict;

use super::platform;
use crate::app::Start;
use crate::app::reporter::Reporter;
use crate::content::deal::{Deal, Game, Mode};
use crate::host::failure::{self, Failure};
use crate::host::files;
use crate::host::headless;
use crate::host::native::Options;
use crate::host::session::Session;
use crate::host::store::{self, NoStore, Opened};
use crate::host::window;
use args::Args;
use std::path::Path;
use std::process::ExitCode;

pub(crate) fn run() -> ExitCode {
    let args = Args::from_env();
    let wants_window = args.as_ref().map_or(true, wants_window);
    let outcome = args.and_then(|args| {
        failure::install_panic_hook(
            args.data_dir.clone().or_else(store::usual_folder),
            wants_window,
        );
        dispatch(&args)
    });
    platform::exit_if_signalled();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(wants_window).into(),
    }
}

fn wants_window(args: &Args) -> bool {
    !args.has("headless")
        && args.words.first().is_none_or(|command| command != "solve" && command != "check")
}

fn dispatch(args: &Args) -> Result<(), Failure> {
    if args.has("help") {
        return files::print(include_str!("help.txt").trim_end());
    }
    if args.has("version") {
        return files::print(concat!("maze-and-canal ", env!("CARGO_PKG_VERSION")));
    }
    if args.has("licences") {
        return files::print(
            include_str!(concat!(env!("OUT_DIR"), "/licences.txt")).trim_end_matches('\n'),
        );
    }

    let start = match (args.words.first().and_then(|word| word.to_str()), &args.words[..]) {
        (Some("solve"), [_, file]) => return routes::solve(file.as_ref(), args),
        (Some("solve"), _) => return Err(Failure::usage("solve takes one FILE")),
        (Some("check"), [_, file, route]) => {
            return routes::check(file.as_ref(), &route.to_string_lossy(), args);
        }
        (Some("check"), _) => return Err(Failure::usage("check takes a FILE and a ROUTE")),
        (_, [_, extra, ..]) => {
            return Err(Failure::usage(format!("unexpected argument {extra:?}")));
        }
        (Some(tag @ ("maze" | "harvest")), _) => match &args.map {
            Some(file) => file_start(file, &["map"], args)?,
            None => game_start(Game::from_tag(tag).unwrap_or(Game::Maze), args)?,
        },
        (Some("canal"), _) => game_start(Game::Canal, args)?,
        (_, [file]) => file_start(file.as_ref(), &[], args)?,
        (_, []) => {
            args.allow_only(&["seed", "screenshot"], "the title screen; name a game first")?;
            Start::Title
        }
    };
    play(start, args)
}

fn play(start: Start, args: &Args) -> Result<(), Failure> {
    let is_headless = args.has("headless");
    let prints_states = is_headless || args.has("trace");
    if is_headless && args.has("trace") {
        return Err(Failure::usage("--trace is for the window, and --headless has none"));
    }
    if !is_headless && args.screenshot.is_some() {
        return Err(Failure::usage("--screenshot needs --headless"));
    }
    if !prints_states && args.has("buttons") {
        return Err(Failure::usage("--buttons needs --headless or --trace"));
    }
    let mut options = Options {
        lang: args.lang,
        seed: args.seed,
        reporter: prints_states.then(|| Reporter::new(args.has("buttons"))),
        export_folder: args.data_dir.clone(),
        has_window: !is_headless,
    };
    if is_headless {
        let opened = match &args.data_dir {
            Some(folder) => store::open(folder),
            None => Opened::without_store(NoStore::NotWanted),
        };
        return headless::run(Session::open(opened, options), start, args.screenshot.as_deref());
    }
    let desktop = window::find_desktop()?;
    let opened = match args.data_dir.clone().or_else(store::usual_folder) {
        Some(folder) => store::open(&folder),
        None => Opened::without_store(NoStore::NoHomeFolder),
    };
    options.export_folder = options.export_folder.or_else(files::downloads);
    window::run(Session::open(opened, options), start, desktop)
}

fn file_start(file: &Path, flags: &[&str], args: &Args) -> Result<Start, Failure> {
    let mut allowed = [flags, &["seed", "screenshot", "level", "wall", "from", "to"]].concat();
    if args.mode == Some(Mode::Classic) {
        allowed.push("mode");
    }
    args.allow_only(&allowed, "a maze file")?;
    if file == files::STANDARD_INPUT && args.has("headless") {
        return Err(Failure::Usage(
            "--headless reads keys from standard input, so the maze must be a file".into(),
        ));
    }
    if let Some(picture) = &args.screenshot {
        files::refuse_overwriting_maze(file, picture)?;
    }
    let source = files::read_source(file)?;
    if args.level.is_some() {
        let count = pack::levels_in(&source)?.len();
        let place = pack::chosen_place(count, args)?;
        if count > 1 {
            return Ok(Start::InPack(source, place));
        }
    }
    Ok(Start::File { source, options: args.options.clone(), is_fresh: args.seed.is_some() })
}

/// Returns the mode that `--mode` names, or else the one that another flag implies.
fn chosen_mode(game: Game, args: &Args) -> Mode {
    if let Some(mode) = args.mode {
        mode
    } else if args.level.is_some() {
        Mode::Level
    } else if args.date.is_some() {
        Mode::Daily
    } else if args.size.is_some() {
        Mode::Random
    } else {
        game.modes()[0]
    }
}

fn game_start(game: Game, args: &Args) -> Result<Start, Failure> {
    let mode = chosen_mode(game, args);
    if !game.has(mode) {
        return Err(Failure::Usage(format!("{} has no {} mode", game.tag(), mode.tag())));
    }
    let (own_flag, name) = match (mode, game) {
        (Mode::Level, _) => ("level", "a level"),
        (Mode::Daily | Mode::Expert, _) => ("date", "a daily"),
        (Mode::Random, _) => ("size", "a random deal"),
        (_, Game::Canal) => ("deal", "Classic Canal"),
        (_, _) => ("mode", "the Classic maze"),
    };
    args.allow_only(&["mode", "seed", "screenshot", own_flag], name)?;

    let level = args.level.and_then(|number| game.level(number));
    if args.level.is_some() && level.is_none() {
        return Err(Failure::Usage(format!("--level must be from 1 to {}", game.levels().len())));
    }
    if let Some(sides) = game.sides()
        && args.size.is_some_and(|size| !game.allows(size))
    {
        let cause =
            format!("each side of --size must be from {} to {}", sides.start(), sides.end());
        return Err(Failure::Usage(cause));
    }
    if let Some(pieces) = &args.pieces {
        return Ok(Start::Practice(args.seed, pieces.clone()));
    }
    let named = level.map(Deal::Level).or(args.date.and_then(|date| mode.on(date)));
    // With a seed the game starts afresh, so that the same call always gives the same round.
    let Some(seed) = args.seed else {
        return Ok(match (named, args.size) {
            (Some(deal), _) => Start::Named(game, deal),
            (None, Some(size)) => Start::Random(game, size),
            (None, None) => Start::Resume(game, mode),
        });
    };
    Ok(match (mode, named) {
        (Mode::Classic, _) => Start::Fresh(game, Deal::Classic { seed, round: 1 }),
        (Mode::Random, _) => {
            Start::Fresh(game, Deal::Random { seed, size: args.size.unwrap_or(game.sizes()[1]) })
        }
        (_, Some(deal)) => Start::Fresh(game, deal),
        (_, None) => Start::Afresh(game, mode),
    })
}
