//! The dialog for choosing keys: a ready-made scheme, a letter for any command, and how soon a held
//! key repeats.

use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::model::action::{Action, Scheme, Setting};
use crate::model::commands::COMMANDS;
use crate::model::key::Key;
use crate::model::keymap::Keymap;
use crate::screens::screen::{Dialog, DrawState, Effect};
use crate::ui::button::{Button, GAP, Look};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;

#[derive(Default)]
pub(crate) struct KeysDialog {
    page: usize,
    /// The index in [`COMMANDS`] of the command that is waiting for the player to type its letter.
    awaiting_key: Option<usize>,
    /// The letter that was typed last, and the commands that had to give it up.
    clash: Option<(char, Vec<usize>)>,
}

/// Where the parts of the dialog lie.
struct Layout {
    schemes: Rect,
    repeat_delay: Rect,
    commands: Rect,
    /// The rows and columns of commands that fit on one page.
    grid: Size,
    note: Rect,
}

impl Layout {
    fn new(frame: &DialogFrame, context: Context) -> Self {
        let body = frame.body;
        let first_row = body.band(2, context.button_size(28));
        let (schemes, repeat_delay, columns) = if frame.is_upright() {
            (first_row, first_row.moved(0, first_row.h + GAP), 2)
        } else {
            (first_row.column(0, 2, 12), first_row.column(1, 2, 12), 3)
        };
        let rest = body.below(repeat_delay.bottom() + 10 - body.y);
        let pitch = context.button_size(24) + GAP;
        let grid = Size::new((rest.h - if frame.is_upright() { 54 } else { 36 }) / pitch, columns);
        let commands = rest.band(0, grid.rows * pitch - GAP);
        Self { schemes, repeat_delay, commands, grid, note: rest.below(commands.h + 2) }
    }
}

impl KeysDialog {
    /// Makes the buttons above the commands: one for each scheme, and one for the repeat delay.
    fn option_buttons(layout: &Layout, context: Context) -> Vec<Button> {
        let schemes = [
            (Scheme::Arrows, context.translate(Text::KeyArrows)),
            (Scheme::Wasd, "WASD".into()),
            (Scheme::Hjkl, "HJKL".into()),
        ];
        let mut buttons = Vec::new();
        for ((scheme, name), column) in schemes.into_iter().zip(0..) {
            let is_active = context.settings.keymap == Keymap::of(scheme);
            buttons.push(
                Button::new(name, Action::UseScheme(scheme))
                    .at(layout.schemes.column(column, 3, GAP))
                    .chosen_if(is_active),
            );
        }
        let delay = Look::Row(format!("{} ms", context.settings.repeat_delay));
        buttons.push(
            Button::new(context.translate(Text::RepeatDelay), Action::Change(Setting::RepeatDelay))
                .at(layout.repeat_delay)
                .with_look(delay),
        );
        buttons
    }

    /// Chooses the line under the commands, which prompts the player or reports a clash.
    fn note(&self, context: Context) -> (String, Ink) {
        let name = |command: usize| context.translate(COMMANDS[command].label);
        if let Some(command) = self.awaiting_key {
            return (context.format(Text::TypeALetter, &[&name(command)]), Ink::Yellow);
        }
        let Some((letter, displaced)) = &self.clash else {
            return (context.translate(Text::ChooseACommand), Ink::Grey);
        };
        let new_binding = |&command: &usize| {
            let key = context.settings.keymap.key_name(COMMANDS[command].action);
            format!("{} = {key}", name(command))
        };
        let bindings: Vec<String> = displaced.iter().map(new_binding).collect();
        let bindings = bindings.join(&context.translate(Text::ListGap));
        (context.format(Text::KeyClash, &[&Key::Char(*letter).name(), &bindings]), Ink::Orange)
    }
}

impl Dialog for KeysDialog {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn opener(&self) -> Option<Action> {
        Some(Action::Keys)
    }

    fn describe(&self, context: Context) -> Description {
        let mut description = Description::new(context.translate(Text::Keys));
        let (note, ink) = self.note(context);
        description.announce(Role::Message, note).in_ink(ink);
        description
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_pages(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let layout = Layout::new(frame, context);
        let grid = layout.grid;
        let mut buttons = Self::option_buttons(&layout, context);
        let last_page = (COMMANDS.len() - 1) / grid.area();
        let page = self.page.min(last_page);
        for (index, command) in
            COMMANDS.iter().enumerate().skip(page * grid.area()).take(grid.area())
        {
            let is_awaiting_key = self.awaiting_key == Some(index);
            let key = if is_awaiting_key {
                "_".into()
            } else {
                context.settings.keymap.key_name(command.action)
            };
            let button = Button::new(context.translate(command.label), Action::Rebind(index));
            buttons.push(
                button
                    .at(grid_cell(layout.commands, grid, index % grid.area(), GAP))
                    .with_look(Look::Row(key))
                    .bright_if(is_awaiting_key),
            );
        }
        buttons.extend(
            frame.footer_buttons([
                context
                    .sign_button("<", Action::PreviousPage, Text::PreviousPage)
                    .stacked()
                    .enabled_if(page > 0),
                context
                    .sign_button(">", Action::NextPage, Text::NextPage)
                    .stacked()
                    .enabled_if(page < last_page),
                context.button(Action::Back, Text::Close),
            ]),
        );
        buttons
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        context: Context,
        draw_state: DrawState,
    ) {
        let description = draw_state.description;
        let Some(note) = description.find(Role::Message) else { return };
        canvas.write_block(
            note.words(),
            Layout::new(frame, context).note,
            note.ink.pen().centred(),
        );
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        self.awaiting_key = None;
        self.clash = None;
        match action {
            Action::Rebind(command) => self.awaiting_key = Some(command),
            Action::NextPage => self.page += 1,
            Action::PreviousPage => self.page = self.page.saturating_sub(1),
            _ => {}
        }
        Vec::new()
    }

    fn wants_key(&self) -> bool {
        self.awaiting_key.is_some()
    }

    fn take_key(&mut self, key: Key, keymap: &Keymap) -> Vec<Effect> {
        let (Some(command), Key::Char(letter)) = (self.awaiting_key.take(), key) else {
            return Vec::new();
        };
        // Binding the letter in a copy of the keymap tells which commands will lose it.
        let displaced = keymap.clone().bind(command, letter);
        self.clash = if displaced.is_empty() { None } else { Some((letter, displaced)) };
        vec![Effect::Do(Action::Bind(command, letter))]
    }
}
