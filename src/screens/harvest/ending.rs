//! The ending of any game, and of Harvest's first act: water runs round a heart, and all nine digits ripen.

use super::board::{draw_fruit, draw_seedling};
use super::ground;
use super::piece_art::PieceArt;
use super::place::Place;
use super::view::HarvestView;
use crate::base::text::Text;
use crate::content::chapters::Finale;
use crate::content::deal::Game;
use crate::content::harvest_file::read_level;
use crate::rules::harvest::field::{Ground, HarvestLevel};
use crate::screens::play::card::draw_star_sums;
use crate::screens::screen::{Dialog, DrawState};
use crate::ui::animations::{Animation, burst, confetti};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::display::Shape;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::smiley;

const FIELD: &str = include_str!("../../../assets/art/harvest-ending.txt");
/// The fraction of the animation during which the water runs. The rest is the celebration.
const FLOW_FRACTION: f32 = 0.55;

pub(crate) struct Ending {
    game: Game,
    name: Text,
    finale: Finale,
    field: HarvestLevel,
}

impl Ending {
    pub(crate) fn of(game: Game, name: Text, finale: Finale) -> Self {
        Self { game, name, finale, field: read_level(FIELD).expect("the golden frames show it") }
    }

    fn art(&self, view: HarvestView, progress: f32) -> Canvas {
        let field = &self.field;
        let ripple = (progress * 60.0) as i32;
        let water = field.water(&field.start);
        let mut art = ground::draw(field, view, Place::plain(), ripple);
        let front =
            progress / FLOW_FRACTION * water.0.last().map_or(0, |stream| stream.depth) as f32;
        for stream in &water.0 {
            let plot = view.plot(stream.cell);
            let past = front - stream.depth as f32;
            if stream.fills
                && let Ground::Stone(piece) = field.ground(stream.cell)
            {
                PieceArt { water: Some((stream.way, past)), ripple, ..PieceArt::dry(piece, true) }
                    .draw(&mut art, plot);
            }
            match field.digit_at(&field.start, stream.cell).map(|index| field.digits[index].value) {
                Some(value) if past < 0.0 => draw_seedling(&mut art, value, plot.centre()),
                Some(value) => draw_fruit(
                    &mut art,
                    value,
                    plot.centre().moved(0, -hop(progress, value.into())),
                ),
                None => continue,
            }
            if (0.0..2.0).contains(&past) {
                burst(&mut art, plot.centre(), view.side, past / 2.0, Ink::Lime);
            }
        }
        let face = if progress < FLOW_FRACTION { Sprite::FaceSmile } else { Sprite::FaceJoy };
        smiley(
            &mut art,
            view.plot(field.start.player()).centre().moved(0, 24 - 2 * hop(progress, 0)),
            face,
            None,
            3,
        );
        art
    }
}

/// Returns how high a dancer is during the celebration. `beat` puts the dancers out of step.
fn hop(progress: f32, beat: i32) -> i32 {
    let is_dancing = (FLOW_FRACTION..1.0).contains(&progress);
    if is_dancing { (5.0 * (progress * 70.0 + beat as f32).sin().abs()) as i32 } else { 0 }
}

impl Dialog for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn describe(&self, context: Context) -> Description {
        let (heading, thanks) = match self.finale {
            Finale::FirstAct => (Text::FirstActEnds, context.translate(Text::SecondActAwaits)),
            Finale::WholeGame => {
                (Text::TheEnd, context.format(Text::Thanks, &[&context.translate(self.name)]))
            }
        };
        let mut description = Description::of_remark(context.translate(heading), thanks);
        description.add_star_sums(self.game, context);
        description
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::whole(context)
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        draw_state: DrawState,
    ) {
        let progress = draw_state.animations.progress(&Animation::Finale).unwrap_or(1.0);
        let room =
            frame.body.band(0, frame.body.h - if frame.shape != Shape::Wide { 48 } else { 0 });
        // The hedge may lie outside the picture.
        let view = HarvestView::new(&self.field, room.inset(-8), room);
        view.show(canvas, &self.art(view, progress));
        for (column, delay) in [(0, 0.0), (2, 0.12), (1, 0.24)] {
            let flight = (progress - FLOW_FRACTION - delay) / 0.2;
            if flight < 1.0 {
                confetti(canvas, room.column(column, 3, 0).centre(), room, flight);
            }
        }
        let thanks = draw_state.description.words(Role::Message);
        if frame.shape != Shape::Wide {
            canvas.write_block(thanks, frame.body.below(room.h), Ink::Cream.pen().centred());
        } else {
            frame.draw_footnote(canvas, thanks);
        }
        draw_star_sums(canvas, frame.heading, draw_state.description);
    }
}
