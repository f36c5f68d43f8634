//! The maze in words. It is told by its corridors, since most of its cells are like their neighbours.

use super::MazeScreen;
use crate::base::geometry::Rect;
use crate::base::grid::{Cell, Direction, Size};
use crate::base::text::{Lang, Text};
use crate::model::event::Event;
use crate::rules::maze::{Digit, Maze, Tile, Walk};
use crate::screens::narrator::{Deed, Narrator};
use crate::ui::context::Context;

/// One position in a maze, to be put in words.
pub(crate) struct MazeWords<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) walk: &'a Walk,
    pub(crate) lang: Lang,
}

impl MazeWords<'_> {
    pub(crate) fn cell_name(&self, cell: Cell) -> String {
        let you =
            if cell == self.walk.player { Text::You.translate(self.lang) } else { String::new() };
        self.lang.list(&[you, self.contents(cell)])
    }

    fn contents(&self, cell: Cell) -> String {
        self.feature(cell).unwrap_or_else(|| Text::Floor.translate(self.lang))
    }

    /// What is on a cell, unless that is plain floor.
    fn feature(&self, cell: Cell) -> Option<String> {
        let lang = self.lang;
        if let Some(digit) = self.walk.digit_at(cell) {
            return Some(self.digit_name(digit));
        }
        // A bridge holds for as long as the smiley stands on it.
        let has_fallen = self.walk.gaps.contains(&cell) && cell != self.walk.player;
        let text = match self.maze.tile(cell) {
            Tile::Floor if self.maze.home == Some(cell) => Text::Home,
            Tile::Floor => return None,
            Tile::Wall => Text::Wall,
            Tile::Door(arrow) => return Some(Text::Door.translate_with(lang, &[&lang.way(arrow)])),
            Tile::Bridge if has_fallen => Text::FallenBridge,
            Tile::Bridge => Text::Bridge,
            Tile::Ice => Text::IcePatch,
        };
        Some(text.translate(lang))
    }

    fn digit_name(&self, digit: Digit) -> String {
        let text = if self.maze.has_few_digits() { Text::TheDigit } else { Text::Gem };
        text.translate_with(self.lang, &[&digit.value])
    }

    fn landing(&self, from: Cell, way: Direction) -> Option<Cell> {
        self.maze.landing(from, way).filter(|cell| !self.walk.gaps.contains(cell))
    }

    fn open_sides(&self, cell: Cell) -> usize {
        Direction::ALL
            .into_iter()
            .filter(|&way| self.maze.tile(cell.beside(way)) != Tile::Wall)
            .count()
    }

    /// The first cell straight ahead at which there is something to decide: a turning, or anything but floor.
    fn corridor_end(&self, from: Cell, way: Direction) -> Option<Cell> {
        let mut end = self.landing(from, way)?;
        let is_slide = end != from.beside(way);
        while !is_slide
            && self.feature(end).is_none()
            && self.open_sides(end) == 2
            && self.landing(end, way) == Some(end.beside(way))
        {
            end = end.beside(way);
        }
        Some(end)
    }

    /// What a walk finds at its last cell, if that is worth a word.
    fn destination(&self, cell: Cell) -> Option<String> {
        let dead_end = || (self.open_sides(cell) == 1).then(|| Text::DeadEnd.translate(self.lang));
        self.feature(cell).or_else(dead_end)
    }

    /// As in "Ways: left 4, down 2 to the 7".
    fn corridors(&self, from: Cell) -> String {
        let lang = self.lang;
        let corridor = |way: Direction| {
            let end = self.corridor_end(from, way)?;
            let mut words = lang.leg(way, from.distance(end));
            if self.maze.tile(from.beside(way)) == Tile::Ice {
                words = Text::OverIce.translate_with(lang, &[&words]);
            }
            Some(match self.destination(end) {
                Some(thing) => Text::LegTo.translate_with(lang, &[&words, &thing]),
                None => words,
            })
        };
        let corridors: Vec<String> = Direction::ALL.into_iter().filter_map(corridor).collect();
        let text = if corridors.is_empty() { Text::NoWayOn } else { Text::WaysOn };
        text.translate_with(lang, &[&lang.list(&corridors)])
    }

    fn refusal(&self, way: Direction) -> String {
        let (player, next) = (self.walk.player, self.walk.player.beside(way));
        let is_held_by_a_door = self.maze.tile(player) == Tile::Door(way.opposite())
            && self.maze.tile(next) != Tile::Wall;
        // A step that the maze alone would allow ends on a fallen bridge.
        let obstacle =
            if is_held_by_a_door { player } else { self.maze.landing(player, way).unwrap_or(next) };
        Text::Blocked.translate_with(self.lang, &[&self.lang.way(way), &self.contents(obstacle)])
    }

    /// Tells where a run leads, round the bends of its corridor.
    fn option(&self, way: Direction) -> String {
        let lang = self.lang;
        if self.landing(self.walk.player, way).is_none() {
            return self.refusal(way);
        }
        let stops = self.walk.stops(self.maze, &self.walk.run(self.maze, way));
        let (steps, end) = (stops.len() - 1, stops[stops.len() - 1]);
        let plain = if self.open_sides(end) > 2 { Text::Junction } else { Text::Floor };
        let thing = self.destination(end).unwrap_or_else(|| plain.translate(lang));
        lang.labelled(
            &lang.way(way),
            &Text::RunLeads.translate_with(lang, &[&steps, &thing, &lang.place(end)]),
        )
    }

    /// Lists the digits, the nearest first as the crow flies, and then home.
    pub(crate) fn inventory(&self, from: Cell) -> Vec<String> {
        let lang = self.lang;
        let mut cells: Vec<Cell> = self.walk.digits.iter().map(|digit| digit.cell).collect();
        cells.sort_by_key(|&cell| from.distance(cell));
        let entry = |cell: Cell| lang.labelled(&self.contents(cell), &lang.place_from(from, cell));
        let digits = lang.long_list(cells.into_iter().map(entry).collect());
        [digits].into_iter().chain(self.maze.home.map(entry)).collect()
    }

    fn news(&self, events: &[Event]) -> Vec<String> {
        let lang = self.lang;
        let (mut route, mut news) = (Vec::new(), Vec::new());
        let mut has_slid = false;
        for event in events {
            match *event {
                Event::Stepped { from, to } => {
                    has_slid |= from.distance(to) > 1;
                    route.extend(
                        from.toward(to).into_iter().cycle().take(from.distance(to) as usize),
                    );
                }
                Event::Took(digit, _) if self.maze.has_few_digits() => {
                    news.push(Text::Took.translate_with(lang, &[&digit.value]))
                }
                Event::Took(..) => news.push(Text::TookAGem.translate(lang)),
                Event::Bumped(way) => news.push(self.refusal(way)),
                _ => {}
            }
        }
        // In Classic the next round has begun by now, and its digits are no news of this move.
        let is_same_round = !events.contains(&Event::SceneChanged);
        let has_taken = events.iter().any(|event| matches!(event, Event::Took(..)));
        if has_taken && is_same_round && !self.walk.digits.is_empty() {
            news.push(Text::ToGo.translate_with(lang, &[&self.walk.digits.len()]));
        }
        if route.is_empty() {
            return news;
        }
        let underfoot = self.feature(self.walk.player).filter(|_| is_same_round);
        news.extend(underfoot.map(|thing| Text::WalkedOnto.translate_with(lang, &[&thing])));
        let steps = lang.walk(&route);
        news.insert(
            0,
            if has_slid { Text::OverIce.translate_with(lang, &[&steps]) } else { steps },
        );
        news
    }
}

