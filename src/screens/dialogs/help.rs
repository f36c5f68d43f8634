//! The help: a page on each game's rules, and the keys of the current mode.

use super::keys::KeyList;
use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::screens::about::HelpPage;
use crate::screens::games::HELP_PAGES;
use crate::screens::screen::{Dialog, DrawState, Effect};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::display::Shape;
use crate::ui::palette::Ink;

const KEYS_HEIGHT: i32 = 147;
const GESTURES: [Text; 5] =
    [Text::HelpSwipe, Text::HelpTap, Text::HelpDrag, Text::HelpHold, Text::HelpPinch];

pub(crate) struct Help {
    /// An index into [`HELP_PAGES`]. Unless the screen is wide, the keys have a page of their own, whose
    /// index is one past the last.
    page: usize,
    keys: KeyList,
}

impl Help {
    pub(crate) fn new(page: Option<&HelpPage>, keys: KeyList) -> Self {
        let page =
            page.and_then(|page| HELP_PAGES.iter().position(|other| other.title == page.title));
        Self { page: page.unwrap_or(0), keys }
    }

    /// A wide screen has no page for the keys, so it shows the last page of rules in its place.
    fn shown_page(&self, frame: &DialogFrame) -> usize {
        if frame.shape == Shape::Wide { self.page.min(HELP_PAGES.len() - 1) } else { self.page }
    }

    /// Whether the keys or the gestures are shown.
    fn shows_controls(&self, frame: &DialogFrame) -> bool {
        frame.shape == Shape::Wide || self.page == HELP_PAGES.len()
    }
}

impl Dialog for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn opener(&self) -> Option<Action> {
        Some(Action::Help)
    }

    fn describe(&self, context: Context) -> Description {
        let mut description = Description::new(context.translate(Text::Help));
        let frame = self.frame(context);
        if let Some(page) = HELP_PAGES.get(self.shown_page(&frame)) {
            (page.describe)(&mut description, context);
            description.passages[0].is_announced = true;
        }
        if self.shows_controls(&frame) && context.is_touch {
            for text in GESTURES {
                description.add(Role::Byline, context.translate(text));
            }
        } else if self.shows_controls(&frame) {
            self.keys.describe(&mut description, context);
        }
        description
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_pages(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let mut titles: Vec<Text> = HELP_PAGES.iter().map(|page| page.title).collect();
        if frame.shape != Shape::Wide {
            titles.push(if context.is_touch { Text::Gestures } else { Text::Keys });
        }
        let tab = |(page, title): (usize, Text)| {
            let is_open = page == self.shown_page(frame);
            Button::new(context.translate(title), Action::ShowPage(page))
                .chosen_if(is_open)
                .default_if(is_open)
        };
        frame.with_close(frame.tabs(titles.into_iter().enumerate().map(tab)), context)
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        context: Context,
        draw_state: DrawState,
    ) {
        let description = draw_state.description;
        let body = frame.body;
        let page = HELP_PAGES.get(self.shown_page(frame));
        let (rules, keys) = if frame.shape != Shape::Wide {
            (frame.under_tabs(), frame.under_tabs().below(2))
        } else {
            (body.band(2, body.h - KEYS_HEIGHT - 10), body.below(body.h - KEYS_HEIGHT))
        };
        if let Some(page) = page {
            (page.draw)(canvas, rules, description);
        }
        if self.shows_controls(frame) {
            canvas.fill(keys.band(-4, 1), Ink::Dusk);
            if context.is_touch {
                return draw_gestures(canvas, keys, description);
            }
            self.keys.draw(canvas, keys, description, context);
            frame.draw_footnote(canvas, description.words(Role::Title));
        }
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        if let Action::ShowPage(page) = action {
            self.page = page;
        }
        Vec::new()
    }

    fn gives_way(&self) -> bool {
        true
    }
}

fn draw_gestures(canvas: &mut Canvas, mut room: Rect, description: &Description) {
    for gesture in description.all(Role::Byline) {
        room = canvas.write_wrapped(gesture.words(), room.below(8), Ink::Cream.pen());
    }
}
