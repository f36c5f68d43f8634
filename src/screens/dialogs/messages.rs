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

/// A dialog that has only a message and, at most, one thing to offer.
pub(crate) enum Remark {
    /// Says why a file or a pasted text could not be opened.
    Refusal(ReadError),
    /// Says that a pasted text has something like a code in it, which cannot be read.
    BrokenCode,
    /// Says that a maze is too large to be copied as a code, and offers to save it as a file.
    TooLargeForACode,
    /// Says that the browser was asked for a download, and offers the file's text in case none comes.
    DownloadOffered { name: String },
    /// Asks whether a draft that cannot be finished is to be copied all the same.
    CopyUnfinishable,
    /// Asks whether to try a level that has come with a solution, or to watch that.
    SolutionOffer { steps: u32 },
}

impl Remark {
    fn heading(&self) -> Text {
        match self {
            Self::Refusal(_) | Self::BrokenCode => Text::CannotOpen,
            Self::TooLargeForACode | Self::CopyUnfinishable => Text::Copy,
            Self::DownloadOffered { .. } => Text::ExportPack,
            Self::SolutionOffer { .. } => Text::SentRoute,
        }
    }

    fn message(&self, context: Context) -> String {
        match self {
            Self::Refusal(error) => error.sentence(context.lang),
            Self::BrokenCode => context.translate(Text::BadCode),
            Self::TooLargeForACode => context.translate(Text::NoCode),
            Self::DownloadOffered { name } => context.format(Text::DownloadOffered, &[name]),
            Self::CopyUnfinishable => context.translate(Text::CopyUnfinishable),
            Self::SolutionOffer { steps } => context.format(Text::SolutionOffer, &[steps]),
        }
    }

    fn face(&self) -> Sprite {
        match self {
            Self::Refusal(_) | Self::BrokenCode => Sprite::FaceSad,
            Self::TooLargeForACode | Self::CopyUnfinishable => Sprite::FaceWince,
            Self::DownloadOffered { .. } => Sprite::FaceSmile,
            Self::SolutionOffer { .. } => Sprite::FaceJoy,
        }
    }
}

impl Dialog for Remark {
    fn name(&self) -> &'static str {
        match self {
            Self::Refusal(_) => "refusal",
            Self::BrokenCode => "broken_code",
            Self::TooLargeForACode => "too_large",
            Self::DownloadOffered { .. } => "download",
            Self::CopyUnfinishable => "copy_anyway",
            Self::SolutionOffer { .. } => "solution",
        }
    }

    fn describe(&self, context: Context) -> Description {
        Description::of_remark(context.translate(self.heading()), self.message(context))
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_remark(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let close = context.button(Action::Back, Text::Close);
        let pair = match self {
            Self::Refusal(_) | Self::BrokenCode => return frame.with_close(Vec::new(), context),
            Self::TooLargeForACode => {
                [context.button(Action::SaveLevelFile, Text::SaveFile), close]
            }
            Self::DownloadOffered { .. } => {
                [context.button(Action::CopyDownload, Text::CopyDownload), close.default_if(true)]
            }
            Self::CopyUnfinishable => [context.button(Action::CopyAnyway, Text::CopyAnyway), close],
            Self::SolutionOffer { .. } => {
                let watch = context.button(Action::WatchSolution, Text::WatchIt);
                let try_it = Button {
                    action: Action::Back,
                    ..context.button(Action::Confirm, Text::TryLevel)
                };
                [watch, try_it.bright_if(true).default_if(true)]
            }
        };
        frame.footer_buttons(pair)
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        draw_state: DrawState,
    ) {
        draw_remark(canvas, frame.body, self.face(), draw_state.description);
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn report(&self, line: &mut StateLine, context: Context) {
        match self {
            Self::Refusal(error) => line.set("refusal", error.cli_message()),
            Self::BrokenCode | Self::TooLargeForACode | Self::CopyUnfinishable => {
                line.set("message", self.message(context));
            }
            Self::DownloadOffered { .. } | Self::SolutionOffer { .. } => {}
        }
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
