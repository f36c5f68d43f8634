//! The dialogs: their frames, headings and buttons.

use crate::app::{App, Dialog, Page};
use crate::base::date::Date;
use crate::base::geometry::{Rect, SCREEN};
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, Mode};
use crate::content::levels::Level;
use crate::content::read::WallNumber;
use crate::model::action::Action;
use crate::model::settings::{MAX_VOLUME, Setting};
use crate::screens::games::about;
use crate::ui::button::{BUTTON_HEIGHT, Button, GAP, Look};
use crate::ui::context::Context;
use crate::ui::layout::in_a_row;
use crate::ui::lettering::Align;

/// The frame of a dialog that hides all behind it.
pub(crate) const WHOLE_PAGE: Rect = SCREEN.inset(4);
const MARGIN: i32 = 12;
const HEADING_HEIGHT: i32 = 30;
const FOOTER_HEIGHT: i32 = 34;
const LEVELS_ACROSS: i32 = 6;

pub(crate) fn frame(dialog: &Dialog) -> Rect {
    match dialog {
        Dialog::Help(_) | Dialog::Debrief(_) => WHOLE_PAGE,
        Dialog::Records => SCREEN.middle(600, 420),
        Dialog::Levels(_) | Dialog::Calendar(..) => SCREEN.middle(480, 420),
        Dialog::WhichWall(..) => SCREEN.middle(600, 380),
        Dialog::Settings => SCREEN.middle(360, 340),
        Dialog::Sizes(_) => SCREEN.middle(320, 256),
        Dialog::Erase | Dialog::Refusal(_) => SCREEN.middle(440, 170),
    }
}

pub(crate) fn heading_rect(dialog: &Dialog) -> Rect {
    frame(dialog).inset(MARGIN).band(0, BUTTON_HEIGHT)
}

/// Between the heading and the bottom row of buttons.
pub(crate) fn body(dialog: &Dialog) -> Rect {
    let inside = frame(dialog).inset(MARGIN);
    inside.band(HEADING_HEIGHT, inside.h - HEADING_HEIGHT - FOOTER_HEIGHT)
}

pub(crate) fn heading(dialog: &Dialog, lang: Lang) -> String {
    let picker = |game: Game, mode: Text| {
        Text::PickerTitle
            .translate_with(lang, &[&about(game).name.translate(lang), &mode.translate(lang)])
    };
    match *dialog {
        Dialog::Help(_) => Text::Help.translate(lang),
        Dialog::Settings => Text::Settings.translate(lang),
        Dialog::Erase => Text::Erase.translate(lang),
        Dialog::Records => Text::Records.translate(lang),
        Dialog::Levels(game) => picker(game, Text::Levels),
        Dialog::Calendar(game, _) => picker(game, Text::Daily),
        Dialog::Sizes(game) => picker(game, Text::Random),
        Dialog::Debrief(_) => Text::Debrief.translate(lang),
        Dialog::Refusal(_) => Text::CannotOpen.translate(lang),
        Dialog::WhichWall(..) => Text::WhichWall.translate(lang),
    }
}

/// Where the picture of one reading of a number grid goes.
pub(crate) fn reading_rect(body: Rect, wall: WallNumber) -> Rect {
    body.band(0, body.h - 34).column(wall as i32, 2, MARGIN)
}

pub(super) fn buttons(app: &App, dialog: &Dialog) -> Vec<Button> {
    let (lang, context, body) = (app.lang, app.context(), body(dialog));
    let mut footer = vec![context.button(Action::Back, Text::Close)];
    let mut buttons = match dialog {
        Dialog::Help(open) => tabs(*open, heading_rect(dialog), lang),
        Dialog::Settings => settings(app, body),
        Dialog::Levels(game) => levels(app, *game, body),
        Dialog::Calendar(game, day) => calendar(app, *game, *day, body),
        Dialog::Sizes(game) => sizes(app, *game, body),
        Dialog::WhichWall(..) => {
            WallNumber::BOTH.map(|wall| wall_button(wall, body, context)).into()
        }
        Dialog::Erase => {
            let keep = context.button(Action::Back, Text::Keep).default_if(true);
            footer = vec![Button::new(Text::Erase.translate(lang), Action::Erase), keep];
            Vec::new()
        }
        Dialog::Debrief(_) => {
            footer[0].is_default = true;
            let is_classic = app.screen().is_some_and(|play| play.mode() == Mode::Classic);
            let again = if is_classic { Text::Again } else { Text::Restart };
            footer.insert(0, context.button(Action::PlayAgain, again));
            Vec::new()
        }
        Dialog::Records | Dialog::Refusal(_) => Vec::new(),
    };
    buttons.extend(in_a_row(body.band(body.h + 8, FOOTER_HEIGHT - 8), Align::Right, footer));
    buttons
}

