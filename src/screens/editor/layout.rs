//! Lays out the editor: the draft, the brushes and the tools.

use super::EditorScreen;
use super::brushes::brushes;
use super::picture::DraftView;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::content::draft::DraftBoard;
use crate::model::action::Action;
use crate::model::control::Place;
use crate::screens::harvest::view::HarvestView;
use crate::screens::maze::camera::zoom_buttons;
use crate::screens::maze::view::MazeView;
use crate::screens::play::bars::Bars;
use crate::screens::screen::Screen;
use crate::ui::button::{Button, GAP};
use crate::ui::context::Context;
use crate::ui::layout::{MIN_TOUCH_SIZE, filling_a_row, grid_cell};
use crate::ui::lettering::{Align, LINE_PITCH};

pub(super) struct Layout {
    pub(super) bars: Bars,
    /// The area in which the draft is drawn.
    pub(super) stage: Rect,
    pub(super) panel: Rect,
    pub(super) draft_view: DraftView,
    pub(super) brush_name: Rect,
    pub(super) buttons: Vec<Button>,
}

impl Layout {
    pub(super) fn new(editor: &EditorScreen, context: Context) -> Self {
        let bars = Bars::new(context.screen);
        let game = editor.game();
        let size = editor.size();
        let stage = bars.beside_the_panel();
        let count = brushes(game).len();
        let controls = editor.controls(context);
        let tools = context.buttons(&controls, Place::Panel).into_iter().map(Button::stacked);
        let (panel, brush_name, palette, grid, tools) = if bars.is_upright {
            let room = bars.panel.below(4);
            let tools = filling_a_row(
                room.below(room.h - MIN_TOUCH_SIZE - 2).band(0, MIN_TOUCH_SIZE),
                tools,
            );
            let grid = Size::new(2, if count > 8 { 8 } else { 4 });
            (
                bars.panel,
                bars.figures.indented(120),
                room.band(0, 2 * MIN_TOUCH_SIZE + 5),
                grid,
                tools,
            )
        } else {
            let panel = bars.stage.indented(stage.w).inset(2);
            let room = panel.inset(8);
            let grid = Size::new(count.div_ceil(4) as i32, 4);
            let place = |(index, tool): (usize, Button)| {
                tool.at(grid_cell(room.below(room.h - 134), Size::new(3, 2), index, GAP))
            };
            let palette = room.band(0, 40 * grid.rows - 3);
            (
                panel,
                room.band(palette.h + 4, 3 * LINE_PITCH + 12),
                palette,
                grid,
                tools.enumerate().map(place).collect(),
            )
        };
        let brush = |index| {
            Button::new(String::new(), Action::Brush(index))
                .at(grid_cell(palette, grid, index, 3))
                .bright_if(index == editor.brush)
        };
        let draft_view = match *editor.board {
            DraftBoard::Maze(_) => {
                DraftView::Maze(editor.camera.view(size, stage, MazeView::centre_of(editor.cursor)))
            }
            DraftBoard::Harvest(_) => DraftView::Harvest(HarvestView::whole(size, stage)),
        };
        let mut buttons =
            bars.buttons(context.buttons(&controls, Place::Footer), Align::Centre, context);
        buttons.extend((0..count).map(brush).chain(tools));
        if let DraftView::Maze(view) = draft_view {
            buttons.extend(zoom_buttons(view, size, stage, context));
        }
        Self { bars, stage, panel, draft_view, brush_name, buttons }
    }
}
