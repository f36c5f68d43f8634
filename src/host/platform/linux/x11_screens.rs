//! The monitors of an X server, and the part of each that no panel takes.

use super::x11_client::Client;
use super::xlib::Display;
use crate::base::geometry::Rect;
use crate::host::platform::unix::DynamicLibrary;
use std::ffi::{CString, c_int, c_ulong};

/// Returns the work area of each monitor, beginning with the primary one.
pub(super) fn work_areas(client: &Client) -> Vec<Rect> {
    let desktop =
        client.number_property(client.root, c"_NET_CURRENT_DESKTOP").first().copied().unwrap_or(0);
    // The standard has one rectangle for all monitors. GNOME also gives one for each.
    let gnome = CString::new(format!("_GTK_WORKAREAS_D{desktop}")).unwrap_or_default();
    let mut free = rects(&client.number_property(client.root, &gnome));
    if free.is_empty() {
        let by_desktop = rects(&client.number_property(client.root, c"_NET_WORKAREA"));
        free.extend(by_desktop.get(desktop as usize));
    }
    let free_part = |monitor: Rect| {
        let mut parts = free.iter().map(|&free| monitor.intersection(free));
        parts.find(|part| part.w > 0 && part.h > 0).unwrap_or(monitor)
    };
    let monitors = monitors(client).unwrap_or_else(|| vec![whole_screen(client)]);
    monitors.into_iter().map(free_part).collect()
}

fn rects(numbers: &[c_ulong]) -> Vec<Rect> {
    let rect = |&[x, y, w, h]: &[c_ulong; 4]| Rect::new(x as i32, y as i32, w as i32, h as i32);
    numbers.as_chunks().0.iter().map(rect).collect()
}

fn whole_screen(Client { xlib, display, .. }: &Client) -> Rect {
    // SAFETY: the display is open.
    unsafe {
        let screen = (xlib.XDefaultScreen)(*display);
        Rect::new(
            0,
            0,
            (xlib.XDisplayWidth)(*display, screen),
            (xlib.XDisplayHeight)(*display, screen),
        )
    }
}

fn monitors(client: &Client) -> Option<Vec<Rect>> {
    /// This is XineramaScreenInfo: the monitor's number, and then its x, y, width and height.
    #[repr(C)]
    struct Monitor(c_int, [i16; 4]);
    type Query = unsafe extern "C" fn(Display, *mut c_int) -> *mut Monitor;
    let xinerama = DynamicLibrary::open("libXinerama.so.1")?;
    let mut count = 0;
    // SAFETY: the types are Xinerama's, and the list is read only if there is one.
    unsafe {
        let query: Query = xinerama.function(c"XineramaQueryScreens")?;
        let list = query(client.display, &mut count);
        if list.is_null() {
            return None;
        }
        let rect =
            |&Monitor(_, [x, y, w, h]): &Monitor| Rect::new(x.into(), y.into(), w.into(), h.into());
        let monitors = std::slice::from_raw_parts(list, count as usize).iter().map(rect).collect();
        (client.xlib.XFree)(list.cast());
        Some(monitors)
    }
}
