//! Draws a maze as pixel art, which is enlarged afterwards, or as a schematic where it is too small
//! for that.

use super::view::{MazeView, TILE};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Direction};
use crate::rules::maze::{Digit, Maze, Tile};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{noise, smiley};

/// The height of a wall's front face, in pixels of art.
const WALL_FRONT: i32 = 4;
/// A route is drawn this far right of the middle, so that the way there and the way back both show.
const LANE_OFFSET: i32 = 2;

pub(crate) struct MazePainter<'a> {
    pub(crate) art: Canvas,
    maze: &'a Maze,
    /// The point of the whole maze's art that lies at the corner of `art`.
    camera: Point,
}

impl<'a> MazePainter<'a> {
    /// Begins a picture with the walls and the floor within `visible`, which is in pixels of art.
    /// `gaps` are the bridges that have collapsed.
    pub(crate) fn new(maze: &'a Maze, gaps: &[Cell], visible: Rect) -> Self {
        let mut painter = Self {
            art: Canvas::new(visible.w, visible.h, Ink::Sand),
            maze,
            camera: visible.corner(),
        };
        for row in visible.y / TILE..=(visible.bottom() - 1) / TILE {
            for cell in
                (visible.x / TILE..=(visible.right() - 1) / TILE).map(|col| Cell::new(row, col))
            {
                match maze.tile(cell) {
                    Tile::Wall => painter.draw_wall(cell),
                    tile => painter.draw_ground(cell, tile, gaps.contains(&cell)),
                }
            }
        }
        if let Some(home) = maze.home {
            painter.art.fill(Rect::around(painter.centre(home), TILE, TILE), Ink::Lime);
            painter.art.icon(Sprite::Home, painter.centre(home), 1);
        }
        painter
    }

    /// Returns the middle of a cell within `art`.
    pub(crate) fn centre(&self, cell: Cell) -> Point {
        MazeView::centre_of(cell).moved(-self.camera.x, -self.camera.y)
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.maze.tile(cell) != Tile::Wall
    }

    /// Draws a wall's cell. It has edges only toward corridors, so that neighbouring blocks join.
    fn draw_wall(&mut self, cell: Cell) {
        let rect = Rect::around(self.centre(cell), TILE, TILE);
        let sprite = match noise(cell.row, cell.col) % 12 {
            0 => Sprite::WallMossy,
            1 | 2 => Sprite::WallWorn,
            _ => Sprite::Wall,
        };
        self.art.draw_sprite(sprite, rect.corner());
        let [up, down, left, right] = Direction::ALL.map(|side| self.is_open(cell.beside(side)));
        let top = rect.band(0, if down { TILE - WALL_FRONT } else { TILE });
        if down {
            self.art.draw_sprite(Sprite::WallFront, rect.corner().moved(0, top.h));
            self.art.fill(top.band(top.h - 1, 1), Ink::Grey);
        }
        if up {
            self.art.fill(rect.band(0, 1), Ink::Black);
            self.art.fill(rect.band(1, 1), Ink::Grey);
        }
        if left {
            self.art.fill(
                Rect { w: 1, ..top.indented(1).band(up.into(), top.h - i32::from(up)) },
                Ink::Grey,
            );
            self.art.fill(Rect { w: 1, ..rect }, Ink::Black);
        }
        if right {
            self.art.fill(rect.indented(TILE - 1), Ink::Black);
        }
    }

