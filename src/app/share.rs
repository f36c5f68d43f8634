//! Copying a deal's code with its result, and opening what is pasted.

use super::App;
use crate::base::text::Text;
use crate::content::code;
use crate::content::deal::{Deal, Game, deal_name};
use crate::content::read::Said;
use crate::content::source::Source;
use crate::model::event::Event;
use crate::rules::canal::classic::PieceSource;
use crate::screens::games::about;
use crate::screens::screen::Sharing;

impl App {
    pub(super) fn copy(&mut self) {
        let Some(play) = self.screen() else { return };
        let Sharing { deal, result, helped } = play.sharing(self.dialog().is_some(), self.lang);
        let Some(code) = code::write(play.game(), deal) else { return self.notify(Text::NoCode) };
        let name = about(play.game()).name;
        let mut parts = vec![name.translate(self.lang), deal_name(play.game(), deal, self.lang)];
        if let Some(line) = result {
            parts.push(line);
            if helped {
                parts.push(Text::Helped.translate(self.lang));
            }
        }
        let notice = Text::Copied.translate_with(self.lang, &[&code]);
        parts.push(code);
        self.events.extend([Event::Copied(parts.join(" · ")), Event::Notice(notice)]);
    }

    pub(super) fn paste(&mut self, text: &str) {
        // A maze has many lines, and its title may look like anything.
        let is_short = text.trim().lines().nth(2).is_none();
        match code::find(text).map(code::read) {
            // Whoever has the code may know the pieces, and must not escape the price of a restart.
            Some(Some((Game::Canal, Deal::Classic { seed, round }))) => {
                self.practise(PieceSource::new(seed.0, round))
            }
            Some(Some((game, deal))) => self.resume_or_begin(game, deal),
            Some(None) if is_short => self.notify(Text::BadCode),
            _ if text.trim().is_empty() => self.notify(Text::NothingToPaste),
            _ => self.open_file(Source { name: None, bytes: text.into() }, &Said::default(), false),
        }
    }
}
