//! The title screen: the name, and a card with a live picture of each game.

pub(crate) mod demos;
mod draw;
mod layout;

use super::games::about;
use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::content::deal::Game;
use crate::model::action::{Action, Setting};
use crate::model::control::{Control, Place, menu_controls};
use crate::model::settings::LastModes;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use demos::Demos;
use layout::Layout;

pub(crate) struct Title<'a> {
    pub(crate) last_modes: &'a LastModes,
    /// The games that have never been played. Their cards lead to a first level.
    pub(crate) unplayed: Vec<Game>,
}

pub(crate) fn controls(context: Context) -> Vec<Control> {
    let button = |action: Action, label| action.with_button(label, Place::Footer);
    let mut controls = menu_controls();
    controls.extend(Game::ALL.map(|game| Action::Enter(game).with_label(about(game).name)));
    controls.extend([
        button(Action::Help, Text::Help),
        button(Action::Records, Text::Records),
        button(Action::Edit, Text::Editor),
        button(Action::Settings, Text::Settings),
        button(Action::Change(Setting::Language), Text::OtherLanguage).in_help_as(Text::Language),
        button(Action::Open, Text::Open),
        button(Action::Paste, Text::Paste).in_help_as(Text::KeyPaste),
    ]);
    if context.can_quit {
        controls.push(button(Action::Back, Text::Quit));
    }
    controls
}

impl Title<'_> {
    fn layout(&self, context: Context) -> Layout {
        let footer = context.buttons(&controls(context), Place::Footer);
        Layout::new(self.last_modes, &self.unplayed, footer, context)
    }

    pub(crate) fn logo(&self, context: Context) -> Rect {
        self.layout(context).logo
    }

    pub(crate) fn buttons(&self, context: Context) -> Vec<Button> {
        self.layout(context).buttons
    }

    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        demos: &Demos,
        context: Context,
        lit: Option<Rect>,
    ) {
        draw::draw(canvas, &self.layout(context), demos, context, lit);
    }
}
