//! The title screen: the name, and a card with a live picture of each game.

pub(crate) mod demos;
mod draw;
mod layout;

use super::games::about;
use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::content::deal::Game;
use crate::model::action::{Action, Control, menu_controls};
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

impl Title<'_> {
    pub(crate) fn controls(&self) -> Vec<Control> {
        let mut controls = menu_controls();
        controls.extend(Game::ALL.map(|game| Action::Enter(game).with_label(about(game).name)));
        controls.extend([
            Action::Records.with_label(Text::Records),
            Action::Edit.with_label(Text::Editor),
            Action::Open.with_label(Text::Open),
        ]);
        controls
    }

    pub(crate) fn buttons(&self, context: Context) -> Vec<Button> {
        Layout::new(self.last_modes, &self.unplayed, context).buttons
    }

    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        demos: &Demos,
        context: Context,
        lit: Option<Rect>,
    ) {
        draw::draw(
            canvas,
            &Layout::new(self.last_modes, &self.unplayed, context),
            demos,
            context,
            lit,
        );
    }
}
