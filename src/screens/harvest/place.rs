//! How each chapter of Harvest looks. `assets/art/places.txt` is the table.

use super::weather::Weather;
use crate::base::geometry::Point;
use crate::content::deal::Game;
use crate::content::levels::Level;
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use std::sync::LazyLock;

pub(crate) struct Place {
    pub(crate) meadow: Ink,
    /// The colour that the place has on the map, once it is watered.
    pub(crate) greenery: Ink,
    /// What grows here and there in the meadow.
    pub(crate) plants: Sprite,
    /// The dark, the middle and the light colour of a hedge.
    pub(crate) hedge: [Ink; 3],
    pub(crate) ground: Ink,
    /// The colour of the marks on the ground, and of the lines between its cells.
    pub(crate) mark_ink: Ink,
    pub(crate) marks: Sprite,
    pub(crate) crop: Sprite,
    pub(crate) landmark: Sprite,
    pub(super) weather: Weather,
}

static PLACES: LazyLock<Vec<Place>> = LazyLock::new(|| {
    let table = include_str!("../../../assets/art/places.txt");
    let lines = table.lines().filter(|line| !line.starts_with("//"));
    lines.map(|line| Place::parse(line).expect("a test reads every place")).collect()
});

fn inks<const COUNT: usize>(letters: &str) -> Option<[Ink; COUNT]> {
    letters.bytes().map(Ink::from_letter).collect::<Option<Vec<_>>>()?.try_into().ok()
}

impl Place {
    pub(crate) fn of_chapter(chapter: usize) -> &'static Self {
        &PLACES[chapter]
    }

    pub(crate) fn of(level: &Level) -> &'static Self {
        Self::of_chapter(Game::Harvest.chapter_of(level))
    }

    /// How a level looks that belongs to no chapter.
    pub(crate) fn plain() -> &'static Self {
        Self::of_chapter(0)
    }

    fn parse(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [meadow, plants, hedge, ground, marks, crop, landmark, weather, weather_ink] =
            words.try_into().ok()?;
        let [meadow, greenery] = inks(meadow)?;
        let [ground, mark_ink] = inks(ground)?;
        let [weather_ink] = inks(weather_ink)?;
        Some(Self {
            meadow,
            greenery,
            plants: Sprite::named(plants)?,
            hedge: inks(hedge)?,
            ground,
            mark_ink,
            marks: Sprite::named(marks)?,
            crop: Sprite::named(crop)?,
            landmark: Sprite::named(landmark)?,
            weather: Weather::named(weather, weather_ink)?,
        })
    }

    /// Draws a green sprite, such as a bush or grass, in the colours of this place's hedges.
    pub(crate) fn draw_foliage(&self, art: &mut Canvas, sprite: Sprite, centre: Point) {
        let [dark, middle, light] = self.hedge;
        art.icon_in(sprite, centre, |ink| {
            Some(match ink {
                Ink::Forest => dark,
                Ink::Leaf => middle,
                Ink::Lime => light,
                other => other,
            })
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::palette::{luminance, palette};

    #[test]
    fn each_chapter_has_its_own_colours_ground_crop_and_landmark() {
        assert_eq!(PLACES.len(), Game::Harvest.chapters().len());
        for (index, place) in PLACES.iter().enumerate() {
            for other in &PLACES[..index] {
                assert_ne!(place.hedge, other.hedge);
                assert_ne!((place.ground, place.mark_ink), (other.ground, other.mark_ink));
                assert_ne!(place.crop, other.crop);
                assert_ne!(place.landmark, other.landmark);
            }
        }
    }

    #[test]
    fn in_grey_the_ground_stands_out_from_hedges_pieces_and_water_in_both_palettes() {
        for palette in [false, true].map(palette) {
            for place in PLACES.iter() {
                for ink in [place.hedge[0], place.hedge[1], Ink::Soil, Ink::DeepWater] {
                    let contrast = luminance(&palette, place.ground) / luminance(&palette, ink);
                    assert!(contrast > 2.0, "{ink:?} on {:?}", place.ground);
                }
            }
        }
    }
}