    fn draw_ground(&mut self, cell: Cell, tile: Tile, is_gap: bool) {
        let rect = Rect::around(self.centre(cell), TILE, TILE);
        let sprite = match tile {
            Tile::Bridge if is_gap => Sprite::Gap,
            Tile::Bridge => Sprite::Bridge,
            Tile::Door(Direction::Up) => Sprite::DoorUp,
            Tile::Door(Direction::Down) => Sprite::DoorDown,
            Tile::Door(Direction::Left) => Sprite::DoorLeft,
            Tile::Door(Direction::Right) => Sprite::DoorRight,
            Tile::Ice => Sprite::Ice,
            Tile::Floor if noise(cell.row, cell.col).is_multiple_of(4) => Sprite::FloorPebbly,
            Tile::Floor | Tile::Wall => Sprite::Floor,
        };
        // A bridge is drawn leading across, and is turned where its corridor leads down.
        let leads_across = self.is_open(cell.beside(Direction::Left))
            && self.is_open(cell.beside(Direction::Right));
        if tile == Tile::Bridge && !leads_across {
            self.art.icon_toward(sprite, rect.centre().moved(-1, 0), Direction::Right, 1);
        } else {
            self.art.draw_sprite(sprite, rect.corner());
        }
        let shadow = match tile {
            Tile::Floor => Ink::Tan,
            Tile::Ice => Ink::Water,
            _ => return,
        };
        let casts = |side| {
            let near = self.maze.tile(cell.beside(side));
            near == Tile::Wall || (tile == Tile::Ice && near != Tile::Ice)
        };
        let rims = [
            rect.band(0, 2),
            rect.band(TILE - 1, 1),
            Rect { w: 1, ..rect },
            rect.indented(TILE - 1),
        ];
        for (side, rim) in Direction::ALL.into_iter().zip(rims) {
            if casts(side) && (tile == Tile::Ice || matches!(side, Direction::Up | Direction::Left))
            {
                self.art.fill(rim, shadow);
            }
        }
    }

    pub(crate) fn draw_digit(&mut self, digit: Digit, is_taken: bool) {
        let at = self.centre(digit.cell);
        if self.art.rect().inset(-TILE).contains(at) {
            draw_digit_plate(&mut self.art, self.maze, digit, at, is_taken);
        }
    }

    /// Draws the smiley. `at` is in pixels of art from the maze's corner.
    pub(crate) fn draw_smiley(&mut self, at: Point, face: Sprite, facing: Option<Direction>) {
        let mut at = at.moved(-self.camera.x, -self.camera.y);
        // At home the smiley stands aside, so that the house can be seen.
        if self.maze.home.is_some_and(|home| self.centre(home) == at) {
            self.art.icon(Sprite::Home, at.moved(-3, -4), 1);
            at = at.moved(4, 3);
        }
        smiley(&mut self.art, at, face, facing, 1);
    }

    /// Draws the player's trail as a dotted line through the middle of the cells.
    pub(crate) fn draw_trail(&mut self, stops: &[Cell]) {
        for step in stops.windows(2) {
            let from = self.centre(step[0]);
            let to = self.centre(step[1]);
            let dots = ((to.x - from.x) + (to.y - from.y)).abs() / (TILE / 2);
            for dot in 0..dots {
                self.art
                    .fill(Rect::around(from.lerp(to, dot as f32 / dots as f32), 2, 2), Ink::Orange);
            }
        }
    }

    /// Draws a straight line. It is two pixels wide, because a cell's middle lies between two
    /// pixels.
    fn draw_line(&mut self, a: Point, b: Point, ink: Ink) {
        self.art.span(
            Point::new(a.x.min(b.x) - 1, a.y.min(b.y) - 1),
            Point::new(a.x.max(b.x), a.y.max(b.y)),
            ink,
        );
    }

