//! The types that screens, the app and its hosts share: actions, events, settings and records.

pub(crate) mod action;
pub(crate) mod attempt;
pub(crate) mod commands;
pub(crate) mod control;
pub(crate) mod counts;
pub(crate) mod event;
pub(crate) mod history;
pub(crate) mod key;
pub(crate) mod keymap;
pub(crate) mod library;
pub(crate) mod pack;
pub(crate) mod records;
pub(crate) mod route;
pub(crate) mod routes_shown;
pub(crate) mod save_error;
pub(crate) mod saved;
pub(crate) mod score;
pub(crate) mod settings;
pub(crate) mod streak;
