//! The window itself: its first size, its icon, and going to and from full screen.

use crate::base::geometry::{UPRIGHT, WIDE};
use crate::base::text::{Lang, Text};
use crate::host::platform::Desktop;
use crate::model::settings::Settings;
use crate::ui::animations::Millis;
use crate::ui::icon::icon;
use crate::ui::palette::palette;
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform};
use macroquad::miniquad::window;

const MIN_SIZE: [i32; 2] = [UPRIGHT.w / 2, WIDE.h / 2];
const HALF_SIZE: [i32; 2] = [WIDE.w / 2, WIDE.h / 2];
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
        high_dpi: true,
        // A macOS bundle has a sharper icon of its own.
        icon: (!cfg!(target_os = "macos")).then(|| Icon {
            small: icon_bytes(16),
            medium: icon_bytes(32),
            big: icon_bytes(64),
        }),
        platform: Platform {
            linux_backend,
            linux_wm_class: "maze-and-canal",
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

pub(super) struct Frame {
    desktop: Desktop,
    is_full_screen: bool,
    settled_at: Millis,
    size: [u16; 2],
    changed_at: Millis,
}

impl Frame {
    pub(super) fn new(desktop: Desktop) -> Self {
        Self { desktop, is_full_screen: false, settled_at: 0, size: [0; 2], changed_at: 0 }
    }

    /// When the next frame is needed for the window's own sake.
    pub(super) fn next_look(&self, now: Millis) -> Option<Millis> {
        (now < self.changed_at + CATCHING_UP).then_some(now + 8)
    }

    /// Brings the window into line with the settings, and returns its size if that is worth keeping.
    pub(super) fn follow(&mut self, settings: &Settings, now: Millis) -> Option<[u16; 2]> {
        if self.is_full_screen != settings.full_screen {
            (self.is_full_screen, self.settled_at) = (settings.full_screen, now + SETTLING);
            self.changed_at = now;
            window::set_fullscreen(self.is_full_screen);
            // The other systems put the old size back themselves.
            if cfg!(windows) && !self.is_full_screen {
                let [width, height] = first_size(settings.window, self.desktop.size);
                window::set_window_size(width as u32, height as u32);
            }
        }
        let unit = if self.desktop.counts_points { window::dpi_scale() } else { 1.0 };
        let size = <[f32; 2]>::from(window::screen_size()).map(|pixels| (pixels / unit) as u16);
        if std::mem::replace(&mut self.size, size) != size {
            self.changed_at = now;
        }
        let is_real = size.iter().zip(MIN_SIZE).all(|(&side, least)| i32::from(side) >= least);
        (is_real && !self.is_full_screen && now >= self.settled_at).then_some(size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_opens_large_and_never_larger_than_the_screen() {
        assert_eq!(first_size(None, Some([1920, 1080])), [1280, 960]);
        assert_eq!(first_size(None, Some([3840, 2160])), [2560, 1920]);
        assert_eq!(first_size(None, None), [960, 720]);
        assert_eq!(first_size(Some([700, 500]), Some([1366, 768])), [700, 500]);
        assert_eq!(first_size(Some([2560, 1920]), Some([1366, 768])), [640, 480]);
    }
}
