//! Every text is in some screen's description or is spoken, and all that is drawn fits its box.

use crate::app::Progress;
use crate::app::driver::{Driver, TODAY};
use crate::app::save::bundle;
use crate::app::scenes::scenes;
use crate::app::speech::Speaker;
use crate::app::view::View;
use crate::app::{App, ExportOutcome, Input, Start};
use crate::base::geometry::{UPRIGHT, WIDE};
use crate::base::grid::{Cell, Size};
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::content::draft::Draft;
use crate::content::read::{Cause, Place, ReadError, Source};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::key::Key;
use crate::model::save_error::{Damage, SaveError};
use crate::rules::canal::Piece;
use crate::rules::canal::classic::{INLET, SIZE};
use crate::rules::maze::generate;
use crate::screens::dialogs::messages::Remark;
use crate::screens::games::{HELP_PAGES, RoundScreen};
use crate::ui::lettering::{OVERFLOWS, WRITTEN};
use std::cell::RefCell;
use std::collections::BTreeSet;

thread_local! {
    /// All that was described or spoken, in lower case.
    static SAID: RefCell<BTreeSet<String>> = RefCell::default();
}

const NOT_SAID_BY_THE_GAME: &[Text] = &[
    // The browser and the system's file dialog show these.
    Text::CopyByHand,
    Text::PasteByHand,
    Text::OpenTitle,
    Text::Board,
    Text::HowToLeave,
    // Only the command line solves a maze between its gaps or its corners.
    Text::FromGaps,
    Text::FromCorners,
    // This is a list of names, of which a calendar shows one.
    Text::Months,
];

/// Runs `draw`, and returns the words that it has put on a canvas.
pub(super) fn words_drawn_by(draw: impl FnOnce()) -> String {
    WRITTEN.set(Some(Vec::new()));
    draw();
    WRITTEN.take().unwrap().join(" ")
}

pub(super) fn note_as_said(words: String) {
    SAID.with_borrow_mut(|said| said.insert(words.to_lowercase()));
}

/// Every string in the description of what is on top.
pub(super) fn described_words(app: &App) -> Vec<String> {
    let description = app.describe();
    let mut words = vec![app.title_of(&description)];
    words.extend(app.farewell());
    for passage in &description.passages {
        words.push(passage.reading(app.lang));
        words.extend(passage.parts.clone());
    }
    for button in description.buttons.iter().chain(&description.hotspots) {
        words.extend([button.label.clone(), button.name_and_state(app.lang)]);
        words.extend(button.key.map(Key::name));
    }
    words
}

/// The texts that nothing has said since the last call.
fn take_unsaid_texts(lang: Lang) -> Vec<Text> {
    let said = SAID.take();
    let is_unsaid = |text: &Text| {
        !NOT_SAID_BY_THE_GAME.contains(text) && !said.iter().any(|words| text.is_in(words, lang))
    };
    Text::ALL.iter().copied().filter(is_unsaid).collect()
}

/// Draws a driver's screen at each size, with what its last input set off. It must suit a finger too.
pub(super) fn show(driver: &mut Driver) -> &mut Driver {
    super::fingers::show_on_every_display(&mut driver.app);
    for screen in [UPRIGHT, WIDE] {
        let mut view = View::new();
        driver.app.handle(Input::Resize(screen));
        view.observe(&driver.events, 0);
        view.draw(&driver.app, 0);
    }
    note_as_said(Speaker::default().speak(&driver.app, &driver.events, true));
    driver
}

