//! Copying or sharing a code with its result, and opening what is pasted.

use super::App;
use super::files::Opening;
use super::save::bundle;
use super::save::saved_rounds::Origin;
use super::shown::Shown;
use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::content::code::{self, CodeContent, Parcel};
use crate::content::credit::Credit;
use crate::content::deal::{Deal, Mode, deal_name};
use crate::content::pack;
use crate::content::read::{Cause, MAX_LEVELS, ReadOptions, Source, read};
use crate::model::event::Event;
use crate::screens::dialogs::messages::Remark;
use crate::screens::games::about;
use crate::screens::screen::{Dialog, Screen, Sharing};

/// No code holds a level with this many cells, so none is tried.
const MAX_CELLS: usize = 10_000;

/// The name and the author with which a level is sent. A file's extension is no part of its name.
pub(super) fn credit_of(screen: &dyn Screen) -> Credit {
    let name = screen.name().unwrap_or_default();
    Credit::new(name.strip_suffix(".txt").unwrap_or(name), screen.author().unwrap_or_default())
}

/// The code of a deal, or of a file's level, with a route unless that is empty. Returns `None` if
/// that is too much for a code.
pub(super) fn code_of(screen: &dyn Screen, deal: Deal, route: Vec<Direction>) -> Option<String> {
    if deal.mode() != Mode::File {
        let content = CodeContent::Deal(screen.game(), deal);
        return code::write_parcel(&Parcel { content, credit: Credit::default(), route });
    }
    let cells: usize = screen.map()?.iter().map(String::len).sum();
    if cells > MAX_CELLS {
        return None;
    }
    let parcel =
        Parcel { content: CodeContent::Level(screen.draft()?), credit: credit_of(screen), route };
    // A level that only just fits goes without its name.
    code::write_parcel(&parcel)
        .or_else(|| code::write_parcel(&Parcel { credit: Credit::default(), ..parcel }))
}

/// The way by which a code leaves the game.
#[derive(Clone, Copy)]
pub(super) enum Channel {
    Clipboard,
    ShareSheet,
}

fn is_a_level(text: &str) -> bool {
    let is_read = || read(text.as_bytes(), &ReadOptions::default()).is_ok();
    text.trim().lines().nth(2).is_some() && (pack::read(text).is_some() || is_read())
}

impl App {
    pub(super) fn best_channel(&self) -> Channel {
        if self.host.can_share { Channel::ShareSheet } else { Channel::Clipboard }
    }

    pub(super) fn send(&mut self, channel: Channel) {
        match &self.shown {
            Shown::Editor(editor) if editor.is_finishable() == Some(false) => {
                self.show(Remark::CopyUnfinishable)
            }
            _ => self.send_with(Vec::new(), channel),
        }
    }

    /// Sends the code with the route by which the player has just won.
    pub(super) fn send_solution(&mut self) {
        match self.round().and_then(|round| round.finished_route()?.moves()) {
            Some(route) => self.send_with(route, self.best_channel()),
            None => {
                self.events.push(Event::NoEffectReason(self.context().translate(Text::FinishFirst)))
            }
        }
    }

    pub(super) fn send_with(&mut self, route: Vec<Direction>, channel: Channel) {
        let Some(screen) = self.screen() else { return };
        let has_route = !route.is_empty();
        let Sharing { deal, result, helped } = match self.round() {
            Some(round) => round.sharing(self.dialog().is_some(), self.lang),
            None => Sharing { deal: Deal::File(None), result: None, helped: false },
        };
        let Some(code) = code_of(screen, deal, route) else {
            return self.show(Remark::TooLargeForACode);
        };
        // A name that looks like a code would be opened in place of the real one.
        let own_name = screen.name().filter(|name| code::find(name).is_none());
        let name =
            own_name.map_or_else(|| deal_name(screen.game(), deal, self.lang), str::to_owned);
        let what = match (self.page_address.is_some(), result.is_some()) {
            _ if has_route => Text::CopiedSolution,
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
        parts.push(match &self.page_address {
            Some(address) => format!("{address}#{code}"),
            None => code,
        });
        // The code of a whole level is long, so its notice stays longer.
        let shown =
            if deal.mode() == Mode::File { Event::Advice(notice) } else { Event::Notice(notice) };
        let text = parts.join(" · ");
        let copying = [Event::Copied(text.clone()), shown];
        match channel {
            Channel::Clipboard => self.events.extend(copying),
            Channel::ShareSheet => {
                self.events.push(Event::Shared(text));
                self.if_not_shared = copying.into();
            }
        }
    }

    /// A share sheet that has failed once, as it does in most frames, is not tried again.
    pub(super) fn copy_instead_of_sharing(&mut self) {
        self.host.can_share = false;
        self.events.append(&mut self.if_not_shared);
    }

    /// Gives the player the file of a level that no code can hold.
    pub(super) fn offer_file(&mut self) {
        let text = self.screen().and_then(|screen| screen.draft()).map(|draft| draft.text());
        self.close_dialog();
        self.events.extend(text.map(Event::WantsLevelFile));
    }

    /// Closes the dialog about a broken code, if that is on top.
    pub(crate) fn dismiss_broken_code(&mut self) {
        if self.dialog().is_some_and(|dialog| dialog.name() == Remark::BrokenCode.name()) {
            self.close_dialog();
        }
    }

    /// Other sites add fragments of their own to a link, so only a code or a level is opened.
    pub(super) fn open_fragment(&mut self, text: &str) {
        let (parcels, broken) = code::find_all(text);
        if !parcels.is_empty() || broken > 0 || is_a_level(text) {
            self.paste(text);
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        // Exported progress may hold a pack, and so have codes in it.
        if let Some(parts) = bundle::read_if_progress(text.as_bytes()) {
            return self.import(parts);
        }
        let (mut parcels, broken) = code::find_all(text);
        match parcels.len() {
            // The title of a pasted maze may look like a mistyped code.
            0 if broken > 0 && !is_a_level(text) => return self.show(Remark::BrokenCode),
            0 if text.trim().is_empty() => return self.notify(Text::NothingToPaste),
            0 => {
                let source = Source { name: None, bytes: text.into() };
                return self.open_file(source, &ReadOptions::default(), false);
            }
            1 => self.open_parcel(parcels.remove(0), Opening::Resuming(Origin::Link)),
            2..=MAX_LEVELS => self.open_pack(None, text, parcels),
            _ => return self.refuse(Cause::TooManyLevels.into()),
        }
        if broken > 0 {
            self.advise(Text::SomeCodeIsBroken);
        }
    }
}
