//! The screens on which the games are played.

use crate::app::attempt::Attempt;
use crate::app::{App, MazeGame, Play};
use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::content::deal::{Deal, Mode};
use crate::model::action::Action;
use crate::ui::button::{BUTTON_HEIGHT, Button, Look};
use crate::ui::context::Context;
use crate::ui::font;
use crate::ui::layout::in_a_row;
use crate::ui::lettering::Align;

pub(crate) const TOP_BAR: Rect = Rect::new(0, 0, 640, 28);
/// Exactly as tall as the Classic maze at twice its art.
pub(crate) const STAGE: Rect = Rect::new(0, 28, 640, 408);
pub(crate) const MESSAGE: Rect = Rect::new(6, 438, 628, 18);
const FOOTER: Rect = Rect::new(4, 457, 632, BUTTON_HEIGHT);

pub(crate) const RIGHT_PANEL: Rect = Rect::new(462, 64, 176, 360);
const MAZE_RESULT: Rect = STAGE.middle(340, 168);

/// Where the result of a round stands, while it is shown.
pub(crate) fn result_frame(app: &App) -> Option<Rect> {
    let is_maze = matches!(app.play(), Some(Play::Maze(_)));
    app.shows_result().then_some(if is_maze { MAZE_RESULT } else { RIGHT_PANEL })
}

pub(super) fn buttons(app: &App, play: &Play) -> Vec<Button> {
    let context = app.context();
    if let Some(screen) = play.screen() {
        return screen.buttons(context);
    }
    let key = |action, text| context.button(action, text);
    let top = [key(Action::Title, Text::Menu), key(Action::Help, Text::Help)];
    let mut buttons = in_a_row(TOP_BAR.inset(3), Align::Left, top);
    let mut footer = match play {
        Play::Maze(game) if game.is_classic() => classic_maze_footer(game, context),
        Play::Maze(game) => attempt_footer(&game.round.attempt, play, context),
        _ => Vec::new(),
    };
    if play.score().is_some() && !app.shows_result() {
        footer.splice(
            ..1,
            result_buttons(play, context)
                .into_iter()
                .filter(|button| button.action != Action::Restart),
        );
    }
    if play.mode() != Mode::File {
        footer.push(key(Action::Copy, Text::Copy));
    }
    let is_classic_maze = matches!(play, Play::Maze(game) if game.is_classic());
    buttons.extend(in_a_row(
        FOOTER,
        if is_classic_maze { Align::Right } else { Align::Centre },
        footer,
    ));

    buttons.extend(match play {
        Play::Maze(game) if game.is_classic() => classic_keys(context),
        Play::Maze(_) if app.shows_result() => {
            let row = MAZE_RESULT.band(MAZE_RESULT.h - 38, 26);
            let close = Button::new("x".into(), Action::Back);
            let close =
                close.at(Rect::new(MAZE_RESULT.right() - 30, MAZE_RESULT.y + 8, 22, BUTTON_HEIGHT));
            in_a_row(row, Align::Centre, result_buttons(play, context))
                .into_iter()
                .chain([close])
                .collect()
        }
        _ => Vec::new(),
    });
    buttons
}

/// The client's line of keys, with each half clickable.
fn classic_keys(context: Context) -> Vec<Button> {
    let mut x = FOOTER.x + 2;
    let half = |(words, action): (&str, Action)| {
        let rect = Rect { x, w: font::width(words), ..FOOTER };
        x = rect.right();
        Button::new(words.into(), action).at(rect).looking(Look::Link)
    };
    Text::ClassicKeys
        .translate(context.lang)
        .split_inclusive([',', '，'])
        .zip([Action::Back, Action::Primary])
        .map(half)
        .collect()
}

fn classic_maze_footer(game: &MazeGame, context: Context) -> Vec<Button> {
    vec![
        context.button(Action::Hint, Text::Hint),
        context.button(Action::Debrief, Text::Debrief).enabled_if(game.finished().is_some()),
        context.button(Action::Restart, Text::Again).enabled_if(game.summarised().is_some()),
    ]
}

fn attempt_footer<M: Copy>(attempt: &Attempt<M>, play: &Play, context: Context) -> Vec<Button> {
    let is_stuck = matches!(play, Play::Maze(game) if game.round.is_stuck);
    let mut footer = vec![
        context.button(Action::Hint, Text::Hint).enabled_if(!play.is_over()),
        context.button(Action::Undo, Text::Undo).enabled_if(attempt.can_undo()).bright_if(is_stuck),
        context.button(Action::Redo, Text::Redo).enabled_if(attempt.can_redo()),
        context.button(Action::Restart, Text::Restart).enabled_if(attempt.can_restart()),
    ];
    if play.mode() != Mode::File {
        footer.push(context.button(Action::ChooseDeal, Text::Choose));
    }
    footer
}

fn result_buttons(play: &Play, context: Context) -> Vec<Button> {
    let debrief =
        matches!(play, Play::Maze(_)).then(|| context.button(Action::Debrief, Text::Debrief));
    let again = play.score().map(|_| context.button(Action::Restart, Text::Restart));
    // Nothing follows a file with targets of its own.
    let next = if play.deal() == Deal::File(None) { Text::Menu } else { Text::Next };
    let next = context.button(Action::Confirm, next).bright_if(true);
    debrief.into_iter().chain(again).chain([next]).collect()
}
