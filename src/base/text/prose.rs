//! Joins words into lists and sentences, by the rules of each language.

use super::{Lang, Text};
use crate::base::grid::{Cell, Direction};

/// A list in words names no more than this many things, and counts the rest.
const LONGEST_LIST: usize = 12;

impl Lang {
    /// As in "Steps: 3".
    pub(crate) fn labelled(self, label: &str, value: &str) -> String {
        Text::PickerTitle.translate_with(self, &[&label, &value])
    }

    /// Joins the items that are not empty with commas.
    pub(crate) fn list(self, items: &[impl AsRef<str>]) -> String {
        let items: Vec<&str> =
            items.iter().map(AsRef::as_ref).filter(|item| !item.is_empty()).collect();
        items.join(&Text::Comma.translate(self))
    }

    /// Joins items that have commas of their own, and cuts a long list short.
    pub(crate) fn long_list(self, mut items: Vec<String>) -> String {
        if items.len() > LONGEST_LIST {
            let rest = items.drain(LONGEST_LIST..).count();
            items.push(Text::AndMore.translate_with(self, &[&rest]));
        }
        items.join(&Text::Semicolon.translate(self))
    }

    /// Makes a sentence of each text that is not empty, and joins them.
    pub(crate) fn sentences(self, texts: &[impl AsRef<str>]) -> String {
        let sentence = |text: &str| {
            let mut symbols = text.chars();
            let capital: String = symbols.next()?.to_uppercase().collect();
            let sentence = capital + symbols.as_str();
            let has_its_end = text.ends_with(['.', '!', '?', '。', '！', '？', '…']);
            Some(if has_its_end {
                sentence
            } else {
                Text::Sentence.translate_with(self, &[&sentence])
            })
        };
        let sentences: Vec<String> =
            texts.iter().filter_map(|text| sentence(text.as_ref().trim())).collect();
        sentences.join(if self == Self::Zh { "" } else { " " })
    }

    pub(crate) fn way(self, direction: Direction) -> String {
        [Text::WayUp, Text::WayDown, Text::WayLeft, Text::WayRight][direction as usize]
            .translate(self)
    }

    /// Names a set of [`Direction::bit`], as in "up, down and left".
    pub(crate) fn ways(self, sides: u8) -> String {
        let ways = Direction::ALL.into_iter().filter(|way| sides & way.bit() != 0);
        let mut names: Vec<String> = ways.map(|way| self.way(way)).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() {
            return last;
        }
        Text::And.translate_with(self, &[&names.join(&Text::ListGap.translate(self)), &last])
    }

    /// As in "left 4".
    pub(crate) fn leg(self, direction: Direction, length: i32) -> String {
        Text::Leg.translate_with(self, &[&self.way(direction), &length])
    }

    /// A route as its straight legs, as in "left 4", "down 2".
    pub(crate) fn legs(self, route: &[Direction]) -> Vec<String> {
        route.chunk_by(|a, b| a == b).map(|leg| self.leg(leg[0], leg.len() as i32)).collect()
    }

    /// Tells the steps that were just taken. A single one is only its direction.
    pub(crate) fn walk(self, route: &[Direction]) -> String {
        match *route {
            [way] => Text::Walked.translate_with(self, &[&self.way(way)]),
            _ => self.list(&self.legs(route)),
        }
    }

    /// People count rows and columns from 1, as a screen reader does in a grid.
    pub(crate) fn place(self, cell: Cell) -> String {
        Text::RowAndColumn.translate_with(self, &[&(cell.row + 1), &(cell.col + 1)])
    }

    /// A cell's place, and how far it lies from the player, as in "row 2, column 6 (up 1, right 3)".
    pub(crate) fn place_from(self, from: Cell, cell: Cell) -> String {
        let (down, right) = (cell.row - from.row, cell.col - from.col);
        let lengths = Direction::ALL.into_iter().zip([-down, down, -right, right]);
        let legs: Vec<String> = lengths
            .filter(|&(_, length)| length > 0)
            .map(|(way, length)| self.leg(way, length))
            .collect();
        let distance = if legs.is_empty() { Text::Here.translate(self) } else { self.list(&legs) };
        Text::Aside.translate_with(self, &[&self.place(cell), &distance])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Left, Right, Up};

    #[test]
    fn sentences_begin_with_a_capital_and_end_once() {
        assert_eq!(Lang::En.sentences(&["hedge", "", "Perfect!", "é"]), "Hedge. Perfect! É.");
        assert_eq!(Lang::Zh.sentences(&["树篱", "完美！"]), "树篱。完美！");
    }

    #[test]
    fn sides_routes_and_places_are_put_in_words() {
        let sides = [Left.bit(), Left.bit() | Right.bit(), 15 - Right.bit()];
        assert_eq!(
            sides.map(|sides| Lang::En.ways(sides)),
            ["left", "left and right", "up, down and left"]
        );
        assert_eq!(Lang::En.legs(&[Left, Left, Down, Up]), ["left 2", "down 1", "up 1"]);
        let place = Lang::En.place_from(Cell::new(2, 2), Cell::new(1, 5));
        assert_eq!(place, "row 2, column 6 (up 1, right 3)");
    }

    #[test]
    fn a_long_list_counts_what_it_leaves_out() {
        let list = Lang::En.long_list((1..=15).map(|item| item.to_string()).collect());
        assert!(list.ends_with("11; 12; and 3 more"), "{list}");
    }
}
