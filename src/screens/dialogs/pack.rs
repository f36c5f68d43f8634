//! The list of the levels that came in one file or one paste.

use crate::base::text::Text;
use crate::model::action::Action;
use crate::model::event::StateLine;
use crate::model::pack::Pack;
use crate::screens::screen::{Dialog, Effect};
use crate::ui::button::{Button, GAP, Look};
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::font;
use serde_json::json;
use std::rc::Rc;

const PER_PAGE: usize = 5;

pub(crate) struct PackDialog {
    pack: Rc<Pack>,
    /// The level that has the focus at first.
    suggested: usize,
    page: usize,
}

impl PackDialog {
    pub(crate) fn new(pack: Rc<Pack>, suggested: usize) -> Self {
        Self { pack, suggested, page: suggested / PER_PAGE }
    }
}

impl Dialog for PackDialog {
    fn name(&self) -> &'static str {
        "pack"
    }

    fn opener(&self) -> Option<Action> {
        Some(Action::ShowPack)
    }

    fn describe(&self, context: Context) -> Description {
        let name = self.pack.name.clone().unwrap_or_else(|| context.translate(Text::Pack));
        let mut description = Description::new(font::shortened(&name, 200));
        let count = self.pack.levels.len();
        let solved = (0..count).filter(|&place| self.pack.stars(place, context.records).best() > 0);
        description.announce(
            Role::Counter,
            context.format(Text::LevelsSolved, &[&solved.count(), &count]),
        );
        let pages = count.div_ceil(PER_PAGE);
        description
            .announce(Role::Picture, context.format(Text::PageOf, &[&(self.page + 1), &pages]));
        description
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_list(context, 480, PER_PAGE as i32, GAP, 0)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let count = self.pack.levels.len();
        let first = self.page * PER_PAGE;
        let mut buttons = Vec::new();
        for (place, row) in (first..count.min(first + PER_PAGE)).zip(0..) {
            let rect = frame.list_row(row, GAP);
            let label = format!("{}. {}", place + 1, self.pack.caption(place, context.lang));
            let button =
                Button::new(font::shortened(&label, rect.w - 72), Action::PlayInPack(place))
                    .named(label);
            let look = Look::Starred(self.pack.stars(place, context.records));
            buttons.push(button.at(rect).with_look(look).default_if(place == self.suggested));
        }
        let turn = |sign, name, to: usize, is_enabled: bool| {
            context.sign_button(sign, Action::GoToPage(to), name).stacked().enabled_if(is_enabled)
        };
        buttons.extend(frame.footer_buttons([
            turn("<", Text::PreviousPage, self.page.wrapping_sub(1), self.page > 0),
            turn(">", Text::NextPage, self.page + 1, first + PER_PAGE < count),
            context.button(Action::Back, Text::Close),
        ]));
        buttons
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        if let Action::GoToPage(page) = action {
            self.page = page;
        }
        Vec::new()
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn report(&self, line: &mut StateLine, context: Context) {
        let describe = |place: usize| {
            let credit = &self.pack.levels[place].credit;
            let stars = self.pack.stars(place, context.records).best();
            json!({"name": credit.name, "author": credit.author, "stars": stars})
        };
        line.set("pack", (0..self.pack.levels.len()).map(describe).collect::<Vec<_>>());
    }
}
