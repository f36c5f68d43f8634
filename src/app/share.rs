//! Copying a code with its result, and opening what is pasted.

use super::App;
use super::files::Opening;
use super::save::saved_rounds::Origin;
use crate::base::text::Text;
use crate::content::code::{self, CodeContent};
use crate::content::deal::{Deal, Mode, deal_name};
use crate::content::read::{ReadOptions, Source, read};
use crate::model::event::Event;
use crate::screens::dialogs::messages::{BrokenCode, TooLargeForACode};
use crate::screens::games::about;
use crate::screens::screen::{Dialog, Screen, Sharing};

/// No code holds a level with this many cells, so none is tried.
const MAX_CELLS: usize = 10_000;

/// The code of a deal, or of a file's level. Returns `None` for a level that is too large for one.
pub(super) fn code_of(screen: &dyn Screen, deal: Deal) -> Option<String> {
    if let Some(code) = code::write(screen.game(), deal) {
        return Some(code);
    }
    let cells: usize = screen.map()?.iter().map(String::len).sum();
    if cells > MAX_CELLS {
        return None;
    }
    code::write_level(&screen.draft()?)
}

impl App {
    pub(super) fn copy(&mut self) {
        let Some(screen) = self.screen() else { return };
        let Sharing { deal, result, helped } = match self.round() {
            Some(round) => round.sharing(self.dialog().is_some(), self.lang),
            None => Sharing { deal: Deal::File(None), result: None, helped: false },
        };
        let Some(code) = code_of(screen, deal) else { return self.show(TooLargeForACode) };
        // A name that looks like a code would be opened in place of the real one.
        let own_name = screen.name().filter(|name| code::find(name).is_none());
        let name =
            own_name.map_or_else(|| deal_name(screen.game(), deal, self.lang), str::to_owned);
        let what = match (self.copies_links, result.is_some()) {
            (false, false) => Text::Copied,
            (false, true) => Text::CopiedResult,
            (true, false) => Text::CopiedLink,
            (true, true) => Text::CopiedResultLink,
        };
        let notice = what.translate_with(self.lang, &[&name, &code]);
        let mut parts = vec![about(screen.game()).name.translate(self.lang), name];
        if let Some(line) = result {
            parts.push(line);
            if helped {
                parts.push(Text::Helped.translate(self.lang));
            }
        }
        parts.push(code);
        // The code of a whole level is long, so its notice stays longer.
        let shown =
            if deal.mode() == Mode::File { Event::Advice(notice) } else { Event::Notice(notice) };
        self.events.extend([Event::Copied(parts.join(" · ")), shown]);
    }

    /// Gives the player the file of a level that no code can hold.
    pub(super) fn offer_file(&mut self) {
        let text = self.screen().and_then(|screen| screen.draft()).map(|draft| draft.text());
        self.close_dialog();
        self.events.extend(text.map(Event::WantsLevelFile));
    }

    /// Closes the dialog about a broken code, if that is on top.
    pub(crate) fn dismiss_broken_code(&mut self) {
        if self.dialog().is_some_and(|dialog| dialog.name() == BrokenCode.name()) {
            self.close_dialog();
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        // The title of a pasted maze may look like a mistyped code.
        let is_maze = || {
            text.trim().lines().nth(2).is_some()
                && read(text.as_bytes(), &ReadOptions::default()).is_ok()
        };
        match code::find(text) {
            Some(Some(CodeContent::Deal(game, Deal::Classic { seed, round }))) => {
                self.open_classic_code(game, seed, round)
            }
            Some(Some(CodeContent::Deal(game, deal))) => self.open_deal(game, deal, Origin::Link),
            Some(Some(CodeContent::Level(draft))) => {
                self.open_board(draft.board(), None, Opening::Resuming(Origin::Link))
            }
            Some(None) if !is_maze() => self.show(BrokenCode),
            _ if text.trim().is_empty() => self.notify(Text::NothingToPaste),
            _ => self.open_file(
                Source { name: None, bytes: text.into() },
                &ReadOptions::default(),
                false,
            ),
        }
    }
}
