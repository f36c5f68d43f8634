//! What stands in each dialog beside its buttons.

mod debrief;
mod help;
mod records;

use super::canvas::Canvas;
use super::maze::overview::overview;
use super::palette::Ink;
use super::widgets::panel;
use crate::app::layout::dialogs::{body, frame, heading, heading_rect, reading_rect};
use crate::app::{App, Dialog, Play, Trouble};
use crate::date::Date;
use crate::geometry::Rect;
use crate::maze::read::WallNumber;
use crate::text::{Lang, Text};

pub(super) fn draw(canvas: &mut Canvas, app: &App, dialog: &Dialog) {
    let (lang, body) = (app.lang, body(dialog));
    panel(canvas, frame(dialog));
    canvas.write(&heading(dialog, lang), heading_rect(dialog).indented(2), Ink::Yellow.pen());
    canvas.fill(body.band(-5, 1), Ink::Dusk);
    let beside_close = Rect { w: body.w - 90, ..body.band(body.h + 8, 26) };
    let mut footnote = |text: Text| canvas.write(&text.say(lang), beside_close, Ink::Grey.pen());
    match dialog {
        Dialog::Help(page) => help::draw(canvas, body, *page, lang),
        Dialog::Records => records::draw(canvas, body, &app.progress.records, lang),
        Dialog::Levels(_) => footnote(Text::LevelsTip),
        Dialog::Calendar(_, day) => {
            footnote(Text::DailyTip);
            draw_month(canvas, body, *day, lang);
        }
        Dialog::Sizes(_) => {}
        Dialog::Settings => {
            let unsaved =
                app.trouble.filter(|trouble| !matches!(trouble, Trouble::Restored | Trouble::Lost));
            let note = unsaved.map(|trouble| trouble.text().say(lang)).unwrap_or_default();
            canvas.write_wrapped(&note, body.band(body.h - 38, 38), Ink::Orange.pen());
        }
        Dialog::Erase => {
            _ = canvas.write_wrapped(
                &Text::EraseQuestion.say(lang),
                body.inset(4),
                Ink::Cream.pen(),
            )
        }
        Dialog::Refusal(fault) => {
            let mut cause =
                fault.map_or_else(|| Text::CannotRead.say(lang), |fault| fault.explain(lang));
            if let Some(first) = cause.get_mut(..1) {
                first.make_ascii_uppercase();
            }
            canvas.write_wrapped(&cause, body.inset(4), Ink::Cream.pen());
        }
        Dialog::WhichWall(_, readings) => {
            for (wall, maze) in WallNumber::BOTH.into_iter().zip(readings.iter()) {
                let room = reading_rect(body, wall);
                match maze {
                    Some(maze) => overview(canvas, room, maze, &[], None),
                    None => canvas.icon("cross", room.centre(), 4),
                }
            }
        }
        Dialog::Debrief(lost_at) => {
            if let Some(Play::Maze(game)) = app.play()
                && let Some(round) = game.finished()
            {
                debrief::draw(canvas, body, round, *lost_at, lang);
            }
        }
    }
}

fn draw_month(canvas: &mut Canvas, body: Rect, day: Date, lang: Lang) {
    let month = Text::Month.with(lang, &[&day.year, &format!("{:02}", day.month)]);
    canvas.write(&month, body.band(0, 22), Ink::Cream.pen().centred());
    for (name, column) in Text::Weekdays.say(lang).split(' ').zip(0..) {
        canvas.write(name, body.band(27, 18).column(column, 7, 4), Ink::Grey.pen().centred());
    }
}
