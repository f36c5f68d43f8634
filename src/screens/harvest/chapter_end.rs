//! The short moment that follows the win which completes a chapter: its whole place comes into bloom.

use super::ground::draw_meadow;
use super::place::Place;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::ui::animations::ease_out;
use crate::ui::canvas::Canvas;
use crate::ui::description::Description;
use crate::ui::palette::Ink;
use crate::ui::plot::ripples;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{panel, smiley};

const SCALE: i32 = 3;
const ROW_PITCH: i32 = 10;
/// The water has crossed the picture when this much of the moment is over.
const FLOW_FRACTION: f32 = 0.45;

pub(super) fn draw(
    canvas: &mut Canvas,
    room: Rect,
    chapter: usize,
    progress: f32,
    description: &Description,
) {
    let place = Place::of_chapter(chapter);
    let mut art = Canvas::new(room.w / SCALE + 1, room.h / SCALE + 1, place.meadow);
    draw_meadow(&mut art, place);
    let field = art.rect().below(art.height * 3 / 5);
    let front = (progress / FLOW_FRACTION * art.width as f32) as i32;
    art.fill(field, place.ground);
    art.fill(Rect { w: front, ..field }, Ink::Soil);
    let ditch = field.band(0, 6);
    art.fill(ditch, Ink::Earth);
    let water = Rect { w: front, ..ditch.band(1, 4) };
    art.fill(water, Ink::Water);
    ripples(&mut art, water, Direction::Right, (progress * 90.0) as i32);
    for (y, row) in (field.y + 12..art.height).step_by(ROW_PITCH as usize).zip(0..) {
        for x in (4 + row % 2 * 5..front.min(art.width)).step_by(ROW_PITCH as usize) {
            let is_grown = front - x > 2 * ROW_PITCH;
            art.icon(if is_grown { place.crop } else { Sprite::Sprout }, Point::new(x, y), 1);
        }
    }
    let middle = Point::new(art.width / 2, field.y - 13);
    art.icon(place.landmark, middle.moved(10, 0), 1);
    let hop = (4.0 * (progress * 24.0).sin().abs()) as i32;
    smiley(&mut art, middle.moved(-16, 6 - hop), Sprite::FaceJoy, None, 1);
    place.weather.draw(&mut art, progress / 2.0);

    // The picture opens from its middle, like an eye.
    let opening = room.middle(room.w, (room.h as f32 * ease_out(8.0 * progress)) as i32);
    canvas.paste(&art, room.corner(), SCALE, opening);
    if opening == room {
        let banner = room.band(room.h / 12, 36).middle(room.w.min(280), 36);
        panel(canvas, banner);
        canvas.write(description.phrase(Text::ChapterBlooms), banner, Ink::Yellow.pen().centred());
    }
}