    /// Draws a route as a line with arrowheads.
    pub(crate) fn draw_route(&mut self, stops: &[Cell], ink: Ink) {
        let directions: Vec<Direction> =
            stops.windows(2).filter_map(|step| step[0].toward(step[1])).collect();
        let aside = |point: Point, direction: Direction, by: i32| {
            let (down, right) = direction.offset();
            point.moved(right * by, down * by)
        };
        let lane = |point, direction: Direction| aside(point, direction.clockwise(), LANE_OFFSET);
        for (index, &direction) in directions.iter().enumerate() {
            // Where the route turns, its lane runs on to meet the next one.
            let end = |stop: usize, other: Option<&Direction>| {
                let point = lane(self.centre(stops[stop]), direction);
                match other {
                    Some(&other) if other != direction && other != direction.opposite() => {
                        lane(point, other)
                    }
                    _ => point,
                }
            };
            let from = end(index, directions.get(index.wrapping_sub(1)));
            let to = end(index + 1, directions.get(index + 1));
            self.draw_line(from, to, ink);
            if directions.get(index + 1) == Some(&direction.opposite()) {
                self.draw_line(to, aside(to, direction.clockwise(), -2 * LANE_OFFSET), ink);
            }
            // Only every third step has an arrowhead.
            if index % 3 != 1 {
                continue;
            }
            for back in 1..=2 {
                let shaft = aside(from.lerp(to, 0.5), direction, 1 - back);
                self.draw_line(
                    aside(shaft, direction.clockwise(), back),
                    aside(shaft, direction.clockwise(), -back),
                    ink,
                );
            }
        }
    }
}

/// Draws a target as a numbered plate, or as a gem if the maze has more than nine targets.
pub(crate) fn draw_digit_plate(
    canvas: &mut Canvas,
    maze: &Maze,
    digit: Digit,
    at: Point,
    is_taken: bool,
) {
    if maze.has_few_digits() {
        canvas.icon(if is_taken { Sprite::PlateTaken } else { Sprite::Plate }, at, 1);
        let room = Rect::around(at.moved(1, 0), TILE, TILE);
        canvas.write(&(digit.value % 10).to_string(), room, Ink::Cream.pen().centred());
    } else {
        canvas.icon(Sprite::Gem, at, 1);
    }
}

/// Returns the point of art that is `progress`, from 0 to 1, of the way along a path, and the index
/// of the last cell passed.
pub(crate) fn point_along(cells: &[Cell], progress: f32) -> (Point, usize) {
    let exact = progress.clamp(0.0, 1.0) * (cells.len() - 1) as f32;
    let passed = exact as usize;
    let next = cells.get(passed + 1).unwrap_or(&cells[passed]);
    (MazeView::centre_of(cells[passed]).lerp(MazeView::centre_of(*next), exact.fract()), passed)
}

/// Draws a maze in plain blocks and lines, for zooms at which its art could not be made out.
pub(crate) fn draw_schematic(
    canvas: &mut Canvas,
    view: MazeView,
    maze: &Maze,
    routes: &[(&[Cell], Ink)],
    digits: &[Digit],
    player: Cell,
) {
    let mut art = Canvas::new(view.rect.w.max(1), view.rect.h.max(1), Ink::Sand);
    let corner = view.rect.corner();
    let columns: Vec<i32> =
        (0..art.width).map(|x| view.in_art(corner.moved(x, 0)).x / TILE).collect();
    for (pixels, y) in art.pixels.chunks_mut(columns.len()).zip(0..) {
        let row = view.in_art(corner.moved(0, y)).y / TILE;
        for (pixel, &col) in pixels.iter_mut().zip(&columns) {
            *pixel = match maze.tile(Cell::new(row, col)) {
                Tile::Wall => Ink::Dusk,
                Tile::Floor => Ink::Sand,
                Tile::Ice => Ink::Foam,
                Tile::Door(_) => Ink::Water,
                Tile::Bridge => Ink::Soil,
            };
        }
    }
    let place = |cell| view.on_screen(MazeView::centre_of(cell)).moved(-corner.x, -corner.y);
    for &(stops, ink) in routes {
        for step in stops.windows(2) {
            art.span(place(step[0]), place(step[1]), ink);
        }
    }
    for (cell, ink) in
        digits.iter().map(|digit| (digit.cell, Ink::Red)).chain([(player, Ink::Yellow)])
    {
        art.fill(Rect::around(place(cell), 7, 7), Ink::Black);
        art.fill(Rect::around(place(cell), 5, 5), ink);
    }
    canvas.paste(&art, corner, 1, view.rect);
}
