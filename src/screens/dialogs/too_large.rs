//! For a maze that no code can hold.

use super::draw_remark;
use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::model::event::StateLine;
use crate::screens::screen::Dialog;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::sprite::Sprite;

/// Says that a maze is too large to be copied as a code, and offers to save it as a file.
pub(crate) struct TooLargeForACode;

impl Dialog for TooLargeForACode {
    fn name(&self) -> &'static str {
        "too_large"
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::Copy)
    }

    fn frame(&self, screen: Rect) -> DialogFrame {
        DialogFrame::new(screen, (440, 170), 210)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        frame.at_the_foot([
            context.button(Action::SaveLevelFile, Text::SaveFile),
            context.button(Action::Back, Text::Close),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        draw_remark(canvas, frame.body, Sprite::FaceWince, &context.translate(Text::NoCode));
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn describe(&self, line: &mut StateLine, context: Context) {
        line.set("message", context.translate(Text::NoCode));
    }
}
