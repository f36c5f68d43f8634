//! Draws a position of Harvest, either in play with its animations or as a still picture.

use super::ground;
use super::piece_art::PieceArt;
use super::place::Place;
use super::steps::positions;
use super::view::HarvestView;
use super::weeds_and_gates::WeedsAndGates;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Direction};
use crate::rules::harvest::field::{Ground, HarvestLevel, Stream, Streams};
use crate::rules::harvest::position::Position;
use crate::rules::harvest::step::Shift;
use crate::rules::maze::Digit;
use crate::ui::animations::{Animation, Animations, burst, ease_out};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{noise, smiley};

pub(super) struct HarvestPainter<'a> {
    field: &'a HarvestLevel,
    at: &'a Position,
    water: Streams,
    view: HarvestView,
    animations: &'a Animations,
    ripple: i32,
    pub(super) face: Sprite,
    /// The chapter of a built-in level. Any other level has no landmark and no weather.
    pub(super) place: Option<&'static Place>,
}

impl<'a> HarvestPainter<'a> {
    pub(super) fn new(
        field: &'a HarvestLevel,
        at: &'a Position,
        view: HarvestView,
        animations: &'a Animations,
        ripple: i32,
    ) -> Self {
        let face = if field.is_finished(at) { Sprite::FaceJoy } else { Sprite::FaceSmile };
        Self { field, at, water: field.water(at), view, animations, ripple, face, place: None }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        self.view.show(canvas, &self.art());
    }

    /// Returns the picture before it is enlarged.
    pub(super) fn art(&self) -> Canvas {
        let place = self.place.unwrap_or(Place::plain());
        let mut art = ground::draw(self.field, self.view, place, self.ripple);
        if self.place.is_some() {
            ground::draw_landmark(&mut art, self.field, self.view, place);
        }
        if self.field.is_finished(self.at) {
            let player = self.at.player();
            // The bloom spreads from the smiley while the confetti flies.
            let progress = self.animations.progress(&Animation::Confetti(player));
            let reach = progress.map_or(f32::MAX, |progress| 18.0 * progress);
            ground::draw_bloom(&mut art, self.field, self.view, place, self.at, reach);
        }
        for cell in self.field.ground.size().cells() {
            if let Ground::Stone(piece) = self.field.ground(cell) {
                self.with_water(PieceArt::dry(piece, true), cell)
                    .draw(&mut art, self.view.plot(cell));
            }
        }
        for stream in self.water.0.iter().filter(|stream| !stream.fills) {
            self.draw_spill(&mut art, stream);
        }
        for (index, digit) in self.field.digits_left(self.at) {
            self.draw_digit(&mut art, digit, self.at.is_ripe(index));
        }
        let Self { field, at, view, animations, ripple, .. } = *self;
        let weeds_and_gates =
            WeedsAndGates { field, at, water: &self.water, view, animations, ripple };
        weeds_and_gates.draw_barriers(&mut art);
        self.draw_loose_pieces(&mut art);
        if self.moving_piece().is_none() {
            weeds_and_gates.draw_corners(&mut art);
        }
        self.draw_smiley(&mut art);
        self.draw_effects(&mut art);
        if let Some((place, progress)) =
            self.place.zip(self.animations.progress(&Animation::Weather))
        {
            place.weather.draw(&mut art, progress);
        }
        art
    }

    /// Adds to a dry piece the water that it holds in this frame.
    fn with_water(&self, dry: PieceArt, cell: Cell) -> PieceArt {
        let water = match self.water.wet().find(|stream| stream.cell == cell) {
            Some(stream) => Some((stream.way, self.fullness(cell))),
            None => self
                .animations
                .progress(&Animation::Drain(cell))
                .map(|progress| (Direction::Up, 1.0 - progress)),
        };
        PieceArt { water, ripple: self.ripple, ..dry }
    }

    /// Returns how far the water has run across a cell. The cell is full at 1 or more.
    fn fullness(&self, cell: Cell) -> f32 {
        self.animations.progress(&Animation::Sprout(cell)).map_or(1.0, |progress| 4.0 * progress)
    }

    /// Returns the move of the piece that is being animated, and how far along it is, from 0 to 1.
    fn moving_piece(&self) -> Option<(Shift, f32)> {
        self.animations.iter().find_map(|(kind, progress)| match *kind {
            Animation::Shift(shift) => Some((shift, ease_out(0.15 + progress))),
            _ => None,
        })
    }

