//! The calendar in which the player picks a daily puzzle.

use super::month::Month;
use super::picker_heading;
use crate::base::date::Date;
use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use crate::screens::screen::{Dialog, Effect};
use crate::ui::button::{Button, Look};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::palette::Ink;

/// The modes that have a tab, in the order of the tabs.
const MODES: [Mode; 2] = [Mode::Daily, Mode::Expert];

pub(crate) struct Calendar {
    game: Game,
    mode: Mode,
    month: Month,
}

impl Calendar {
    pub(crate) fn new(game: Game, mode: Mode, today: Date) -> Self {
        Self { game, mode, month: Month::of(today) }
    }
}

impl Dialog for Calendar {
    fn name(&self) -> &'static str {
        "calendar"
    }

    fn heading(&self, context: Context) -> String {
        picker_heading(self.game, self.mode, context.lang)
    }

    fn frame(&self, screen: Rect) -> DialogFrame {
        DialogFrame::new(screen, (480, 440), 470)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let mut buttons = self.month.paging_buttons(frame.body, context);
        for (date, place) in self.month.days(frame.body, context) {
            let Some(deal) = self.mode.on(date) else { continue };
            buttons.push(
                Button::new(date.day.to_string(), Action::Start(self.game, deal))
                    .at(place)
                    .with_look(Look::Day(context.records.stars(self.game).of(deal)))
                    .enabled_if(date <= context.today)
                    .default_if(date == context.today),
            );
        }
        let tab = |(page, mode): (usize, Mode)| {
            Button::new(context.translate(mode.name()), Action::ShowPage(page))
                .stacked()
                .bright_if(mode == self.mode)
        };
        let mut foot: Vec<Button> = MODES.into_iter().enumerate().map(tab).collect();
        foot.push(context.button(Action::Back, Text::Close));
        [buttons, frame.footer_buttons(foot)].concat()
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        self.month.draw_headings(canvas, frame.body, context);
        let tip = if self.mode == Mode::Daily { Text::DailyTip } else { Text::ExpertTip };
        canvas.write(
            &context.translate(tip),
            frame.body.below(frame.body.h - 18),
            Ink::Grey.pen().centred(),
        );
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::ShowPage(page) => self.mode = MODES[page],
            _ => self.month = self.month.after_paging(action).unwrap_or(self.month),
        }
        Vec::new()
    }
}
