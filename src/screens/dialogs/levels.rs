//! A game's levels, a page at a time.

use super::picker_heading;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, Mode};
use crate::content::levels::Level;
use crate::model::action::Action;
use crate::screens::screen::{Dialog, Effect};
use crate::ui::button::{Button, Look};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::sum_with_icon;

const PER_PAGE: usize = 24;

pub(crate) struct Levels {
    game: Game,
    levels: &'static [Level],
    /// The one in progress, or else the first unsolved.
    suggested: Option<Deal>,
    page: usize,
}

impl Levels {
    pub(crate) fn new(game: Game, levels: &'static [Level], suggested: Option<Deal>) -> Self {
        let place = levels.iter().position(|level| Some(Deal::Level(level)) == suggested);
        Self { game, levels, suggested, page: place.unwrap_or(0) / PER_PAGE }
    }

    fn page_count(&self) -> usize {
        self.levels.len().div_ceil(PER_PAGE)
    }
}

impl Dialog for Levels {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn heading(&self, context: Context) -> String {
        picker_heading(self.game, Mode::Level, context.lang)
    }

    fn frame(&self, screen: Rect) -> DialogFrame {
        DialogFrame::new(screen, (480, 420), 560)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let (stars, room) =
            (context.records.stars(self.game), frame.body.band(0, frame.body.h - 6));
        let grid = if frame.is_upright { Size::new(6, 4) } else { Size::new(4, 6) };
        let mut buttons = Vec::new();
        for (place, level) in
            self.levels.iter().enumerate().skip(self.page * PER_PAGE).take(PER_PAGE)
        {
            let deal = Deal::Level(level);
            let is_suggested = self.suggested == Some(deal);
            buttons.push(
                Button::new((place + 1).to_string(), Action::Start(self.game, deal))
                    .at(grid_cell(room, grid, place % PER_PAGE, 6))
                    .looking(Look::Level(stars.of(deal)))
                    .enabled_if(is_suggested || stars.is_open(level, self.levels))
                    .default_if(is_suggested),
            );
        }
        let mut foot = Vec::new();
        if self.page_count() > 1 {
            foot.push(
                Button::new("<".into(), Action::PreviousPage).stacked().enabled_if(self.page > 0),
            );
            foot.push(
                Button::new(">".into(), Action::NextPage)
                    .stacked()
                    .enabled_if(self.page + 1 < self.page_count()),
            );
        }
        foot.push(context.button(Action::Back, Text::Close));
        [buttons, frame.at_the_foot(foot)].concat()
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        if self.page_count() == 1 {
            frame.draw_footnote(canvas, &context.translate(Text::LevelsTip));
        }
        let stars = context.records.stars(self.game).level_stars();
        let count = format!("{}/{}", stars.alone + stars.helped, 3 * self.levels.len());
        sum_with_icon(canvas, &count, Sprite::Star, frame.heading, Ink::Cream);
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::PreviousPage => self.page -= 1,
            Action::NextPage => self.page += 1,
            _ => {}
        }
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::driver::Driver;
    use crate::base::text::Lang;

    #[test]
    fn a_twenty_fifth_level_gets_a_page_of_its_own_and_its_padlock() {
        let levels = (1..=25).map(|number| Level { name: "", number, text: "" });
        let mut dialog = Levels::new(Game::Maze, levels.collect::<Vec<_>>().leak(), None);
        let driver = Driver::new(Lang::En);
        let (context, frame) = (driver.app.context(), dialog.frame(driver.app.context().screen));
        let first = dialog.buttons(&frame, context).remove(0);
        dialog.update(Action::NextPage);
        let last = dialog.buttons(&frame, context).remove(0);
        assert_eq!(
            (last.label.as_str(), last.rect, last.look, last.is_enabled),
            ("25", first.rect, first.look, false)
        );
    }
}
