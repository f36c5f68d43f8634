//! Chooses the window's first size and position, remembers them, and goes to and from full screen.

use crate::base::geometry::{Point, Rect, UPRIGHT, WIDE};
use crate::base::text::{Lang, Text};
use crate::host::platform::{Desktop, NativeWindow, WindowState};
use crate::model::settings::Settings;
use crate::ui::animations::Millis;
use crate::ui::palette::palette;
use crate::ui::widgets::icon;
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform};
use macroquad::miniquad::window;

const MIN_SIZE: [i32; 2] = [UPRIGHT.w / 2, WIDE.h / 2];
const HALF_SIZE: [i32; 2] = [WIDE.w / 2, WIDE.h / 2];
/// A saved position is clamped to this, which is beyond any desktop, so that no sum overflows.
const MAX_POSITION: i32 = 1 << 16;
/// A screen that cannot be measured is taken to be a small laptop's, of this size in points.
const ASSUMED_SCREEN: [i32; 2] = [1280, 800];
/// If the screen cannot be measured, a saved size is believed up to this.
const MAX_SIZE: [i32; 2] = [8192, 8192];
/// Going to or from full screen may take this long, and the odd sizes on the way are not saved.
const FULL_SCREEN_TRANSITION: Millis = 1000;
/// Drivers take a few frames to follow a change of size, so the loop stays awake this long.
const RESIZE_LAG: Millis = 150;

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

/// Returns the saved size if it fits the screen, or else the largest scale that leaves a margin.
fn first_size(saved: Option<[u16; 2]>, screen: Option<[i32; 2]>) -> [i32; 2] {
    if let Some(saved) = saved {
        let size = saved.map(i32::from);
        let max_size = screen.unwrap_or(MAX_SIZE);
        if (0..2).all(|axis| (MIN_SIZE[axis]..=max_size[axis]).contains(&size[axis])) {
            return size;
        }
    }
    let [width, height] = screen.unwrap_or(ASSUMED_SCREEN);
    // The scale is counted in halves. The window may take nine tenths of the screen.
    let halves = (width * 9 / 10 / HALF_SIZE[0]).min(height * 9 / 10 / HALF_SIZE[1]).max(2);
    // Whole scales are sharpest. Only a scale of 1.5 gains enough to be worth its softer pixels.
    let halves = if halves == 3 { 3 } else { halves / 2 * 2 };
    HALF_SIZE.map(|side| side * halves)
}

/// Moves a window onto the monitor that has most of it, or else to the middle of the primary one.
fn fit(wanted: Rect, areas: &[Rect]) -> Option<Rect> {
    let overlap =
        |area: &&Rect| area.intersection(wanted).w.max(0) * area.intersection(wanted).h.max(0);
    let best = areas.iter().max_by_key(overlap).filter(|area| overlap(area) > 0);
    let area = best.or(areas.first())?;
    let [w, h] = first_size(Some([wanted.w as u16, wanted.h as u16]), Some([area.w, area.h]));
    let Rect { x, y, .. } = if best.is_some() { wanted } else { area.middle(w, h) };
    let x = x.min(area.right() - w).max(area.x);
    let y = y.min(area.bottom() - h).max(area.y);
    Some(Rect::new(x, y, w, h))
}

/// What the system says about the window in one frame.
#[derive(Clone, Copy, Default, PartialEq)]
struct Geometry {
    state: Option<WindowState>,
    size: [u16; 2],
    position: Option<Point>,
}

impl Geometry {
    fn is_full_screen(self) -> bool {
        self.state == Some(WindowState::FullScreen)
    }
}

pub(super) struct Placement {
    desktop: Desktop,
    /// Whether the window has been given its saved position.
    is_restored: bool,
    is_full_screen: bool,
    transition_ends_at: Millis,
    geometry: Geometry,
    changed_at: Millis,
}

