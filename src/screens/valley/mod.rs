//! The map on which the player picks a level of Harvest. Each level is a field of a dry valley.

mod layout;
mod picture;

use super::play::card::draw_star_sums;
use super::screen::{Dialog, DrawState, Effect, effects_of};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, Mode, deal_name};
use crate::content::levels::Level;
use crate::content::levels::harvest::title;
use crate::content::valley::is_watered;
use crate::model::action::Action;
use crate::model::event::{Event, StateLine};
use crate::model::records::Records;
use crate::ui::animations::{Animation, ease_out};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::display::Shape;
use crate::ui::naming::deal_state;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{smiley, stars};
use layout::{FIELDS, Layout};
use picture::Picture;

/// The height of the line that names the field in hand.
const CAPTION_HEIGHT: i32 = 22;

pub(crate) struct Valley {
    /// The field at which the smiley stands.
    in_hand: usize,
    came_from: usize,
    /// The field at which the smiley stood at first. It is open even if dry, so that the smiley can go back.
    first_in_hand: usize,
    /// For each field, whether it was solved when the player last saw the valley.
    solved_before: Vec<bool>,
}

/// For each field, whether it is solved.
pub(crate) fn solved_fields(records: &Records) -> Vec<bool> {
    let stars = records.stars(Game::Harvest);
    Game::Harvest.levels().iter().map(|level| stars.is_solved(level)).collect()
}

/// For each field, whether a round waits in it. A code or an older save can begin one in a dry field.
fn begun_fields(context: Context) -> Vec<bool> {
    let is_begun = |level| context.is_begun(Game::Harvest, Deal::Level(level));
    Game::Harvest.levels().iter().map(is_begun).collect()
}

impl Valley {
    pub(crate) fn new(in_hand: &Level, solved_before: Vec<bool>) -> Self {
        let in_hand = Game::Harvest.place_of(in_hand) - 1;
        Self { in_hand, came_from: in_hand, first_in_hand: in_hand, solved_before }
    }

    fn level(&self) -> &'static Level {
        &Game::Harvest.levels()[self.in_hand]
    }

    fn open_fields(&self, context: Context) -> Vec<usize> {
        let (solved, begun) = (solved_fields(context.records), begun_fields(context));
        let is_open = |&field: &usize| {
            field == self.first_in_hand || begun[field] || is_watered(field, &solved)
        };
        (0..FIELDS).filter(is_open).collect()
    }

    fn play(&self) -> Action {
        Action::Start(Game::Harvest, Deal::Level(self.level()))
    }

    /// The open field to which an arrow leads.
    fn field_toward(&self, direction: Direction, context: Context) -> Option<usize> {
        let (layout, _) = map_and_caption(&self.frame(context));
        layout.field_toward(self.in_hand, direction, self.open_fields(context).into_iter())
    }

    fn field_name(&self, field: usize, context: Context) -> String {
        let (level, lang) = (&Game::Harvest.levels()[field], context.lang);
        let stars = context.records.stars(Game::Harvest).of(Deal::Level(level));
        let state = deal_state(stars, context.is_begun(Game::Harvest, Deal::Level(level)), lang);
        lang.list(&[&Game::Harvest.place_in_chapter(level, lang), title(level, lang), &state])
    }

    fn draw_caption(
        &self,
        canvas: &mut Canvas,
        line: Rect,
        description: &Description,
        context: Context,
    ) {
        let Some(caption) = description.find(Role::Title) else { return };
        let best = context.records.stars(Game::Harvest).of(Deal::Level(self.level()));
        stars(canvas, line.indented(line.w - 40).centre(), best, 1);
        let rest = Rect { w: line.w - 44, ..line };
        let rest = canvas.write_first(caption.words(), rest, Ink::Yellow.pen()).indented(10);
        let rest = canvas.write_first(caption.part(1), rest, Ink::Cream.pen()).indented(10);
        if context.shape() != Shape::Upright {
            canvas.write(caption.part(2), rest, Ink::Grey.pen());
        }
    }
}

/// On a wide screen the caption stands beside the buttons, and elsewhere under the map.
fn map_and_caption(frame: &DialogFrame) -> (Layout, Rect) {
    let body = frame.body;
    if frame.shape == Shape::Wide {
        let caption = Rect { w: body.w - 260, ..body.band(body.h + 10, CAPTION_HEIGHT) };
        return (Layout::new(body), caption);
    }
    let map = body.band(0, body.h - CAPTION_HEIGHT);
    (Layout::new(map), body.below(map.h + 2))
}

