//! What there is to play: the built-in levels, deals and their codes, drafts, and the file formats.

pub(crate) mod chapters;
pub(crate) mod code;
pub(crate) mod credit;
pub(crate) mod deal;
pub(crate) mod draft;
pub(crate) mod fingerprint;
pub(crate) mod harvest_file;
pub(crate) mod levels;
pub(crate) mod pack;
pub(crate) mod read;
pub(crate) mod valley;
