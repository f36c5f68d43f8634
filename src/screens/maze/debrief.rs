//! The debrief, a dialog that replays the player's route and the best route together on one board.

use super::board::{MazePainter, draw_schematic};
use super::round::Round;
use super::view::MazeView;
use crate::base::geometry::Rect;
use crate::base::grid::{Cell, Direction};
use crate::base::job::{Job, Work, advance};
use crate::base::text::{Lang, Text};
use crate::content::deal::Mode;
use crate::model::action::Action;
use crate::model::event::StateLine;
use crate::rules::maze::review::{digit_order, step_that_lost_par};
use crate::rules::maze::solve::{MAX_EXACT_STOPS, Solution};
use crate::rules::maze::{Digit, Maze, Walk};
use crate::screens::play::playback::{Playback, route_in_words};
use crate::screens::screen::{Dialog, DrawState, Effect};
use crate::ui::animations::Millis;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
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
    playback: Playback,
}

impl Debrief {
    /// Returns `None` while par is being worked out.
    pub(super) fn of(round: &Round) -> Option<Self> {
        let maze = round.maze().clone();
        let walked = round.attempt.history.moves();
        let best = round.best().cloned()?;
        let job = (maze.digits.len() <= MAX_EXACT_STOPS).then(|| {
            let maze = maze.clone();
            let walked = walked.clone();
            let par = best.steps();
            Job::new(async move |meter| step_that_lost_par(&maze, &walked, par, meter).await)
        });
        let is_classic = round.attempt.deal.mode() == Mode::Classic;
        Some(Self {
            playback: Playback::new(walked.len().max(best.route.len())),
            maze,
            walked,
            best,
            par_name: round.par_name(),
            is_classic,
            lost_at: None,
            job,
        })
    }

    /// Returns the cells on which a route has stopped, up to the current step of the replay.
    fn stops(&self, route: &[Direction]) -> Vec<Cell> {
        Walk::new(&self.maze).stops(&self.maze, &route[..self.playback.step.min(route.len())])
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

fn draw_legend(canvas: &mut Canvas, mut room: Rect, gap: i32, description: &Description) {
    for route in description.all(Role::Entry) {
        canvas.fill(Rect::new(room.x, room.y + 6, 6, 6), route.ink);
        canvas.write(route.words(), room.band(0, 18).indented(10), route.ink.pen());
        canvas.write(route.part(1), room.band(18, 18).indented(10), Ink::Cream.pen());
        room = room.below(36 + gap);
    }
    if let Some(verdict) = description.find(Role::Verdict) {
        canvas.write_wrapped(verdict.words(), room, verdict.ink.pen());
    }
}

/// Draws the whole maze with the smiley at the last of the stops in `own`. `best` may be empty.
pub(super) fn draw_routes(
    canvas: &mut Canvas,
    room: Rect,
    maze: &Maze,
    own: &[Cell],
    best: &[Cell],
    mistake: Option<Cell>,
) {
    let view = MazeView::whole(maze.tiles.size(), room);
    let player = own[own.len() - 1];
    let left: Vec<Digit> =
        maze.digits.iter().copied().filter(|digit| !own.contains(&digit.cell)).collect();
    if view.zoom.is_schematic() {
        draw_schematic(
            canvas,
            view,
            maze,
            &[(best, Ink::DeepWater), (own, Ink::Orange)],
            &left,
            player,
        );
    } else {
        let mut painter = MazePainter::new(maze, &[], view.visible);
        painter.draw_route(best, Ink::DeepWater);
        painter.draw_trail(own);
        for digit in &maze.digits {
            painter.draw_digit(*digit, !left.contains(digit));
        }
        if let Some(&cell) = best.last() {
            let at = painter.centre(cell);
            painter.art.rounded(Rect::around(at, 10, 10), 2, Ink::DeepWater);
            painter.art.rounded(Rect::around(at, 6, 6), 1, Ink::Foam);
        }
        painter.draw_smiley(
            MazeView::centre_of(player),
            if mistake == Some(player) { Sprite::FaceWince } else { Sprite::FaceSmile },
            None,
        );
        view.show(canvas, &painter.art);
    }
    if let Some(cell) = mistake {
        canvas.frame(view.cell_rect(cell).inset(-4), 5, Ink::Black);
        canvas.frame(view.cell_rect(cell).inset(-3), 3, Ink::Red);
    }
}

impl Dialog for Debrief {
    fn name(&self) -> &'static str {
        "debrief"
    }

    fn describe(&self, context: Context) -> Description {
        let lang = context.lang;
        let mut description = self.playback.describe(Text::Debrief, &self.walked, context);
        let own = context.format(Text::YourRoute, &[&self.walked.len()]);
        let best = context
            .format(Text::BestRoute, &[&context.translate(self.par_name), &self.best.steps()]);
        for (heading, route, ink) in
            [(own, &self.walked, Ink::Orange), (best, &self.best.route, Ink::Water)]
        {
            let entry = description.announce(Role::Entry, heading.clone()).in_ink(ink);
            if self.maze.has_few_digits() {
                let order: Vec<String> =
                    digit_order(&self.maze, route).iter().map(u16::to_string).collect();
                entry
                    .then(order.join(" "))
                    .read_as(Text::Aside.translate_with(lang, &[&heading, &lang.list(&order)]));
            }
        }
        let (verdict, ink) = self.verdict(lang);
        description.announce(Role::Verdict, verdict).in_ink(ink);
        if let Some(step) = self.lost_at {
            let stops = Walk::new(&self.maze).stops(&self.maze, &self.walked[..step]);
            let (way, place) = (lang.way(self.walked[step - 1]), lang.place(stops[step]));
            description
                .announce(Role::Picture, context.format(Text::MistakeLedTo, &[&way, &place]));
        }
        let best_route = route_in_words(&self.best.route, context);
        description
            .add(Role::Picture, lang.sentences(&[context.translate(Text::Watch), best_route]));
        description
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::whole(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let again = context
            .button(Action::PlayAgain, if self.is_classic { Text::Again } else { Text::Restart });
        self.playback.buttons(frame, Some(again), context)
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        draw_state: DrawState,
    ) {
        let body = frame.body;
        let (board, legend, gap) = if frame.is_upright() {
            (body.band(0, body.h - 124), body.below(body.h - 120), 4)
        } else {
            (Rect { w: body.w - 156, ..body }, body.indented(body.w - 146).below(40), 16)
        };
        let own = self.stops(&self.walked);
        let mistake = self.lost_at.and_then(|step| own.get(step)).copied();
        draw_routes(canvas, board, &self.maze, &own, &self.stops(&self.best.route), mistake);
        draw_legend(canvas, legend, gap, draw_state.description);
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        if action == Action::PlayAgain {
            return vec![Effect::Close, Effect::Do(action)];
        }
        self.playback.update(action);
        Vec::new()
    }

    fn adjust(&self, _focus: Action, direction: Direction, _context: Context) -> Option<Action> {
        Playback::action_for_arrow(direction)
    }

    /// The replay does not begin until the job has found the step at which it should pause.
    fn beat(&self) -> Option<Millis> {
        (self.playback.is_playing() && self.job.is_none()).then_some(130)
    }

    fn report(&self, line: &mut StateLine, _context: Context) {
        line.set("debrief_step", self.playback.step);
    }

    fn is_working(&self) -> bool {
        self.job.is_some()
    }

    fn work(&mut self, budget: Work) {
        if let Some(lost_at) = advance(&mut self.job, budget) {
            self.lost_at = lost_at;
            self.playback.pause_at = lost_at;
        }
    }
}
