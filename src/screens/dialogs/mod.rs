//! The dialogs that all games share.

pub(crate) mod calendar;
pub(crate) mod help;
pub(crate) mod keys;
pub(crate) mod levels;
pub(crate) mod messages;
mod month;
pub(crate) mod more;
pub(crate) mod my_levels;
pub(crate) mod pack;
pub(crate) mod rebind;
pub(crate) mod records;
pub(crate) mod rounds;
pub(crate) mod settings;
pub(crate) mod sizes;
pub(crate) mod which_reading;

use super::games::about;
use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Game, Mode};
use crate::ui::canvas::Canvas;
use crate::ui::description::{Description, Role};
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::smiley;

/// Returns the heading for a dialog in which the player picks a deal of this game and mode.
fn picker_heading(game: Game, mode: Mode, lang: Lang) -> String {
    Text::PickerTitle
        .translate_with(lang, &[&about(game).name.translate(lang), &mode.name().translate(lang)])
}

/// Draws the smiley with a message beside it.
fn draw_remark(canvas: &mut Canvas, body: Rect, face: Sprite, description: &Description) {
    smiley(canvas, Rect { w: 60, ..body }.centre(), face, None, 4);
    canvas.write_block(description.words(Role::Message), body.indented(72), Ink::Cream.pen());
}
