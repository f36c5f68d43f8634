//! The settings dialog, and the question that is asked before progress is erased.

use super::draw_remark;
use crate::base::geometry::Rect;
use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::model::action::{Action, Setting};
use crate::model::save_error::SaveError;
use crate::model::settings::MAX_VOLUME;
use crate::screens::screen::Dialog;
use crate::ui::button::{Button, GAP, Look};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::display::Shape;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

const IMPORT_WIDTH: i32 = 80;
const WARNING_HEIGHT: i32 = 40;

fn columns(context: Context) -> i32 {
    if context.shape() == Shape::Sideways { 2 } else { 1 }
}

/// The name, the action and the value of each row that is of use on this device.
fn rows(context: Context) -> Vec<(Text, Action, String)> {
    let settings = context.settings;
    let switch = |is_on: bool| context.translate(if is_on { Text::On } else { Text::Off });
    let volume = match settings.loudness() {
        0 => switch(false),
        loudness => format!("{}%", 100 * u32::from(loudness) / u32::from(MAX_VOLUME)),
    };
    let mut rows = vec![
        (Text::Language, Action::Change(Setting::Language), context.translate(Text::LanguageName)),
        (Text::Volume, Action::Change(Setting::Volume), volume),
        (Text::FullScreen, Action::Change(Setting::FullScreen), switch(settings.full_screen)),
        (
            Text::ReducedMotion,
            Action::Change(Setting::ReducedMotion),
            switch(settings.reduced_motion),
        ),
        (Text::HighContrast, Action::Change(Setting::HighContrast), switch(settings.high_contrast)),
        (Text::Erase, Action::AskToErase, "...".into()),
        (Text::Export, Action::Export, String::new()),
        (Text::WarnStuck, Action::Change(Setting::WarnStuck), switch(settings.warn_stuck)),
        (Text::Keys, Action::Keys, "...".into()),
    ];
    rows.retain(|&(_, action, _)| match action {
        Action::Keys => !context.is_touch,
        Action::Change(Setting::FullScreen) => context.host.can_fill_screen,
        _ => true,
    });
    rows
}

pub(crate) struct SettingsDialog;

impl Dialog for SettingsDialog {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn opener(&self) -> Option<Action> {
        Some(Action::Settings)
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::Settings)
    }

    fn frame(&self, context: Context) -> DialogFrame {
        let columns = columns(context);
        let rows = rows(context).len().div_ceil(columns as usize) as i32;
        DialogFrame::for_list(context, 336 * columns, rows, GAP, WARNING_HEIGHT)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let mut buttons = Vec::new();
        for ((text, action, value), index) in rows(context).into_iter().zip(0..) {
            let button = Button::new(context.translate(text), action).with_look(Look::Row(value));
            let columns = columns(context);
            let row = frame.list_row(index / columns, GAP).column(index % columns, columns, 8);
            if action == Action::Export {
                // Opening a file is all that an import takes, since an export is known by its content.
                let import = Button::new(context.translate(Text::Import), Action::Open);
                buttons.push(button.at(Rect { w: row.w - IMPORT_WIDTH - GAP, ..row }));
                buttons.push(import.at(row.indented(row.w - IMPORT_WIDTH)));
            } else {
                buttons.push(button.at(row));
            }
        }
        frame.with_close(buttons, context)
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        let risk = context.host.may_lose_save.then_some(Text::MayLoseSave);
        if let Some(warning) = context.save_error.map(SaveError::text).or(risk) {
            canvas.write_wrapped(
                &context.translate(warning),
                frame.body.below(frame.body.h - WARNING_HEIGHT),
                Ink::Orange.pen(),
            );
        }
    }

    fn adjust(&self, focus: Action, direction: Direction, context: Context) -> Option<Action> {
        let loudness = context.settings.loudness();
        match (focus, direction) {
            (Action::Change(Setting::Volume), Direction::Left) => {
                Some(Action::Volume(loudness.saturating_sub(1)))
            }
            (Action::Change(Setting::Volume), Direction::Right) => {
                Some(Action::Volume(loudness + 1))
            }
            (Action::Change(_), Direction::Left | Direction::Right) => Some(focus),
            _ => None,
        }
    }
}

pub(crate) struct EraseQuestion;

impl Dialog for EraseQuestion {
    fn name(&self) -> &'static str {
        "erase"
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::Erase)
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_remark(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let erase = Button::new(context.translate(Text::Erase), Action::Erase);
        frame.footer_buttons([erase, context.button(Action::Back, Text::Keep).default_if(true)])
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        draw_remark(canvas, frame.body, Sprite::FaceWince, &context.translate(Text::EraseQuestion));
    }
}
