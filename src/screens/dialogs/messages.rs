//! The short messages that the smiley delivers: refusals, two questions, and the farewell.

use super::draw_remark;
use crate::base::text::Text;
use crate::content::read::ReadError;
use crate::model::action::Action;
use crate::model::event::StateLine;
use crate::screens::screen::Dialog;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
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

    fn heading(&self, context: Context) -> String {
        context.translate(Text::CannotOpen)
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_remark(context)
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        draw_remark(canvas, frame.body, Sprite::FaceSad, &self.0.sentence(context.lang));
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn describe(&self, line: &mut StateLine, _context: Context) {
        line.set("refusal", self.0.cli_message());
    }
}

/// Says that a pasted text has something like a code in it, which cannot be read.
pub(crate) struct BrokenCode;

impl Dialog for BrokenCode {
    fn name(&self) -> &'static str {
        "broken_code"
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::CannotOpen)
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_remark(context)
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        draw_remark(canvas, frame.body, Sprite::FaceSad, &context.translate(Text::BadCode));
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn describe(&self, line: &mut StateLine, context: Context) {
        line.set("message", context.translate(Text::BadCode));
    }
}

/// Says that a maze is too large to be copied as a code, and offers to save it as a file.
pub(crate) struct TooLargeForACode;

impl Dialog for TooLargeForACode {
    fn name(&self) -> &'static str {
        "too_large"
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::Copy)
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

/// Says that the browser was asked for a download, and offers the file's text in case none comes.
pub(crate) struct DownloadOffered {
    pub(crate) name: String,
}

impl Dialog for DownloadOffered {
    fn name(&self) -> &'static str {
        "download"
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::ExportPack)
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

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        let words = context.format(Text::DownloadOffered, &[&self.name]);
        draw_remark(canvas, frame.body, Sprite::FaceSmile, &words);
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

    fn heading(&self, context: Context) -> String {
        context.translate(Text::Copy)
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

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        draw_remark(
            canvas,
            frame.body,
            Sprite::FaceWince,
            &context.translate(Text::CopyUnfinishable),
        );
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn describe(&self, line: &mut StateLine, context: Context) {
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

    fn heading(&self, context: Context) -> String {
        context.translate(Text::SentRoute)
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

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        let offer = context.format(Text::SolutionOffer, &[&self.steps]);
        draw_remark(canvas, frame.body, Sprite::FaceJoy, &offer);
    }

    fn gives_way(&self) -> bool {
        true
    }
}

/// Draws the farewell that shows for a moment on quitting (rule M9).
pub(crate) fn draw_farewell(canvas: &mut Canvas, context: Context) {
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
        &context.translate(Text::Farewell),
        frame.inset(8).band(86, frame.h - 114),
        Ink::Yellow.pen().centred().enlarged(2),
    );
}
