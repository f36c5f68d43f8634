//! Pixels and sounds: the canvas, the font, and the parts that screens are made of.

pub(crate) mod animations;
pub(crate) mod button;
pub(crate) mod button_looks;
pub(crate) mod canvas;
pub(crate) mod context;
pub(crate) mod description;
pub(crate) mod dialog_frame;
pub(crate) mod display;
pub(crate) mod font;
pub(crate) mod layout;
pub(crate) mod lettering;
pub(crate) mod naming;
pub(crate) mod palette;
pub(crate) mod plot;
pub(crate) mod sound;
pub(crate) mod sprite;
pub(crate) mod toasts;
pub(crate) mod widgets;
