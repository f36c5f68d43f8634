//! The dialog that shows the records, the achievements and the dailies that have been done.

use super::month::Month;
use crate::base::date::Date;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use crate::model::records::{Achievement, Earned, Records};
use crate::model::streak::streaks;
use crate::screens::about::RecordRow;
use crate::screens::dialogs::month::MonthLayout;
use crate::screens::games::about;
use crate::screens::play::card::draw_level_progress;
use crate::screens::screen::{Dialog, DrawState, Effect};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Passage, Role};
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::layout::grid_cell;
use crate::ui::naming::deal_state;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{begun_mark, small_stars};
use std::cmp::Ordering;

const ROW_HEIGHT: i32 = 19;
const FIGURE_WIDTH: i32 = 80;

const PAGES: [Text; 3] = [Text::Records, Text::Achievements, Text::DailiesDone];
const RECORDS_PAGE: usize = 0;
const ACHIEVEMENTS_PAGE: usize = 1;
const DAILIES_PAGE: usize = 2;
/// The dailies that can each earn a star on a day of the calendar, in the order of their stars.
const DAILIES: [(Game, Mode); 4] = [
    (Game::Maze, Mode::Daily),
    (Game::Canal, Mode::Daily),
    (Game::Maze, Mode::Expert),
    (Game::Canal, Mode::Expert),
];

pub(crate) struct RecordsDialog {
    /// An index into [`PAGES`].
    page: usize,
    month: Month,
}

impl RecordsDialog {
    pub(crate) fn new(today: Date) -> Self {
        Self { page: RECORDS_PAGE, month: Month::of(today) }
    }

    pub(crate) fn at_the_dailies(today: Date) -> Self {
        Self { page: DAILIES_PAGE, ..Self::new(today) }
    }

    fn describe_dailies(&self, description: &mut Description, context: Context) {
        let lang = context.lang;
        self.month.describe(description, context);
        let (current, longest) = streaks(context.records, context.today);
        description.announce(Role::Message, context.format(Text::Streak, &[&current, &longest]));
        description.add_phrase(Text::CalendarKey, context).read_as(String::new());
        for date in self.month.dates() {
            let played = DAILIES.into_iter().filter_map(|(game, mode)| {
                let deal = mode.on(date)?;
                let (best, is_begun) =
                    (context.records.stars(game).of(deal), context.is_begun(game, deal));
                let name = context.format(
                    Text::Aside,
                    &[&context.translate(about(game).name), &context.translate(mode.name())],
                );
                (best.best() > 0 || is_begun)
                    .then(|| lang.list(&[name, deal_state(best, is_begun, lang)]))
            });
            let played = lang.long_list(played.collect());
            if !played.is_empty() {
                description.add(Role::Picture, self.month.name_of_day(date, context)).then(played);
            }
        }
    }

    fn draw_dailies(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        description: &Description,
        context: Context,
    ) {
        let layout = MonthLayout::new(frame, frame.under_tabs(), context);
        let month = self.month;
        layout.draw_headings(canvas, description);
        for (date, place) in month.days(&layout) {
            let background = match date.cmp(&context.today) {
                Ordering::Less => Ink::Dusk,
                Ordering::Equal => Ink::DeepWater,
                Ordering::Greater => Ink::Night,
            };
            canvas.rounded(place, 1, background);
            canvas.write(&date.day.to_string(), place.band(0, 17), Ink::Grey.pen().centred());
            for (index, (game, mode)) in DAILIES.into_iter().enumerate() {
                let Some(deal) = mode.on(date) else { continue };
                let best = context.records.stars(game).of(deal);
                let spots = place.below(17).middle(place.w.min(48), 20);
                let spot = grid_cell(spots, Size::new(2, 2), index, 0).centre();
                if best.best() > 0 {
                    small_stars(canvas, spot, best);
                } else if context.is_begun(game, deal) {
                    begun_mark(canvas, spot);
                }
            }
        }
        let streak = description.words(Role::Message);
        let below = canvas.write_wrapped(streak, layout.note, Ink::Yellow.pen().centred());
        canvas.write_wrapped(
            description.phrase(Text::CalendarKey),
            below,
            Ink::Grey.pen().centred(),
        );
    }
}

impl Dialog for RecordsDialog {
    fn name(&self) -> &'static str {
        "records"
    }

    fn opener(&self) -> Option<Action> {
        Some(Action::Records)
    }

    fn describe(&self, context: Context) -> Description {
        let mut description = Description::new(context.translate(Text::Records));
        match self.page {
            DAILIES_PAGE => self.describe_dailies(&mut description, context),
            ACHIEVEMENTS_PAGE => describe_achievements(&mut description, context),
            _ => Game::ALL
                .into_iter()
                .for_each(|game| describe_game(&mut description, game, context)),
        }
        description
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_pages(context).widened_for(7, context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let tab = |(page, name)| {
            Button::new(context.translate(name), Action::ShowPage(page))
                .chosen_if(page == self.page)
        };
        let tabs = PAGES.into_iter().enumerate().map(tab);
        let mut buttons = frame.with_close(Vec::new(), context);
        buttons[0].is_default = true;
        buttons.extend(frame.tabs(tabs));
        if self.page == DAILIES_PAGE {
            buttons.extend(
                self.month
                    .paging_buttons(&MonthLayout::new(frame, frame.under_tabs(), context), context),
            );
        }
        buttons
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        context: Context,
        draw_state: DrawState,
    ) {
        let description = draw_state.description;
        let mut rest = frame.under_tabs();
        match self.page {
            DAILIES_PAGE => self.draw_dailies(canvas, frame, description, context),
            ACHIEVEMENTS_PAGE => {
                draw_achievements(canvas, rest, frame.is_upright(), context.records, description)
            }
            _ if frame.is_upright() => {
                for game in Game::ALL {
                    rest = draw_game(canvas, rest, game, description, context);
                }
            }
            _ => {
                let left =
                    draw_game(canvas, rest.column(0, 2, 28), Game::Maze, description, context);
                let right =
                    draw_game(canvas, rest.column(1, 2, 28), Game::Canal, description, context);
                draw_game(
                    canvas,
                    rest.below(left.y.max(right.y) + 8 - rest.y),
                    Game::Harvest,
                    description,
                    context,
                );
            }
        }
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::ShowPage(page) => self.page = page,
            _ => self.month = self.month.after_paging(action).unwrap_or(self.month),
        }
        Vec::new()
    }
}

