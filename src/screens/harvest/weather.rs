//! The rain, wind, leaves and motes that greet the player in a level, and then die down.

use crate::base::geometry::Rect;
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::widgets::noise;

#[derive(Clone, Copy)]
enum Kind {
    Rain,
    Wind,
    /// Leaves, petals or seeds, which sway as they fall.
    Flutter,
    /// Insects or specks of light, which wander upward.
    Motes,
}

#[derive(Clone, Copy)]
pub(super) struct Weather {
    kind: Kind,
    ink: Ink,
}

impl Weather {
    pub(super) fn named(name: &str, ink: Ink) -> Option<Self> {
        let kind = match name {
            "rain" => Kind::Rain,
            "wind" => Kind::Wind,
            "flutter" => Kind::Flutter,
            "motes" => Kind::Motes,
            _ => return None,
        };
        Some(Self { kind, ink })
    }

    /// Draws the weather over a whole picture. It thins out as `progress` nears 1, and is then gone.
    pub(super) fn draw(self, art: &mut Canvas, progress: f32) {
        // How many pixels of the picture there are for each speck, how far a speck travels to the
        // right and down in all, how far it sways, and its width and height.
        let (area_each, [right, down], sway, [w, h]) = match self.kind {
            Kind::Rain => (450, [-200.0, 1300.0], 0.0, [1, 4]),
            Kind::Wind => (1500, [800.0, 30.0], 0.0, [5, 1]),
            Kind::Flutter => (1300, [70.0, 150.0], 5.0, [2, 2]),
            Kind::Motes => (1800, [10.0, -50.0], 7.0, [2, 2]),
        };
        let strength = (2.5 * (1.0 - progress)).min(1.0);
        let count = (strength * (art.width * art.height / area_each) as f32) as i32;
        for speck in 0..count {
            let pace = progress * (0.7 + (noise(speck, 4) % 60) as f32 / 100.0);
            let swing = sway * (16.0 * pace + speck as f32).sin();
            let x = noise(speck, 2) as i32 + (right * pace + swing) as i32;
            let y = noise(speck, 3) as i32 + (down * pace) as i32;
            art.fill(Rect::new(x.rem_euclid(art.width), y.rem_euclid(art.height), w, h), self.ink);
        }
    }
}
