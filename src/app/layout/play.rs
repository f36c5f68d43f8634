//! The screens on which the games are played.

use super::{BUTTON_HEIGHT, Button, GAP, Look, in_a_row};
use crate::app::attempt::Attempt;
use crate::app::{App, CanalGame, Command, MazeGame, Play, PuzzleGame, key_for};
use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Mode};
use crate::model::key::Key;
use crate::rules::canal::Piece;
use crate::rules::canal::classic::{Move, Skill};
use crate::ui::font;
use crate::ui::lettering::Align;

pub(crate) const TOP_BAR: Rect = Rect::new(0, 0, 640, 28);
/// Exactly as tall as the Classic maze at twice its art.
pub(crate) const STAGE: Rect = Rect::new(0, 28, 640, 408);
pub(crate) const MESSAGE: Rect = Rect::new(6, 438, 628, 18);
const FOOTER: Rect = Rect::new(4, 457, 632, BUTTON_HEIGHT);

pub(crate) const FIELD_AREA: Rect = Rect::new(92, 64, 360, 360);
pub(crate) const LEFT_PANEL: Rect = Rect::new(4, 64, 76, 360);
pub(crate) const RIGHT_PANEL: Rect = Rect::new(462, 64, 176, 360);
const MAZE_RESULT: Rect = STAGE.middle(340, 168);

pub(crate) fn skill_name(skill: Skill) -> Text {
    [Text::TurnRight, Text::TurnLeft, Text::Discard, Text::NewRound][skill as usize]
}

/// Where the result of a round stands, while it is shown.
pub(crate) fn result_frame(app: &App) -> Option<Rect> {
    let is_maze = matches!(app.play(), Some(Play::Maze(_)));
    app.shows_result().then_some(if is_maze { MAZE_RESULT } else { RIGHT_PANEL })
}

pub(super) fn buttons(app: &App, play: &Play) -> Vec<Button> {
    let lang = app.lang;
    let key = |key, text| Button::for_key(key, text, lang);
    let top = [key(Key::Tab, Text::Menu), key(Key::Char('h'), Text::Help)];
    let mut buttons = in_a_row(TOP_BAR.inset(3), Align::Left, top);
    let mut footer = match play {
        Play::Maze(game) if game.is_classic() => classic_maze_footer(game, lang),
        Play::Maze(game) => attempt_footer(&game.round.attempt, play, lang),
        Play::Canal(_) => vec![key(Key::Char('?'), Text::Coach).enabled_if(!play.is_over())],
        Play::Puzzle(game) => attempt_footer(&game.attempt, play, lang),
    };
    if play.score().is_some() && !app.shows_result() {
        footer.splice(
            ..1,
            result_buttons(play, lang)
                .into_iter()
                .filter(|button| button.key != Some(Key::Char('r'))),
        );
    }
    if play.mode() != Mode::File {
        footer.push(key(Key::Copy, Text::Copy));
    }
    let is_classic_maze = matches!(play, Play::Maze(game) if game.is_classic());
    buttons.extend(in_a_row(
        FOOTER,
        if is_classic_maze { Align::Right } else { Align::Centre },
        footer,
    ));

    buttons.extend(match play {
        Play::Maze(game) if game.is_classic() => classic_keys(lang),
        Play::Maze(_) if app.shows_result() => {
            let row = MAZE_RESULT.band(MAZE_RESULT.h - 38, 26);
            let close = Button::new("x".into(), Command::Press(Key::Esc));
            let close =
                close.at(Rect::new(MAZE_RESULT.right() - 30, MAZE_RESULT.y + 8, 22, BUTTON_HEIGHT));
            in_a_row(row, Align::Centre, result_buttons(play, lang))
                .into_iter()
                .chain([close])
                .collect()
        }
        Play::Maze(_) => Vec::new(),
        _ if app.shows_result() => {
            let place = |(button, row): (Button, i32)| {
                button.at(RIGHT_PANEL.inset(10).band(310 - 34 * row, 30))
            };
            result_buttons(play, lang).into_iter().rev().zip(0..).map(place).collect()
        }
        Play::Canal(game) => skills(game, lang),
        Play::Puzzle(game) => tray(game),
    });
    buttons
}