    /// Returns the point that is `share` of the way from one cell to another. With `hops` the path
    /// is an arc, as for a carried piece.
    fn between(&self, from: Cell, to: Cell, share: f32, hops: bool) -> Point {
        let hop = if hops { (14.0 * share * (1.0 - share)) as i32 } else { 0 };
        self.view.plot(from).centre().lerp(self.view.plot(to).centre(), share).moved(0, -hop)
    }

    fn draw_loose_pieces(&self, art: &mut Canvas) {
        for (cell, piece) in self.at.loose() {
            let moving = self.moving_piece().filter(|(shift, _)| shift.to == cell);
            let centre = moving.map_or(self.view.plot(cell).centre(), |(shift, share)| {
                self.between(shift.from, cell, share, shift.is_carried)
            });
            let plot = Rect::around(centre, self.view.side, self.view.side);
            let turn = self
                .animations
                .progress(&Animation::Turn(cell))
                .map_or(0.0, |progress| ease_out(1.5 * progress) - 1.0);
            if let Some((shift, share)) = moving.filter(|(shift, _)| !shift.is_carried) {
                burst(
                    art,
                    self.between(shift.from, cell, 0.2, false),
                    self.view.side * 2 / 3,
                    share,
                    Ink::Clay,
                );
            }
            PieceArt { turn, ..self.with_water(PieceArt::dry(piece, false), cell) }.draw(art, plot);
            if self.field.home == Some(cell) && moving.is_none() {
                art.icon(Sprite::Home, centre, 1);
            }
            if self.field.ground(cell).turns_pieces() && moving.is_none() {
                // The piece hides the wheel, so the wheel's arrows are drawn again on top.
                art.icon_in(Sprite::Wheel, centre, |ink| (ink == Ink::Cream).then_some(ink));
            }
        }
    }

    /// Draws the puddle where water meets no opening and runs out on the ground.
    fn draw_spill(&self, art: &mut Canvas, &Stream { cell, way: direction, .. }: &Stream) {
        let source = cell.beside(direction.opposite());
        let is_source_moving = self.moving_piece().is_some_and(|(shift, _)| shift.to == source);
        if !self.field.ground(cell).may_be_walkable()
            || self.fullness(source) < 1.0
            || is_source_moving
        {
            return;
        }
        let plot = self.view.plot(cell);
        let (down, right) = direction.offset();
        let mouth = plot.centre().moved(-right * plot.w / 2, -down * plot.w / 2);
        let (w, h) = if down == 0 { (8, 12) } else { (12, 8) };
        let puddle = Rect::around(mouth, w, h);
        art.fill(puddle.inset(1).intersection(plot), Ink::Water);
        art.fill_where(puddle.intersection(plot), Ink::Foam, |x, y| {
            noise(x + self.ripple, y).is_multiple_of(3)
        });
    }

    fn draw_digit(&self, art: &mut Canvas, digit: Digit, is_ripe: bool) {
        let centre = self.view.plot(digit.cell).centre();
        match self.animations.progress(&Animation::Ripen(digit.cell)) {
            Some(progress) if progress >= 0.0 => {
                let leap = (20.0 * progress * (1.0 - progress)) as i32;
                draw_fruit(art, digit.value, centre.moved(0, -leap));
                burst(art, centre, self.view.side, progress, Ink::Lime);
            }
            None if is_ripe => draw_fruit(art, digit.value, centre),
            _ => draw_seedling(art, digit.value, centre),
        }
    }

    /// Returns where the smiley is in this frame, in pixels of art.
    fn smiley_position(&self) -> Point {
        let player = self.at.player();
        if let Some((shift, share)) = self.moving_piece()
            && let Some(direction) = shift.to.toward(shift.from)
        {
            return self.between(player.beside(direction), player, share, shift.is_carried);
        }
        let gliding = self.animations.iter().find_map(|(kind, progress)| {
            let Animation::Glide(cells) = kind else { return None };
            let exact = (progress * (cells.len() - 1) as f32 + 0.3).max(0.0);
            let pair = cells.get(exact as usize..exact as usize + 2)?;
            Some(self.between(pair[0], pair[1], exact.fract(), false))
        });
        gliding.unwrap_or(self.view.plot(player).centre())
    }

