//! Harvest in words: its cells, its moves, and what stands in their way.

use super::HarvestScreen;
use super::layout::Layout;
use super::steps::events_of;
use crate::base::geometry::Rect;
use crate::base::grid::{Cell, Direction, Size};
use crate::base::text::{Lang, Text};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::history::Entry;
use crate::rules::harvest::field::{Ground, HarvestLevel, Streams};
use crate::rules::harvest::position::Position;
use crate::rules::harvest::step::Shift;
use crate::screens::narrator::{Deed, Narrator};
use crate::ui::context::Context;
use crate::ui::naming::{laid_piece_name, openings, piece_kind};

/// A change of water in more pieces than this is told as a count.
const MAX_PIECES_NAMED: usize = 2;

/// One position of a level, to be put in words.
pub(crate) struct FieldWords<'a> {
    field: &'a HarvestLevel,
    at: &'a Position,
    water: Streams,
    lang: Lang,
}

impl<'a> FieldWords<'a> {
    pub(crate) fn new(field: &'a HarvestLevel, at: &'a Position, lang: Lang) -> Self {
        Self { field, at, water: field.water(at), lang }
    }

    pub(crate) fn cell_name(&self, cell: Cell) -> String {
        let mut parts = vec![self.contents(cell)];
        if cell == self.at.player() {
            parts.insert(0, Text::You.translate(self.lang));
        }
        if self.water.reaches(cell) && !self.water.is_wet(cell) && self.field.ground(cell).is_open()
        {
            parts.push(Text::WaterRunsAgainst.translate(self.lang));
        }
        self.lang.list(&parts)
    }

    /// All that is on a cell but the smiley, from the top down.
    fn contents(&self, cell: Cell) -> String {
        let (field, lang) = (self.field, self.lang);
        let mut parts = Vec::from_iter(self.piece(cell));
        if let Some(index) = field.digit_at(self.at, cell) {
            let name = if self.at.is_ripe(index) { Text::RipeDigit } else { Text::Seedling };
            parts.push(name.translate_with(lang, &[&field.digits[index].value]));
        }
        if field.home == Some(cell) {
            parts.push(Text::Home.translate(lang));
        }
        let is_barred = || field.is_barred(self.at, &self.water, cell);
        parts.push(match field.ground(cell) {
            Ground::Floor if parts.is_empty() => Text::BareGround.translate(lang),
            Ground::Floor | Ground::Stone(_) => String::new(),
            Ground::Wall => Text::Hedge.translate(lang),
            Ground::Inlet(way) => Text::Inlet.translate_with(lang, &[&lang.way(way)]),
            Ground::Wheel => Text::Wheel.translate(lang),
            Ground::Weed => {
                if is_barred() { Text::GrownWeed } else { Text::BareWeed }.translate(lang)
            }
            Ground::Gate => {
                if is_barred() { Text::ShutGate } else { Text::OpenGate }.translate(lang)
            }
        });
        lang.list(&parts)
    }

    fn piece(&self, cell: Cell) -> Option<String> {
        let piece = self.field.piece_at(self.at, cell)?;
        let is_stone = self.at.loose_at(cell).is_none();
        Some(laid_piece_name(piece, self.water.is_wet(cell), is_stone, self.lang))
    }

    fn kind(&self, cell: Cell) -> String {
        let piece = self.field.piece_at(self.at, cell);
        piece.map(|piece| piece_kind(piece, self.lang)).unwrap_or_default()
    }

    /// Says why a step cannot be made. `obstacle` is the cell that the rules name.
    fn refusal(&self, way: Direction, obstacle: Cell) -> String {
        let (lang, player) = (self.lang, self.at.player());
        let (direction, thing) = (lang.way(way), self.contents(obstacle));
        let would_carry =
            self.field.piece_at(self.at, player).is_some_and(|piece| !piece.opens(way));
        if obstacle == player {
            Text::Blocked.translate_with(lang, &[&direction, &Text::ClosedThatWay.translate(lang)])
        } else if would_carry {
            Text::CannotCarry.translate_with(lang, &[&self.kind(player), &direction, &thing])
        } else if obstacle != player.beside(way) {
            Text::CannotPush
                .translate_with(lang, &[&self.kind(player.beside(way)), &direction, &thing])
        } else {
            Text::Blocked.translate_with(lang, &[&direction, &thing])
        }
    }