fn show_what_keeps_rounds(lang: Lang) {
    let mut driver = Driver::at_level(lang, Game::Harvest, 16);
    show(show(driver.keys("q")).keys("b")).follow_hint();
    show(driver.keys("tab 3 ?"));
    show(Driver::at_level(lang, Game::Maze, 1).keys("right ?"));
    show(Driver::new(lang).input(Input::Pasted("####\n#@1#".into())).follow_hints_to_the_end());

    let classic =
        |seed| Driver::dealt(lang, Game::Canal, Deal::Classic { seed: Seed(seed), round: 1 });
    let export = classic(1).keys("space").app.progress.export().to_string();
    show(
        classic(2)
            .keys("space")
            .input(Input::Pasted(export))
            .press(Action::Choose(Game::Canal, Mode::Classic)),
    );

    // Another copy of the game goes on from this one's save, and this one then catches up with it.
    let catch_up = |driver: &mut Driver, script: fn(&mut Driver) -> &mut Driver| {
        let parts = |driver: &mut Driver| bundle::unpack(&driver.app.progress.export()).unwrap();
        let base = parts(driver);
        let mut other =
            Driver::resuming(Progress::open(base.clone(), "other".into(), &mut Vec::new()), lang);
        driver.app.catch_up(base, parts(script(&mut other)), Vec::new());
    };
    let mut driver = Driver::at_level(lang, Game::Maze, 1);
    catch_up(driver.keys("right"), |other| {
        other
            .keys("1")
            .follow_hints_to_the_end()
            .keys("enter")
            .follow_hints_to_the_end()
            .keys("enter")
    });
    show(driver.input(Input::Beat));
    catch_up(driver.keys("tab e").press(Action::NewLevel(Game::Maze)), |other| {
        other.keys("e").press(Action::EditOwn(0)).keys("]")
    });
    show(driver.keys("."));
}

