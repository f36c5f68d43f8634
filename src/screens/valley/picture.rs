//! Paints the valley: dry earth, and green wherever a field has been solved.

use super::layout::{FIELDS, Layout};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Size;
use crate::content::valley::{FIELDS_IN_A_CHAPTER, is_watered};
use crate::model::counts::HelpSplit;
use crate::screens::harvest::place::Place;
use crate::ui::animations::ease_out;
use crate::ui::canvas::Canvas;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{begun_mark, noise, small_stars};

const DRY_EARTH: Ink = Ink::Sand;
const DRY_PLANTS: Ink = Ink::Tan;

pub(super) struct Picture<'a> {
    pub(super) layout: Layout,
    pub(super) stars: &'a [HelpSplit],
    /// For each field, whether it is solved.
    pub(super) solved: &'a [bool],
    /// The same, as it was when the player last saw the valley. The difference is animated.
    pub(super) solved_before: &'a [bool],
    /// How far that animation is, from 0 to 1. Fields bloom in its first half, and then water runs on.
    pub(super) progress: f32,
    /// For each field, whether a round waits in it.
    pub(super) begun: &'a [bool],
}

fn place_of(field: usize) -> &'static Place {
    Place::of_chapter(field / FIELDS_IN_A_CHAPTER)
}

impl Picture<'_> {
    pub(super) fn draw(&self, art: &mut Canvas) {
        art.fill(self.layout.room, DRY_EARTH);
        for field in 0..FIELDS {
            self.draw_greenery(art, field);
        }
        self.draw_plants(art);
        self.draw_mountains(art);
        self.draw_river(art);
        for first in (0..FIELDS).step_by(FIELDS_IN_A_CHAPTER) {
            let centre = self.layout.region(first / FIELDS_IN_A_CHAPTER).centre();
            let is_reached = is_watered(first, self.solved);
            draw_landmark(art, place_of(first).landmark, centre, is_reached);
        }
        for field in 0..FIELDS {
            self.draw_field(art, field);
        }
        art.icon(Sprite::Spring, self.layout.spring(), 1);
        art.icon(Sprite::Heart, self.layout.heart(), 1);
    }

    /// How far a field has come into bloom, from 0 to 1.
    fn bloom(&self, field: usize) -> f32 {
        match (self.solved[field], self.solved_before[field]) {
            (false, _) => 0.0,
            (true, true) => 1.0,
            (true, false) => ease_out(2.0 * self.progress),
        }
    }

    /// Draws a ragged patch of meadow round a field. The six of a chapter together cover its region.
    fn draw_greenery(&self, art: &mut Canvas, field: usize) {
        let region = self.layout.region(field / FIELDS_IN_A_CHAPTER);
        let centre = self.layout.field(field).centre();
        let half_width = self.bloom(field) * region.w as f32 * 0.38;
        let half_height = (self.bloom(field) * region.h as f32 * 0.42) as i32;
        for row in -half_height..half_height {
            let y = centre.y + row;
            let roundness = (1.0 - (row as f32 / half_height as f32).powi(2)).sqrt();
            let half = (half_width * roundness) as i32 + noise(y / 2, field as i32) as i32 % 5;
            let line = Rect::new(centre.x - half, y, 2 * half, 1);
            art.fill(line.intersection(self.layout.room), place_of(field).greenery);
        }
    }

    fn draw_plants(&self, art: &mut Canvas) {
        const OF_THE_DESERT: [Sprite; 3] = [Sprite::Crack, Sprite::Stones, Sprite::Tuft];
        for first in (0..FIELDS).step_by(FIELDS_IN_A_CHAPTER) {
            let region = self.layout.region(first / FIELDS_IN_A_CHAPTER);
            for plant in 0..region.w * region.h / 380 {
                let random = |axis| noise(plant, first as i32 + axis) as i32;
                let at = region.corner().moved(random(0) % region.w, random(1) % region.h);
                if [DRY_EARTH, DRY_PLANTS].contains(&art.pixel(at)) {
                    art.icon_in(OF_THE_DESERT[plant as usize % 3], at, |_| Some(DRY_PLANTS));
                } else if plant % 3 == 0 {
                    art.icon(place_of(first).plants, at, 1);
                } else {
                    art.icon(Sprite::Grass, at, 1);
                }
            }
        }
    }

    /// Draws the ridges along the top and the foot, which make it a valley.
    fn draw_mountains(&self, art: &mut Canvas) {
        let room = self.layout.room;
        for x in room.x..room.right() {
            let peak = |period: i32, shift: i32| ((x + shift) % period - period / 2).abs();
            let top = 7 + peak(46, 0) / 2 + peak(17, 5) / 3;
            let is_lit = x % 46 < 23;
            art.fill(Rect::new(x, room.y, 1, top + 2), Ink::Tan);
            art.fill(Rect::new(x, room.y, 1, top), if is_lit { Ink::Clay } else { Ink::Soil });
            let foot = 4 + peak(58, 20) / 2 + peak(13, 0) / 3;
            let ink = if (x + 20) % 58 < 29 { Ink::Soil } else { Ink::Clay };
            art.fill(Rect::new(x, room.bottom() - foot, 1, foot), ink);
        }
    }

    fn draw_river(&self, art: &mut Canvas) {
        let share = |is_wet: &dyn Fn(&[bool]) -> bool| match (
            is_wet(self.solved),
            is_wet(self.solved_before),
        ) {
            (false, _) => 0.0,
            (true, true) => 1.0,
            (true, false) => (2.0 * self.progress - 1.0).max(0.0),
        };
        let layout = self.layout;
        let mut stretches =
            vec![(layout.course_to_the_heart(), share(&|solved| solved[FIELDS - 1]))];
        for field in 0..FIELDS {
            stretches.push((layout.course_to(field), share(&|solved| is_watered(field, solved))));
            stretches.push((layout.course_from(field), share(&|solved| solved[field])));
        }
        // Stretches overlap at the forks, so all dry beds are drawn before any water.
        for (course, _) in &stretches {
            draw_course(art, course, 1.0, 3, Ink::Clay);
        }
        for (width, ink) in [(5, Ink::DeepWater), (3, Ink::Water)] {
            for (course, share) in &stretches {
                draw_course(art, course, *share, width, ink);
            }
        }
    }

    fn draw_field(&self, art: &mut Canvas, field: usize) {
        let rect = self.layout.field(field);
        let bloom = self.bloom(field);
        let has_water = is_watered(field, self.solved_before)
            || is_watered(field, self.solved) && self.progress >= 1.0;
        let [rim, earth, furrow] = match (bloom > 0.0, has_water || self.begun[field]) {
            (true, _) => [Ink::Earth, Ink::Soil, Ink::Soil],
            (false, true) => [Ink::Black, Ink::Sand, Ink::Clay],
            (false, false) => [Ink::Clay, Ink::Tan, Ink::Clay],
        };
        art.rounded(rect, 1, rim);
        art.fill(rect.inset(1), earth);
        art.fill_where(rect.inset(3), furrow, |_, y| (y - rect.y) % 4 == 0);
        let tag = Rect::around(rect.centre().moved(0, rect.h / 2 + 2), 19, 6);
        if bloom == 0.0 {
            if has_water {
                art.icon(Sprite::Drop, rect.centre(), 1);
            }
            if self.begun[field] {
                art.rounded(tag, 1, Ink::Earth);
                begun_mark(art, tag.centre().moved(1, 0));
            }
            return;
        }
        let plant = if bloom < 0.9 { Sprite::Sprout } else { place_of(field).crop };
        let bed = rect.inset(1);
        let size = Size::new(bed.h / 8, bed.w / 8);
        for index in 0..size.area() {
            art.icon(plant, grid_cell(bed, size, index, 0).centre(), 1);
        }
        art.rounded(tag, 1, Ink::Earth);
        small_stars(art, tag.centre().moved(0, 1), self.stars[field]);
    }
}

