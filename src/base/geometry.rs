//! Points and rectangles, and the sizes of the framebuffer.

pub(crate) const WIDE: Rect = Rect::new(0, 0, 640, 480);
pub(crate) const UPRIGHT: Rect = Rect::new(0, 0, 360, 640);

/// A browser's bars take about a fifth of a phone's display.
const SHORTEST: i32 = 600;
const TALLEST: i32 = 860;

/// The framebuffer that a window of some size shows larger.
pub(crate) fn screen_for(width: f32, height: f32) -> Rect {
    let scale = |screen: Rect| (width / screen.w as f32).min(height / screen.h as f32);
    if scale(UPRIGHT) > scale(WIDE) && height > width { UPRIGHT } else { WIDE }
}

/// The same, but an upright one is made as tall as a phone has room for.
pub(crate) fn screen_filling(width: f32, height: f32) -> Rect {
    let screen = screen_for(width, height);
    let tall = ((screen.w as f32 * height / width) as i32).clamp(SHORTEST, TALLEST);
    if screen == UPRIGHT { Rect { h: tall, ..screen } } else { screen }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Point {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point `share` of the way to another, where 1 is all of it.
    pub(crate) fn toward(self, other: Self, share: f32) -> Self {
        let part = |distance: i32| (distance as f32 * share).round() as i32;
        self.moved(part(other.x - self.x), part(other.y - self.y))
    }
}

/// One stretch of the pointer's way while it is held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Drag {
    pub(crate) from: Point,
    pub(crate) to: Point,
    pub(crate) is_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) w: i32,
    pub(crate) h: i32,
}

impl Rect {
    pub(crate) const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub(crate) const fn around(centre: Point, w: i32, h: i32) -> Self {
        Self::new(centre.x - w / 2, centre.y - h / 2, w, h)
    }

    pub(crate) const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub(crate) const fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub(crate) const fn right(self) -> i32 {
        self.x + self.w
    }

    pub(crate) const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub(crate) const fn contains(self, point: Point) -> bool {
        self.x <= point.x && point.x < self.right() && self.y <= point.y && point.y < self.bottom()
    }

    pub(crate) const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down, self.w, self.h)
    }

    pub(crate) const fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)
    }

    /// A rectangle of a given size in the middle of this one.
    pub(crate) const fn middle(self, w: i32, h: i32) -> Self {
        Self::around(self.centre(), w, h)
    }

    /// A band of the same width, `down` from the top.
    pub(crate) const fn band(self, down: i32, h: i32) -> Self {
        Self::new(self.x, self.y + down, self.w, h)
    }

    /// What is left under the first `by` pixels.
    pub(crate) const fn below(self, by: i32) -> Self {
        self.band(by, self.h - by)
    }

    /// What is left to the right of the first `by` pixels.
    pub(crate) const fn indented(self, by: i32) -> Self {
        Self::new(self.x + by, self.y, self.w - by, self.h)
    }

    /// One of `count` equal columns with `gap` between them.
    pub(crate) const fn column(self, index: i32, count: i32, gap: i32) -> Self {
        let w = (self.w - gap * (count - 1)) / count;
        Self::new(self.x + index * (w + gap), self.y, w, self.h)
    }

    #[inline(always)]
    pub(crate) fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(
            x,
            y,
            (self.right().min(other.right()) - x).max(0),
            (self.bottom().min(other.bottom()) - y).max(0),
        )
    }

    /// The nearest point inside.
    pub(crate) fn nearest(self, point: Point) -> Point {
        Point::new(
            point.x.min(self.right() - 1).max(self.x),
            point.y.min(self.bottom() - 1).max(self.y),
        )
    }
}
