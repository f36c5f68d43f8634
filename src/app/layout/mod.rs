//! Where everything is on the screen. Drawing and clicking both ask here, so they agree.

mod boards;
pub(crate) mod dialogs;
pub(crate) mod play;
pub(crate) mod title;

use super::App;
use crate::ui::button::Button;
pub(crate) use boards::{MazeView, TILE};

/// The buttons of the screen itself, under any dialog.
pub(crate) fn screen_buttons(app: &App) -> Vec<Button> {
    app.play().map_or_else(|| title::buttons(app), |play| play::buttons(app, play))
}

/// The buttons that can be pressed now.
pub(crate) fn buttons(app: &App) -> Vec<Button> {
    app.dialog().map_or_else(|| screen_buttons(app), |dialog| dialogs::buttons(app, dialog))
}