/// Draws a landmark. Until the water reaches it, it has the colours of dust.
fn draw_landmark(art: &mut Canvas, sprite: Sprite, centre: Point, is_reached: bool) {
    art.icon_in(sprite, centre, |ink| {
        Some(match ink {
            _ if is_reached => ink,
            Ink::Black => Ink::Soil,
            Ink::Cream
            | Ink::Foam
            | Ink::Yellow
            | Ink::Sand
            | Ink::Grey
            | Ink::Straw
            | Ink::Pink => Ink::Tan,
            _ => Ink::Clay,
        })
    });
}

/// Draws the first `share` of a course, whose legs are all level or upright.
fn draw_course(art: &mut Canvas, course: &[Point], share: f32, width: i32, ink: Ink) {
    let length = |leg: &[Point]| ((leg[1].x - leg[0].x).abs() + (leg[1].y - leg[0].y).abs()) as f32;
    let mut left = share * course.windows(2).map(length).sum::<f32>();
    for leg in course.windows(2) {
        if left <= 0.0 {
            return;
        }
        let (start, end) = (leg[0], leg[0].lerp(leg[1], (left / length(leg).max(1.0)).min(1.0)));
        let corner =
            Point::new(start.x.min(end.x), start.y.min(end.y)).moved(-width / 2, -width / 2);
        let (w, h) = ((end.x - start.x).abs() + width, (end.y - start.y).abs() + width);
        art.fill(Rect::new(corner.x, corner.y, w, h), ink);
        left -= length(leg);
    }
}
