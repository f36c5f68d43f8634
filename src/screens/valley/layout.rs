//! Lays out the valley. Its chapters wind to and fro down the screen, each a loop of river round
//! a landmark.

use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Direction, Size};
use crate::content::valley::FIELDS_IN_A_CHAPTER;

const CHAPTERS: usize = 12;
pub(super) const FIELDS: usize = CHAPTERS * FIELDS_IN_A_CHAPTER;
/// The room for the mountains above the chapters, and for the heart under them.
const HEAD_HEIGHT: i32 = 22;
const FOOT_HEIGHT: i32 = 26;
/// The room at each side, in which the river turns.
const SIDE_WIDTH: i32 = 12;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) room: Rect,
    grid: Size,
}

impl Layout {
    pub(super) fn new(room: Rect) -> Self {
        Self { room, grid: if room.w > room.h { Size::new(3, 4) } else { Size::new(4, 3) } }
    }

    /// 1 if the river runs to the right through a chapter, and -1 if to the left.
    fn flow(self, chapter: usize) -> i32 {
        if self.grid.cell(chapter).row % 2 == 0 { 1 } else { -1 }
    }

    pub(super) fn region(self, chapter: usize) -> Rect {
        let Size { rows, cols } = self.grid;
        let cell = self.grid.cell(chapter);
        let column = if self.flow(chapter) > 0 { cell.col } else { cols - 1 - cell.col };
        let inside = self.room.middle(self.room.w - 2 * SIDE_WIDTH, self.room.h);
        let height = (inside.h - HEAD_HEIGHT - FOOT_HEIGHT) / rows;
        inside.band(HEAD_HEIGHT + cell.row * height, height).column(column, cols, 0)
    }

    pub(super) fn field(self, field: usize) -> Rect {
        let chapter = field / FIELDS_IN_A_CHAPTER;
        let region = self.region(chapter);
        let place = (field % FIELDS_IN_A_CHAPTER) as i32;
        let along = (place / 2 - 1) * self.flow(chapter) * region.w * 13 / 50;
        let across = (place % 2 * 2 - 1) * region.h * 14 / 50;
        Rect::around(region.centre().moved(along, across), region.w / 5, (region.h / 5).min(24))
    }

    /// Where the river forks in a chapter, for a `side` of -1, and where it joins again, for 1.
    fn junction(self, chapter: usize, side: i32) -> Point {
        let region = self.region(chapter);
        region.centre().moved(side * self.flow(chapter) * region.w * 21 / 50, 0)
    }

    pub(super) fn spring(self) -> Point {
        self.room.corner().moved(SIDE_WIDTH + 2, 14)
    }

    pub(super) fn heart(self) -> Point {
        let x = self.turn_after(CHAPTERS - 1) - 6 * self.flow(CHAPTERS - 1);
        Point::new(x, self.room.bottom() - 16)
    }

    /// The x at which the river runs down after a chapter that ends a row.
    fn turn_after(self, chapter: usize) -> i32 {
        let region = self.region(chapter);
        region.centre().x + self.flow(chapter) * (region.w / 2 + 2)
    }

    /// The corners of the river's course to a field, from the field or the junction before it.
    pub(super) fn course_to(self, field: usize) -> Vec<Point> {
        let chapter = field / FIELDS_IN_A_CHAPTER;
        let end = self.field(field).centre();
        if field % FIELDS_IN_A_CHAPTER >= 2 {
            return vec![self.field(field - 2).centre(), end];
        }
        let fork = self.junction(chapter, -1);
        let (start, x) = match chapter.checked_sub(1) {
            None => (self.spring(), self.spring().x),
            Some(before) => (self.junction(before, 1), self.turn_after(before)),
        };
        let corners = [(x, start.y), (x, fork.y), (fork.x, fork.y), (fork.x, end.y)];
        [start].into_iter().chain(corners.map(|(x, y)| Point::new(x, y))).chain([end]).collect()
    }

    /// The course from the last field of an arm to the junction. It is empty for any other field.
    pub(super) fn course_from(self, field: usize) -> Vec<Point> {
        if field % FIELDS_IN_A_CHAPTER < FIELDS_IN_A_CHAPTER - 2 {
            return Vec::new();
        }
        let start = self.field(field).centre();
        let junction = self.junction(field / FIELDS_IN_A_CHAPTER, 1);
        vec![start, Point::new(junction.x, start.y), junction]
    }

    pub(super) fn course_to_the_heart(self) -> Vec<Point> {
        let junction = self.junction(CHAPTERS - 1, 1);
        vec![junction, Point::new(self.heart().x, junction.y), self.heart()]
    }

    /// A finger is wider than a field, so a tap means the nearest one.
    pub(super) fn field_near(self, point: Point) -> usize {
        let distance = |&field: &usize| {
            let centre = self.field(field).centre();
            (centre.x - point.x).pow(2) + (centre.y - point.y).pow(2)
        };
        (0..FIELDS).min_by_key(distance).unwrap_or(0)
    }

    /// The nearest of some fields in a direction, with a preference for those in line.
    pub(super) fn field_toward(
        self,
        from: usize,
        direction: Direction,
        fields: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        let (down, right) = direction.offset();
        let start = self.field(from).centre();
        let cost = |field: usize| {
            let centre = self.field(field).centre();
            let (x, y) = (centre.x - start.x, centre.y - start.y);
            let ahead = x * right + y * down;
            (ahead > 4).then_some((ahead + 3 * (x * down + y * right).abs(), field))
        };
        fields.filter_map(cost).min().map(|(_, field)| field)
    }
}