fn show_notices_and_refusals(lang: Lang) {
    let mut driver = Driver::new(lang);
    for error in [
        Some(SaveError::Newer),
        Some(SaveError::Busy),
        Some(SaveError::Failed),
        Some(SaveError::StorageFull),
        None,
    ] {
        driver.app.set_save_error(error);
        show(driver.keys("o"));
    }
    let parts = [Text::SomeRecord, Text::LastMode, Text::WindowSize].map(Damage::Part);
    driver.app.report_damage(
        &[&parts[..], &[Damage::Restored, Damage::Lost, Damage::Round(Game::Maze, Mode::File)]]
            .concat(),
    );
    show(driver.keys("1"));
    driver.app.warn(Text::LastSaveFailed.translate(lang));
    show(driver.keys("esc"));
    let mut driver = Driver::dealt(
        lang,
        Game::Canal,
        Deal::Classic { seed: Seed(u64::MAX), round: u32::MAX / 1000 },
    );
    for keys in ["m", "m", "space space", "t t t t", "ctrl+c"] {
        show(driver.keys(keys));
    }
    show(driver.keys("o").press(Action::AskToErase).press(Action::Erase));
    show(driver.input(Input::NotCopied));
    let export = driver.app.progress.export().to_string();
    let path = "C:/Users/somebody with a long name/Downloads/maze-and-canal-2026-12-25.json";
    for outcome in
        [ExportOutcome::Saved { path: path.into() }, ExportOutcome::Failed { cause: path.into() }]
    {
        show(driver.input(Input::Exported(outcome)));
    }
    for text in
        [&export, &export.replace(r#""volume":2"#, r#""volume":9"#), "", "MC-1", "####\n#@1#"]
    {
        show(driver.input(Input::Pasted(text.into())));
    }
    show(show(driver.keys("ctrl+c")).input(Input::File(Err(Cause::Unreadable))));
    show(driver.keys("tab ctrl+o").input(Input::NoFile));
    let uneven = |cells| Cause::UnevenRow { cells, expected: 1000 };
    let limits =
        [Cause::TooManyBytes, Cause::TooManyCells, Cause::TooManyTargets, Cause::TooManyStops];
    let symbols = [
        Cause::UnknownSymbol('€'),
        Cause::Word,
        uneven(999),
        uneven(1001),
        Cause::TwoStarts,
        Cause::TwoThrees,
    ];
    let wholes = [
        Cause::NotPlainFile,
        Cause::NoMaze,
        Cause::Interrupted,
        Cause::Unreachable,
        Cause::Unsolvable,
        Cause::EmptyCell,
        Cause::StrayLine,
        Cause::WrongSize { rows: 1024, cols: 1024 },
        Cause::EndpointsNotOpen,
        Cause::NotOpen(Cell::new(1000, 1000)),
        Cause::NoSuchSymbol('x'),
        Cause::TwoExits,
        Cause::WallsDisagree,
        Cause::BrokenPicture,
        Cause::TooManyPixels,
        Cause::NoTargets,
        Cause::DefaultEndpointsApart,
        Cause::ThreeWalls,
        Cause::MaybeCosts,
        Cause::WhichIndent,
        Cause::WhichFormat,
        Cause::FieldTooLarge,
        Cause::TooManyPieces,
        Cause::TooManyDigits,
        Cause::NoStart,
        Cause::NoDigits,
        Cause::DamagedProgress,
        Cause::NewerProgress,
        Cause::WhichWall,
    ];
    for cause in limits.into_iter().chain(symbols).chain(wholes) {
        let fault = ReadError { cause, place: Some(Place { line: 1024, column: 2048 }) };
        driver.app.show(Remark::Refusal(fault));
        show(&mut driver);
    }
}

/// Plays on by hints, and draws each position with and without its hint.
fn show_round(driver: &mut Driver) -> &mut Driver {
    while !driver.app.shows_result() {
        show(show(driver).keys("?")).follow_hint();
    }
    show(driver)
}

/// Which reasons come up in play is chance, so each is put on the screen directly.
fn show_reasons(lang: Lang) {
    use crate::rules::canal::coach::AdviceReason::*;
    use crate::rules::canal::puzzle::hint::HintReason::*;
    let mut driver = Driver::dealt(lang, Game::Canal, Deal::Classic { seed: Seed(1), round: 1 });
    driver.keys("?");
    for reason in [
        OnlySafeCell,
        BuildsNoWall,
        KeepsAwards,
        KeepsRoom,
        InletLast,
        FitsNowhere,
        WorthTheCoins,
        Hopeless,
    ] {
        let Some(RoundScreen::Canal(game)) = driver.app.round_mut() else { unreachable!() };
        game.advice.as_mut().unwrap().reason = reason;
        show(&mut driver);
    }
    let mut driver = Driver::at_level(lang, Game::Canal, 3);
    driver.keys("?");
    for reason in [WrongPiece, Unfinished, OnlyPiece, OnlyPlace, Follows, WhatIf] {
        let Some(RoundScreen::Puzzle(game)) = driver.app.round_mut() else { unreachable!() };
        game.hint.as_mut().unwrap().reason = reason;
        show(&mut driver);
    }
    // The longest result: luck and both achievements.
    let mut deals = (0..)
        .map(|seed| Driver::dealt(lang, Game::Canal, Deal::Classic { seed: Seed(seed), round: 1 }));
    let is_lucky = |driver: &mut Driver| matches!(driver.follow_hints_to_the_end().app.round(), Some(RoundScreen::Canal(game)) if game.rules.outcome.unwrap().pay() == 32);
    let mut winner = deals.find_map(|mut driver| is_lucky(&mut driver).then_some(driver)).unwrap();
    show(show(&mut winner).keys("tab r"));
}

fn show_waiting(lang: Lang) {
    let mut driver = Driver::opening_a_slow_maze(lang);
    show(show(show(&mut driver).hurry("?")).hurry(&"right ".repeat(16)));
    driver.app.finish_work();
    show(driver.hurry("d"));

    let mut driver = Driver::new(lang);
    driver.app.handle(Input::Pasted(super::harvest::HALL.into()));
    while show(&mut driver).harvest().par().is_none() {
        driver.app.work(2_000_000);
    }
}

fn show_harvest(lang: Lang) {
    for level in Game::Harvest.levels() {
        let mut driver = Driver::dealt(lang, Game::Harvest, Deal::Level(level));
        for key in ["?", "?", "p"] {
            show(driver.keys(key));
        }
    }
    let mut driver = Driver::new(lang);
    driver.press(Action::Choose(Game::Harvest, Mode::Level));
    show(driver.input(Input::Click(WIDE.centre())));
    for game in [Game::Maze, Game::Canal] {
        let mut driver = Driver::new(lang);
        driver.press(Action::Choose(game, Mode::Level));
        for page in 0..game.chapters().len() {
            show(driver.press(Action::ShowPage(page)));
        }
    }
    show(show(Driver::at_level(lang, Game::Harvest, 6).keys("x")).keys("x"));
    let mut champion = Driver::new(lang);
    for (_, chapter) in Game::Harvest.finales().into_iter().rev() {
        for level in chapter.levels {
            champion.start(Start::Fresh(Game::Harvest, Deal::Level(level)));
            champion.follow_hints_to_the_end();
        }
        show(show(champion.keys("enter")).keys("esc"));
    }
    let mut driver = Driver::too_large_to_prove(lang);
    show(show(&mut driver).click_cell(Cell::new(2, 3)));
    show(driver.keys("right right down"));
    show(Driver::new(lang).keys("r").input(Input::Resize(UPRIGHT)).press(Action::ShowPage(1)));
}

fn show_readings(lang: Lang) {
    let walled = "1111111\n1000001\n1011101\n1000001\n1111111";
    let whole = "0001000\n0101010\n0100010\n0111110\n0000001";
    for text in [
        "S.2#\n#.E#",
        "####\n  #S.#\n  #.E#",
        "XXXX\n*S.#\n#.E#",
        "2 3\n1 2 2 3\n011\n011",
        "1S..1\n11.E1",
        "S..\n..E",
        "1111\n1PC1\n1CE1",
        "+-+-+\n|S E|\n+-+-+",
        "#####\n#H.1#\n#####",
        "%%%%%%%%%%%%%%\n%P...........%\n%%%%%%%%%%%%%%",
        walled,
        whole,
    ] {
        let mut driver = Driver::new(lang);
        // How a file was read is shown only if some of that was a guess.
        for event in &mut driver.input(Input::Pasted(text.into())).events {
            if let Event::Read { is_inferred, .. } = event {
                *is_inferred = true;
            }
        }
        show(&mut driver);
    }
    let picture = Source { name: None, bytes: include_bytes!("../../../assets/icon.png").into() };
    show(Driver::new(lang).input(Input::File(Ok(picture))));
}

fn show_games(lang: Lang) {
    for (game, level) in
        Game::ALL.into_iter().flat_map(|game| game.levels().iter().map(move |level| (game, level)))
    {
        show(&mut Driver::dealt(lang, game, Deal::Level(level)));
    }
    show(Driver::new(lang).keys("1 h"));
    let mut driver = Driver::at_level(lang, Game::Maze, 18);
    for digit in driver.maze().round.maze().digits.clone() {
        show(driver.input(Input::Click(driver.in_maze(digit.cell))));
    }
    for game in ["", "1", "2", "1 tab"] {
        let mut driver = Driver::new(lang);
        driver.keys(game).keys("h").input(Input::Resize(UPRIGHT));
        show(driver.press(Action::ShowPage(HELP_PAGES.len())));
    }
    show(show_round(&mut Driver::at_level(lang, Game::Maze, 9)).keys("esc"));
    show(show_round(&mut Driver::at_level(lang, Game::Canal, 24)).keys("esc"));
    let mut driver = Driver::at_level(lang, Game::Canal, 2);
    show(
        show(driver.keys("right space"))
            .keys("left s space right right space down down space left left space"),
    );
    show(driver.keys("?"));
    let mut driver = Driver::started(lang, Start::Practice(None, vec![Piece::HORIZONTAL; 40]));
    show(show(show(driver.keys("right right right")).lay([INLET])).keys("?"));
    show(driver.lay(SIZE.cells()));
    let mut driver = Driver::started(
        lang,
        Start::Practice(None, [vec![Piece::CROSS; 35], vec![Piece::HORIZONTAL]].concat()),
    );
    show(driver.lay(SIZE.cells().filter(|&cell| cell != INLET)).keys("?"));

    show(
        Driver::dealt(lang, Game::Maze, Deal::Classic { seed: Seed(1), round: 99_999 })
            .keys("space"),
    );
    show(Driver::dealt(lang, Game::Maze, Deal::Daily(TODAY)).walk_the_best_route().keys("d"));
    show(Driver::new(lang).press(Action::Choose(Game::Maze, Mode::Random)));
    let mut driver = Driver::new(lang);
    show(driver.input(Input::Pasted("#######\n#1@>.2#".into())).keys("right"));
    show(driver.input(Input::Pasted("#####\n#H.1#".into())).keys("right right"));
    // The middle of the screen is a cell that is walled in.
    show(
        driver
            .input(Input::Pasted("#########\n#@1#.####\n#########".into()))
            .input(Input::Click(WIDE.centre())),
    );
    // Among this many targets the bound falls short of the route, so it is not proven.
    let mut crowded = generate::random(1, Size::new(21, 21)).map().join("\n").replace('#', "%");
    crowded.replace_range(23..24, "P");
    let thinned =
        |(symbol, at): (char, usize)| if symbol == '.' && at % 5 > 1 { ' ' } else { symbol };
    show(driver.input(Input::Pasted(crowded.chars().zip(0..).map(thinned).collect())).keys("?"));
    show(driver.follow_hints_to_the_end().keys("d"));
}

fn assert_every_text_is_said_and_fits(lang: Lang) {
    for mut scene in scenes(lang) {
        scene.draw();
        note_as_said(Speaker::default().speak(&scene.driver.app, &scene.driver.events, true));
        super::fingers::show_on_every_display(&mut scene.driver.app);
        scene.on(UPRIGHT).draw();
    }
    show_notices_and_refusals(lang);
    show_what_keeps_rounds(lang);
    show_reasons(lang);
    show_games(lang);
    show_waiting(lang);
    show_harvest(lang);
    show_readings(lang);
    super::speech::hear_them_all(lang);
    super::sending::show_them_all(lang);
    super::explanations::show_them_all(lang);
    super::editor::show_the_editor(lang);
    let large = Draft::of_maze(&generate::random(1, Size::new(71, 71))).text();
    show(Driver::new(lang).input(Input::Pasted(large)).keys("ctrl+c"));
    show(Driver::dealt(lang, Game::Canal, Deal::Expert(TODAY)).keys("p"));
    let mut driver = Driver::at_level(lang, Game::Canal, 6);
    for keys in [
        "c",
        "shift+up",
        "x",
        "right shift+right",
        "shift+down x up",
        "right up shift+right shift+down shift+right up c space",
    ] {
        show(driver.keys(keys));
    }
    for key in ["b", "f", "b", "f"] {
        show(driver.keys(key));
    }
    show(&mut super::digging::with_other_pieces(lang));
    show(Driver::at_level(lang, Game::Canal, 6).keys("space c space"));
    for (start, keys) in [("1", "z r enter t j w"), ("2", "f"), ("enter", "z y r enter")] {
        let mut driver = Driver::new(lang);
        driver.keys(start);
        keys.split(' ').for_each(|key| _ = show(driver.keys(key)));
    }
    show(show(Driver::at_level(lang, Game::Canal, 1).keys("backspace")).keys("space space"));
    let mut driver = Driver::new(lang);
    show(show(driver.keys("o").press(Action::Keys)).press(Action::Rebind(0)));
    for _ in 0..2 {
        show(driver.input(Input::Resize(UPRIGHT)).press(Action::NextPage));
    }
    let faults = super::fingers::FAULTS.take();
    assert!(faults.is_empty(), "{faults:#?}");
    assert_eq!(OVERFLOWS.take(), [""; 0]);
    assert_eq!(take_unsaid_texts(lang), [], "no scene says these in {lang:?}");
}

#[test]
fn every_english_text_is_said_and_fits_its_box_on_every_display() {
    assert_every_text_is_said_and_fits(Lang::En);
}

#[test]
fn every_chinese_text_is_said_and_fits_its_box_on_every_display() {
    assert_every_text_is_said_and_fits(Lang::Zh);
}

#[test]
fn a_text_that_is_translated_but_in_no_description_counts_as_unsaid() {
    Text::NoRoundToRepeat.translate(Lang::En);
    show(&mut Driver::new(Lang::En));
    let unsaid = take_unsaid_texts(Lang::En);
    assert!(unsaid.contains(&Text::NoRoundToRepeat) && !unsaid.contains(&Text::HarvestBlurb));
}
