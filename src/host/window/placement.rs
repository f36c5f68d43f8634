//! The window itself: its first size, its icon, and going to and from full screen.

use crate::base::geometry::{Point, Rect, UPRIGHT, WIDE};
use crate::base::text::{Lang, Text};
use crate::host::platform::{Desktop, NativeWindow, Shape};
use crate::model::settings::Settings;
use crate::ui::animations::Millis;
use crate::ui::palette::palette;
use crate::ui::widgets::icon;
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform};
use macroquad::miniquad::window;

const MIN_SIZE: [i32; 2] = [UPRIGHT.w / 2, WIDE.h / 2];
const HALF_SIZE: [i32; 2] = [WIDE.w / 2, WIDE.h / 2];
/// Beyond any desktop.
const MAX_PLACE: i32 = 1 << 16;
/// Assumed where the screen cannot be measured: a small laptop's, in points.
const MODEST_SCREEN: [i32; 2] = [1280, 800];
/// The window passes through odd sizes on its way out of full screen, and they are not kept.
const SETTLING: Millis = 1000;
/// Drivers take a few frames to follow a change of size, so the loop stays awake this long.
const CATCHING_UP: Millis = 150;

pub(super) fn conf(settings: &Settings, desktop: Desktop, lang: Lang) -> Conf {
    let [window_width, window_height] = first_size(settings.window, desktop.size);
    let linux_backend =
        if desktop.is_wayland { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    Conf {
        window_title: Text::Title.translate(lang),
        window_width,
        window_height,
        // On Windows the manifest asks for real pixels, and miniquad's scaling would lose one.
        high_dpi: !cfg!(windows),
        // A macOS bundle has a sharper icon of its own.
        icon: (!cfg!(target_os = "macos")).then(|| Icon {
            small: icon_bytes(16),
            medium: icon_bytes(32),
            big: icon_bytes(64),
        }),
        platform: Platform {
            linux_backend,
            linux_wm_class: "maze-and-canal",
            // Waiting for Wayland to show a frame would stop a hidden game from saving.
            swap_interval: desktop.is_wayland.then_some(0),
            ..Platform::default()
        },
        ..Conf::default()
    }
}

fn icon_bytes<const BYTES: usize>(side: i32) -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    icon(side).write_rgba(&palette(false), 0, bytes.as_chunks_mut().0);
    bytes
}

/// The saved size if it fits the screen, or else the largest whole scale that leaves a margin.
fn first_size(saved: Option<[u16; 2]>, screen: Option<[i32; 2]>) -> [i32; 2] {
    let fits = |size: &[i32; 2]| {
        (0..2).all(|axis| {
            (MIN_SIZE[axis]..=screen.map_or(8192, |screen| screen[axis])).contains(&size[axis])
        })
    };
    saved.map(|size| size.map(i32::from)).filter(fits).unwrap_or_else(|| {
        let [width, height] = screen.unwrap_or(MODEST_SCREEN);
        let halves = (width * 9 / 10 / HALF_SIZE[0]).min(height * 9 / 10 / HALF_SIZE[1]).max(2);
        // Between one and two, half a step is worth its slightly softer pixels.
        HALF_SIZE.map(|side| side * if halves == 3 { 3 } else { halves & !1 })
    })
}

/// Brings a window onto the monitor that has most of it, or else to the middle of the first.
fn fit(wanted: Rect, areas: &[Rect]) -> Option<Rect> {
    let shared = |area: &&Rect| area.overlap(wanted).w.max(0) * area.overlap(wanted).h.max(0);
    let home = areas.iter().max_by_key(shared).filter(|area| shared(area) > 0);
    let area = home.or(areas.first())?;
    let [w, h] = first_size(Some([wanted.w as u16, wanted.h as u16]), Some([area.w, area.h]));
    let Rect { x, y, .. } = if home.is_some() { wanted } else { area.middle(w, h) };
    Some(Rect::new(x.min(area.right() - w).max(area.x), y.min(area.bottom() - h).max(area.y), w, h))
}

