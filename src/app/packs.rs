//! Opens a pack of levels, and leads through it. The save keeps the pack that was opened last.

use super::App;
use super::files::Opening;
use super::save::saved_rounds::Origin;
use crate::base::text::Text;
use crate::content::code::{self, Parcel};
use crate::content::deal::Mode;
use crate::content::pack;
use crate::model::event::Event;
use crate::model::pack::Pack;
use crate::screens::dialogs::pack::PackDialog;
use crate::screens::games::RoundScreen;
use serde_json::json;
use std::rc::Rc;

/// The name of the save's part.
const PACK: &str = "pack";

impl App {
    /// Shows the list of the levels that were read from a text.
    pub(super) fn open_pack(&mut self, name: Option<String>, text: &str, levels: Vec<Parcel>) {
        self.progress.saved_rounds.keep_other_part(PACK, json!({"name": name, "text": text}));
        self.pack = Some(Rc::new(Pack::new(name, levels)));
        self.provenance.place_in_pack = None;
        self.show_pack();
    }

    fn pack(&mut self) -> Option<Rc<Pack>> {
        let saved = self.progress.saved_rounds.other_part(PACK)?;
        if self.pack.is_none() {
            let text = saved["text"].as_str()?;
            let levels =
                pack::read(text).and_then(Result::ok).unwrap_or_else(|| code::find_all(text).0);
            self.pack = Some(Rc::new(Pack::new(saved["name"].as_str().map(String::from), levels)));
        }
        self.pack.clone()
    }

    pub(super) fn show_pack(&mut self) {
        let Some(pack) = self.pack() else { return };
        let is_unsolved = |&place: &usize| pack.stars(place, &self.progress.records).best() == 0;
        let suggested = (0..pack.levels.len()).find(is_unsolved).unwrap_or(0);
        self.show(PackDialog::new(pack, suggested));
    }

    pub(super) fn play_in_pack(&mut self, place: usize) {
        let Some(pack) = self.pack() else { return };
        let Some(level) = pack.levels.get(place) else {
            self.show_pack();
            return self.events.push(Event::Notice(self.context().translate(Text::EndOfPack)));
        };
        let origin = if level.is_a_deal() { Origin::Link } else { Origin::Own };
        self.open_parcel(level.clone(), Opening::Resuming(origin));
        if self.open_round().is_some_and(|open| pack.place_of(&open.screen.part_name()).is_some()) {
            // A pack may have one board twice, so its place is not looked up.
            self.provenance.place_in_pack = Some(place);
        }
    }

    /// A built-in level or a daily is played as a part of the pack only if the pack has led to it.
    pub(super) fn place_in_pack(&mut self, round: &RoundScreen) -> Option<usize> {
        if round.mode() == Mode::File { self.pack()?.place_of(&round.part_name()) } else { None }
    }
}
