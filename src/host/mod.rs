//! All input and output: the command line, the window, the clock and the disk, or else a web page.

mod keyboard;
mod mouse;
// It is built for every target, so that the usual lints see it. A desktop program links none of it.
mod page;

#[cfg(not(target_family = "wasm"))]
mod chance;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod cli;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
mod failure;
#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(not(target_family = "wasm"))]
mod headless;
#[cfg(not(target_family = "wasm"))]
#[allow(unsafe_code)]
pub(crate) mod platform;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod session;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod store;
#[cfg(not(target_family = "wasm"))]
mod window;
