//! Grows, shrinks and slides a draft on any side. The player takes up one of the three tools, and
//! then names sides with the arrows, the panel's buttons or clicks, until the tool is put away.

use super::EditorScreen;
use super::layout::Layout;
use crate::base::geometry::Point;
use crate::base::grid::{Cell, Direction};
use crate::base::text::Text;
use crate::content::draft::edit::Edit;
use crate::model::action::{Action, Reshape};
use crate::model::control::{Control, Place};
use crate::model::event::Event;
use crate::screens::screen::{Effect, effects_of};
use crate::ui::context::Context;

impl EditorScreen {
    /// Carries out an action that concerns the tools. Any other puts the tool away and returns `None`.
    pub(super) fn use_tool(&mut self, action: Action, context: Context) -> Option<Vec<Effect>> {
        match (action, self.tool) {
            (Action::Move(side), Some(tool)) => Some(self.edit(edit_of(tool, side), context)),
            (Action::Reshape(tool), held) => {
                self.tool = if held == Some(tool) { None } else { Some(tool) };
                Some(effects_of([Event::SceneChanged]))
            }
            (Action::Confirm | Action::Back, Some(_)) => {
                self.put_the_tool_away();
                Some(effects_of([Event::SceneChanged]))
            }
            // A wrong side can be taken back without taking the tool up again.
            _ if action.is_rewind() => None,
            _ => {
                self.put_the_tool_away();
                None
            }
        }
    }

    pub(crate) fn put_the_tool_away(&mut self) {
        self.tool = None;
    }

    /// Returns the side of the draft that a point lies toward, or `None` if it is off the stage.
    pub(super) fn side_at(&self, point: Point, context: Context) -> Option<Direction> {
        let Layout { draft_view, stage, .. } = Layout::new(self, context);
        if !stage.contains(point) {
            return None;
        }
        let size = self.size();
        let first = draft_view.cell_rect(Cell::default());
        let last = draft_view.cell_rect(Cell::new(size.rows - 1, size.cols - 1));
        // Of a large maze, only the part on the stage counts.
        Direction::ALL.into_iter().min_by_key(|side| match side {
            Direction::Up => point.y - first.y.max(stage.y),
            Direction::Down => last.bottom().min(stage.bottom()) - point.y,
            Direction::Left => point.x - first.x.max(stage.x),
            Direction::Right => last.right().min(stage.right()) - point.x,
        })
    }
}

fn edit_of(tool: Reshape, side: Direction) -> Edit {
    match tool {
        Reshape::Grow => Edit::Grow(side),
        Reshape::Shrink => Edit::Shrink(side),
        Reshape::Slide => Edit::Slide(side),
    }
}

/// The edit that moves the lower or the right border one cell in a direction.
pub(super) fn moving_the_border(direction: Direction) -> Edit {
    match direction {
        Direction::Down | Direction::Right => Edit::Grow(direction),
        Direction::Up | Direction::Left => Edit::Shrink(direction.opposite()),
    }
}

/// Where an edit takes what a cell inside the border holds.
pub(super) fn carried_along(cell: Cell, edit: Edit) -> Cell {
    match edit {
        Edit::Grow(side @ (Direction::Up | Direction::Left)) => cell.beside(side.opposite()),
        Edit::Shrink(way @ (Direction::Up | Direction::Left)) | Edit::Slide(way) => {
            cell.beside(way)
        }
        _ => cell,
    }
}

/// The panel's buttons while a tool is held.
pub(super) fn side_controls(tool: Reshape) -> Vec<Control> {
    let labels = match tool {
        Reshape::Grow | Reshape::Shrink => {
            [Text::TopSide, Text::BottomSide, Text::LeftSide, Text::RightSide]
        }
        Reshape::Slide => [Text::Upward, Text::Downward, Text::Leftward, Text::Rightward],
    };
    let mut controls = Vec::new();
    for (side, label) in Direction::ALL.into_iter().zip(labels) {
        controls
            .push(Action::Move(side).with_button(label, Place::Panel).in_help_as(Text::KeyMove));
    }
    controls.push(Action::Confirm.with_button(Text::Done, Place::Panel).bright_if(true));
    controls
}

/// The tool's name, and the message that says how it is used.
pub(super) fn texts(tool: Reshape) -> (Text, Text) {
    match tool {
        Reshape::Grow => (Text::Grow, Text::GrowWhere),
        Reshape::Shrink => (Text::Shrink, Text::ShrinkWhere),
        Reshape::Slide => (Text::Slide, Text::SlideWhere),
    }
}

/// The tool's name in the state line.
pub(super) fn tag(tool: Reshape) -> &'static str {
    match tool {
        Reshape::Grow => "grow",
        Reshape::Shrink => "shrink",
        Reshape::Slide => "slide",
    }
}
