//! Completes the descriptions of the screen and of the dialog with what only the app knows.

use super::App;
use crate::base::text::Text;
use crate::content::deal::Mode;
use crate::screens::games::about;
use crate::ui::description::{Description, Role};
use crate::ui::palette::Ink;

impl App {
    /// Describes what is on top, and so takes the input.
    pub(crate) fn describe(&self) -> Description {
        self.describe_dialog().unwrap_or_else(|| self.describe_screen())
    }

    pub(super) fn describe_dialog(&self) -> Option<Description> {
        let description = self.dialog()?.describe(self.context());
        Some(Description { buttons: self.buttons(), ..description })
    }

    /// Describes what lies under any dialog.
    pub(super) fn describe_screen(&self) -> Description {
        let context = self.context();
        let Some(screen) = self.screen() else {
            let title = self.title();
            return Description { buttons: title.buttons(context), ..title.describe(context) };
        };
        let mut description =
            Description { buttons: screen.buttons(context), ..screen.describe(context) };
        if self.round().is_some_and(|round| round.round_progress().helped && !round.is_over()) {
            description.announce(Role::Tag, context.translate(Text::Helped)).in_ink(Ink::Foam);
        }
        if let Some(steps) = self.provenance.steps_to_beat.filter(|_| !self.shows_result()) {
            description
                .announce(Role::Tag, context.format(Text::ToBeat, &[&steps]))
                .in_ink(Ink::Yellow);
        }
        description
    }

    /// The heading of what is on top, with what the picture shows by itself: the game, or the menu.
    pub(crate) fn title_of(&self, description: &Description) -> String {
        let (heading, lang) = (&description.heading, self.lang);
        match self.screen() {
            _ if self.dialog().is_some() => heading.clone(),
            Some(screen) if screen.mode() == Mode::Editor => {
                lang.labelled(&Text::Editor.translate(lang), heading)
            }
            Some(screen) => lang.labelled(&about(screen.game()).name.translate(lang), heading),
            None => lang.labelled(heading, &Text::Menu.translate(lang)),
        }
    }

    /// The words that lie over everything for a moment, as the program quits.
    pub(super) fn farewell(&self) -> Option<String> {
        self.is_quitting.then(|| Text::Farewell.translate(self.lang))
    }
}