/// Adds what the player has done in one game, and leaves out what they have not. The first row is
/// the game's name, with the heads of the columns if any figure was reached with hints.
fn describe_game(description: &mut Description, game: Game, context: Context) {
    let lang = context.lang;
    let rows: Vec<RecordRow> =
        (about(game).records)(context.records).into_iter().flatten().collect();
    let name = context.translate(about(game).name);
    let columns = [Text::Alone, Text::WithHints].map(|text| context.translate(text));
    let head = description.add(Role::RowOf(game), name.clone()).read_as(name);
    if rows.iter().any(|(_, [_, helped])| !helped.is_empty()) {
        head.then(&columns[0]).then(&columns[1]);
    }
    if rows.is_empty() {
        description.add(Role::RowOf(game), context.translate(Text::NotPlayedYet));
        return;
    }
    description.add_level_progress(game, context);
    for (label, [alone, helped]) in rows {
        let label = context.translate(label);
        let aside = |figure: &str, column: &String| {
            if figure.is_empty() {
                String::new()
            } else {
                context.format(Text::Aside, &[&figure, column])
            }
        };
        let figures = if helped.is_empty() {
            alone.clone()
        } else {
            lang.list(&[aside(&alone, &columns[0]), aside(&helped, &columns[1])])
        };
        let reading = lang.labelled(&label, &figures);
        description.add(Role::RowOf(game), label).then(alone).then(helped).read_as(reading);
    }
}

/// Draws one game's table, and returns the room left below.
fn draw_game(
    canvas: &mut Canvas,
    room: Rect,
    game: Game,
    description: &Description,
    context: Context,
) -> Rect {
    let mut rows = description.all(Role::RowOf(game));
    let Some(head) = rows.next() else { return room };
    let draw_row = |canvas: &mut Canvas, line: Rect, row: &Passage, [label, figure]: [Ink; 2]| {
        canvas.write(row.words(), Rect { w: line.w - 2 * FIGURE_WIDTH, ..line }, label.pen());
        // Without a column for hints, the figures move to the right edge.
        let shift = if head.parts.len() > 1 { 0 } else { FIGURE_WIDTH };
        let columns = line.indented(line.w - 2 * FIGURE_WIDTH).moved(shift, 0);
        canvas.write(row.part(1), columns.column(0, 2, 0), figure.pen().right());
        canvas.write(row.part(2), columns.column(1, 2, 0), Ink::Foam.pen().right());
    };
    draw_row(canvas, room.band(0, ROW_HEIGHT), head, [Ink::Yellow, Ink::Grey]);
    let has_played = description.find(Role::ProgressOf(game)).is_some();
    draw_level_progress(canvas, room.band(ROW_HEIGHT, 28), game, description, context);
    let mut rest = room.below(ROW_HEIGHT + if has_played { 32 } else { 0 });
    for row in rows {
        draw_row(canvas, rest.band(0, ROW_HEIGHT), row, [Ink::Grey, Ink::Cream]);
        rest = rest.below(ROW_HEIGHT);
    }
    rest.below(if has_played { 6 } else { 8 })
}

/// Adds an entry for each achievement: its name, how it is earned, and whether hints have helped.
fn describe_achievements(description: &mut Description, context: Context) {
    for achievement in Achievement::ALL {
        let (name, how) = achievement.texts();
        let (name, how) = (context.translate(name), context.translate(how));
        let (state, ink, note) = match context.records.earned(achievement) {
            Earned::No => (Text::NotEarned, Ink::Grey, String::new()),
            Earned::Helped => (Text::Earned, Ink::Cream, context.translate(Text::Helped)),
            Earned::Alone => (Text::Earned, Ink::Cream, String::new()),
        };
        let reading = context
            .lang
            .labelled(&name, &context.lang.list(&[&how, &context.translate(state), &note]));
        description.add(Role::Entry, name).then(how).then(note).in_ink(ink).read_as(reading);
    }
}

fn draw_achievements(
    canvas: &mut Canvas,
    room: Rect,
    is_upright: bool,
    records: &Records,
    description: &Description,
) {
    for ((achievement, entry), place) in
        Achievement::ALL.into_iter().zip(description.all(Role::Entry)).zip(0..)
    {
        let cell = if is_upright {
            room.band(place * (room.h / 8).min(54), 40)
        } else {
            room.band(16 + place / 2 * 64, 40).column(place % 2, 2, 28)
        };
        let star = match records.earned(achievement) {
            Earned::No => Sprite::StarEmpty,
            Earned::Helped => Sprite::StarHelped,
            Earned::Alone => Sprite::Star,
        };
        canvas.icon(star, cell.corner().moved(14, 20), 2);
        let words = cell.indented(36);
        let rest = canvas.write_first(entry.words(), words.band(0, ROW_HEIGHT), entry.ink.pen());
        canvas.write(entry.part(2), rest.indented(8), Ink::Foam.pen());
        canvas.write(entry.part(1), words.band(ROW_HEIGHT - 1, ROW_HEIGHT), Ink::Grey.pen());
    }
}
