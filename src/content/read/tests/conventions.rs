//! What is taken for granted, what is said outright, and what is asked.

use super::*;
use crate::base::grid::{Grid, flood};
use crate::base::text::Lang;

fn solved_as(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    crate::content::read::read(text.as_bytes(), options)?.with_usual_ends()
}

type Outline = (Vec<String>, Cell, Vec<Cell>);

/// A grid as contests write them, and what it means. `None` if there is no way between its ends.
fn contest_grid(rng: &mut Rng) -> Option<(String, Outline)> {
    let (size, share) =
        (Size::new(4 + rng.below(7) as i32, 4 + rng.below(7) as i32), 15 + rng.below(26));
    let mut walls = Grid::from_fn(size, |_| rng.below(100) < share);
    let are_given = rng.chance(1, 2);
    let [start, goal] = if are_given {
        [(); 2].map(|()| size.cell(rng.below(size.area())))
    } else {
        [0, size.area() - 1].map(|at| size.cell(at))
    };
    (walls[start], walls[goal]) = (false, false);
    flood(size, start, |cell, way| {
        Some(cell.beside(way)).filter(|&next| walls.get(next) == Some(false))
    })[goal]
        .filter(|&steps| steps > 0)?;
    let (digits, gap) = (rng.pick(&[["0", "1"], ["1", "0"]]), rng.pick(&[" ", ""]));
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
    let ends = format!(
        "{} {}{}{} {}",
        start.row + 1,
        start.col + 1,
        rng.pick(&[" ", "\n"]),
        goal.row + 1,
        goal.col + 1
    );
    let mut parts = vec![format!("{} {}", size.rows, size.cols), rows(digits, gap).join("\n")];
    if are_given {
        parts.insert(1 + rng.below(2), ends);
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
        match solved_as(text, &ReadOptions::default()) {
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
        ("#S.E#", r##"1 rows of 5; wall: "#"; start (0, 1), by "S"; target (0, 3), by "E""##),
        (
            "##.#\n#..#\n#.##",
            r##"3 rows of 4; wall: "#"; start (0, 2), by the border's gaps; target (2, 1), by the border's gaps"##,
        ),
        (
            "2 3\n1 1 0\n0 1 1",
            r#"2 rows of 3; wall: "0", which leaves the ends joined; start (0, 0), by the corners; target (1, 2), by the corners"#,
        ),
        (
            "2 3\n1 2 2 3\n#..\n#..",
            r##"2 rows of 3; wall: "#"; start (0, 1), by line 2; target (1, 2), by line 2"##,
        ),
    ];
    for (text, statement) in cases {
        assert_eq!(
            solved_as(text, &ReadOptions::default()).unwrap().statement(Lang::En),
            format!("Read as {statement}")
        );
    }
}

#[test]
fn what_is_said_outright_replaces_what_the_file_marks() {
    let options = ReadOptions {
        wall: symbols_in("b"),
        from: Spot::parse("0,2"),
        to: Spot::parse("?").into_iter().collect(),
        ..ReadOptions::default()
    };
    let maze = solved_as("BS*?B\nB#E?B", &options).unwrap().maze;
    assert_eq!(
        outline(&maze),
        (vec!["#...#".into(); 2], Cell::new(0, 2), vec![Cell::new(0, 3), Cell::new(1, 3)])
    );
    assert_eq!(solved_as("BSB?B\nB#E?B", &options), Err(Cause::NotOpen(Cell::new(0, 2)).into()));
    assert_eq!(solved_as("BS..B\nB#E.B", &options), Err(Cause::NoSuchSign('?').into()));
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
        let sum_up =
            |maze: Maze| (maze.tiles.size().rows, maze.tiles.size().cols, maze.digits.len());
        assert_eq!(
            choices.into_iter().filter_map(|choice| choice.maze).map(sum_up).collect::<Vec<_>>(),
            expected,
            "{text}"
        );
    }
}
