//! The debrief: the player's route beside the best.

use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::rules::maze::review::digit_order;
use crate::rules::maze::solve::Solution;
use crate::screens::maze::overview::overview;
use crate::screens::maze::round::Round;
use crate::ui::canvas::Canvas;
use crate::ui::font;
use crate::ui::palette::Ink;

pub(super) fn draw(
    canvas: &mut Canvas,
    body: Rect,
    round: &Round,
    lost_at: Option<usize>,
    lang: Lang,
) {
    let Some(Solution { route: best, .. }) = &round.best else { return };
    let walked = round.attempt.history.moves();
    let sides = [
        (Text::YourRoute.translate_with(lang, &[&walked.len()]), &walked, lost_at),
        (
            Text::BestRoute.translate_with(lang, &[&round.par_name().translate(lang), &best.len()]),
            best,
            None,
        ),
    ];
    for ((heading, route, lost_at), column) in sides.into_iter().zip(0..) {
        let side = body.column(column, 2, 8);
        canvas.write(
            &heading,
            side.band(4, 32),
            Ink::Cream.pen().centred().enlarged(if 2 * font::width(&heading) <= side.w {
                2
            } else {
                1
            }),
        );
        overview(canvas, side.band(42, 276), round.maze(), route, lost_at);
        if round.maze().has_few_digits() {
            let order: Vec<String> =
                digit_order(round.maze(), route).iter().map(u16::to_string).collect();
            canvas.write(&order.join(" > "), side.band(324, 18), Ink::Grey.pen().centred());
        }
    }
    let (verdict, ink) = match lost_at {
        Some(step) => (Text::LostParAt.translate_with(lang, &[&step]), Ink::Orange),
        None if round.par_name() == Text::Par && walked.len() == best.len() => {
            (Text::KeptPar.translate(lang), Ink::Yellow)
        }
        None => (Text::TooManyToTell.translate(lang), Ink::Grey),
    };
    canvas.write(&verdict, body.band(356, 20), ink.pen().centred());
}
