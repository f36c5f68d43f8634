//! The dialog in which the player types the name of a level.

use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::content::credit::{MAX_NAME, one_line};
use crate::model::action::Action;
use crate::model::key::Key;
use crate::model::keymap::Keymap;
use crate::screens::screen::{Dialog, DrawState, Effect};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::display::Shape;
use crate::ui::font;
use crate::ui::lettering::LINE_PITCH;
use crate::ui::palette::Ink;
use std::ops::Range;

/// The field shows this many lines of the name.
const LINES: i32 = 3;

pub(crate) struct NameDialog {
    name: String,
    /// The characters that the next letter replaces. An empty range is the caret.
    selection: Range<usize>,
}

impl NameDialog {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.into(), selection: 0..name.chars().count() }
    }

    fn length(&self) -> usize {
        self.name.chars().count()
    }

    fn move_caret(&mut self, direction: Direction) {
        let Range { start, end } = self.selection;
        let step = usize::from(start == end);
        let caret = match direction {
            Direction::Left => start.saturating_sub(step),
            Direction::Right => end + step,
            Direction::Up => 0,
            Direction::Down => self.length(),
        };
        self.select(caret..caret);
    }

    fn erase(&mut self) {
        if self.selection.is_empty() {
            self.selection.start = self.selection.start.saturating_sub(1);
        }
        self.take_text("");
    }

    /// The place of each character, and then of the name's end, in lines of a given width.
    fn places(&self, width: i32) -> Vec<Rect> {
        let mut places = Vec::new();
        let mut at = Point::default();
        for symbol in self.name.chars() {
            let advance = font::glyph(symbol).advance;
            if at.x + advance > width {
                at = Point::new(0, at.y + LINE_PITCH);
            }
            places.push(Rect::new(at.x, at.y, advance, LINE_PITCH));
            at.x += advance;
        }
        places.push(Rect::new(at.x, at.y, 0, LINE_PITCH));
        places
    }

    /// Draws the name with its selection or caret. A long name scrolls to keep the caret in view.
    fn draw_name(&self, canvas: &mut Canvas, room: Rect) {
        let places = self.places(room.w);
        let caret = places[self.selection.end];
        let top = room.y - (caret.bottom() - room.h).max(0);
        for (index, symbol) in self.name.chars().enumerate() {
            let place = places[index].moved(room.x, top);
            if !room.contains(place.corner()) {
                continue;
            }
            let is_selected = self.selection.contains(&index);
            if is_selected {
                canvas.fill(place, Ink::Foam);
            }
            let ink = if is_selected { Ink::Black } else { Ink::Cream };
            canvas.write(&symbol.to_string(), place, ink.pen());
        }
        if self.selection.is_empty() {
            canvas.fill(Rect { w: 2, ..caret.moved(room.x - 1, top) }, Ink::Yellow);
        }
    }
}

impl Dialog for NameDialog {
    fn name(&self) -> &'static str {
        "name"
    }

    fn describe(&self, context: Context) -> Description {
        let tip = context.format(Text::NameTip, &[&MAX_NAME]);
        let mut description = Description::of_remark(context.translate(Text::Name), tip);
        description.add(Role::Title, self.name.clone());
        let ink = if self.length() < MAX_NAME { Ink::Grey } else { Ink::Yellow };
        description.add(Role::Counter, format!("{}/{MAX_NAME}", self.length())).in_ink(ink);
        description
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

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        draw_state: DrawState,
    ) {
        let description = draw_state.description;
        let field = frame.body.band(4, LINES * LINE_PITCH + 8);
        canvas.fill(field, Ink::Black);
        self.draw_name(canvas, field.inset(4));
        canvas.write_block(
            description.words(Role::Message),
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
            Key::Backspace => self.erase(),
            Key::Arrow(direction) => self.move_caret(direction),
            _ => {}
        }
        Vec::new()
    }

    fn text(&self) -> Option<&str> {
        Some(&self.name)
    }

    /// Replaces the selection by as much of the text as the name has room for.
    fn take_text(&mut self, text: &str) {
        let before: String = self.name.chars().take(self.selection.start).collect();
        let after: String = self.name.chars().skip(self.selection.end).collect();
        let room = MAX_NAME.saturating_sub(self.length() - self.selection.len());
        let typed: String = one_line(text).chars().take(room).collect();
        let caret = self.selection.start + typed.chars().count();
        self.name = before + &typed + &after;
        self.selection = caret..caret;
    }

    fn select(&mut self, range: Range<usize>) {
        let end = range.end.min(self.length());
        self.selection = range.start.min(end)..end;
    }
}
