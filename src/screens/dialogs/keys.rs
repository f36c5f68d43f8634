//! The help's list of keys, made from a screen's controls and the keymap.

use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use crate::model::control::Control;
use crate::model::key::Key;
use crate::model::keymap::Keymap;
use crate::screens::games::about;
use crate::ui::button::GAP;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Passage, Role};
use crate::ui::font;
use crate::ui::palette::Ink;
use crate::ui::widgets::{coins, key_cap, key_cap_width};

const LINE: i32 = 21;
const PRICE_WIDTH: i32 = 28;

/// What the keys and the pointer do in one mode.
pub(crate) struct KeyList {
    /// The game and the mode that the list is for. It is `None` on the title screen.
    pub(crate) game: Option<(Game, Mode)>,
    /// First the screen's own controls, then those that it shares with other screens.
    pub(crate) controls: [Vec<Control>; 2],
    /// What a click on the board does.
    pub(crate) click: Option<Text>,
    pub(crate) primer: Option<Text>,
}

/// One line of the list: a label, and all the keys that have it.
pub(crate) struct KeyLine {
    pub(crate) keys: Vec<Key>,
    label: Text,
    /// Whether a click on the board does the same as these keys.
    is_click: bool,
    /// The price in coins, if the keys use a skill of Classic Canal.
    price: Option<u32>,
}

impl KeyList {
    pub(crate) fn actions(&self) -> Vec<Action> {
        self.controls.iter().flatten().map(|control| control.action).collect()
    }

    /// Returns the lines of the list. Controls that have the same label share a line.
    pub(crate) fn lines(&self, keymap: &Keymap) -> Vec<KeyLine> {
        let offered = self.actions();
        let [mut own, shared] = self.controls.each_ref().map(|controls| {
            let mut lines = Vec::new();
            for &Control { action, label, .. } in controls {
                let line = find_or_add_line(&mut lines, label);
                // An action that has two buttons is in the list twice.
                let mut keys = keymap.keys(action, &offered);
                keys.retain(|key| !line.keys.contains(key));
                line.keys.extend(keys);
                if let Action::Skill(skill) = action {
                    line.price = Some(skill.price());
                }
            }
            // Some actions have only a button, such as the one that brings back the result card.
            lines.retain(|line| !line.keys.is_empty());
            lines
        });
        if let Some(label) = self.click {
            find_or_add_line(&mut own, label).is_click = true;
        }
        own.extend(shared);
        own
    }

    fn caption(&self, lang: Lang) -> String {
        match self.game {
            Some((game, mode)) => Text::KeysOf.translate_with(
                lang,
                &[&about(game).name.translate(lang), &mode.name().translate(lang)],
            ),
            None => Text::KeysOfTitle.translate(lang),
        }
    }

    pub(crate) fn describe(&self, description: &mut Description, context: Context) {
        let lang = context.lang;
        description.add(Role::Title, self.caption(lang));
        if let Some(primer) = self.primer {
            description.announce(
                Role::Picture,
                lang.sentences(&[primer, Text::HowToAsk].map(|text| context.translate(text))),
            );
        }
        for line in self.lines(&context.settings.keymap) {
            let (label, caps) = (context.translate(line.label), line.caps(lang));
            let price = line.price.map(|price| context.format(Text::Coins, &[&price]));
            let reading =
                lang.labelled(&label, &lang.list(&[lang.list(&caps), price.unwrap_or_default()]));
            description.add(Role::Keys, label).read_as(reading).parts.extend(caps);
        }
    }

    /// Draws the list, in as many columns as it needs to fit the height of `room`.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        room: Rect,
        description: &Description,
        context: Context,
    ) {
        let prices = self.lines(&context.settings.keymap).into_iter().map(|line| line.price);
        let lines: Vec<(&Passage, Option<u32>)> = description.all(Role::Keys).zip(prices).collect();
        let columns: Vec<_> = lines.chunks((room.h / LINE) as usize).collect();
        let widest = |column: &[(&Passage, Option<u32>)]| {
            column.iter().map(|&(line, price)| line_width(line, price)).max().unwrap_or(0)
        };
        let spare = room.w - columns.iter().map(|column| widest(column)).sum::<i32>();
        let mut rest = room;
        for column in &columns {
            let width = widest(column);
            for (&(line, price), row) in column.iter().zip(0..) {
                draw_line(
                    canvas,
                    Rect { w: width.min(rest.w), ..rest.band(row * LINE, LINE) },
                    line,
                    price,
                );
            }
            rest = rest.indented(width + spare.max(0) / columns.len() as i32);
        }
    }
}

/// Finds the line that has this label, and adds one if there is none.
fn find_or_add_line(lines: &mut Vec<KeyLine>, label: Text) -> &mut KeyLine {
    let index = lines.iter().position(|line| line.label == label).unwrap_or(lines.len());
    if index == lines.len() {
        lines.push(KeyLine { keys: Vec::new(), label, is_click: false, price: None });
    }
    &mut lines[index]
}

impl KeyLine {
    /// Returns the text of each key cap. The four arrows share one cap, as do the letters that
    /// move.
    fn caps(&self, lang: Lang) -> Vec<String> {
        let cap = |&key: &Key| match key {
            Key::Arrow(_) => Text::KeyArrows.translate(lang),
            Key::Run(_) => format!("Shift+{}", Text::KeyArrows.translate(lang)),
            _ => key.name(),
        };
        let mut caps: Vec<String> = self.keys.iter().map(cap).collect();
        if self.label == Text::KeyMove {
            let mut letters: Vec<String> = caps.extract_if(.., |cap| cap.len() == 1).collect();
            // The letters come as up, down, left, right. Swapping two turns "WSAD" into "WASD".
            if letters.len() == 4 {
                letters.swap(1, 2);
            }
            if !letters.is_empty() {
                caps.push(letters.concat());
            }
        }
        caps.dedup();
        if self.is_click {
            caps.push(Text::KeyClick.translate(lang));
        }
        caps
    }
}

fn line_width(line: &Passage, price: Option<u32>) -> i32 {
    let caps: i32 = line.parts[1..].iter().map(|cap| key_cap_width(cap) + GAP).sum();
    caps + 2 + font::width(line.words()) + price.map_or(0, |_| PRICE_WIDTH)
}

fn draw_line(canvas: &mut Canvas, mut room: Rect, line: &Passage, price: Option<u32>) {
    for cap in &line.parts[1..] {
        room = key_cap(canvas, cap, room, true);
    }
    let rest = canvas.write_first(line.words(), room.indented(2), Ink::Cream.pen());
    if let Some(price) = price {
        coins(canvas, &price.to_string(), Rect { w: PRICE_WIDTH, ..rest }, Ink::Yellow);
    }
}
