//! Why a file or a pasted text was not opened.

use super::draw_remark;
use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::content::read::ReadError;
use crate::model::event::StateLine;
use crate::screens::screen::Dialog;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::sprite::Sprite;

/// Says why a file or a pasted text could not be opened.
pub(crate) struct RefusalDialog(pub(crate) ReadError);

impl Dialog for RefusalDialog {
    fn name(&self) -> &'static str {
        "refusal"
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::CannotOpen)
    }

    fn frame(&self, screen: Rect) -> DialogFrame {
        DialogFrame::new(screen, (440, 170), 210)
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        draw_remark(canvas, frame.body, Sprite::FaceSad, &self.0.sentence(context.lang));
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn describe(&self, line: &mut StateLine, _context: Context) {
        line.set("refusal", self.0.with_remedy());
    }
}
