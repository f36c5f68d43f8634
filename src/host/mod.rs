//! All input and output: the command line, the window, the clock and the disk.

mod chance;
pub(crate) mod cli;
mod disk;
mod failure;
mod files;
mod headless;
mod keyboard;
mod mouse;
#[allow(unsafe_code)]
pub(crate) mod platform;
pub(crate) mod session;
pub(crate) mod store;
mod window;
