//! Tests of what the reader infers, what the player's options override, and what the player is asked.

use super::*;
use crate::base::grid::{Grid, bfs_distances};
use crate::base::text::Lang;

/// Reads a text as `solve` and `check` do, with a default start and goal if it marks none.
fn read_for_solving(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    crate::content::read::read(text.as_bytes(), options)?.with_default_endpoints()
}

/// A random grid as contests write them, and the maze that it stands for.
/// Returns `None` if there is no route from its start to its goal.
fn contest_grid(rng: &mut Rng) -> Option<(String, Outline)> {
    let size = Size::new(4 + rng.below(7) as i32, 4 + rng.below(7) as i32);
    let wall_percent = 15 + rng.below(26);
    let mut walls = Grid::from_fn(size, |_| rng.below(100) < wall_percent);
    let states_endpoints = rng.chance(1, 2);
    let mut start = Cell::new(0, 0);
    let mut goal = size.cell(size.area() - 1);
    if states_endpoints {
        start = size.cell(rng.below(size.area()));
        goal = size.cell(rng.below(size.area()));
    }
    walls[start] = false;
    walls[goal] = false;
    let distances = bfs_distances(size, start, |cell, direction| {
        let next = cell.beside(direction);
        (walls.get(next) == Some(false)).then_some(next)
    });
    if start == goal || distances[goal].is_none() {
        return None;
    }
    let digits = rng.pick(&[["0", "1"], ["1", "0"]]);
    let gap = rng.pick(&[" ", ""]);
    let rows = |symbols: [&str; 2], gap: &str| -> Vec<String> {
        walls
            .rows()
            .map(|row| {
                row.iter()
                    .map(|&is_wall| symbols[usize::from(is_wall)])
                    .collect::<Vec<_>>()
                    .join(gap)
            })
            .collect()
    };
    let endpoints = format!(
        "{} {}{}{} {}",
        start.row + 1,
        start.col + 1,
        rng.pick(&[" ", "\n"]),
        goal.row + 1,
        goal.col + 1
    );
    let mut parts = vec![format!("{} {}", size.rows, size.cols), rows(digits, gap).join("\n")];
    if states_endpoints {
        parts.insert(1 + rng.below(2), endpoints);
    }
    Some((parts.join("\n"), (rows([".", "#"], ""), start, vec![goal])))
}

#[test]
fn of_contest_grids_none_is_misread_and_nineteen_in_twenty_are_read() {
    let mut rng = Rng::new(Purpose::Experiment, &[]);
    let grids: Vec<_> =
        std::iter::repeat_with(|| contest_grid(&mut rng)).flatten().take(10_000).collect();
    let mut refused = 0;
    for (text, meant) in &grids {
        match read_for_solving(text, &ReadOptions::default()) {
            Ok(reading) => assert_eq!(&outline(&reading.maze), meant, "\n{text}"),
            Err(_) => refused += 1,
        }
    }
    println!("{refused} of {} are refused", grids.len());
    assert!(20 * refused <= grids.len(), "{refused} are refused");
}