    fn option(&self, way: Direction) -> String {
        let (lang, player) = (self.lang, self.at.player());
        let next = player.beside(way);
        let (text, thing) = match self.field.step(self.at, &self.water, way).map(|step| step.shift)
        {
            Err(obstacle) => return self.refusal(way, obstacle),
            Ok(Some(shift)) if shift.is_carried => (Text::WouldCarry, self.kind(player)),
            Ok(Some(_)) => (Text::WouldPush, self.contents(next)),
            Ok(None) if self.piece(next).is_some() => (Text::WouldEnter, self.contents(next)),
            Ok(None) if self.field.digit_at(self.at, next).is_some() => {
                (Text::WouldTake, self.contents(next))
            }
            Ok(None) => (Text::WouldWalk, self.contents(next)),
        };
        lang.labelled(&lang.way(way), &text.translate_with(lang, &[&thing]))
    }

    /// Lists the digits and the loose pieces with their distances from a cell, and then all that is fixed.
    pub(crate) fn inventory(&self, from: Cell) -> Vec<String> {
        let (field, lang) = (self.field, self.lang);
        let mut movable: Vec<Cell> =
            field.digits_left(self.at).map(|(_, digit)| digit.cell).collect();
        movable.extend(self.at.loose().map(|(cell, _)| cell));
        let entry = |cell: Cell, place: String| lang.labelled(&self.contents(cell), &place);
        let mut sentences: Vec<String> =
            movable.iter().map(|&cell| entry(cell, lang.place_from(from, cell))).collect();
        let fixed =
            field.ground.cells_where(|ground| !matches!(ground, Ground::Wall | Ground::Floor));
        let fixed = fixed.chain(field.home).filter(|cell| !movable.contains(cell));
        sentences.extend(fixed.map(|cell| entry(cell, lang.place(cell))));
        let ends = field.ground.cells_where(Ground::is_open);
        let ends = ends.filter(|&cell| self.water.reaches(cell) && !self.water.is_wet(cell));
        let places = lang.long_list(ends.map(|cell| lang.place(cell)).collect());
        if !places.is_empty() {
            sentences.push(Text::WaterEnds.translate_with(lang, &[&places]));
        }
        sentences
    }

    /// Tells what the smiley has done, in the steps that have led to this position.
    fn movement(&self, events: &[Event]) -> Vec<String> {
        let lang = self.lang;
        let mut route = Vec::new();
        for event in events {
            match *event {
                Event::Stepped { from, to } => route.extend(from.toward(to)),
                Event::Shifted(shift) => {
                    let text = if shift.is_carried { Text::Carried } else { Text::Pushed };
                    let way = route.pop().map(|way| lang.way(way)).unwrap_or_default();
                    let mut sentences =
                        vec![text.translate_with(lang, &[&self.kind(shift.to), &way])];
                    let turned = self.at.loose_at(shift.to).filter(|_| shift.turns);
                    sentences.extend(turned.map(|piece| {
                        Text::WheelTurns.translate_with(lang, &[&openings(piece, lang)])
                    }));
                    return sentences;
                }
                _ => {}
            }
        }
        if route.is_empty() {
            return Vec::new();
        }
        let player = self.at.player();
        let is_special =
            self.field.ground(player) != Ground::Floor || self.field.home == Some(player);
        let arrival = match self.piece(player) {
            Some(piece) => Text::WalkedInto.translate_with(lang, &[&piece]),
            None if is_special => Text::WalkedOnto.translate_with(lang, &[&self.contents(player)]),
            None => String::new(),
        };
        vec![lang.walk(&route), arrival]
    }

    fn consequence(&self, event: &Event) -> Option<String> {
        let lang = self.lang;
        let at_place = |text: Text, cell| text.translate_with(lang, &[&lang.place(cell)]);
        Some(match *event {
            Event::Took(digit, _) => Text::Took.translate_with(lang, &[&digit.value]),
            Event::Ripened(cell, _) => Text::Ripened.translate_with(lang, &[&self.value_at(cell)?]),
            Event::Grew(cell, _) => at_place(Text::WeedGrew, cell),
            Event::GateOpened(cell, _) => at_place(Text::GateOpened, cell),
            Event::GateShut(cell) => at_place(Text::GateShut, cell),
            _ => return None,
        })
    }

    /// Tells of some pieces that have filled, or run dry: by name with `one`, or as a count with
    /// `many`. Those that touch the smiley decide its next step, and are always named.
    fn change_of_water(&self, mut cells: Vec<Cell>, one: Text, many: Text) -> Vec<String> {
        let (lang, player) = (self.lang, self.at.player());
        let mut sentences = Vec::new();
        if cells.len() > MAX_PIECES_NAMED {
            sentences.push(many.translate_with(lang, &[&cells.len()]));
            cells.retain(|&cell| player.distance(cell) <= 1);
        }
        let name = |cell: Cell| one.translate_with(lang, &[&self.kind(cell), &lang.place(cell)]);
        sentences.extend(cells.into_iter().map(name));
        sentences
    }

