//! Points and rectangles, and the sizes of the framebuffer.

/// The framebuffer in landscape orientation.
pub(crate) const WIDE: Rect = Rect::new(0, 0, 640, 480);
/// The framebuffer in portrait orientation.
pub(crate) const UPRIGHT: Rect = Rect::new(0, 0, 360, 640);

/// Chooses the framebuffer for `--headless`: whichever of the two can be shown at the larger scale.
pub(crate) fn screen_for(width: f32, height: f32) -> Rect {
    let scale = |screen: Rect| (width / screen.w as f32).min(height / screen.h as f32);
    if scale(UPRIGHT) > scale(WIDE) && height > width { UPRIGHT } else { WIDE }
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

    /// Interpolates between two points: a `fraction` of 0 gives this one, and 1 gives `other`.
    pub(crate) fn lerp(self, other: Self, fraction: f32) -> Self {
        let part = |distance: i32| (distance as f32 * fraction).round() as i32;
        self.moved(part(other.x - self.x), part(other.y - self.y))
    }
}

/// One movement of the pointer while its button is held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Drag {
    pub(crate) from: Point,
    pub(crate) to: Point,
    /// Whether this is the first movement since the button went down.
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

    /// The top left corner.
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

    /// Shrinks the rectangle on every side. A negative amount grows it.
    pub(crate) const fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)
    }

    /// A rectangle of a given size in the middle of this one.
    pub(crate) const fn middle(self, w: i32, h: i32) -> Self {
        Self::around(self.centre(), w, h)
    }

    /// A horizontal strip of the same width, which begins `down` pixels below the top.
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

    /// The intersection of two rectangles. Its width or height is 0 if they do not meet.
    #[inline(always)]
    pub(crate) fn intersection(self, other: Self) -> Self {
        let left = self.x.max(other.x);
        let top = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(left, top, (right - left).max(0), (bottom - top).max(0))
    }

    /// Clamps a point to the rectangle.
    pub(crate) fn clamp(self, point: Point) -> Point {
        Point::new(
            point.x.min(self.right() - 1).max(self.x),
            point.y.min(self.bottom() - 1).max(self.y),
        )
    }
}