impl MazeScreen {
    fn words(&self, lang: Lang) -> MazeWords<'_> {
        MazeWords { maze: self.round.maze(), walk: self.round.walk(), lang }
    }
}

impl Narrator for MazeScreen {
    fn board_size(&self) -> Size {
        self.round.maze().tiles.size()
    }

    fn here(&self) -> Cell {
        self.round.walk().player
    }

    fn cell_rect(&self, cell: Cell, context: Context) -> Rect {
        self.view(context).cell_rect(cell)
    }

    fn cell_name(&self, cell: Cell, lang: Lang) -> String {
        let words = self.words(lang);
        if self.is_too_large_to_read() {
            return lang.sentences(&[words.cell_name(cell), words.corridors(cell)]);
        }
        words.cell_name(cell)
    }

    fn news(&self, deed: &Deed, lang: Lang) -> Vec<String> {
        let mut news = self.words(lang).news(deed.events);
        if self.round.has_left_the_hint() && matches!(deed.events, [Event::Stepped { .. }, ..]) {
            news.push(Text::OffTheHint.translate(lang));
        }
        news
    }

    fn whereabouts(&self, lang: Lang) -> Vec<String> {
        vec![self.words(lang).corridors(self.here()), lang.place(self.here())]
    }

    fn options(&self, lang: Lang) -> Vec<String> {
        Direction::ALL.map(|way| self.words(lang).option(way)).into()
    }

    fn inventory(&self, lang: Lang) -> Vec<String> {
        self.words(lang).inventory(self.here())
    }

    fn next_to_read(&self, from: Cell, direction: Direction) -> Option<Cell> {
        if self.is_too_large_to_read() {
            // No word is made here, so any language will do.
            return self.words(Lang::En).corridor_end(from, direction);
        }
        Some(from.beside(direction)).filter(|&cell| self.board_size().contains(cell))
    }
}
