//! Fits the picture to a window or a display, so that it fills it whatever its shape.

use crate::base::geometry::Rect;

/// A finger needs a button of this many CSS pixels each way.
const TOUCH_TARGET: f32 = 44.0;
/// However large its pixels, a button for a finger has room for two lines of text.
pub(crate) const MIN_TOUCH_SIZE: i32 = 41;
/// A picture is never wider or taller than this, however thin a strip the window is.
const MAX_SIDE: i32 = 2400;
/// A whole number of device pixels for each of the picture's is sharpest. It is chosen if the
/// picture is then at least this fraction as large as it could be.
const WHOLE_SCALE_SHARE: f32 = 0.75;

/// How a screen arranges its parts. The size of its buttons is a separate matter: see
/// [`Context::button_size`](super::context::Context::button_size).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The parts are stacked, with the buttons above and below the board.
    Upright,
    /// The parts are side by side, with rows of buttons above and below.
    Wide,
    /// A touch screen on its side has no height to spare, so its buttons stand at the left and right.
    Sideways,
}

impl Shape {
    pub(crate) fn of(screen: Rect, is_touch: bool) -> Self {
        if screen.h > screen.w {
            Self::Upright
        } else if is_touch && screen.w >= Self::Sideways.least_size()[0] {
            Self::Sideways
        } else {
            Self::Wide
        }
    }

    /// Every screen and dialog fits into a picture of this width and height.
    fn least_size(self) -> [i32; 2] {
        match self {
            Self::Upright => [360, 600],
            Self::Wide => [640, 480],
            Self::Sideways => [840, 440],
        }
    }
}

/// A window, or a browser's view of the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Display {
    /// The width and height in CSS pixels. A desktop window gives its device pixels.
    pub(crate) size: [f32; 2],
    /// The device pixels for each of those.
    pub(crate) pixel_ratio: f32,
    pub(crate) is_touch: bool,
}

/// The picture that fills a display.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fit {
    pub(crate) screen: Rect,
    /// How many of the display's pixels each pixel of the picture takes.
    pub(crate) scale: f32,
    /// The side of a button for a finger, in pixels of the picture.
    pub(crate) touch_size: i32,
}

impl Display {
    pub(crate) fn fit(self) -> Fit {
        // A minimised window may have no size at all.
        let [width, height] = self.size.map(|side| side.max(1.0));
        let lying = if self.is_touch { Shape::Sideways } else { Shape::Wide };
        let [least_w, least_h] =
            if height > width * 1.1 { Shape::Upright } else { lying }.least_size();
        let largest = (width / least_w as f32).min(height / least_h as f32);

        let whole = (largest * self.pixel_ratio + 0.001).floor() / self.pixel_ratio;
        // On a phone, a picture at less than its natural size is hard to read.
        let is_legible = whole >= largest.min(1.0);
        let scale =
            if is_legible && whole >= WHOLE_SCALE_SHARE * largest { whole } else { largest };

        let side = |length: f32, least| ((length / scale + 0.001) as i32).clamp(least, MAX_SIDE);
        let (w, h) = (side(width, least_w), side(height, least_h));
        // A window that is nearly square has the layout of a lying one.
        let h = if least_w > least_h { h.min(w) } else { h };
        let touch_size = ((TOUCH_TARGET / scale).ceil() as i32)
            .clamp(MIN_TOUCH_SIZE, least_h.min(least_w) * 3 / 20);
        Fit { screen: Rect::new(0, 0, w, h), scale, touch_size }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_fills_a_display_in_whole_pixels_where_they_fit() {
        for (size, pixel_ratio, is_touch, expected, scale) in [
            ([1280.0, 960.0], 1.0, false, [640, 480], 2.0),
            ([1920.0, 1080.0], 1.0, false, [960, 540], 2.0),
            ([1280.0, 720.0], 1.0, false, [853, 480], 1.5),
            ([390.0, 664.0], 3.0, true, [390, 664], 1.0),
            ([820.0, 1180.0], 2.0, true, [546, 786], 1.5),
        ] {
            let fit = Display { size, pixel_ratio, is_touch }.fit();
            assert_eq!(([fit.screen.w, fit.screen.h], fit.scale), (expected, scale), "{size:?}");
        }
    }
}
