//! The short messages that the smiley delivers: refusals, two questions, and the farewell.

use super::draw_remark;
use crate::base::text::Text;
use crate::content::read::ReadError;
use crate::model::action::Action;
use crate::model::event::StateLine;
use crate::screens::screen::{Dialog, DrawState};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::display::Shape;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{panel, smiley};

/// Says why a file or a pasted text could not be opened.
pub(crate) struct RefusalDialog(pub(crate) ReadError);

impl Dialog for RefusalDialog {
    fn name(&self) -> &'static str {
        "refusal"
    }

    fn describe(&self, context: Context) -> Description {
        Description::of_remark(context.translate(Text::CannotOpen), self.0.sentence(context.lang))
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_remark(context)
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        draw_state: DrawState,
    ) {
        draw_remark(canvas, frame.body, Sprite::FaceSad, draw_state.description);
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn report(&self, line: &mut StateLine, _context: Context) {
        line.set("refusal", self.0.cli_message());
    }
}

/// Says that a pasted text has something like a code in it, which cannot be read.
pub(crate) struct BrokenCode;

impl Dialog for BrokenCode {
    fn name(&self) -> &'static str {
        "broken_code"
    }

    fn describe(&self, context: Context) -> Description {
        Description::of_remark(
            context.translate(Text::CannotOpen),
            context.translate(Text::BadCode),
        )
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_remark(context)
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        draw_state: DrawState,
    ) {
        draw_remark(canvas, frame.body, Sprite::FaceSad, draw_state.description);
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn report(&self, line: &mut StateLine, context: Context) {
        line.set("message", context.translate(Text::BadCode));
    }
}

/// Says that a maze is too large to be copied as a code, and offers to save it as a file.
pub(crate) struct TooLargeForACode;

impl Dialog for TooLargeForACode {
    fn name(&self) -> &'static str {
        "too_large"
    }

    fn describe(&self, context: Context) -> Description {
        Description::of_remark(context.translate(Text::Copy), context.translate(Text::NoCode))
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_remark(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        frame.footer_buttons([
            context.button(Action::SaveLevelFile, Text::SaveFile),
            context.button(Action::Back, Text::Close),
        ])
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        draw_state: DrawState,
    ) {
        draw_remark(canvas, frame.body, Sprite::FaceWince, draw_state.description);
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn report(&self, line: &mut StateLine, context: Context) {
        line.set("message", context.translate(Text::NoCode));
    }
}

/// Says that the browser was asked for a download, and offers the file's text in case none comes.
pub(crate) struct DownloadOffered {
    pub(crate) name: String,
}

impl Dialog for DownloadOffered {
    fn name(&self) -> &'static str {
        "download"
    }

    fn describe(&self, context: Context) -> Description {
        Description::of_remark(
            context.translate(Text::ExportPack),
            context.format(Text::DownloadOffered, &[&self.name]),
        )
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_remark(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        frame.footer_buttons([
            context.button(Action::CopyDownload, Text::CopyDownload),
            context.button(Action::Back, Text::Close).default_if(true),
        ])
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        draw_state: DrawState,
    ) {
        draw_remark(canvas, frame.body, Sprite::FaceSmile, draw_state.description);
    }

    fn gives_way(&self) -> bool {
        true
    }
}

/// Asks whether a draft that cannot be finished is to be copied all the same.
pub(crate) struct CopyQuestion;

impl Dialog for CopyQuestion {
    fn name(&self) -> &'static str {
        "copy_anyway"
    }

    fn describe(&self, context: Context) -> Description {
        Description::of_remark(
            context.translate(Text::Copy),
            context.translate(Text::CopyUnfinishable),
        )
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_remark(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        frame.footer_buttons([
            context.button(Action::CopyAnyway, Text::CopyAnyway),
            context.button(Action::Back, Text::Close),
        ])
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        draw_state: DrawState,
    ) {
        draw_remark(canvas, frame.body, Sprite::FaceWince, draw_state.description);
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn report(&self, line: &mut StateLine, context: Context) {
        line.set("message", context.translate(Text::CopyUnfinishable));
    }
}

/// Asks whether to try a level that has come with a solution, or to watch that.
pub(crate) struct SolutionOffer {
    pub(crate) steps: u32,
}

impl Dialog for SolutionOffer {
    fn name(&self) -> &'static str {
        "solution"
    }

    fn describe(&self, context: Context) -> Description {
        Description::of_remark(
            context.translate(Text::SentRoute),
            context.format(Text::SolutionOffer, &[&self.steps]),
        )
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_remark(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let try_it =
            Button { action: Action::Back, ..context.button(Action::Confirm, Text::TryLevel) };
        frame.footer_buttons([
            context.button(Action::WatchSolution, Text::WatchIt),
            try_it.bright_if(true).default_if(true),
        ])
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        draw_state: DrawState,
    ) {
        draw_remark(canvas, frame.body, Sprite::FaceJoy, draw_state.description);
    }

    fn gives_way(&self) -> bool {
        true
    }
}

/// Draws the farewell that shows for a moment on quitting (rule M9).
pub(crate) fn draw_farewell(canvas: &mut Canvas, words: &str, context: Context) {
    let screen = context.screen;
    let frame = if context.shape() == Shape::Upright {
        screen.middle(screen.w - 40, 186)
    } else {
        screen.middle(440, 150)
    };
    canvas.shade_around(frame.inset(2));
    panel(canvas, frame);
    smiley(canvas, frame.band(20, 60).centre(), Sprite::FaceJoy, None, 5);
    canvas.write_block(
        words,
        frame.inset(8).band(86, frame.h - 114),
        Ink::Yellow.pen().centred().enlarged(2),
    );
}
