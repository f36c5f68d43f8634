//! What every game with undo has on its screen: the same keys, the same buttons and the same result.

use super::bars::Bars;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, Mode};
use crate::model::action::Action;
use crate::model::attempt::Attempt;
use crate::model::control::{Control, Place};
use crate::model::event::{Event, StateLine};
use crate::model::history::Rules;
use crate::model::score::Score;
use crate::screens::screen::GameScreen;
use crate::screens::screen::effects_of;
use crate::screens::screen::{Effect, Sharing};
use crate::ui::button::Button;
use crate::ui::button::GAP;
use crate::ui::button::Look;
use crate::ui::context::{Context, Editing};
use crate::ui::layout::grid_cell;
use crate::ui::lettering::Align;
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
    let is_in_pack = context.provenance.place_in_pack.is_some();
    let continue_label = match (is_playtest, is_in_pack) {
        (true, _) => Text::Edit,
        (false, true) => Text::Next,
        (false, false) => continue_label(attempt.deal),
    };
    let onward = Action::Confirm.with_label(continue_label).bright_if(true);

    // The footer has the same buttons from the start to the result, so that each keeps its place.
    let mut controls = vec![
        Action::Hint.with_button(Text::Hint, Place::Footer).enabled_if(!history.is_finished()),
        Action::Undo
            .with_button(Text::Undo, Place::Footer)
            .enabled_if(history.can_undo())
            .bright_if(shows_loss),
        Action::Redo.with_button(Text::Redo, Place::Footer).enabled_if(history.can_redo()),
        Action::Restart.with_button(Text::Restart, Place::Footer).enabled_if(history.can_restart()),
    ];
    if !is_file || is_in_pack {
        controls.push(Action::ChooseDeal.with_button(Text::Choose, Place::Footer));
    }
    // Only the games that have routes have an editor.
    if !routes.is_empty() && (is_file || attempt.deal.mode() == Mode::Level) {
        let edit = Action::Edit.with_button(Text::Edit, Place::Footer);
        let edit = edit.bright_if(is_playtest).enabled_if(context.editing != Editing::No);
        // A level that somebody has sent offers Keep first, and Edit once it is kept.
        let can_keep = context.provenance.can_keep;
        controls.push(edit.shown_if(!can_keep));
        if is_file && !is_playtest {
            controls
                .push(Action::Keep.with_button(Text::KeepLevel, Place::Footer).shown_if(can_keep));
        }
    }
    if is_playtest {
        controls.push(Action::Back.with_label(Text::Edit));
    }
    if is_result_closed {
        controls.push(
            Action::ShowResult.with_button(Text::Result, Place::InsteadOfHint).bright_if(true),
        );
    }

    let on_card = |control: Control| control.at(Place::Card).shown_if(attempt.shows_result());
    controls.extend(review.map(on_card));
    let offers_routes = routes.iter().any(|route| route.is_enabled);
    for &route in routes {
        let is_the_review = review.is_some_and(|review| review.label == route.label);
        controls.push(if history.entries().is_empty() {
            // Before the first move there is nothing to undo, redo or restart.
            route.at(Place::InsteadOfUndo).shown_if(offers_routes)
        } else {
            on_card(route).shown_if(offers_routes && !is_the_review)
        });
    }
    if !routes.is_empty() {
        controls.push(on_card(Action::CopySolution.with_label(Text::SendRoute)));
    }
    controls.push(on_card(onward));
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

/// Brings back the result card.
pub(crate) fn show_result<R: Rules>(attempt: &mut Attempt<R>) -> Vec<Effect> {
    attempt.is_result_closed = false;
    effects_of([Event::SceneChanged])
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
    let mut buttons =
        bars.buttons(context.buttons(controls, Place::Footer), Align::Centre, context);
    replace(&mut buttons, &[Action::Hint], context.buttons(controls, Place::InsteadOfHint));
    let rewinds = [Action::UndoStride, Action::RedoStride, Action::Restart];
    replace(&mut buttons, &rewinds, context.buttons(controls, Place::InsteadOfUndo));

    let on_card = context.buttons(controls, Place::Card);
    if !on_card.is_empty() && (bars.is_upright() || context.is_touch) {
        let corner = bars.card.inset(8).band(0, bars.button);
        buttons.push(
            context
                .sign_button("x", Action::Back, Text::CloseResult)
                .at(corner.indented(corner.w - bars.button)),
        );
    }
    buttons.extend(bars.card_buttons(bars.card, on_card));
    buttons
}

/// Puts some buttons in the place of the neighbouring ones that have the `replaced` actions.
fn replace(buttons: &mut Vec<Button>, replaced: &[Action], stand_ins: Vec<Button>) {
    if stand_ins.is_empty() {
        return;
    }
    let old: Vec<Button> =
        buttons.extract_if(.., |button| replaced.contains(&button.action)).collect();
    let (Some(first), Some(last)) = (old.first(), old.last()) else { return };
    let room = Rect {
        w: last.rect.right() - first.rect.x,
        h: last.rect.bottom() - first.rect.y,
        ..first.rect
    };
    let count = stand_ins.len() as i32;
    let grid = if first.rect.y == last.rect.y { Size::new(1, count) } else { Size::new(count, 1) };
    for (index, button) in stand_ins.into_iter().enumerate() {
        let rect = grid_cell(room, grid, index, GAP);
        // Where the key does not fit beside the label, the help still names it.
        let key = button.key.filter(|_| button.rect.w <= rect.w);
        let look = if key.is_some() { Look::Plain } else { Look::Stacked };
        buttons.push(Button { key, look, rect, ..button });
    }
}

/// Returns what is copied along with a round's code, such as "★★☆ 40/36".
pub(crate) fn share_score(deal: Deal, score: Option<Score>) -> Sharing {
    let words = |score: Score| {
        let stars: String =
            (1..=3).map(|star| if star <= score.stars() { '★' } else { '☆' }).collect();
        match score.par {
            0 => format!("{stars} {}", score.moves),
            par => format!("{stars} {}/{par}", score.moves),
        }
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
