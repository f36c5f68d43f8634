//! Remembers how the player has zoomed and panned a maze.

use super::view::{MazeView, Zoom};
use crate::base::geometry::{Drag, Point, Rect};
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::model::control::Control;
use crate::screens::maze::view::TILE;
use crate::screens::play::bars::Bars;
use crate::ui::button::{BUTTON_HEIGHT, Button};
use crate::ui::context::Context;
use crate::ui::display::Shape;
use crate::ui::layout::in_a_column;
use crate::ui::layout::in_a_row;
use crate::ui::lettering::Align;

/// A maze whose cells would be smaller than this under a finger is enlarged, and scrolls.
const MIN_TOUCH_CELL: i32 = 17;

pub(crate) const ZOOM_CONTROLS: [Control; 3] = [
    Action::ZoomIn.with_label(Text::Zoom),
    Action::ZoomOut.with_label(Text::Zoom),
    Action::ShowAll.with_label(Text::ShowAll),
];

#[derive(Clone, Copy, Default)]
pub(crate) struct Camera {
    /// The zoom that the player has chosen. With `None`, the size of the maze decides.
    zoom: Option<Zoom>,
    /// The point of art in the middle of the view. With `None`, the view follows the smiley or the
    /// editor's cursor.
    centre: Option<Point>,
}

impl Camera {
    /// Divides an area between the maze and the zoom buttons, which then hide no part of it.
    /// There are no buttons while the whole maze is shown at its usual zoom.
    pub(crate) fn frame(
        self,
        size: Size,
        area: Rect,
        bars: &Bars,
        context: Context,
    ) -> (Rect, Vec<Button>) {
        if self.zoom.is_none() && fitting_zoom(size, area, context).is_some() {
            return (area, Vec::new());
        }
        let height = context.button_size(BUTTON_HEIGHT);
        let symbol = |sign, action, name| {
            context.sign_button(sign, action, name).at(Rect::new(0, 0, height, height))
        };
        let buttons = [
            symbol("-", Action::ZoomOut, Text::ZoomOut),
            symbol("+", Action::ZoomIn, Text::ZoomIn),
            context.button(Action::ShowAll, Text::ShowAll),
        ];
        if bars.shape == Shape::Sideways {
            return (area, in_a_column(bars.menu, Align::Right, height, buttons));
        }
        let stage = area.band(0, area.h - height - 6);
        let row = Rect { w: area.w - 4, ..area.band(stage.h + 4, height) };
        (stage, in_a_row(row, Align::Right, buttons))
    }

    pub(crate) fn view(
        self,
        size: Size,
        stage: Rect,
        followed: Point,
        context: Context,
    ) -> MazeView {
        let usual = || fitting_zoom(size, stage, context).unwrap_or(Zoom::scrolling(size, stage));
        MazeView::new(size, stage, self.zoom.unwrap_or_else(usual), self.centre.unwrap_or(followed))
    }

    /// Makes the view follow the smiley or the cursor again.
    pub(crate) fn follow(&mut self) {
        self.centre = None;
    }

    /// Holds the view where it is, so that it stops following.
    pub(crate) fn hold(&mut self, view: MazeView) {
        self.centre = Some(view.visible.centre());
    }

    pub(crate) fn pan(&mut self, view: MazeView, Drag { from, to, .. }: Drag) {
        let from = view.in_art(from);
        let to = view.in_art(to);
        self.centre = Some(view.visible.centre().moved(from.x - to.x, from.y - to.y));
    }

    /// Zooms in or out by one step. If `about` is given, what lies at that point of the screen
    /// stays there.
    pub(crate) fn zoom(
        &mut self,
        view: MazeView,
        size: Size,
        stage: Rect,
        is_inward: bool,
        about: Option<Point>,
    ) {
        let all = Zoom::showing_all(size, stage);
        let mut steps = Zoom::STEPS.into_iter().filter(|step| step.exceeds(all));
        let zoom = if is_inward {
            steps.find(|step| step.exceeds(view.zoom)).unwrap_or(view.zoom)
        } else {
            let smallest = if all.exceeds(view.zoom) { view.zoom } else { all };
            steps.rfind(|&step| view.zoom.exceeds(step)).unwrap_or(smallest)
        };
        self.zoom = Some(zoom);
        if let Some(point) = about {
            let middle = stage.centre();
            self.centre = Some(
                view.in_art(point)
                    .moved(zoom.in_art(middle.x - point.x), zoom.in_art(middle.y - point.y)),
            );
        }
    }

    /// Shows the whole maze, or returns to the default zoom if it is all shown already.
    pub(crate) fn toggle_all(&mut self, view: MazeView, size: Size, stage: Rect) {
        self.zoom = if view.shows_all(size) { None } else { Some(Zoom::showing_all(size, stage)) };
        self.centre = None;
    }
}

/// The zoom at which a maze is shown whole, unless its cells would be too small for the pointer.
fn fitting_zoom(size: Size, stage: Rect, context: Context) -> Option<Zoom> {
    let zoom = Zoom::showing_all(size, stage);
    let least_cell = if context.is_touch { MIN_TOUCH_CELL } else { TILE };
    (zoom.on_screen(TILE) >= least_cell).then_some(zoom)
}
