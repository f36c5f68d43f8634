//! Every text of the game in each language.

mod phrases;
mod prose;

pub(crate) use phrases::Text;
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lang {
    En,
    Zh,
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::En, Self::Zh];

    /// The language of a tag such as `zh`, `zh-Hans-CN` or `en_GB.UTF-8`, if we speak it.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::En),
            "zh" => Some(Self::Zh),
            _ => None,
        }
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl Text {
    pub(crate) fn translate(self, lang: Lang) -> String {
        self.translate_with(lang, &[])
    }

    /// The wording for a player who has no keyboard and no mouse.
    pub(crate) fn for_touch(self) -> Self {
        match self {
            Self::AnyOrder => Self::TouchAnyOrder,
            Self::AnyOrderGems => Self::TouchAnyOrderGems,
            Self::CanalGoal => Self::TouchCanalGoal,
            Self::TryTheCoach => Self::TouchTryTheCoach,
            Self::TipMeet => Self::TouchMeet,
            Self::TipCorners => Self::TouchCorners,
            Self::TipDig => Self::TouchDig,
            Self::TipMarks | Self::WhichSide => Self::TouchMarks,
            Self::TipWalk => Self::TouchWalk,
            Self::Wiped => Self::TouchWiped,
            _ => self,
        }
    }

    /// The text with each `{}` filled in turn, or each `{0}` by its number. A blank such as
    /// `{step|steps}` takes the form that suits the value before it.
    pub(crate) fn translate_with(self, lang: Lang, values: &[&dyn Display]) -> String {
        self.fill(lang, values, |_| None)
    }

    /// Like [`Self::translate_with`], but `named` also fills blanks that have a name, such as `{undo}`.
    pub(crate) fn fill(
        self,
        lang: Lang,
        values: &[&dyn Display],
        named: impl Fn(&str) -> Option<String>,
    ) -> String {
        let mut parts = self.template(lang).split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        let mut turn = 0;
        let mut last_value = String::new();
        for (blank, rest) in parts.filter_map(|part| part.split_once('}')) {
            if let Some((singular, plural)) = blank.split_once('|') {
                text += if last_value == "1" { singular } else { plural };
            } else if let Some(name) = named(blank) {
                text += &name;
            } else if let Some(value) = values.get(blank.parse().unwrap_or(turn)) {
                last_value = value.to_string();
                text += &last_value;
                turn += 1;
            }
            text += rest;
        }
        text
    }

    /// Whether some words, which are in lower case, hold this text, with anything in its blanks.
    #[cfg(test)]
    pub(crate) fn is_in(self, words: &str, lang: Lang) -> bool {
        let template = self.template(lang).to_lowercase();
        let mut fixed_parts = template.split(['{', '}']).step_by(2);
        let mut rest = words;
        fixed_parts.all(|part| rest.split_once(part).map(|(_, after)| rest = after).is_some())
    }
}

/// A number of steps in words, for the command line, which speaks only English.
pub(crate) fn steps_in_english(count: usize) -> String {
    if count == 1 { "1 step".into() } else { format!("{count} steps") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_text_has_the_same_blanks_in_each_language() {
        for (text, lang) in Text::ALL.iter().flat_map(|text| Lang::ALL.map(|lang| (text, lang))) {
            let template = text.template(lang);
            assert_eq!(blanks(template), blanks(text.template(Lang::En)), "{template}");
        }
    }

    /// Counts the blanks that take a value or a key. Only some languages have plurals.
    fn blanks(template: &str) -> usize {
        template.matches('{').count() - template.matches('|').count()
    }

    #[test]
    fn a_noun_agrees_with_its_count() {
        let size = |rows: u32, cols: u32| Text::WrongSize.translate_with(Lang::En, &[&rows, &cols]);
        assert!(size(1, 11).ends_with("1 row and 11 columns"));
        assert!(size(0, 1).ends_with("0 rows and 1 column"));
        assert_eq!([1, 2].map(steps_in_english), ["1 step", "2 steps"]);
    }

    #[test]
    fn no_english_text_puts_a_plural_after_a_count_that_can_be_one() {
        // These counts are limits or totals, or have another text for one.
        let never_one = [
            Text::LevelsSolved,
            Text::Largest,
            Text::MostDigits,
            Text::NameTip,
            Text::TooManyCells,
            Text::TooManyStops,
            Text::FieldTooLarge,
            Text::TooManyDigits,
            Text::TooManyPixels,
            Text::SomeTargets,
        ];
        for text in Text::ALL.iter().filter(|text| !never_one.contains(text)) {
            for after_a_value in text.template(Lang::En).split("{} ").skip(1) {
                let word: String =
                    after_a_value.chars().take_while(char::is_ascii_lowercase).collect();
                let is_verb = ["is", "was", "has", "does"].contains(&word.as_str());
                assert!(is_verb || !word.ends_with('s'), "{text:?}");
            }
        }
    }

    #[test]
    fn locales_name_their_language() {
        assert_eq!(
            ["zh-Hans-CN", "zh_CN.UTF-8", "EN", "fr-FR"].map(Lang::from_tag),
            [Some(Lang::Zh), Some(Lang::Zh), Some(Lang::En), None]
        );
    }

    #[test]
    fn every_language_can_be_asked_for_by_the_tag_that_is_saved() {
        for lang in Lang::ALL {
            assert_eq!(Lang::from_tag(lang.tag()), Some(lang));
        }
    }

    #[test]
    fn numbered_blanks_take_their_own_values() {
        assert_eq!(Text::Month.translate_with(Lang::En, &[&2026, &"May"]), "May 2026");
    }

    #[test]
    fn braces_in_a_value_stay_text() {
        assert_eq!(
            Text::AtPlace.translate_with(Lang::En, &[&"{}", &2, &"x"]),
            "line {}, column 2: x"
        );
    }
}
