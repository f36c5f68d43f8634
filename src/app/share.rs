//! Copying a deal's code with its result, and opening what is pasted.

use super::{App, Play, Source};
use crate::base::text::{Lang, Text};
use crate::content::code;
use crate::content::deal::{Deal, Game};
use crate::model::event::Event;
use crate::model::score::Score;
use crate::rules::canal::classic::{Outcome, PieceSource};

/// What a deal is called on the screen and in a copied result.
pub(crate) fn deal_name(game: Game, deal: Deal, lang: Lang) -> String {
    match deal {
        Deal::Classic { round, .. } => Text::RoundNumber.translate_with(lang, &[&round]),
        Deal::Level(level) => Text::LevelNumber.translate_with(lang, &[&game.place_of(level)]),
        Deal::Daily(date) => Text::DailyOf.translate_with(lang, &[&date]),
        Deal::Random { size, .. } => Text::RandomOf.translate_with(lang, &[&size.rows, &size.cols]),
        Deal::File(_) => Text::OwnMaze.translate(lang),
    }
}

impl App {
    pub(super) fn copy(&mut self) {
        let Some(play) = self.play() else { return };
        let (deal, result) = match play {
            Play::Maze(game) => {
                let in_debrief = game.finished().filter(|_| self.dialog().is_some());
                let round = in_debrief.or(game.summarised()).unwrap_or(&game.round);
                (round.attempt.deal, round.score().map(stars_line))
            }
            Play::Puzzle(game) => (play.deal(), game.score().map(stars_line)),
            Play::Canal(game) => {
                let line = |outcome| match outcome {
                    Outcome::Won { .. } => {
                        format!("{} +{}", Text::Won.translate(self.lang), outcome.pay())
                    }
                    Outcome::Lost { .. } => Text::Lost.translate(self.lang),
                };
                (play.deal(), game.rules.outcome.map(|outcome| (line(outcome), game.helped)))
            }
        };
        let Some(code) = code::write(play.game(), deal) else { return self.notify(Text::NoCode) };
        let name = if play.game() == Game::Maze { Text::Maze } else { Text::Canal };
        let mut parts = vec![name.translate(self.lang), deal_name(play.game(), deal, self.lang)];
        if let Some((line, helped)) = result {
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
            Some(Some((game, deal))) => self.resume_or_deal(game, deal),
            Some(None) if is_short => self.notify(Text::BadCode),
            _ if text.trim().is_empty() => self.notify(Text::NothingToPaste),
            _ => self.open(Source { name: None, bytes: text.into() }, None),
        }
    }
}

/// A result that gives nothing away, and whether it was helped.
fn stars_line(score: Score) -> (String, bool) {
    let stars: String = (1..=3).map(|star| if star <= score.stars() { '★' } else { '☆' }).collect();
    (format!("{stars} {}/{}", score.moves, score.par), score.helped)
}
