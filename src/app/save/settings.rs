//! The settings, as they are saved. Each is read by itself, so a wrong one costs no other.

use super::fields_of;
use crate::base::text::{Lang, Text};
use crate::model::keymap::Keymap;
use crate::model::save_error::Damage;
use crate::model::settings::{MAX_VOLUME, REPEAT_DELAYS, Settings};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub(super) fn write(settings: &Settings, saved: &mut Value) {
    let fields = [
        ("lang", json!(settings.lang.map(Lang::tag))),
        ("volume", json!(settings.volume)),
        ("muted", json!(settings.muted)),
        ("full_screen", json!(settings.full_screen)),
        ("reduced_motion", json!(settings.reduced_motion)),
        ("high_contrast", json!(settings.high_contrast)),
        ("warn_stuck", json!(settings.warn_stuck)),
        ("window", json!(settings.window)),
        ("keys", json!(settings.keymap.changes().collect::<BTreeMap<_, _>>())),
        ("repeat_delay", json!(settings.repeat_delay)),
    ];
    fields_of(saved).extend(fields.map(|(name, value)| (name.into(), value)));
    if let Some(place) = settings.place {
        saved["place"] = json!(place);
    }
}

pub(super) fn read(saved: &Value, damage: &mut Vec<Damage>) -> Settings {
    if !saved.is_object() && !saved.is_null() {
        damage.push(Damage::Part(Text::Settings));
    }
    let (mut fields, usual) = (Fields { saved, damage }, Settings::default());
    let in_range = |volume: u8| (volume <= MAX_VOLUME).then_some(volume);
    Settings {
        lang: fields.read("lang", Text::Language, |tag: String| Lang::from_tag(&tag)),
        volume: fields.read("volume", Text::Volume, in_range).unwrap_or(usual.volume),
        muted: fields.switch("muted", Text::KeyMute),
        full_screen: fields.switch("full_screen", Text::FullScreen),
        reduced_motion: fields.switch("reduced_motion", Text::ReducedMotion),
        high_contrast: fields.switch("high_contrast", Text::HighContrast),
        warn_stuck: fields.switch("warn_stuck", Text::WarnStuck),
        window: fields.read("window", Text::WindowSize, Some),
        place: fields.read("place", Text::WindowSize, Some),
        keymap: fields.read("keys", Text::Keys, keymap).unwrap_or_default(),
        repeat_delay: fields
            .read("repeat_delay", Text::RepeatDelay, |delay| {
                REPEAT_DELAYS.contains(&delay).then_some(delay)
            })
            .unwrap_or(usual.repeat_delay),
    }
}

fn keymap(changes: BTreeMap<String, Option<char>>) -> Option<Keymap> {
    let are_letters = changes
        .values()
        .flatten()
        .all(|letter| letter.is_ascii_graphic() && !letter.is_ascii_uppercase());
    are_letters.then(|| Keymap::with(changes.iter().map(|(tag, &letter)| (&**tag, letter))))
}

struct Fields<'a> {
    saved: &'a Value,
    damage: &'a mut Vec<Damage>,
}

impl Fields<'_> {
    /// `None` for a field that is wrong, or that an older release did not write.
    fn read<S: DeserializeOwned, T>(
        &mut self,
        name: &str,
        label: Text,
        check: impl Fn(S) -> Option<T>,
    ) -> Option<T> {
        let field = self.saved.get(name).filter(|field| !field.is_null())?;
        let value = S::deserialize(field).ok().and_then(check);
        if value.is_none() {
            self.damage.push(Damage::Part(label));
        }
        value
    }

    fn switch(&mut self, name: &str, label: Text) -> bool {
        self.read(name, label, Some).unwrap_or(false)
    }
}