#[test]
fn the_reading_says_where_each_thing_came_from() {
    let cases = [
        ("#S.E#", r##"1 row of 5; wall: "#"; start (0, 1), by "S"; target (0, 3), by "E""##),
        (
            "##.#\n#..#\n#.##",
            r##"3 rows of 4; wall: "#"; start (0, 2), by the border's gaps; target (2, 1), by the border's gaps"##,
        ),
        (
            "2 3\n1 1 0\n0 1 1",
            r#"2 rows of 3; wall: "0", which leaves start and goal connected; start (0, 0), by the corners; target (1, 2), by the corners"#,
        ),
        (
            "2 3\n1 2 2 3\n#..\n#..",
            r##"2 rows of 3; wall: "#"; start (0, 1), by line 2; target (1, 2), by line 2"##,
        ),
    ];
    for (text, statement) in cases {
        assert_eq!(
            read_for_solving(text, &ReadOptions::default()).unwrap().statement(Lang::En),
            format!("Read as {statement}")
        );
    }
}

#[test]
fn options_replace_what_the_file_marks() {
    let options = ReadOptions {
        wall: parse_symbols("b"),
        from: CellSelector::parse("0,2"),
        to: CellSelector::parse("?").into_iter().collect(),
        ..ReadOptions::default()
    };
    let maze = read_for_solving("BS*?B\nB#E?B", &options).unwrap().maze;
    assert_eq!(
        outline(&maze),
        (vec!["#...#".into(); 2], Cell::new(0, 2), vec![Cell::new(0, 3), Cell::new(1, 3)])
    );
    assert_eq!(
        read_for_solving("BSB?B\nB#E?B", &options),
        Err(Cause::NotOpen(Cell::new(0, 2)).into())
    );
    assert_eq!(read_for_solving("BS..B\nB#E.B", &options), Err(Cause::NoSuchSymbol('?').into()));
}

#[test]
fn each_ambiguity_offers_its_readings() {
    let cases = [
        ("S.2#\n#.E#", vec![(2, 4, 1), (2, 4, 2)]),
        ("####\n  #S.#\n  #.E#", vec![(3, 4, 1), (3, 6, 1)]),
        ("2\n2 4\n#S.#\n#.E#\n2 3\nS#E\n...", vec![(2, 4, 1), (2, 3, 1)]),
        ("XXXX\n*S.#\n#.E#", vec![(3, 4, 1); 4]),
    ];
    for (text, expected) in cases {
        let choices = question::choices(
            text.as_bytes(),
            &ReadOptions::default(),
            read(text.as_bytes()).unwrap_err(),
        );
        let size_and_targets =
            |maze: Maze| (maze.tiles.size().rows, maze.tiles.size().cols, maze.digits.len());
        assert_eq!(
            choices
                .into_iter()
                .filter_map(|choice| choice.maze)
                .map(size_and_targets)
                .collect::<Vec<_>>(),
            expected,
            "{text}"
        );
    }
}

/// A random number grid with a full border, whose two ends no route joins, and its wall.
/// Returns `None` if the ends happen to be joined.
fn routeless_grid(rng: &mut Rng) -> Option<(String, &'static str)> {
    let size = Size::new(4 + rng.below(9) as i32, 5 + rng.below(8) as i32);
    let border = border_cells(size);
    let wall_percent = 25 + rng.below(30);
    let walls = Grid::from_fn(size, |cell| border.contains(&cell) || rng.below(100) < wall_percent);
    let ends = [(); 2].map(|()| size.cell(rng.below(size.area())));
    let distances = bfs_distances(size, ends[0], |cell, direction| {
        let next = cell.beside(direction);
        (walls.get(next) == Some(false)).then_some(next)
    });
    if walls[ends[0]] || walls[ends[1]] || distances[ends[1]].is_some() {
        return None;
    }
    let [corridor, wall] = rng.pick(&[["0", "1"], ["1", "0"]]);
    let markers = rng.pick(&[["S", "E"], ["2", "3"], [corridor; 2]]);
    let symbols = Grid::from_fn(size, |cell| match ends.iter().position(|&end| end == cell) {
        Some(end) => markers[end],
        None if walls[cell] => wall,
        None => corridor,
    });
    let mut lines: Vec<String> = symbols.rows().map(|row| row.join(" ")).collect();
    if markers[0] == corridor {
        // The numbers count from 1, or from 0 where counting from 1 would put an end on a wall.
        let meets_wall = ends.iter().any(|end| walls[Cell::new(end.row - 1, end.col - 1)]);
        let base = i32::from(!meets_wall || rng.chance(1, 2));
        lines.extend(ends.map(|end| format!("{} {}", end.row + base, end.col + base)));
    }
    if rng.chance(1, 3) {
        lines.insert(0, format!("{} {}", size.rows, size.cols));
    }
    Some((lines.join("\n"), wall))
}

#[test]
fn a_bordered_grid_without_a_route_is_never_solved_along_its_walls() {
    let mut rng = Rng::new(Purpose::Experiment, &[]);
    let mut questions = 0;
    for (text, wall) in std::iter::repeat_with(|| routeless_grid(&mut rng)).flatten().take(1000) {
        match read(text.as_bytes()).map_err(|error| error.cause) {
            Err(Cause::Unreachable) => {}
            Err(Cause::WhichWall) => questions += 1,
            other => panic!("{other:?}, though {wall} is the wall of\n{text}"),
        }
    }
    println!("{questions} of 1000 raise the question");
    assert!(questions <= 100, "{questions} raise the question");
}

#[test]
fn an_open_field_is_not_taken_for_a_border() {
    for text in ["S000\n0110\n000E", "00000\n00100\n00000\n00000"] {
        let maze = read_for_solving(text, &ReadOptions::default()).unwrap().maze;
        assert!(!maze.map()[0].contains('#'), "{text}");
    }
}

#[test]
fn two_symbols_that_stand_once_are_the_ends_of_a_grid_of_two_others() {
    let map = ["..#.", "..#.", "#...", "##..", "...."];
    let meant = (map.map(String::from).to_vec(), Cell::new(0, 0), vec![Cell::new(3, 3)]);
    for [wall, corridor] in [["1", "0"], ["#", "."], ["#", "="], ["%", "."]] {
        for [start, goal] in [["I", "X"], ["i", "f"], ["*", "$"], ["8", "9"], ["S", "?"]] {
            let text = "<.#.\n..#.\n#...\n##.>\n....".replace('#', wall).replace('.', corridor);
            let text = text.replace('<', start).replace('>', goal);
            let found = read(text.as_bytes()).map(|maze| outline(&maze));
            assert_eq!(found, Ok(meant.clone()), "{text}");
        }
    }
    assert_eq!(read(b"####\nE..?\n####").unwrap().start, Cell::new(1, 3));
}

#[test]
fn a_marker_that_a_flag_names_is_never_counted_as_a_wall() {
    let options = ReadOptions {
        from: CellSelector::parse("I"),
        to: CellSelector::parse("X").into_iter().collect(),
        ..ReadOptions::default()
    };
    let maze = read_for_solving("X010\n0010\n1000\nX0I0", &options).unwrap().maze;
    assert_eq!(maze.map(), ["..#.", "..#.", "#...", "...."]);
}
