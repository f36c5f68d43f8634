//! What every game with undo has on its screen: the same keys, the same buttons and the same result.

use super::bars::Bars;
use super::card::{at_the_foot, draw_face};
use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, Mode};
use crate::model::action::{Action, Control};
use crate::model::attempt::Attempt;
use crate::model::event::{Event, StateLine};
use crate::model::history::Rules;
use crate::model::score::Score;
use crate::screens::screen::{Effect, Sharing};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::{Context, Editing};
use crate::ui::layout::FINGER;
use crate::ui::lettering::Align;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{score_stars, stars};
use serde_json::json;

pub(crate) fn undo_controls(deal: Deal) -> Vec<Control> {
    let mut controls = vec![
        Action::Hint.with_label(Text::Hint),
        Action::Undo.with_label(Text::Undo),
        Action::Redo.with_label(Text::Redo),
        Action::Restart.with_label(Text::Restart),
        Action::Confirm.with_label(onward_label(deal)),
    ];
    if deal.mode() != Mode::File {
        controls.push(Action::ChooseDeal.with_label(Text::Choose));
    }
    controls
}

/// Nothing follows a file with targets of its own.
fn onward_label(deal: Deal) -> Text {
    if deal == Deal::File(None) { Text::Menu } else { Text::Next }
}

/// What follows a finished deal.
pub(crate) fn go_on(game: Game, deal: Deal) -> Effect {
    Effect::Onward(match deal {
        Deal::Level(level) => match game.level_after(level) {
            Some(next) => Action::Start(game, Deal::Level(next)),
            None => Action::ChooseDeal,
        },
        Deal::Random { seed, size } => {
            Action::Start(game, Deal::Random { seed: seed.next(), size })
        }
        Deal::Daily(_) | Deal::Expert(_) => Action::ChooseDeal,
        Deal::Classic { .. } | Deal::File(_) => Action::Title,
    })
}

/// Puts the result away if it is shown, and else quits.
pub(crate) fn go_back<R: Rules>(attempt: &mut Attempt<R>) -> Vec<Effect> {
    if !attempt.shows_result() {
        return vec![Effect::Quit];
    }
    attempt.is_result_closed = true;
    Vec::new()
}

/// The buttons of the bars, and of the result if that is shown.
/// `review` is a game's own way to look back on a finished round.
pub(crate) fn attempt_buttons<R: Rules>(
    attempt: &Attempt<R>,
    bars: &Bars,

    review: Option<Button>,
    is_stuck: bool,
    context: Context,
) -> Vec<Button> {
    let history = &attempt.history;
    let onward =
        if context.editing == Editing::Trial { Text::Edit } else { onward_label(attempt.deal) };
    let onward = context.button(Action::Confirm, onward).bright_if(true);
    let restart = context.button(Action::Restart, Text::Restart).enabled_if(history.can_restart());

    let mut footer = Vec::new();
    if history.is_finished() && !attempt.shows_result() {
        footer.extend(review.clone());
        footer.push(onward.clone());
    } else {
        footer.push(context.button(Action::Hint, Text::Hint).enabled_if(!history.is_finished()));
    }
    footer.push(
        Button { action: Action::UndoStride, ..context.button(Action::Undo, Text::Undo) }
            .enabled_if(history.can_undo())
            .bright_if(is_stuck),
    );
    footer.push(
        Button { action: Action::RedoStride, ..context.button(Action::Redo, Text::Redo) }
            .enabled_if(history.can_redo()),
    );
    footer.push(restart.clone());
    if attempt.deal.mode() != Mode::File {
        footer.push(context.button(Action::ChooseDeal, Text::Choose));
    }

    // The row of a finished level has no room for it.
    if context.editing != Editing::No
        && (!history.is_finished() || attempt.deal.mode() == Mode::File)
    {
        footer.push(
            context.button(Action::Edit, Text::Edit).bright_if(context.editing == Editing::Trial),
        );
    }
    let mut on_card = Vec::new();
    if attempt.shows_result() {
        let choices: Vec<Button> = review.into_iter().chain([restart, onward]).collect();
        if bars.is_upright {
            let corner =
                Rect::new(bars.panel.right() - 8 - FINGER, bars.panel.y + 8, FINGER, FINGER);
            (footer, on_card) = (choices, vec![Button::new("x".into(), Action::Back).at(corner)]);
        } else {
            on_card = at_the_foot(bars.panel, choices);
        }
    }
    [bars.buttons(footer, Align::Centre, context), on_card].concat()
}

/// The stars on a card, above the figures that earned them.
pub(crate) fn draw_score(canvas: &mut Canvas, room: Rect, score: Score, figures: &str, lang: Lang) {
    let room = if room.h > room.w {
        draw_face(canvas, room.below(24), Sprite::FaceJoy)
    } else {
        room.inset(4)
    };

    let heading = if score.stars() == 3 { Text::Perfect } else { Text::Cleared };
    canvas.write_raised(
        &heading.translate(lang),
        room.band(0, 32),
        Ink::Yellow.pen().centred().enlarged(2),
        Ink::Black,
    );
    stars(canvas, room.band(36, 36).centre(), score_stars(score), 3);
    let below = canvas.write_wrapped(figures, room.band(76, 36), Ink::Cream.pen().centred());
    if score.helped {
        canvas.write(&Text::Helped.translate(lang), below.band(0, 18), Ink::Foam.pen().centred());
    }
}

pub(crate) fn share_score(deal: Deal, score: Option<Score>) -> Sharing {
    let words = |score: Score| {
        let stars: String =
            (1..=3).map(|star| if star <= score.stars() { '★' } else { '☆' }).collect();
        format!("{stars} {}/{}", score.moves, score.par)
    };
    Sharing { deal, result: score.map(words), helped: score.is_some_and(|score| score.helped) }
}

/// The `result` and the `hint` of a game in which the smiley walks. Each stands only on the line that brings it.
pub(crate) fn describe_walk_events(line: &mut StateLine, events: &[Event], context: Context) {
    line.set("result", ());
    line.set("hint", ());
    for event in events {
        match *event {
            Event::Cleared(_, score) | Event::Reopened(score) => {
                let mut result = json!({"steps": score.moves, "par": (score.par > 0).then_some(score.par), "stars": score.stars()});
                if score.helped {
                    result["helped"] = true.into();
                }
                line.set("result", result);
            }
            Event::Hinted(action, _) => {
                line.set("hint", context.settings.keymap.key_name(action).to_lowercase())
            }
            _ => {}
        }
    }
}
