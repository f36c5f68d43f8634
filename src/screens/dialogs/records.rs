//! The records and achievements.

use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::content::deal::Game;
use crate::model::action::Action;
use crate::model::records::{Achievement, Earned, Records};
use crate::screens::games::about;
use crate::screens::screen::{Dialog, Effect};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::layout::{FINGER, filling_a_row};
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

const ROW: i32 = 21;
const FIGURE_WIDTH: i32 = 80;

#[derive(Default)]
pub(crate) struct RecordsDialog {
    /// An upright screen has the achievements on a second page.
    page: usize,
}

impl Dialog for RecordsDialog {
    fn name(&self) -> &'static str {
        "records"
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::Records)
    }

    fn frame(&self, screen: Rect) -> DialogFrame {
        DialogFrame::whole(screen)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let tab = |(page, name)| {
            Button::new(context.translate(name), Action::ShowPage(page))
                .bright_if(page == self.page)
        };
        let tabs = [Text::Records, Text::Achievements]
            .into_iter()
            .enumerate()
            .filter(|_| frame.is_upright)
            .map(tab);
        [frame.with_close(Vec::new(), context), filling_a_row(frame.body.band(0, FINGER), tabs)]
            .concat()
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        let mut rest = if frame.is_upright { frame.body.below(FINGER + 8) } else { frame.body };
        if !frame.is_upright {
            let left = draw_table(canvas, rest.column(0, 2, 28), Game::Maze, context);
            draw_table(canvas, rest.column(1, 2, 28), Game::Canal, context);
            rest = rest.below(draw_table(canvas, left, Game::Harvest, context).y - rest.y);
        } else if self.page == 0 {
            for game in Game::ALL {
                rest = draw_table(canvas, rest, game, context);
            }
            return;
        }
        draw_achievements(canvas, rest, frame.is_upright, context.records, context.lang);
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        if let Action::ShowPage(page) = action {
            self.page = page;
        }
        Vec::new()
    }
}

/// Returns the room left below.
fn draw_table(canvas: &mut Canvas, table: Rect, game: Game, context: Context) -> Rect {
    let rows = (about(game).records)(context.records);
    let rest = table.below(ROW * (1 + rows.len() as i32) + 8);
    let heading =
        (about(game).name, [Text::Alone, Text::WithHints].map(|text| context.translate(text)));
    for ((label, figures), row) in [heading].into_iter().chain(rows).zip(0..) {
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
    rest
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
            room.band(28 + place / 2 * 42, 40).column(place % 2, 2, 28)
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
