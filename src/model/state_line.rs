//! One JSON line of `--headless` and `--trace`, to which each part of the game adds its fields.

use serde::Serialize;
use serde_json::{Value, json};

#[derive(Default)]
pub(crate) struct StateLine(serde_json::Map<String, Value>);

impl StateLine {
    pub(crate) fn set(&mut self, field: &str, value: impl Serialize) {
        self.0.insert(field.into(), json!(value));
    }

    pub(crate) fn into_json(self) -> Value {
        self.0.into()
    }
}