impl Dialog for Valley {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn opener(&self) -> Option<Action> {
        Some(Action::Choose(Game::Harvest, Mode::Level))
    }

    fn describe(&self, context: Context) -> Description {
        let (level, lang) = (self.level(), context.lang);
        let mut description = Description::new(context.translate(Text::TheValley));
        description.add_star_sums(Game::Harvest, context);
        let place = Game::Harvest.place_in_chapter(level, lang);
        let number = deal_name(Game::Harvest, Deal::Level(level), lang);
        let caption = description.announce(Role::Title, title(level, lang).into());
        caption.then(place).then(number).read_as(self.field_name(self.in_hand, context));

        let way_on = |way: Direction| {
            let field = self.field_toward(way, context)?;
            Some(lang.labelled(&lang.way(way), &self.field_name(field, context)))
        };
        let ways: Vec<String> = Direction::ALL.into_iter().filter_map(way_on).collect();
        description.announce(Role::Picture, lang.sentences(&ways));
        let (layout, _) = map_and_caption(&self.frame(context));
        for field in self.open_fields(context) {
            let button = Button::new(self.field_name(field, context), Action::Visit(field));
            let button = button.at(layout.field(field)).chosen_if(field == self.in_hand);
            description.hotspots.push(button);
        }
        let dry = FIELDS - description.hotspots.len();
        if dry > 0 {
            description.add(Role::Picture, context.format(Text::DryFields, &[&dry]));
        }
        description
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::whole(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let play =
            Button { action: self.play(), ..context.button(Action::Confirm, Text::PlayLevel) };
        let has_ending = context.records.finale(Game::Harvest).is_some();
        let ending =
            has_ending.then(|| context.button(Action::Ending(Game::Harvest), Text::Ending));
        let close = context.button(Action::Back, Text::Close);
        let buttons = [ending, Some(play.bright_if(true).default_if(true)), Some(close)];
        frame.footer_buttons(buttons.into_iter().flatten())
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        context: Context,
        draw_state: DrawState,
    ) {
        let (layout, caption) = map_and_caption(frame);
        let records = context.records.stars(Game::Harvest);
        let levels = Game::Harvest.levels().iter();
        Picture {
            layout,
            stars: &Vec::from_iter(levels.map(|level| records.of(Deal::Level(level)))),
            solved: &solved_fields(context.records),
            solved_before: &self.solved_before,
            begun: &begun_fields(context),
            progress: draw_state.animations.progress(&Animation::Flourish).unwrap_or(1.0),
        }
        .draw(canvas);

        let field = layout.field(self.in_hand);
        canvas.frame(field.inset(-3), 4, Ink::Black);
        canvas.frame(field.inset(-2), 2, Ink::Yellow);
        let share = draw_state.animations.progress(&Animation::Hop).map_or(1.0, ease_out);
        let height = (40.0 * share * (1.0 - share)) as i32;
        let at = layout.field(self.came_from).centre().lerp(field.centre(), share);
        smiley(canvas, at.moved(0, -height), Sprite::FaceSmile, None, 1);

        self.draw_caption(canvas, caption, draw_state.description, context);
        draw_star_sums(canvas, frame.heading, draw_state.description);
    }

    fn adjust(&self, _focus: Action, direction: Direction, context: Context) -> Option<Action> {
        Some(Action::Visit(self.field_toward(direction, context).unwrap_or(self.in_hand)))
    }

    /// A click brings the smiley to a field, and a click on the field in hand plays it.
    fn click(&self, point: Point, context: Context) -> Vec<Effect> {
        let (layout, _) = map_and_caption(&self.frame(context));
        let field = layout.field_near(point);
        if !layout.room.contains(point) {
            Vec::new()
        } else if field == self.in_hand {
            vec![Effect::Do(self.play())]
        } else if self.open_fields(context).contains(&field) {
            vec![Effect::Do(Action::Visit(field))]
        } else {
            effects_of([Event::NoEffectReason(context.translate(Text::FieldIsDry))])
        }
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Visit(field) if field != self.in_hand => {
                self.came_from = std::mem::replace(&mut self.in_hand, field);
                effects_of([Event::Hopped])
            }
            _ => Vec::new(),
        }
    }

    fn report(&self, line: &mut StateLine, _context: Context) {
        line.set("field_in_hand", self.level().number);
    }
}

/// The middle of a field on the screen.
#[cfg(test)]
pub(crate) fn centre_of(field: usize, context: Context) -> Point {
    map_and_caption(&DialogFrame::whole(context)).0.field(field).centre()
}
