//! The records and achievements.

use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::content::deal::Game;
use crate::model::records::{Achievement, Earned, Records, Split};
use crate::screens::games::about;
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

const ROW: i32 = 21;
const FIGURE_WIDTH: i32 = 80;

pub(super) fn draw(canvas: &mut Canvas, body: Rect, records: &Records, lang: Lang) {
    for game in Game::ALL {
        let table = body.column(game as i32, 2, 28);
        let heading =
            (about(game).name, [Text::Alone, Text::WithHints].map(|text| text.translate(lang)));
        for ((label, figures), row) in [heading].into_iter().chain(rows(records, game)).zip(0..) {
            let line = table.band(ROW * row, ROW);
            let [label_ink, figure_ink] =
                if row == 0 { [Ink::Yellow, Ink::Grey] } else { [Ink::Grey, Ink::Cream] };
            canvas.write(
                &label.translate(lang),
                Rect { w: line.w - 2 * FIGURE_WIDTH, ..line },
                label_ink.pen(),
            );
            for (figure, from_right) in figures.iter().zip([2, 1]) {
                let room =
                    Rect { w: FIGURE_WIDTH, ..line.indented(line.w - from_right * FIGURE_WIDTH) };
                canvas.write(figure, room, figure_ink.pen().right());
            }
        }
    }
    draw_achievements(canvas, body.below(6 * ROW + 12), records, lang);
}

fn rows(records: &Records, game: Game) -> Vec<(Text, [String; 2])> {
    let counts = |split: Split| [split.alone, split.helped].map(|count| count.to_string());
    let percent = |part: u32, whole: u32| {
        (100 * u64::from(part))
            .checked_div(whole.into())
            .map_or("-".into(), |share| format!("{share}%"))
    };
    let (at_par, rounds, stars) = (records.maze_at_par, records.maze_rounds, records.stars(game));
    let mut rows = match game {
        Game::Maze => vec![
            (Text::Rounds, counts(rounds)),
            (
                Text::AtPar,
                [percent(at_par.alone, rounds.alone), percent(at_par.helped, rounds.helped)],
            ),
        ],
        Game::Canal => vec![
            (Text::Rounds, counts(records.canal_rounds)),
            (Text::Wins, counts(records.canal_wins)),
            (Text::MostCoins, counts(records.most_coins)),
        ],
    };
    rows.extend([
        (Text::LevelStars, counts(stars.level_stars())),
        (Text::DailiesDone, counts(stars.dailies_done())),
    ]);
    rows
}

fn draw_achievements(canvas: &mut Canvas, room: Rect, records: &Records, lang: Lang) {
    canvas.fill(room.band(0, 1), Ink::Dusk);
    canvas.write(&Text::Achievements.translate(lang), room.band(6, ROW), Ink::Yellow.pen());
    for (achievement, place) in Achievement::ALL.into_iter().zip(0..) {
        let (name, how) = achievement.texts();
        let cell = room.band(34 + place / 2 * 52, 44).column(place % 2, 2, 28);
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
