//! How the player has zoomed and panned a maze.

use super::view::{MazeView, Zoom};
use crate::base::geometry::{Drag, Point, Rect};
use crate::base::grid::Size;

#[derive(Clone, Copy, Default)]
pub(super) struct Camera {
    /// `None` is the usual one.
    zoom: Option<Zoom>,
    /// The point of art in the middle. `None` follows the smiley.
    centre: Option<Point>,
}

impl Camera {
    pub(super) fn view(self, size: Size, stage: Rect, smiley: Point) -> MazeView {
        let zoom = self.zoom.or(Zoom::whole_times(size, stage)).unwrap_or(Zoom::SCROLLING);
        MazeView::new(size, stage, zoom, self.centre.unwrap_or(smiley))
    }

    pub(super) fn follow_the_smiley(&mut self) {
        self.centre = None;
    }

    pub(super) fn pan(&mut self, view: MazeView, Drag { from, to, .. }: Drag) {
        let (from, to) = (view.in_art(from), view.in_art(to));
        self.centre = Some(view.seen.centre().moved(from.x - to.x, from.y - to.y));
    }

    /// What is at the point `about` of the screen stays there.
    pub(super) fn zoom(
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
            steps.rfind(|&step| view.zoom.exceeds(step)).unwrap_or(if all.exceeds(view.zoom) {
                view.zoom
            } else {
                all
            })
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

    pub(super) fn toggle_all(&mut self, view: MazeView, size: Size, stage: Rect) {
        *self = Self {
            zoom: (!view.shows_all(size)).then(|| Zoom::showing_all(size, stage)),
            centre: None,
        };
    }
}