    fn draw_smiley(&self, art: &mut Canvas) {
        let mut at = self.smiley_position();
        let mut face = self.face;
        for (kind, progress) in self.animations.iter() {
            match *kind {
                Animation::Bump(direction) => {
                    let (down, right) = direction.offset();
                    let lean = if progress < 0.3 { 2 } else { 0 };
                    face = Sprite::FaceWince;
                    at = at.moved(right * lean, down * lean);
                }
                Animation::Pop(_) if progress >= 0.0 => face = Sprite::FaceJoy,
                _ => {}
            }
        }
        let floats = self.water.is_wet(self.at.player()) && self.fullness(self.at.player()) >= 1.0;
        // At home the smiley stands aside, so that the house can be seen.
        if self.field.home == Some(self.at.player()) && self.at.loose_at(self.at.player()).is_none()
        {
            art.icon(Sprite::Home, self.view.plot(self.at.player()).centre().moved(-4, -4), 1);
            at = at.moved(4, 4);
        }
        smiley(
            art,
            at.moved(0, if floats { self.ripple / 3 % 2 - 1 } else { 0 }),
            face,
            self.animations.facing,
            1,
        );
        if floats {
            art.fill(Rect::new(at.x - 4, at.y + 3, 8, 3), Ink::Water);
            art.fill_where(Rect::new(at.x - 4, at.y + 3, 8, 1), Ink::Foam, |x, _| {
                (x + self.ripple) % 4 != 0
            });
        }
    }

    fn draw_effects(&self, art: &mut Canvas) {
        for (kind, progress) in self.animations.iter() {
            match *kind {
                Animation::Flash(cell) => {
                    art.frame(
                        self.view.plot(cell),
                        2,
                        if progress < 0.4 { Ink::Cream } else { Ink::Red },
                    );
                }
                Animation::Pop(digit) => {
                    let centre = self.view.plot(digit.cell).centre();
                    if progress >= 0.0 {
                        burst(art, centre, self.view.side, progress, Ink::Red);
                        burst(art, centre, self.view.side * 2 / 3, progress, Ink::Yellow);
                    }
                    if progress < 0.8 {
                        draw_fruit(
                            art,
                            digit.value,
                            centre.moved(0, -(22.0 * ease_out(progress)) as i32),
                        );
                    }
                }
                _ => {}
            }
        }
    }
}

/// Draws a ripe digit.
pub(super) fn draw_fruit(art: &mut Canvas, value: u16, centre: Point) {
    art.icon(Sprite::Fruit, centre, 1);
    art.write(
        &value.to_string(),
        Rect::around(centre.moved(1, 2), 12, 12),
        Ink::Cream.pen().centred(),
    );
}

/// Draws a digit that has not been watered yet.
pub(super) fn draw_seedling(art: &mut Canvas, value: u16, centre: Point) {
    art.icon(Sprite::Seedling, centre, 1);
    art.write(
        &value.to_string(),
        Rect::around(centre.moved(5, -3), 12, 12),
        Ink::Black.pen().centred(),
    );
}

/// Draws a level with a route through it, for `solve --png`.
pub(crate) fn route_picture(field: &HarvestLevel, route: &[Direction]) -> Canvas {
    let size = field.ground.size();
    let mut canvas = Canvas::new(48 * (size.cols + 1), 48 * (size.rows + 1), Ink::Black);
    let view = HarvestView::new(field, canvas.rect(), canvas.rect());
    draw_in(&mut canvas, view, field, route);
    canvas
}

/// Draws a level at its start, with a route over it and no animation.
pub(crate) fn draw_in(
    canvas: &mut Canvas,
    view: HarvestView,
    field: &HarvestLevel,
    route: &[Direction],
) {
    HarvestPainter::new(field, &field.start, view, &Animations::default(), 0).draw(canvas);
    for (pair, &direction) in positions(field, route).windows(2).zip(route) {
        let [from, to] = [0, 1].map(|end| view.cell_rect(pair[end].player()).centre());
        canvas.span(from, to, Ink::DeepWater);
        canvas.icon_toward(Sprite::MarkWalk, from.lerp(to, 0.65), direction, 1);
    }
}
