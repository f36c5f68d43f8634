//! What stands in each dialog beside its buttons.

mod debrief;
mod help;
mod records;

use crate::app::layout::dialogs::{body, frame, heading, heading_rect, reading_rect};
use crate::app::{App, Dialog, SaveError};
use crate::base::date::Date;
use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::content::read::WallNumber;
use crate::screens::games::Screen;
use crate::screens::maze::overview::overview;
use crate::ui::canvas::Canvas;
use crate::ui::font;
use crate::ui::lettering::LINE_PITCH;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{panel, smiley, sum_with_icon};

pub(super) fn draw(canvas: &mut Canvas, app: &App, dialog: &Dialog) {
    let (lang, body) = (app.lang, body(dialog));
    panel(canvas, frame(dialog));
    canvas.write(&heading(dialog, lang), heading_rect(dialog).indented(2), Ink::Yellow.pen());
    canvas.fill(body.band(-5, 1), Ink::Dusk);
    let beside_close = Rect { w: body.w - 90, ..body.band(body.h + 8, 26) };
    let mut footnote =
        |text: Text| canvas.write(&text.translate(lang), beside_close, Ink::Grey.pen());
    match dialog {
        Dialog::Help(page) => help::draw(canvas, body, *page, &app.key_list(), app.context()),
        Dialog::Records => records::draw(canvas, body, &app.progress.records, lang),
        Dialog::Levels(game) => {
            footnote(Text::LevelsTip);
            let stars = app.progress.records.stars(*game).level_stars();
            let count = format!("{}/{}", stars.alone + stars.helped, 3 * game.levels().len());
            sum_with_icon(canvas, &count, Sprite::Star, heading_rect(dialog), Ink::Cream);
        }
        Dialog::Calendar(_, day) => {
            footnote(Text::DailyTip);
            draw_month(canvas, body, *day, lang);
        }
        Dialog::Sizes(_) => {}
        Dialog::Settings => {
            let unsaved = app
                .save_error
                .filter(|save_error| !matches!(save_error, SaveError::Restored | SaveError::Lost));
            let note =
                unsaved.map(|save_error| save_error.text().translate(lang)).unwrap_or_default();
            canvas.write_wrapped(&note, body.band(body.h - 38, 38), Ink::Orange.pen());
        }
        Dialog::Erase => {
            draw_remark(canvas, body, Sprite::FaceWince, &Text::EraseQuestion.translate(lang))
        }
        Dialog::Refusal(fault) => {
            let mut cause =
                fault.map_or_else(|| Text::CannotRead.translate(lang), |fault| fault.explain(lang));
            if let Some(first) = cause.get_mut(..1) {
                first.make_ascii_uppercase();
            }
            draw_remark(canvas, body, Sprite::FaceSad, &cause);
        }
        Dialog::WhichWall(_, readings) => {
            for (wall, maze) in WallNumber::BOTH.into_iter().zip(readings.iter()) {
                let room = reading_rect(body, wall);
                match maze {
                    Some(maze) => overview(canvas, room, maze, &[], None),
                    None => canvas.icon(Sprite::Cross, room.centre(), 4),
                }
            }
        }
        Dialog::Debrief(lost_at) => {
            if let Some(Screen::Maze(game)) = app.screen()
                && let Some(round) = game.finished()
            {
                debrief::draw(canvas, body, round, *lost_at, lang);
            }
        }
    }
}

/// The smiley, and what it has to say.
fn draw_remark(canvas: &mut Canvas, body: Rect, face: Sprite, text: &str) {
    smiley(canvas, Rect { w: 60, ..body }.centre(), face, None, 4);
    let room = body.indented(72);
    let spare = room.h - font::wrap(text, room.w).len() as i32 * LINE_PITCH;
    canvas.write_wrapped(text, room.below(spare.max(0) / 2), Ink::Cream.pen());
}

fn draw_month(canvas: &mut Canvas, body: Rect, day: Date, lang: Lang) {
    let names = Text::Months.translate(lang);
    let name = names.split(' ').nth(day.month as usize - 1).unwrap_or_default();
    let month = Text::Month.translate_with(lang, &[&day.year, &name]);
    canvas.write(&month, body.band(0, 22), Ink::Cream.pen().centred());
    for (name, column) in Text::Weekdays.translate(lang).split(' ').zip(0..) {
        canvas.write(name, body.band(27, 18).column(column, 7, 4), Ink::Grey.pen().centred());
    }
}
