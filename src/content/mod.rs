//! What there is to play: levels, deals, codes, and the reader of files.

pub(crate) mod chapters;
pub(crate) mod code;
pub(crate) mod deal;
pub(crate) mod draft;
pub(crate) mod harvest_file;
pub(crate) mod levels;
pub(crate) mod read;
pub(crate) mod source;
