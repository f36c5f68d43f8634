//! The farewell of rule M9, which shows for a moment on quitting.

use crate::base::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::layout::is_upright;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{panel, smiley};

/// Draws the farewell that shows for a moment on quitting (rule M9).
pub(crate) fn draw_farewell(canvas: &mut Canvas, context: Context) {
    let screen = context.screen;
    let frame = if is_upright(screen) {
        screen.middle(screen.w - 40, 186)
    } else {
        screen.middle(440, 150)
    };
    canvas.shade_around(frame.inset(2));
    panel(canvas, frame);
    smiley(canvas, frame.band(20, 60).centre(), Sprite::FaceJoy, None, 5);
    canvas.write_block(
        &context.translate(Text::Farewell),
        frame.inset(8).band(86, frame.h - 114),
        Ink::Yellow.pen().centred().enlarged(2),
    );
}
