//! Where everything is on the screen. Drawing and clicking both ask here, so they agree.

pub(crate) mod dialogs;

use super::App;
use crate::ui::button::Button;

/// The buttons of the screen itself, under any dialog.
pub(crate) fn screen_buttons(app: &App) -> Vec<Button> {
    app.screen()
        .map_or_else(|| app.title().buttons(app.context()), |play| play.buttons(app.context()))
}

/// The buttons that can be pressed now.
pub(crate) fn buttons(app: &App) -> Vec<Button> {
    app.dialog().map_or_else(|| screen_buttons(app), |dialog| dialogs::buttons(app, dialog))
}