fn tabs(open: Page, room: Rect, lang: Lang) -> Vec<Button> {
    let tab = |(page, text): (Page, Text)| {
        Button::new(text.translate(lang), Action::ShowPage(page as usize))
            .bright_if(page == open)
            .default_if(page == open)
    };
    let pages =
        [(Page::Maze, Text::Maze), (Page::Canal, Text::Canal), (Page::Puzzles, Text::Puzzles)];
    in_a_row(room, Align::Right, pages.map(tab))
}

fn list_row(body: Rect, index: i32) -> Rect {
    body.band(4 + 34 * index, 30)
}

fn settings(app: &App, body: Rect) -> Vec<Button> {
    let (lang, settings) = (app.lang, &app.progress.settings);
    let switch = |is_on: bool| if is_on { Text::On } else { Text::Off }.translate(lang);
    let volume = match settings.loudness() {
        0 => switch(false),
        loudness => format!("{}%", 100 * u32::from(loudness) / u32::from(MAX_VOLUME)),
    };
    let rows = [
        (Text::Language, Action::Change(Setting::Language), Text::LanguageName.translate(lang)),
        (Text::Volume, Action::Change(Setting::Volume), volume),
        (Text::FullScreen, Action::Change(Setting::FullScreen), switch(settings.full_screen)),
        (
            Text::ReducedMotion,
            Action::Change(Setting::ReducedMotion),
            switch(settings.reduced_motion),
        ),
        (Text::HighContrast, Action::Change(Setting::HighContrast), switch(settings.high_contrast)),
        (Text::Erase, Action::AskToErase, "...".into()),
    ];
    let row = |((text, action, value), index): ((Text, _, _), _)| {
        Button::new(text.translate(lang), action)
            .at(list_row(body, index))
            .looking(Look::Row(value))
    };
    rows.into_iter().zip(0..).map(row).collect()
}

fn tile(app: &App, game: Game, deal: Deal, label: impl ToString) -> Button {
    Button::new(label.to_string(), Action::Start(game, deal))
        .looking(Look::Tile(app.progress.records.stars(game).of(deal)))
}

fn levels(app: &App, game: Game, body: Rect) -> Vec<Button> {
    let suggested = app.unfinished(game, Mode::Level).or(app.first_unsolved(game).map(Deal::Level));
    let pitch = body.h / (game.levels().len() as u32).div_ceil(LEVELS_ACROSS as u32) as i32;
    let level = |(level, place): (&'static Level, i32)| {
        let rect = body.band(place / LEVELS_ACROSS * pitch, pitch - 6).column(
            place % LEVELS_ACROSS,
            LEVELS_ACROSS,
            6,
        );
        let is_suggested = suggested == Some(Deal::Level(level));
        let is_open =
            is_suggested || app.progress.records.stars(game).is_open(level, game.levels());
        tile(app, game, Deal::Level(level), place + 1)
            .at(rect)
            .enabled_if(is_open)
            .default_if(is_suggested)
    };
    game.levels().iter().zip(0..).map(level).collect()
}

/// The two buttons that turn the month come first, so that they keep the focus as it turns.
fn calendar(app: &App, game: Game, shown: Date, body: Rect) -> Vec<Button> {
    let first = Date { day: 1, ..shown };
    let turn = |label: &str, to: Option<Date>, column| {
        let action = if column == 0 { Action::PreviousPage } else { Action::NextPage };
        let button = Button::new(label.into(), action);
        button
            .at(body.band(0, BUTTON_HEIGHT).column(column, 7, GAP))
            .enabled_if(to.is_some_and(|to| to <= app.today))
    };
    let day = |day: u32| {
        let (date, place) = (Date { day, ..first }, (first.weekday() + day - 1) as i32);
        let rect = body.band(48 + place / 7 * 47, 43).column(place % 7, 7, GAP);
        tile(app, game, Deal::Daily(date), day)
            .at(rect)
            .enabled_if(date <= app.today)
            .default_if(date == app.today)
    };
    let turns =
        [turn("<", first.plus(-1), 0), turn(">", first.plus(first.days_in_month() as i32), 6)];
    turns.into_iter().chain((1..=first.days_in_month()).map(day)).collect()
}

fn sizes(app: &App, game: Game, body: Rect) -> Vec<Button> {
    let names = about(game).size_names;
    let fresh = names.into_iter().zip(game.sizes()).map(|(name, size)| {
        let value = format!("{}x{}", size.rows, size.cols);
        Button::new(name.translate(app.lang), Action::StartRandom(game, size))
            .looking(Look::Row(value))
    });
    let is_waiting = app.unfinished(game, Mode::Random).is_some();
    let resume =
        Button::new(Text::Continue.translate(app.lang), Action::Resume(game, Mode::Random));
    let rows = fresh.chain([resume.enabled_if(is_waiting).default_if(is_waiting)]);
    rows.zip(0..)
        .map(|(button, index)| button.at(list_row(body, index).moved(0, 8 * index)))
        .collect()
}

fn wall_button(wall: WallNumber, body: Rect, context: Context) -> Button {
    let picture = reading_rect(body, wall);
    let button = context.button(Action::Wall(wall), Text::WallIs);
    button.at(picture.band(picture.h + 6, 28))
}
