//! Remembers how the player has zoomed and panned a maze.

use super::view::{MazeView, Zoom};
use crate::base::geometry::{Drag, Point, Rect};
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::model::control::Control;
use crate::ui::button::{BUTTON_HEIGHT, Button};
use crate::ui::context::Context;
use crate::ui::layout::{MIN_TOUCH_SIZE, in_a_row, is_upright};
use crate::ui::lettering::Align;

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
    pub(crate) fn view(self, size: Size, stage: Rect, followed: Point) -> MazeView {
        let default = match Zoom::largest_integer_fit(size, stage) {
            Some(_) if is_upright(stage) => Zoom::showing_all(size, stage),
            whole => whole.unwrap_or(Zoom::SCROLLING),
        };
        let zoom = self.zoom.unwrap_or(default);
        MazeView::new(size, stage, zoom, self.centre.unwrap_or(followed))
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

/// Makes the zoom buttons. There are none if the whole maze is shown with its full art.
pub(crate) fn zoom_buttons(
    view: MazeView,
    size: Size,
    stage: Rect,
    context: Context,
) -> Vec<Button> {
    if Zoom::largest_integer_fit(size, stage).is_some() && view.shows_all(size) {
        return Vec::new();
    }
    let height = if is_upright(context.screen) { MIN_TOUCH_SIZE } else { BUTTON_HEIGHT };
    let symbol =
        |label: &str, action| Button::new(label.into(), action).at(Rect::new(0, 0, height, height));
    let buttons = [
        symbol("-", Action::ZoomOut),
        symbol("+", Action::ZoomIn),
        context.button(Action::ShowAll, Text::ShowAll),
    ];
    in_a_row(stage.inset(4).below(stage.h - 8 - height), Align::Right, buttons)
}
