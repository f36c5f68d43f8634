//! The settings dialog, and the question that is asked before progress is erased.

use super::draw_remark;
use crate::base::geometry::Rect;
use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::model::action::{Action, Setting};
use crate::model::save_error::SaveError;
use crate::model::settings::MAX_VOLUME;
use crate::screens::screen::{Dialog, DrawState};
use crate::ui::button::{Button, GAP, Look};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::display::Shape;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

const IMPORT_WIDTH: i32 = 80;
const WARNING_HEIGHT: i32 = 40;

fn columns(context: Context) -> i32 {
    if context.shape() == Shape::Sideways { 2 } else { 1 }
}

/// A button for each row that is of use on this device.
fn rows(context: Context) -> Vec<Button> {
    let settings = context.settings;
    let row = |label, action, value: &str| {
        Button::new(context.translate(label), action).with_look(Look::Row(value.into()))
    };
    let switch = |label, setting, is_on: bool| {
        let value = context.translate(if is_on { Text::On } else { Text::Off });
        Button { is_on: Some(is_on), ..row(label, Action::Change(setting), &value) }
            .named(context.translate(label))
    };
    let volume = match settings.loudness() {
        0 => context.translate(Text::Off),
        loudness => format!("{}%", 100 * u32::from(loudness) / u32::from(MAX_VOLUME)),
    };
    let mut rows = vec![
        row(
            Text::Language,
            Action::Change(Setting::Language),
            &context.translate(Text::LanguageName),
        ),
        row(Text::Volume, Action::Change(Setting::Volume), &volume),
        switch(Text::FullScreen, Setting::FullScreen, settings.full_screen),
        switch(Text::ReducedMotion, Setting::ReducedMotion, settings.reduced_motion),
        switch(Text::HighContrast, Setting::HighContrast, settings.high_contrast),
        row(Text::Erase, Action::AskToErase, "..."),
        row(Text::Export, Action::Export, ""),
        switch(Text::WarnStuck, Setting::WarnStuck, settings.warn_stuck),
        row(Text::Keys, Action::Keys, "..."),
    ];
    rows.retain(|row| match row.action {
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

    fn describe(&self, context: Context) -> Description {
        let mut description = Description::new(context.translate(Text::Settings));
        let risk = context.host.may_lose_save.then_some(Text::MayLoseSave);
        if let Some(warning) = context.save_error.map(SaveError::text).or(risk) {
            description.announce(Role::Note, context.translate(warning));
        }
        description
    }

    fn frame(&self, context: Context) -> DialogFrame {
        let columns = columns(context);
        let rows = rows(context).len().div_ceil(columns as usize) as i32;
        DialogFrame::for_list(context, 336 * columns, rows, GAP, WARNING_HEIGHT)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let mut buttons = Vec::new();
        for (button, index) in rows(context).into_iter().zip(0..) {
            let columns = columns(context);
            let row = frame.list_row(index / columns, GAP).column(index % columns, columns, 8);
            if button.action == Action::Export {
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

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        draw_state: DrawState,
    ) {
        let description = draw_state.description;
        let room = frame.body.below(frame.body.h - WARNING_HEIGHT);
        canvas.write_wrapped(description.words(Role::Note), room, Ink::Orange.pen());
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

    fn describe(&self, context: Context) -> Description {
        Description::of_remark(
            context.translate(Text::Erase),
            context.translate(Text::EraseQuestion),
        )
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_remark(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let erase = Button::new(context.translate(Text::Erase), Action::Erase);
        frame.footer_buttons([erase, context.button(Action::Back, Text::Keep).default_if(true)])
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
}