impl Placement {
    pub(super) fn new(desktop: Desktop) -> Self {
        Self {
            desktop,
            is_restored: false,
            is_full_screen: false,
            transition_ends_at: 0,
            geometry: Geometry::default(),
            changed_at: 0,
        }
    }

    /// Returns when the next frame is needed to follow a change of the window.
    pub(super) fn next_check(&self, now: Millis) -> Option<Millis> {
        if now < self.changed_at + RESIZE_LAG {
            Some(now + 8)
        } else if now < self.transition_ends_at {
            Some(self.transition_ends_at)
        } else {
            None
        }
    }

    /// Brings the window and the settings into line with each other. Returns whether the settings
    /// have changed.
    pub(super) fn follow(
        &mut self,
        native: &dyn NativeWindow,
        settings: &mut Settings,
        is_quitting: bool,
        now: Millis,
    ) -> bool {
        let previous = self.geometry;
        self.geometry = self.measure(native);
        if self.geometry != previous {
            self.changed_at = now;
        }
        if self.geometry.state == Some(WindowState::Hidden) {
            return false;
        }
        if !self.is_restored {
            self.is_restored = true;
            self.restore(native, settings);
            self.changed_at = now;
            return false;
        }
        let old_settings = (settings.full_screen, settings.window, settings.place);
        self.remember(settings, is_quitting, now);
        let is_toggled = self.geometry.is_full_screen() != previous.is_full_screen();
        if self.is_full_screen != settings.full_screen {
            self.is_full_screen = settings.full_screen;
            self.transition_ends_at = now + FULL_SCREEN_TRANSITION;
            self.changed_at = now;
            native.set_full_screen(self.is_full_screen);
        } else if is_toggled && now >= self.transition_ends_at {
            // The player has used the desktop's own way to or from full screen.
            self.is_full_screen = self.geometry.is_full_screen();
            settings.full_screen = self.is_full_screen;
            self.transition_ends_at = now + FULL_SCREEN_TRANSITION;
        }
        old_settings != (settings.full_screen, settings.window, settings.place)
    }

    fn measure(&self, native: &dyn NativeWindow) -> Geometry {
        let unit = if self.desktop.uses_points { window::dpi_scale() } else { 1.0 };
        let size = <[f32; 2]>::from(window::screen_size()).map(|pixels| (pixels / unit) as u16);
        Geometry { state: native.state(), size, position: native.position() }
    }

    /// Puts the size and the position into the settings, if the window is a normal one at rest.
    fn remember(&self, settings: &mut Settings, is_quitting: bool, now: Millis) {
        let Geometry { state, size, position } = self.geometry;
        let is_last_chance = is_quitting || settings.full_screen;
        let is_at_rest = now >= self.changed_at + RESIZE_LAG;
        let is_normal = match state {
            Some(state) => state == WindowState::Normal,
            None => now >= self.transition_ends_at,
        };
        let is_large_enough = size.iter().zip(MIN_SIZE).all(|(&side, min)| i32::from(side) >= min);
        if (is_at_rest || is_last_chance) && is_large_enough && is_normal && !self.is_full_screen {
            settings.window = Some(size);
            if let Some(position) = position {
                settings.place = Some([position.x, position.y]);
            }
        }
    }

    /// Gives the window its saved size and position, as far as they fit a monitor.
    fn restore(&self, native: &dyn NativeWindow, settings: &Settings) {
        let Geometry { state, size, position: Some(Point { x, y }) } = self.geometry else {
            return;
        };
        let [w, h] = match settings.window {
            Some(saved) => saved.map(i32::from),
            None => first_size(None, self.desktop.size),
        };
        let [left, top] =
            settings.place.unwrap_or([x, y]).map(|at| at.clamp(-MAX_POSITION, MAX_POSITION));
        let Some(rect) = fit(Rect::new(left, top, w, h), &native.work_areas()) else { return };
        let current = Rect::new(x, y, size[0].into(), size[1].into());
        // GNOME maximises a large window as it opens, and that must be undone too.
        if state == Some(WindowState::Maximised) || rect != current {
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
