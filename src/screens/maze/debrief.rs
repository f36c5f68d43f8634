//! The debrief: the player's route beside the best.

use super::overview::overview;
use super::round::Round;
use crate::base::geometry::Rect;
use crate::base::grid::{Direction, Size};
use crate::base::job::{Job, Work, advance};
use crate::base::text::{Lang, Text};
use crate::content::deal::Mode;
use crate::model::action::Action;
use crate::rules::maze::Maze;
use crate::rules::maze::review::{digit_order, step_that_lost_par};
use crate::rules::maze::solve::{MAX_EXACT_STOPS, Solution};
use crate::screens::screen::{Dialog, Effect};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::font;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use std::rc::Rc;

pub(super) struct Debrief {
    maze: Rc<Maze>,
    walked: Vec<Direction>,
    best: Solution,
    par_name: Text,
    is_classic: bool,
    /// The step after which par was out of reach, if the job has found one.
    lost_at: Option<usize>,
    job: Option<Job<Option<usize>>>,
}

impl Debrief {
    /// `None` while par is being worked out.
    pub(super) fn of(round: &Round) -> Option<Self> {
        let (maze, walked, best) =
            (round.maze().clone(), round.attempt.history.moves(), round.best.clone()?);
        let job = (maze.digits.len() <= MAX_EXACT_STOPS).then(|| {
            let (maze, walked, par) = (maze.clone(), walked.clone(), best.steps());
            Job::new(async move |meter| step_that_lost_par(&maze, &walked, par, meter).await)
        });
        let is_classic = round.attempt.deal.mode() == Mode::Classic;
        Some(Self {
            maze,
            walked,
            best,
            par_name: round.par_name(),
            is_classic,
            lost_at: None,
            job,
        })
    }

    fn verdict(&self, lang: Lang) -> (String, Ink) {
        match self.lost_at {
            Some(step) => (Text::LostParAt.translate_with(lang, &[&step]), Ink::Orange),
            None if self.job.is_some() => (Text::WorkingOutLoss.translate(lang), Ink::Grey),
            None if self.best.is_proven() && self.walked.len() == self.best.route.len() => {
                (Text::KeptPar.translate(lang), Ink::Yellow)
            }
            None => (Text::TooManyToTell.translate(lang), Ink::Grey),
        }
    }
}

impl Dialog for Debrief {
    fn name(&self) -> &'static str {
        "debrief"
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::Debrief)
    }

    fn frame(&self, screen: Rect) -> DialogFrame {
        DialogFrame::whole(screen)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let again = context
            .button(Action::PlayAgain, if self.is_classic { Text::Again } else { Text::Restart });
        frame.at_the_foot([again, context.button(Action::Back, Text::Close).default_if(true)])
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        let (body, lang) = (frame.body, context.lang);
        let sides = [
            (
                Text::YourRoute.translate_with(lang, &[&self.walked.len()]),
                &self.walked,
                self.lost_at,
            ),
            (
                Text::BestRoute
                    .translate_with(lang, &[&self.par_name.translate(lang), &self.best.steps()]),
                &self.best.route,
                None,
            ),
        ];
        let routes = body.band(0, body.h - if frame.is_upright { 40 } else { 42 });
        for (index, (heading, route, lost_at)) in sides.into_iter().enumerate() {
            let side = grid_cell(
                routes,
                if frame.is_upright { Size::new(2, 1) } else { Size::new(1, 2) },
                index,
                if frame.is_upright { 0 } else { 8 },
            );
            let (title, picture) = if frame.is_upright {
                (side.band(0, 20), side.band(20, side.h - 40))
            } else {
                (side.band(4, 32), side.band(42, 276))
            };
            let scale =
                if !frame.is_upright && 2 * font::width(&heading) <= side.w { 2 } else { 1 };
            canvas.write(&heading, title, Ink::Cream.pen().centred().enlarged(scale));
            overview(canvas, picture, &self.maze, route, lost_at);
            if self.maze.has_few_digits() {
                let order: Vec<String> =
                    digit_order(&self.maze, route).iter().map(u16::to_string).collect();
                canvas.write(
                    &order.join(" > "),
                    side.below(side.h - 18),
                    Ink::Grey.pen().centred(),
                );
            }
        }
        let (verdict, ink) = self.verdict(lang);
        canvas.write_block(&verdict, body.below(body.h - 36), ink.pen().centred());
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        vec![Effect::Close, Effect::Do(action)]
    }

    fn is_working(&self) -> bool {
        self.job.is_some()
    }

    fn work(&mut self, budget: Work) {
        if let Some(lost_at) = advance(&mut self.job, budget) {
            self.lost_at = lost_at;
        }
    }
}
