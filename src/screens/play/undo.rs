//! What every game with undo has on its screen: the same keys, the same buttons and the same result.

use super::bars::Bars;
use super::card::{draw_face, stack_on_card};
use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, Mode};
use crate::model::action::Action;
use crate::model::attempt::Attempt;
use crate::model::control::{Control, Place};
use crate::model::event::{Event, StateLine};
use crate::model::history::Rules;
use crate::model::score::Score;
use crate::screens::screen::GameScreen;
use crate::screens::screen::{Effect, Sharing};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::{Context, Editing};
use crate::ui::layout::MIN_TOUCH_SIZE;
use crate::ui::lettering::Align;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{score_stars, stars};
use serde_json::json;

/// Returns the controls that every game with undo has. `review` is the game's own control for
/// looking back on a finished round, and `routes` are its controls for a deal that has been finished
/// before. `shows_loss` highlights Undo.
pub(crate) fn attempt_controls<R: Rules>(
    attempt: &Attempt<R>,
    review: Option<Control>,
    routes: &[Control],
    shows_loss: bool,
    context: Context,
) -> Vec<Control> {
    let history = &attempt.history;
    let is_file = attempt.deal.mode() == Mode::File;
    let is_playtest = context.editing == Editing::Playtest;
    let is_result_closed = history.is_finished() && !attempt.shows_result();
    let continue_label = if is_playtest { Text::Edit } else { continue_label(attempt.deal) };
    let onward = Action::Confirm.with_label(continue_label).bright_if(true);
    let restart = Action::Restart.with_label(Text::Restart).enabled_if(history.can_restart());

    // The footer is full, so the routes take the places of buttons that can do nothing just now.
    let offers_routes = routes.iter().any(|route| route.is_enabled);
    let routes_at_start = offers_routes && history.entries().is_empty();
    let routes_at_result = offers_routes && attempt.shows_result();

    // Once the result's card is put away, its buttons take the place of Hint.
    let hint = Action::Hint.with_button(Text::Hint, Place::Footer);
    let mut controls = vec![
        hint.enabled_if(!history.is_finished()).shown_if(!is_result_closed && !routes_at_result),
    ];
    for control in review.into_iter().chain([onward]) {
        controls.push(control.at(Place::Footer).shown_if(is_result_closed));
    }
    controls.extend([
        Action::Undo
            .with_button(Text::Undo, Place::Footer)
            .enabled_if(history.can_undo())
            .bright_if(shows_loss)
            .shown_if(!routes_at_start),
        Action::Redo
            .with_button(Text::Redo, Place::Footer)
            .enabled_if(history.can_redo())
            .shown_if(!routes_at_start && !routes_at_result),
        restart.at(Place::Footer).shown_if(!routes_at_start),
    ]);
    for route in routes {
        let is_on_card =
            routes_at_result && review.is_some_and(|review| review.label == route.label);
        controls.push(
            route.at(Place::Footer).shown_if((routes_at_start || routes_at_result) && !is_on_card),
        );
    }
    if !is_file {
        controls.push(Action::ChooseDeal.with_button(Text::Choose, Place::Footer));
    }
    if context.editing != Editing::No {
        // The footer of a finished built-in level has no room for this button.
        let has_room = is_file || !history.is_finished();
        let edit = Action::Edit.with_button(Text::Edit, Place::Footer);
        controls.push(edit.bright_if(is_playtest).shown_if(has_room));
    }
    if is_playtest {
        controls.push(Action::Back.with_label(Text::Edit));
    }
    if attempt.shows_result() {
        let on_card = review.into_iter().chain([restart, onward]);
        controls.extend(on_card.map(|control| control.at(Place::Card)));
    }
    controls
}

/// Returns the controls that replay the player's best route and the best of all.
pub(crate) fn route_controls(screen: &dyn GameScreen, context: Context) -> [Control; 2] {
    [
        Action::MyRoute.with_label(Text::MyRoute).enabled_if(screen.my_best(context).is_some()),
        Action::BestRoute.with_label(Text::Watch).enabled_if(screen.was_ever_finished(context)),
    ]
}

/// What the message says of a result that was reached with hints.
pub(crate) fn helped_advice(deal: Deal) -> Text {
    match deal {
        Deal::Level(_) => Text::RetryFromChoose,
        Deal::Daily(_) | Deal::Expert(_) => Text::DailyKeepsMark,
        Deal::Classic { .. } | Deal::Random { .. } | Deal::File(_) => Text::RetryByOpening,
    }
}

/// Labels the button that leaves a finished round. A file with its own targets has no next round.
fn continue_label(deal: Deal) -> Text {
    if deal == Deal::File(None) { Text::Menu } else { Text::Next }
}

/// Returns the effect that leads on from a finished deal.
pub(crate) fn continue_after(game: Game, deal: Deal) -> Effect {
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

/// Closes the result card if it is shown, and otherwise quits.
pub(crate) fn close_result_or_quit<R: Rules>(attempt: &mut Attempt<R>) -> Vec<Effect> {
    if !attempt.shows_result() {
        return vec![Effect::Quit];
    }
    attempt.is_result_closed = true;
    Vec::new()
}

/// Lays out the buttons of the bars, and of the result if that is shown.
pub(crate) fn attempt_buttons(controls: &[Control], bars: &Bars, context: Context) -> Vec<Button> {
    let footer = context.buttons(controls, Place::Footer);
    let on_card = context.buttons(controls, Place::Card);
    if on_card.is_empty() || !bars.is_upright {
        let bar_buttons = bars.buttons(footer, Align::Centre, context);
        return [bar_buttons, stack_on_card(bars.panel, on_card)].concat();
    }
    // An upright card has no room for its buttons, so they take the footer.
    let corner = Rect::new(
        bars.panel.right() - 8 - MIN_TOUCH_SIZE,
        bars.panel.y + 8,
        MIN_TOUCH_SIZE,
        MIN_TOUCH_SIZE,
    );
    let mut buttons = bars.buttons(on_card, Align::Centre, context);
    buttons.push(Button::new("x".into(), Action::Back).at(corner));
    buttons
}

/// Draws the stars on a result card, above the figures that earned them.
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

/// Returns what is copied along with a round's code, such as "★★☆ 40/36".
pub(crate) fn share_score(deal: Deal, score: Option<Score>) -> Sharing {
    let words = |score: Score| {
        let stars: String =
            (1..=3).map(|star| if star <= score.stars() { '★' } else { '☆' }).collect();
        format!("{stars} {}/{}", score.moves, score.par)
    };
    Sharing { deal, result: score.map(words), helped: score.is_some_and(|score| score.helped) }
}

/// Sets the `result` and the `hint` of the state line, in a game in which the smiley walks. Each is
/// null except on the line of the input that caused it.
pub(crate) fn describe_walk_events(line: &mut StateLine, events: &[Event], context: Context) {
    line.set("result", ());
    line.set("hint", ());
    for event in events {
        match *event {
            Event::Cleared(_, score) | Event::Reopened(score) => {
                // A par of 0 stands for one that is not known.
                let par = (score.par > 0).then_some(score.par);
                let mut result = json!({"steps": score.moves, "par": par, "stars": score.stars()});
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