    /// Tells what an undo has taken back. `events` are those that the step would cause again.
    fn reversal(&self, events: &[Event]) -> Vec<String> {
        let lang = self.lang;
        let (mut sentences, mut opposites) = (Vec::new(), Vec::new());
        let shift = events
            .iter()
            .find_map(|event| if let Event::Shifted(shift) = *event { Some(shift) } else { None });
        let before_the_step =
            |cell| shift.filter(|shift| shift.to == cell).map_or(cell, |shift| shift.from);
        for event in events {
            match *event {
                Event::Shifted(Shift { from, .. }) => sentences.push(
                    Text::PieceIsBack.translate_with(lang, &[&self.kind(from), &lang.place(from)]),
                ),
                Event::Took(digit, _) => {
                    sentences.push(Text::DigitIsBack.translate_with(lang, &[&digit.value]))
                }
                Event::Ripened(cell, _) => sentences.extend(
                    self.value_at(cell)
                        .map(|value| Text::UnripeAgain.translate_with(lang, &[&value])),
                ),
                Event::Grew(cell, _) => {
                    sentences.push(Text::WeedIsBack.translate_with(lang, &[&lang.place(cell)]))
                }
                Event::GateOpened(cell, _) => opposites.push(Event::GateShut(cell)),
                Event::GateShut(cell) => opposites.push(Event::GateOpened(cell, 0)),
                Event::Watered(cell, _) => opposites.push(Event::Drained(before_the_step(cell))),
                Event::Drained(cell) => opposites.push(Event::Watered(before_the_step(cell), 0)),
                _ => {}
            }
        }
        [sentences, self.news(&opposites)].concat()
    }

    fn value_at(&self, cell: Cell) -> Option<u16> {
        Some(self.field.digits[self.field.digit_at(self.at, cell)?].value)
    }

    fn news(&self, events: &[Event]) -> Vec<String> {
        if let [Event::Bumped(way), Event::Blocked(obstacle), ..] = *events {
            return vec![self.refusal(way, obstacle)];
        }
        let mut news = self.movement(events);
        news.extend(events.iter().filter_map(|event| self.consequence(event)));
        let (mut watered, mut drained) = (Vec::new(), Vec::new());
        for event in events {
            match *event {
                Event::Watered(cell, _) => watered.push(cell),
                Event::Drained(cell) => drained.push(cell),
                _ => {}
            }
        }
        news.extend(self.change_of_water(watered, Text::NowWet, Text::ManyWet));
        news.extend(self.change_of_water(drained, Text::NowDry, Text::ManyDry));
        news
    }
}

impl HarvestScreen {
    fn words(&self, lang: Lang) -> FieldWords<'_> {
        FieldWords::new(self.field(), self.at(), lang)
    }

    /// The events of the step that the latest undo has taken back.
    fn undone_step(&self) -> Vec<Event> {
        let history = &self.round.attempt.history;
        match history.entries().get(history.done()) {
            Some(&Entry::Move(way)) => events_of(self.field(), self.at(), way),
            Some(Entry::Restart) | None => Vec::new(),
        }
    }

    /// The events of the step that has led to this position.
    fn latest_step(&self) -> Vec<Event> {
        let (before, moves) = self.round.attempt.history.latest_moves(1);
        match moves[..] {
            [way] => events_of(self.field(), &before.at, way),
            _ => Vec::new(),
        }
    }
}

impl Narrator for HarvestScreen {
    fn board_size(&self) -> Size {
        self.field().ground.size()
    }

    fn here(&self) -> Cell {
        self.at().player()
    }

    fn cell_rect(&self, cell: Cell, context: Context) -> Rect {
        Layout::new(self, context).view.cell_rect(cell)
    }

    fn cell_name(&self, cell: Cell, lang: Lang) -> String {
        self.words(lang).cell_name(cell)
    }

    fn news(&self, deed: &Deed, lang: Lang) -> Vec<String> {
        let words = self.words(lang);
        match deed.action.filter(|_| deed.events.contains(&Event::SceneChanged)) {
            Some(Action::Undo | Action::UndoStride) => words.reversal(&self.undone_step()),
            Some(Action::Redo | Action::RedoStride) => words.news(&self.latest_step()),
            Some(Action::Rescue) => {
                [words.reversal(&self.undone_step()), vec![Text::CanBeWon.translate(lang)]].concat()
            }
            _ => words.news(deed.events),
        }
    }

    fn whereabouts(&self, lang: Lang) -> Vec<String> {
        vec![lang.place(self.here())]
    }

    fn options(&self, lang: Lang) -> Vec<String> {
        let words = self.words(lang);
        let around =
            words.piece(self.here()).map(|piece| Text::YouAreIn.translate_with(lang, &[&piece]));
        around.into_iter().chain(Direction::ALL.map(|way| words.option(way))).collect()
    }

    fn inventory(&self, lang: Lang) -> Vec<String> {
        self.words(lang).inventory(self.here())
    }
}
