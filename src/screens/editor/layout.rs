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
use crate::screens::maze::view::MazeView;
use crate::screens::play::bars::Bars;
use crate::screens::screen::Screen;
use crate::ui::button::{Button, GAP};
use crate::ui::context::Context;
use crate::ui::display::Shape;
use crate::ui::layout::{filling_a_row, grid_cell};
use crate::ui::lettering::{Align, LINE_PITCH};

const BRUSH_GAP: i32 = 2;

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
        let bars = Bars::new(context);
        let game = editor.game();
        let size = editor.size();
        let controls = editor.controls(context);
        let mut tools = context.buttons(&controls, Place::Panel);
        if bars.shape == Shape::Sideways && editor.tool.is_some() {
            // Done ends the first row of three, so that opposite sides stay neighbours.
            tools[2..].rotate_right(1);
        }
        let tools = tools.into_iter().map(Button::stacked);
        let brush_count = brushes(game).len() as i32;
        let panel = Panel::new(&bars, brush_count);

        let mut buttons =
            bars.buttons(context.buttons(&controls, Place::Footer), Align::Centre, context);
        for (index, brush) in brushes(game).iter().enumerate() {
            let symbol = if index == editor.brush { editor.symbol } else { brush.first_symbol() };
            let rect = grid_cell(panel.brushes, panel.brush_grid, index, BRUSH_GAP);
            buttons.push(
                Button::new(String::new(), Action::Brush(index))
                    .at(rect)
                    .named(brush.name_with(symbol, game, context.lang))
                    .chosen_if(index == editor.brush && editor.tool.is_none()),
            );
        }
        if panel.tool_grid.rows == 1 {
            buttons.extend(filling_a_row(panel.tools, tools));
        } else {
            buttons.extend(
                tools.enumerate().map(|(index, tool)| {
                    tool.at(grid_cell(panel.tools, panel.tool_grid, index, GAP))
                }),
            );
        }

        let mut stage = bars.beside(panel.rect);
        let draft_view = match *editor.board {
            DraftBoard::Maze(_) => {
                let zoom_buttons;
                (stage, zoom_buttons) = editor.camera.frame(size, stage, &bars, context);
                buttons.extend(zoom_buttons);
                DraftView::Maze(editor.camera.view(
                    size,
                    stage,
                    MazeView::centre_of(editor.cursor),
                    context,
                ))
            }
            DraftBoard::Harvest(_) => DraftView::Harvest(HarvestView::whole(size, stage)),
        };
        Self { bars, stage, panel: panel.rect, draft_view, brush_name: panel.brush_name, buttons }
    }
}

/// Where the brushes and the tools lie.
struct Panel {
    rect: Rect,
    brushes: Rect,
    brush_grid: Size,
    brush_name: Rect,
    tools: Rect,
    tool_grid: Size,
}

impl Panel {
    fn new(bars: &Bars, brush_count: i32) -> Self {
        let stage = bars.stage;
        let pitch = bars.button + BRUSH_GAP;
        let grid_of = |columns: i32| Size::new((brush_count + columns - 1) / columns, columns);
        let in_the_status_bar = bars.figures.indented(120).moved(-8, 0);
        match bars.shape {
            Shape::Upright => {
                let brush_grid = grid_of((stage.w / pitch).min(8));
                let rect = stage.inset(2).below(stage.h - 8 - (brush_grid.rows + 1) * pitch);
                let brushes = rect.band(2, brush_grid.rows * pitch - BRUSH_GAP);
                let tools = rect.below(rect.h - bars.button);
                Self {
                    rect,
                    brushes,
                    brush_grid,
                    brush_name: in_the_status_bar,
                    tools,
                    tool_grid: Size::new(1, 6),
                }
            }
            Shape::Wide => {
                let brush_grid = grid_of(4);
                let rect = stage.indented(bars.panel.x).inset(2);
                let room = rect.inset(8);
                let row_pitch = if brush_grid.rows > 4 { 36 } else { 40 };
                let brushes = room.band(0, row_pitch * brush_grid.rows - BRUSH_GAP);
                let brush_name = room.band(brushes.h + 4, 3 * LINE_PITCH + 12);
                Self {
                    rect,
                    brushes,
                    brush_grid,
                    brush_name,
                    tools: room.below(room.h - 134),
                    tool_grid: Size::new(3, 2),
                }
            }
            Shape::Sideways => {
                // The brushes take as few columns as fit above the two rows of tools.
                let rows = ((stage.h - 20 - 2 * (bars.button + GAP)) / pitch).clamp(3, 4);
                let brush_grid = grid_of(((brush_count + rows - 1) / rows).max(3));
                let rect =
                    stage.indented(stage.w - (brush_grid.cols * pitch).max(216) - 18).inset(2);
                let room = rect.inset(8);
                let brushes = room.band(0, brush_grid.rows * pitch - BRUSH_GAP);
                let tools = room.below(room.h - 2 * bars.button - GAP);
                Self {
                    rect,
                    brushes,
                    brush_grid,
                    brush_name: in_the_status_bar,
                    tools,
                    tool_grid: Size::new(2, 3),
                }
            }
        }
    }
}
