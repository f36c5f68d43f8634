//! The calendar in which the player picks a daily puzzle.

use super::month::Month;
use super::picker_heading;
use crate::base::date::Date;
use crate::base::text::Text;
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use crate::screens::dialogs::month::MonthLayout;
use crate::screens::screen::{Dialog, DrawState, Effect};
use crate::ui::button::{Button, Look};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::display::Shape;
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

    fn opener(&self) -> Option<Action> {
        Some(Action::Choose(self.game, self.mode))
    }

    fn describe(&self, context: Context) -> Description {
        let mut description = Description::new(picker_heading(self.game, self.mode, context.lang));
        self.month.describe(&mut description, context);
        let tip = if self.mode == Mode::Daily { Text::DailyTip } else { Text::ExpertTip };
        description.add(Role::Note, context.translate(tip));
        description
    }

    fn frame(&self, context: Context) -> DialogFrame {
        let width = if context.shape() == Shape::Sideways { 704 } else { 456 };
        DialogFrame::new(context, width, MonthLayout::height(context)).widened_for(7, context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let layout = MonthLayout::new(frame, frame.body, context);
        let mut buttons = self.month.paging_buttons(&layout, context);
        for (date, place) in self.month.days(&layout) {
            let Some(deal) = self.mode.on(date) else { continue };
            buttons.push(
                Button::new(date.day.to_string(), Action::Start(self.game, deal))
                    .named(self.month.name_of_day(date, context))
                    .at(place)
                    .with_look(Look::Day(
                        context.records.stars(self.game).of(deal),
                        context.is_begun(self.game, deal),
                    ))
                    .enabled_if(date <= context.today)
                    .default_if(date == context.today),
            );
        }
        let tab = |(page, mode): (usize, Mode)| {
            Button::new(context.translate(mode.name()), Action::ShowPage(page))
                .stacked()
                .chosen_if(mode == self.mode)
        };
        let mut foot: Vec<Button> = MODES.into_iter().enumerate().map(tab).collect();
        foot.push(context.button(Action::Back, Text::Close));
        [buttons, frame.footer_buttons(foot)].concat()
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        context: Context,
        draw_state: DrawState,
    ) {
        let description = draw_state.description;
        let layout = MonthLayout::new(frame, frame.body, context);
        layout.draw_headings(canvas, description);
        canvas.write_wrapped(description.words(Role::Note), layout.note, Ink::Grey.pen().centred());
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::ShowPage(page) => self.mode = MODES[page],
            _ => self.month = self.month.after_paging(action).unwrap_or(self.month),
        }
        Vec::new()
    }
}
