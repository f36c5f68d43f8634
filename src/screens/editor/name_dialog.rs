//! The dialog in which the player types the name of a level.

use crate::base::text::Text;
use crate::model::action::Action;
use crate::model::key::Key;
use crate::model::keymap::Keymap;
use crate::model::library::{MAX_NAME, one_line};
use crate::screens::screen::{Dialog, Effect};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::display::Shape;
use crate::ui::font;
use crate::ui::lettering::LINE_PITCH;
use crate::ui::palette::Ink;

pub(crate) struct NameDialog {
    name: String,
    /// Whether nothing has been typed yet. If so, the first letter replaces the whole name.
    is_untouched: bool,
}

impl NameDialog {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.into(), is_untouched: true }
    }
}

impl Dialog for NameDialog {
    fn name(&self) -> &'static str {
        "name"
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::Name)
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::new(context, 416, if context.shape() == Shape::Wide { 122 } else { 150 })
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let done = Button { action: Action::Rename, ..context.button(Action::Confirm, Text::Done) };
        frame.footer_buttons([
            done.bright_if(true).default_if(true),
            context.button(Action::Back, Text::Cancel),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        let field = frame.body.band(4, 3 * LINE_PITCH + 8);
        canvas.fill(field, Ink::Black);
        let ink = if self.is_untouched { Ink::Foam } else { Ink::Cream };
        let shown = font::shortened(&self.name, 2 * field.w);
        canvas.write_block(&format!("{shown}_"), field.inset(4), ink.pen());
        canvas.write_block(
            &context.format(Text::NameTip, &[&MAX_NAME]),
            frame.body.below(field.h + 8),
            Ink::Grey.pen(),
        );
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Rename => vec![Effect::Close, Effect::Named(self.name.clone())],
            _ => Vec::new(),
        }
    }

    fn wants_key(&self) -> bool {
        true
    }

    fn take_key(&mut self, key: Key, _keymap: &Keymap) -> Vec<Effect> {
        match key {
            Key::Enter => return self.update(Action::Rename),
            Key::Esc => return vec![Effect::Close],
            Key::F1 => return vec![Effect::Do(Action::Help)],
            Key::Paste => return vec![Effect::Do(Action::Paste)],
            Key::Char(letter) => self.take_text(&letter.to_string()),
            Key::Space => self.take_text(" "),
            Key::Backspace => {
                self.name.pop();
                self.is_untouched = false;
            }
            _ => {}
        }
        Vec::new()
    }

    fn text(&self) -> Option<&str> {
        Some(&self.name)
    }

    fn take_text(&mut self, text: &str) {
        if self.is_untouched {
            self.name.clear();
            self.is_untouched = false;
        }
        self.name = one_line(&format!("{}{text}", self.name));
    }
}