/// The client's line of keys, with each half clickable.
fn classic_keys(lang: Lang) -> Vec<Button> {
    let mut x = FOOTER.x + 2;
    let half = |(words, key): (&str, Key)| {
        let rect = Rect { x, w: font::width(words), ..FOOTER };
        x = rect.right();
        Button::new(words.into(), Command::Press(key)).at(rect).looking(Look::Link)
    };
    Text::ClassicKeys
        .translate(lang)
        .split_inclusive([',', '，'])
        .zip([Key::Esc, Key::Space])
        .map(half)
        .collect()
}

fn classic_maze_footer(game: &MazeGame, lang: Lang) -> Vec<Button> {
    vec![
        Button::for_key(Key::Char('?'), Text::Hint, lang),
        Button::for_key(Key::Char('d'), Text::Debrief, lang).enabled_if(game.finished().is_some()),
        Button::for_key(Key::Char('r'), Text::Again, lang).enabled_if(game.summarised().is_some()),
    ]
}

fn attempt_footer<M: Copy>(attempt: &Attempt<M>, play: &Play, lang: Lang) -> Vec<Button> {
    let letter = |letter, text| Button::for_key(Key::Char(letter), text, lang);
    let is_stuck = matches!(play, Play::Maze(game) if game.round.is_stuck);
    let mut footer = vec![
        letter('?', Text::Hint).enabled_if(!play.is_over()),
        letter('z', Text::Undo).enabled_if(attempt.can_undo()).bright_if(is_stuck),
        letter('y', Text::Redo).enabled_if(attempt.can_redo()),
        letter('r', Text::Restart).enabled_if(attempt.can_restart()),
    ];
    if play.mode() != Mode::File {
        footer.push(letter('p', Text::Choose));
    }
    footer
}

fn result_buttons(play: &Play, lang: Lang) -> Vec<Button> {
    let debrief =
        matches!(play, Play::Maze(_)).then(|| Button::for_key(Key::Char('d'), Text::Debrief, lang));
    let again = play.score().map(|_| Button::for_key(Key::Char('r'), Text::Restart, lang));
    // Nothing follows a file with targets of its own.
    let next = if play.deal() == Deal::File(None) { Text::Menu } else { Text::Next };
    let next = Button::for_key(Key::Enter, next, lang).bright_if(true);
    debrief.into_iter().chain(again).chain([next]).collect()
}

fn skills(game: &CanalGame, lang: Lang) -> Vec<Button> {
    let row = |index: i32| RIGHT_PANEL.inset(8).band(26 + 40 * index, 34);
    let way_out = game.rules.field.is_lost().then_some(Move::Use(Skill::Restart));
    let advised = game.advice.map(|advice| advice.next_move).or(way_out);
    let skill = |skill: Skill| {
        let button = Button::for_key(key_for(Move::Use(skill)), skill_name(skill), lang);
        button
            .at(row(skill as i32))
            .looking(Look::Skill(skill))
            .enabled_if(game.rules.can_pay(skill))
            .bright_if(advised == Some(Move::Use(skill)))
    };
    let fill = || {
        Button::for_key(key_for(Move::FillRest), Text::FillRest, lang).at(row(4)).bright_if(true)
    };
    Skill::ALL.map(skill).into_iter().chain(game.offers_fill().then(fill)).collect()
}

/// Each kind that the puzzle began with keeps its place, so that the hand learns where to go.
fn tray(game: &PuzzleGame) -> Vec<Button> {
    let (at_first, now) = (game.puzzle.tray(&game.puzzle.given), game.tray());
    let button = |(piece, place): (Piece, i32)| {
        let rect = RIGHT_PANEL.inset(6).band(28 + place / 3 * 72, 68).column(place % 3, 3, GAP - 1);
        let count = now[piece.index()];
        Button::new(String::new(), Command::Pick(piece))
            .at(rect)
            .looking(Look::Piece(piece, count))
            .enabled_if(count > 0)
    };
    Piece::all().filter(|piece| at_first[piece.index()] > 0).zip(0..).map(button).collect()
}