pub(super) struct Placement {
    desktop: Desktop,
    /// Whether the window has been given its saved place.
    is_placed: bool,
    is_full_screen: bool,
    settled_at: Millis,
    seen: (Option<Shape>, [u16; 2], Option<Point>),
    changed_at: Millis,
}

impl Placement {
    pub(super) fn new(desktop: Desktop) -> Self {
        Self {
            desktop,
            is_placed: false,
            is_full_screen: false,
            settled_at: 0,
            seen: Default::default(),
            changed_at: 0,
        }
    }

    /// When the next frame is needed for the window's own sake.
    pub(super) fn next_check(&self, now: Millis) -> Option<Millis> {
        let steady_at = Some(self.settled_at).filter(|&at| now < at);
        (now < self.changed_at + CATCHING_UP).then_some(now + 8).or(steady_at)
    }

    /// Brings the window and the settings into line with each other. Tells whether the settings changed.
    pub(super) fn follow(
        &mut self,
        native: &dyn NativeWindow,
        settings: &mut Settings,
        is_last: bool,
        now: Millis,
    ) -> bool {
        let unit = if self.desktop.counts_points { window::dpi_scale() } else { 1.0 };
        let size = <[f32; 2]>::from(window::screen_size()).map(|pixels| (pixels / unit) as u16);
        let (shape, place) = (native.shape(), native.place());
        let before = std::mem::replace(&mut self.seen, (shape, size, place));
        if before != self.seen {
            self.changed_at = now;
        }
        if shape == Some(Shape::Hidden) {
            return false;
        }
        if !std::mem::replace(&mut self.is_placed, true) {
            self.put_in_place(native, settings);
            self.changed_at = now;
            return false;
        }
        let kept = (settings.full_screen, settings.window, settings.place);
        let cannot_wait = is_last || settings.full_screen;
        let is_steady = now >= self.changed_at + CATCHING_UP || cannot_wait;
        let is_plain = shape.map_or(now >= self.settled_at, |shape| shape == Shape::Plain);
        let is_real = size.iter().zip(MIN_SIZE).all(|(&side, least)| i32::from(side) >= least);
        if is_steady && is_real && !self.is_full_screen && is_plain {
            settings.window = Some(size);
            settings.place = place.map(|place| [place.x, place.y]).or(settings.place);
        }
        let is_full = shape == Some(Shape::FullScreen);
        if self.is_full_screen != settings.full_screen {
            (self.is_full_screen, self.settled_at, self.changed_at) =
                (settings.full_screen, now + SETTLING, now);
            native.set_full_screen(self.is_full_screen);
        } else if is_full != (before.0 == Some(Shape::FullScreen)) && now >= self.settled_at {
            // The desktop has its own way to full screen.
            (self.is_full_screen, settings.full_screen, self.settled_at) =
                (is_full, is_full, now + SETTLING);
        }
        kept != (settings.full_screen, settings.window, settings.place)
    }

    fn put_in_place(&self, native: &dyn NativeWindow, settings: &Settings) {
        let (shape, size, Some(Point { x, y })) = self.seen else { return };
        let [w, h] =
            settings.window.map_or(first_size(None, self.desktop.size), |size| size.map(i32::from));
        let [left, top] =
            settings.place.unwrap_or([x, y]).map(|at| at.clamp(-MAX_PLACE, MAX_PLACE));
        let Some(rect) = fit(Rect::new(left, top, w, h), &native.work_areas()) else { return };
        // GNOME maximises a large window as it opens.
        if shape == Some(Shape::Maximised)
            || rect != Rect::new(x, y, size[0].into(), size[1].into())
        {
            native.set_rect(rect);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_comes_back_within_the_work_area_of_a_screen_that_still_exists() {
        let areas = [Rect::new(0, 30, 1366, 700), Rect::new(1366, 0, 2560, 1400)];
        let on_the_second = Rect::new(2000, 100, 1280, 960);
        assert_eq!(fit(on_the_second, &areas), Some(on_the_second));
        assert_eq!(fit(on_the_second, &areas[..1]), Some(areas[0].middle(640, 480)));
        assert_eq!(fit(Rect::new(-50, 600, 800, 500), &areas), Some(Rect::new(0, 230, 800, 500)));
    }
}
