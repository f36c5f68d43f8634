//! The records and achievements.

use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::{Lang, Text};
use crate::content::deal::Game;
use crate::model::records::{Achievement, Earned, Records};
use crate::screens::games::about;
use crate::screens::screen::Dialog;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

const ROW: i32 = 21;
const FIGURE_WIDTH: i32 = 80;
const TABLE_HEIGHT: i32 = 6 * ROW;

pub(crate) struct RecordsDialog;

impl Dialog for RecordsDialog {
    fn name(&self) -> &'static str {
        "records"
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::Records)
    }

    fn frame(&self, screen: Rect) -> DialogFrame {
        DialogFrame::new(screen, (600, 420), 632)
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        let (games, body) = (Game::ALL.len() as i32, frame.body);
        let grid = if frame.is_upright { Size::new(games, 1) } else { Size::new(1, games) };
        let tables = body.band(0, grid.rows * TABLE_HEIGHT);
        for (index, game) in Game::ALL.into_iter().enumerate() {
            draw_table(
                canvas,
                grid_cell(tables, grid, index, if frame.is_upright { 0 } else { 28 }),
                game,
                context,
            );
        }
        draw_achievements(
            canvas,
            body.below(tables.h + 12),
            frame.is_upright,
            context.records,
            context.lang,
        );
    }
}

fn draw_table(canvas: &mut Canvas, table: Rect, game: Game, context: Context) {
    let heading =
        (about(game).name, [Text::Alone, Text::WithHints].map(|text| context.translate(text)));
    for ((label, figures), row) in
        [heading].into_iter().chain((about(game).records)(context.records)).zip(0..)
    {
        let line = table.band(ROW * row, ROW);
        let [label_ink, figure_ink] =
            if row == 0 { [Ink::Yellow, Ink::Grey] } else { [Ink::Grey, Ink::Cream] };
        canvas.write(
            &context.translate(label),
            Rect { w: line.w - 2 * FIGURE_WIDTH, ..line },
            label_ink.pen(),
        );
        for (figure, from_right) in figures.iter().zip([2, 1]) {
            canvas.write(
                figure,
                Rect { w: FIGURE_WIDTH, ..line.indented(line.w - from_right * FIGURE_WIDTH) },
                figure_ink.pen().right(),
            );
        }
    }
}

fn draw_achievements(
    canvas: &mut Canvas,
    room: Rect,
    is_upright: bool,
    records: &Records,
    lang: Lang,
) {
    canvas.fill(room.band(0, 1), Ink::Dusk);
    canvas.write(&Text::Achievements.translate(lang), room.band(6, ROW), Ink::Yellow.pen());
    for (achievement, place) in Achievement::ALL.into_iter().zip(0..) {
        let (name, how) = achievement.texts();
        let cell = if is_upright {
            room.band(27 + place * 40, 40)
        } else {
            room.band(34 + place / 2 * 52, 44).column(place % 2, 2, 28)
        };
        let (star, ink, note) = match records.earned(achievement) {
            Earned::No => (Sprite::StarEmpty, Ink::Grey, String::new()),
            Earned::Helped => (Sprite::StarHelped, Ink::Cream, Text::Helped.translate(lang)),
            Earned::Alone => (Sprite::Star, Ink::Cream, String::new()),
        };
        canvas.icon(star, cell.corner().moved(14, 20), 2);
        let rest =
            canvas.write_first(&name.translate(lang), cell.indented(36).band(0, ROW), ink.pen());
        canvas.write(&note, rest.indented(8), Ink::Foam.pen());
        canvas.write(&how.translate(lang), cell.indented(36).band(ROW - 1, ROW), Ink::Grey.pen());
    }
}
