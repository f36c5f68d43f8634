//! The command line: which command it asks for, and the exit status.

mod args;
mod harvest;
mod marks;
mod routes;

use super::platform;
use crate::app::Start;
use crate::app::reporter::Reporter;
use crate::content::deal::{Deal, Game, Mode};
use crate::host::failure::{self, Failure};
use crate::host::files;
use crate::host::headless;
use crate::host::native::Options;
use crate::host::session::Session;
use crate::host::store::{self, Opened};
use crate::host::window;
use args::Args;
use std::path::Path;
use std::process::ExitCode;

pub(crate) fn run() -> ExitCode {
    let args = Args::from_env();
    let wants_window = args.as_ref().map_or(true, wants_window);
    let outcome = args.and_then(|args| {
        failure::catch_crashes(args.data_dir.clone().or_else(store::usual_folder), wants_window);
        dispatch(&args)
    });
    platform::exit_if_signalled();
    outcome.map_or_else(|failure| failure.report(wants_window).into(), |()| ExitCode::SUCCESS)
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
    let wrong = |cause: &str| Err(Failure::WrongCall(cause.into()));
    let start = match (args.words.first().and_then(|word| word.to_str()), &args.words[..]) {
        (Some("solve"), [_, file]) => return routes::solve(file.as_ref(), args),
        (Some("solve"), _) => return wrong("solve takes one FILE"),
        (Some("check"), [_, file, route]) => {
            return routes::check(file.as_ref(), &route.to_string_lossy(), args);
        }
        (Some("check"), _) => return wrong("check takes a FILE and a ROUTE"),
        (_, [_, extra, ..]) => return wrong(&format!("unexpected argument {extra:?}")),
        (Some(tag @ ("maze" | "harvest")), _) => match &args.map {
            Some(file) => file_start(file, &["map"], args)?,
            None => game_start(Game::from_tag(tag).unwrap_or(Game::Maze), args)?,
        },
        (Some("canal"), _) => game_start(Game::Canal, args)?,
        (_, [file]) => file_start(file.as_ref(), &[], args)?,
        (_, []) => args
            .allow(&["seed", "screenshot"], "the title screen; name a game first")
            .map(|()| Start::Title)?,
    };
    play(start, args)
}

fn play(start: Start, args: &Args) -> Result<(), Failure> {
    let wrong = |cause: &str| Err(Failure::WrongCall(cause.into()));
    let is_headless = args.has("headless");
    let prints_states = is_headless || args.has("trace");
    if is_headless && args.has("trace") {
        return wrong("--trace is for the window, and --headless has none");
    }
    if !is_headless && args.screenshot.is_some() {
        return wrong("--screenshot needs --headless");
    }
    if !prints_states && args.has("buttons") {
        return wrong("--buttons needs --headless or --trace");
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
            Some(folder) => store::open(Some(folder)),
            None => Opened::default(),
        };
        return headless::run(Session::open(opened, options), start, args.screenshot.as_deref());
    }
    let desktop = window::find_desktop()?;
    let opened = store::open(args.data_dir.clone().or_else(store::usual_folder).as_deref());
    options.export_folder = options.export_folder.or_else(files::downloads);
    window::run(Session::open(opened, options), start, desktop)
}

fn file_start(file: &Path, flags: &[&str], args: &Args) -> Result<Start, Failure> {
    let mode = (args.mode == Some(Mode::Classic)).then_some("mode");
    args.allow(
        &[flags, &["seed", "screenshot", "wall", "from", "to"], mode.as_slice()].concat(),
        "a maze file",
    )?;
    if file == files::STANDARD_INPUT && args.has("headless") {
        return Err(Failure::WrongCall(
            "--headless reads keys from standard input, so the maze must be a file".into(),
        ));
    }
    if let Some(picture) = &args.screenshot {
        files::keep_apart(file, picture)?;
    }
    let source = files::read_source(file)?;
    Ok(Start::File { source, options: args.options.clone(), is_fresh: args.seed.is_some() })
}

fn game_start(game: Game, args: &Args) -> Result<Start, Failure> {
    let implied = [
        (args.level.is_some(), Mode::Level),
        (args.date.is_some(), Mode::Daily),
        (args.size.is_some(), Mode::Random),
    ];
    let mode = args
        .mode
        .or(implied.into_iter().find_map(|(is_given, mode)| is_given.then_some(mode)))
        .unwrap_or(game.modes()[0]);
    if !game.has(mode) {
        return Err(Failure::WrongCall(format!("{} has no {} mode", game.tag(), mode.tag())));
    }
    let (own_flag, name) = match (mode, game) {
        (Mode::Level, _) => ("level", "a level"),
        (Mode::Daily | Mode::Expert, _) => ("date", "a daily"),
        (Mode::Random, _) => ("size", "a random deal"),
        (_, Game::Canal) => ("deal", "Classic Canal"),
        (_, _) => ("mode", "the Classic maze"),
    };
    args.allow(&["mode", "seed", "screenshot", own_flag], name)?;

    let out_of_range = |flag: &str, first: &dyn ToString, last: &dyn ToString| {
        Err(Failure::WrongCall(format!(
            "{flag} must be from {} to {}",
            first.to_string(),
            last.to_string()
        )))
    };
    let level = args.level.and_then(|number| game.level(number));
    if args.level.is_some() && level.is_none() {
        return out_of_range("--level", &1, &game.levels().len());
    }
    if let Some(sides) = game.sides()
        && args.size.is_some_and(|size| !game.allows(size))
    {
        return out_of_range("each side of --size", sides.start(), sides.end());
    }
    if let Some(pieces) = &args.pieces {
        return Ok(Start::Practice(args.seed, pieces.clone()));
    }
    let named = level.map(Deal::Level).or(args.date.and_then(|date| mode.on(date)));
    Ok(match (mode, args.seed, named, args.size) {
        (Mode::Classic, Some(seed), ..) => Start::Fresh(game, Deal::Classic { seed, round: 1 }),
        (Mode::Random, Some(seed), _, size) => {
            Start::Fresh(game, Deal::Random { seed, size: size.unwrap_or(game.sizes()[1]) })
        }
        (_, Some(_), Some(deal), _) => Start::Fresh(game, deal),
        (_, Some(_), None, _) => Start::Afresh(game, mode),
        (_, None, Some(deal), _) => Start::Named(game, deal),
        (_, _, _, Some(size)) => Start::Random(game, size),
        _ => Start::Resume(game, mode),
    })
}
