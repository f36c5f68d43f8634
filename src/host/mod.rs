//! All input and output: the command line, the window, the clock and the disk.

pub(crate) mod cli;
mod failure;
mod files;
mod headless;
#[allow(unsafe_code)]
pub(crate) mod platform;
mod session;
mod store;
mod window;
