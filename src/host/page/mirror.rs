//! The screen as the script mirrors it in HTML, for screen readers. `web/src/mirror.js` builds that.

use crate::app::App;
use crate::base::geometry::Rect;
use crate::base::grid::Cell;
use crate::base::text::{Lang, Text};
use crate::model::action::Action;
use crate::model::key::Key;
use crate::screens::screen::Screen;
use crate::ui::button::Button;
use serde::Serialize;
use std::collections::HashSet;

/// A rectangle as its left, top, width and height, in pixels of the picture.
type Area = [i32; 4];

/// Only what is on top is mirrored, since nothing under a dialog can be used.
#[derive(Clone, PartialEq, Serialize)]
pub(super) struct Mirror {
    size: [i32; 2],
    /// It changes whenever another screen or dialog comes on top.
    layer: &'static str,
    is_dialog: bool,
    heading: String,
    status: Vec<String>,
    texts: Vec<String>,
    buttons: Vec<MirroredButton>,
    /// The index of the button that has the game's focus.
    focus: Option<usize>,
    board: Option<Board>,
}

#[derive(Clone, PartialEq, Serialize)]
struct MirroredButton {
    /// It stays the same while the button's name or state changes.
    id: String,
    name: String,
    area: Area,
    /// Its key, as `aria-keyshortcuts` spells it.
    shortcut: Option<String>,
    is_enabled: bool,
    is_on: Option<bool>,
    /// Tab passes over it, since the arrows lead there.
    is_hotspot: bool,
}

#[derive(Clone, PartialEq, Serialize)]
struct Board {
    label: String,
    area: Area,
    rows: Vec<Vec<String>>,
    /// The row and the column, in `rows`, of the smiley or the cursor.
    here: Cell,
    /// How to leave the board.
    help: String,
    /// The keys that ask about the board, and their answers for a player who has no keyboard.
    notes: Vec<String>,
}

fn area(Rect { x, y, w, h }: Rect) -> Area {
    [x, y, w, h]
}

fn shortcut(key: Key) -> String {
    key.name().replace("Ctrl", "Control").replace("Esc", "Escape")
}

impl MirroredButton {
    fn new(button: &Button, is_hotspot: bool, lang: Lang) -> Self {
        // These buttons name what they lead to, which changes while they stay the same to the player.
        let purpose = match button.action {
            Action::GoToPage(_) => button.label.clone(),
            _ if button.key == Some(Key::Enter) => Key::Enter.name(),
            action => format!("{action:?}"),
        };
        Self {
            id: format!("{:08x}", crc32fast::hash(purpose.as_bytes())),
            name: button.full_name(lang),
            area: area(button.rect),
            shortcut: button.key.map(shortcut),
            is_enabled: button.is_enabled,
            is_on: button.is_on,
            is_hotspot,
        }
    }
}

impl Board {
    /// A board that is too large to read has one cell, which tells the player's place in it.
    fn of(screen: &dyn Screen, app: &App) -> Self {
        let (context, lang) = (app.context(), app.lang);
        let (size, here) = (screen.board_size(), screen.here());
        let (first, last) = if screen.is_too_large_to_read() {
            (here, here)
        } else {
            (Cell::new(0, 0), Cell::new(size.rows - 1, size.cols - 1))
        };
        let row = |row| {
            (first.col..=last.col).map(|col| screen.cell_name(Cell::new(row, col), lang)).collect()
        };
        let [top_left, bottom_right] = [first, last].map(|cell| screen.cell_rect(cell, context));
        let about_keys = |text| if app.is_touch { String::new() } else { context.translate(text) };
        let notes = [
            [screen.whereabouts(lang), screen.options(lang)].concat(),
            screen.inventory(lang),
            vec![about_keys(Text::HowToAsk)],
        ];
        Self {
            label: lang.labelled(
                &context.translate(Text::Board),
                &context.format(Text::BoardSize, &[&size.rows, &size.cols]),
            ),
            area: area(Rect {
                w: bottom_right.right() - top_left.x,
                h: bottom_right.bottom() - top_left.y,
                ..top_left
            }),
            rows: (first.row..=last.row).map(row).collect(),
            here: Cell::new(here.row - first.row, here.col - first.col),
            help: about_keys(Text::HowToLeave),
            notes: notes
                .iter()
                .map(|sentences| lang.sentences(sentences))
                .filter(|note| !note.is_empty())
                .collect(),
        }
    }
}

impl Mirror {
    pub(super) fn of(app: &App) -> Self {
        let lang = app.lang;
        let description = app.describe();
        let readings = |is_status: bool| {
            let passages =
                description.passages.iter().filter(|passage| passage.is_status() == is_status);
            let mut readings: Vec<String> = passages
                .map(|passage| passage.reading(lang))
                .filter(|words| !words.is_empty())
                .collect();
            readings.dedup();
            readings
        };
        let buttons =
            description.buttons.iter().map(|button| MirroredButton::new(button, false, lang));
        let hotspots =
            description.hotspots.iter().map(|button| MirroredButton::new(button, true, lang));
        let mut buttons: Vec<MirroredButton> = buttons.chain(hotspots).collect();
        // Two buttons may do the same, as Continue and a game's card can.
        let mut ids = HashSet::new();
        for button in &mut buttons {
            while !ids.insert(button.id.clone()) {
                button.id.push('+');
            }
        }
        let focused = app.focused();
        let board = app.screen().filter(|_| app.dialog().is_none());
        let screen = app.context().screen;
        Self {
            size: [screen.w, screen.h],
            layer: app
                .dialog()
                .map_or(if board.is_some() { "board" } else { "title" }, |dialog| dialog.name()),
            is_dialog: app.dialog().is_some(),
            heading: app.title_of(&description),
            status: readings(true),
            texts: readings(false),
            buttons,
            focus: description.buttons.iter().position(|button| Some(button) == focused.as_ref()),
            board: board.map(|screen| Board::of(screen, app)),
        }
    }
}
