//! The parts of a description that all the games share: figures, results and progress.

use crate::base::text::Text;
use crate::content::deal::{Deal, Game};
use crate::model::route::BestRoute;
use crate::model::score::Score;
use crate::model::streak::streaks;
use crate::ui::context::Context;
use crate::ui::description::{Description, Passage, Role};
use crate::ui::naming::stars_name;
use crate::ui::palette::Ink;
use crate::ui::widgets::score_stars;

impl Description {
    pub(crate) fn add_figure(
        &mut self,
        label: Text,
        value: impl ToString,
        context: Context,
    ) -> &mut Passage {
        self.add(Role::Figure, context.translate(label)).then(value)
    }

    /// Adds par and the player's best. A par that is not known yet shows as dots.
    pub(crate) fn add_par(
        &mut self,
        label: Text,
        par: Option<u32>,
        my_best: Option<&BestRoute>,
        context: Context,
    ) {
        let value = par.map_or("...".into(), |par| par.to_string());
        self.add_figure(label, value, context).in_ink(Ink::Yellow);
        if let Some(best) = my_best {
            let ink = if best.helped { Ink::Foam } else { Ink::Cream };
            self.add_figure(Text::MyBest, best.steps, context).in_ink(ink);
        }
    }

    /// Adds a round's result. `figures` are those that have earned its stars.
    pub(crate) fn add_score(
        &mut self,
        deal: Deal,
        score: Score,
        figures: String,
        context: Context,
    ) {
        let verdict = if score.stars() == 3 { Text::Perfect } else { Text::Cleared };
        self.announce(Role::Verdict, context.translate(verdict));
        let stars = Score { helped: false, ..score };
        self.announce(Role::Picture, stars_name(score_stars(stars), context.lang));
        self.announce(Role::Entry, figures);
        let mut remarks = Vec::new();
        if score.helped {
            remarks.push(context.translate(Text::Helped));
        }
        let (streak, _) = streaks(context.records, context.today);
        if deal.mode().has_days() && streak > 0 {
            remarks.push(context.format(Text::StreakSoFar, &[&streak]));
        }
        self.announce(Role::Note, remarks.join(" · ")).read_as(context.lang.list(&remarks));
    }

    /// Adds a game's gold stars out of all, and then those that only hints have reached.
    pub(crate) fn add_star_sums(&mut self, game: Game, context: Context) {
        let stars = context.records.stars(game).level_stars();
        let all = 3 * game.levels().len();
        let reading = context.format(Text::StarSums, &[&stars.alone, &all, &stars.helped]);
        let sums = self.add(Role::Count, format!("{}/{all}", stars.alone)).read_as(reading);
        if stars.helped > 0 {
            sums.then(stars.helped);
        }
    }

    /// Adds how many of a game's levels are solved, and then their stars if there are any.
    pub(crate) fn add_level_progress(&mut self, game: Game, context: Context) {
        let stars = context.records.stars(game);
        let solved = game.levels().iter().filter(|level| stars.is_solved(level)).count();
        let words = context.format(Text::LevelsSolved, &[&solved, &game.levels().len()]);
        let sum = stars.level_stars();
        let count = if sum.alone > 0 { sum.alone } else { sum.helped };
        let reading = context.lang.list(&[&words, &context.format(Text::Stars, &[&count])]);
        let progress = self.add(Role::ProgressOf(game), words).in_ink(Ink::Grey);
        if solved > 0 {
            progress.then(count).in_ink(Ink::Lime).read_as(reading);
        }
    }
}
