//! Tests of the reader. Most write a known maze in some format and expect to read it back.

mod conventions;
mod drawings;

use super::*;
use crate::base::grid::{Cell, Size};
use crate::base::rng::{Purpose, Rng};
use crate::rules::maze::{Maze, Tile, generate};
use crate::testing::seeded;
use proptest::prelude::*;

fn read(bytes: &[u8]) -> Result<Maze, ReadError> {
    super::read(bytes, &ReadOptions::default()).map(|reading| reading.maze)
}

/// A maze as rows of cells, given the symbols of wall, corridor, start and target.
fn cells(maze: &Maze, [wall, corridor, start, target]: [&str; 4]) -> Vec<Vec<String>> {
    let symbol = |cell: Cell| {
        if maze.tile(cell) == Tile::Wall {
            wall
        } else if cell == maze.start {
            start
        } else if maze.digits.iter().any(|digit| digit.cell == cell) {
            target
        } else {
            corridor
        }
    };
    let size = maze.tiles.size();
    (0..size.rows)
        .map(|row| (0..size.cols).map(|col| symbol(Cell::new(row, col)).into()).collect())
        .collect()
}

/// Writes each row on a line, with a text before it, between its cells and after it.
fn written(maze: &Maze, symbols: [&str; 4], [before, between, after]: [&str; 3]) -> String {
    cells(maze, symbols)
        .iter()
        .map(|row| format!("{before}{}{after}\n", row.join(between)))
        .collect()
}

/// Draws a maze in the style of `+--+`, with cells that are `width` characters wide.
fn drawn(maze: &Maze, post: &str, width: usize) -> String {
    let block = |row: usize, col: usize, symbol: &str| match (row % 2, col % 2, symbol) {
        (0, 0, _) => post.into(),
        (0, _, "#") => "-".repeat(width),
        (_, 0, "#") => "|".into(),
        (_, 0, _) => symbol.into(),
        _ => format!("{symbol:^width$}"),
    };
    let line = |(row, symbols): (usize, &Vec<String>)| {
        symbols.iter().enumerate().map(|(col, symbol)| block(row, col, symbol)).collect::<String>()
            + "\n"
    };
    cells(maze, ["#", " ", "S", "G"]).iter().enumerate().map(line).collect()
}

/// The maze in each text format that can give both its start and its goal.
fn every_format(maze: &Maze) -> Vec<String> {
    let packed = |symbols| written(maze, symbols, ["", "", ""]);
    let Size { rows, cols } = maze.tiles.size();
    let ones = ["1", "0", "2", "3"];
    let zeros = ["0", "1", "S", "F"];
    vec![
        packed(["#", ".", "@", "1"]),
        packed(["#", " ", "0", "7"]),
        packed(["X", "0", "S", "T"]),
        packed(["x", "o", "a", "b"]),
        packed(["*", " ", "S", "E"]),
        packed(["█", " ", "A", "B"]),
        packed(["■", "　", "０", "１"]),
        packed(["■", "  ", "S ", " E"]),
        packed(["%", " ", "P", "."]),
        packed(ones),
        written(maze, ["#", ".", "S", "E"], ["", " ", ""]),
        written(maze, ["#", "", "S", "E"], ["", ",", ""]),
        format!("{rows} {cols}\n{}", packed(["#", ".", "S", "E"])),
        format!("{rows} {cols}\n{}", written(maze, ones, ["", " ", ""])),
        format!("{rows} {cols}\n{}", packed(ones)),
        drawn(maze, "+", 2),
        drawings::boxed(maze),
        packed(["0", " ", "S", "E"]),
        packed(["1", ".", "S", "E"]),
        packed(["#", "-", "S", "E"]),
        packed(["■", "□", "S", "E"]),
        packed(["1", "0", "P", "E"]),
        written(maze, ["1", "", "S", "E"], ["", ",", ""]),
        format!("```text\n1\n{rows} {cols}\n{}0 0\n```\n", packed(["#", ".", "S", "E"])),
        format!("{rows} {cols}\n2 2\n{} {}\n{}", rows - 1, cols - 1, packed(["#", ".", ".", "."])),
        format!(
            "{rows} {cols}\n{}2 2 {} {}\n28\n",
            written(maze, ["0", "1", "1", "1"], ["", " ", ""]),
            rows - 1,
            cols - 1
        ),
        format!(
            "maze = [\n{}]\nstart = (1, 1)\nend = ({}, {})\n",
            written(maze, ["1", "0", "0", "0"], ["[", ", ", "],"]),
            rows - 2,
            cols - 2
        ),
        drawn(maze, "o", 3),
        written(maze, ones, ["", ",", ""]),
        written(maze, zeros, ["", ";", ";"]),
        written(maze, zeros, ["", "\t", ""]),
        written(maze, ["1.00e+00", "0.00e+00", "2.00e+00", "3.00e+00"], ["", " ", ""]),
        written(maze, ones, ["", ", ", ",,"]),
        written(maze, zeros, ["\"", "\",\"", "\""]),
        format!(
            "# it's a maze\nmaze = [\n{}]\n",
            written(maze, ones, ["    [", ", ", "],  # a row"])
        ),
        format!("maze = np.array([\n{}])\n", written(maze, ones, ["[", ", ", "],"])),
        format!("maze = [\n{}]\n", written(maze, ["#", " ", "S", "E"], ["  \"", "", "\","])),
        format!(
            "char m[][{cols}] = {{\n{}}};\n",
            written(maze, ["#", " ", "S", "E"], ["{'", "','", "'},"])
        ),
        format!(
            "#define W {cols}\nint step[4][2] = {{{{0,1}},{{1,0}},{{0,-1}},{{-1,0}}}};\n\
             /* 0 {{wall}} */ int map[{rows}][W] = {{ {} }};\n",
            written(maze, ["0", "-1", "2", "3"], ["", ",", ","]).replace('\n', "")
        ),
    ]
}

/// The text with each kind of line end, indent, title and encoding that should make no difference.
fn every_way_to_save(text: &str) -> Vec<Vec<u8>> {
    let each_line = |before: &str, after: &str| -> String {
        text.lines().map(|line| format!("{before}{line}{after}")).collect()
    };
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        text.into(),
        text.trim_end().into(),
        each_line("", "\r").into(),
        each_line("", "  \r\n").into(),
        each_line("", "\n\n").into(),
        each_line("    ", "\n").into(),
        format!("\u{FEFF}\n\n{text}\n\n").into(),
        format!("My maze, week 3\n======\n\n{text}\nGood luck!").into(),
        format!("# Test 2\n{text}").into(),
        utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        if text.is_ascii() {
            [b"Caf\xE9 \x96 menu\n", text.as_bytes()].concat()
        } else {
            text.into()
        },
        // GBK has no half lines such as `╵`, so a text with those stays in UTF-8.
        match encoding_rs::GBK.encode(&format!("数字迷宫\n{text}")) {
            (bytes, _, false) => bytes.into(),
            _ => text.into(),
        },
    ]
}

/// A maze's rows, its start and the cells of its targets: all that every format can express.
type Outline = (Vec<String>, Cell, Vec<Cell>);

fn outline(maze: &Maze) -> Outline {
    (maze.map(), maze.start, maze.digits.iter().map(|digit| digit.cell).collect())
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_maze_written_in_any_format_and_saved_in_any_way_comes_back(seed: u64, rows in 2..7, cols in 3..9) {
        let mut maze = generate::random(seed, Size::new(2 * rows + 1, 2 * cols + 1));
        maze.digits.truncate(1);
        maze.digits[0].cell = Cell::new(2 * rows - 1, 2 * cols - 1);
        for text in every_format(&maze) {
            for (way, bytes) in every_way_to_save(&text).iter().enumerate() {
                let found = read(bytes).map(|found| outline(&found));
                prop_assert_eq!(found, Ok(outline(&maze)), "saved in way {}:\n{}", way, text);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_bytes_cause_a_panic(bytes: Vec<u8>, text in "[#%01 ,;\n\t.@SE23H=~v+o|\"'{}\\[\\]()/*■é-]{0,60}") {
        for bytes in [&bytes, text.as_bytes()] {
            if let Ok(maze) = read(bytes) {
                prop_assert_eq!(maze.tile(maze.start), Tile::Floor);
            }
        }
    }
}

/// Set `MUTATIONS` to the number of damaged files to try, and `SAMPLES` to a folder of more files
/// to damage.
#[test]
fn no_damage_to_a_file_causes_a_panic() {
    let maze = generate::random(1, Size::new(5, 7));
    let mut samples: Vec<Vec<u8>> = every_format(&maze)
        .into_iter()
        .map(String::into_bytes)
        .chain(drawings::without_markers(&maze))
        .collect();
    samples.push(drawings::hex(&maze).into());
    if let Ok(folder) = std::env::var("SAMPLES") {
        let files = std::fs::read_dir(folder).unwrap();
        let contents = files.filter_map(|file| std::fs::read(file.unwrap().path()).ok());
        samples.extend(contents.filter(|bytes| !bytes.is_empty()));
    }
    let mut rng = Rng::new(Purpose::Experiment, &[]);
    for _ in 0..std::env::var("MUTATIONS").map_or(5000, |count| count.parse().unwrap()) {
        let mut bytes = samples[rng.below(samples.len())].clone();
        for _ in 0..=rng.below(4) {
            let at = rng.below(bytes.len());
            let other = rng.below(bytes.len());
            match rng.below(5) {
                0 if bytes.len() > 1 => {
                    bytes.remove(at);
                }
                1 => bytes.insert(at, rng.below(256) as u8),
                2 => bytes[at] = rng.pick(b"\n 0129-#_|,{}"),
                3 if at < other => {
                    bytes.drain(at..other);
                }
                _ => bytes.insert(at, bytes[other]),
            }
        }
        match super::read(&bytes, &ReadOptions::default()).and_then(Reading::with_default_endpoints)
        {
            Ok(Reading { maze, .. }) => assert!(
                maze.tile(maze.start) == Tile::Floor
                    && maze.digits.iter().all(|digit| digit.cell != maze.start)
            ),
            Err(error) => assert!(
                question::choices(&bytes, &ReadOptions::default(), error).len()
                    <= question::MAX_CHOICES
            ),
        }
    }
}

#[test]
fn refusals_name_their_cause_and_place() {
    let at = |cause: Cause, line, column| cause.at(Place { line, column });
    let cases = [
        ("#####\n#@1@#\n#####", at(Cause::TwoStarts, 2, 4)),
        ("S..\n.#S\n..E", at(Cause::TwoStarts, 2, 3)),
        ("a b\n#####\n#S.E#\n#####", at(Cause::StrayLine, 1, 1)),
        ("S E\n#S.#\n#.E#", at(Cause::StrayLine, 1, 1)),
        ("@bob\n####\n#@1#\n####", at(Cause::StrayLine, 1, 1)),
        ("A1\n#####\n#S.E#\n#####", at(Cause::StrayLine, 1, 1)),
        ("Title\n\n  #####\n  #@#1#\n  #####", at(Cause::Unreachable, 4, 6)),
        ("#####\n#@?1#\n#####", at(Cause::UnknownSymbol('?'), 2, 3)),
        ("##q##\n#@.1#\n#####", at(Cause::UnknownSymbol('q'), 1, 3)),
        ("#######\n#START#\n#@...1#\n#######", at(Cause::UnknownSymbol('R'), 2, 5)),
        ("1,1,1\n1,S\n1,E,1\n1,1,1", at(Cause::UnevenRow { cells: 2, expected: 3 }, 2, 4)),
        ("1,1,1,1\n1,S,,1\n1,E,0,1\n1,1,1,1", at(Cause::EmptyCell, 2, 5)),
        ("1,1,1,1\n1,S,NaN,1\n1,E,0,1\n1,1,1,1", at(Cause::Word, 2, 5)),
        ("3 4\n#S.#\n#.E#", at(Cause::WrongSize { rows: 2, cols: 4 }, 1, 1)),
        ("#S.#\n#.E#\n7 8 9", at(Cause::StrayLine, 3, 1)),
        ("1   2\n ### \n  @  ", at(Cause::WrongSize { rows: 2, cols: 3 }, 1, 1)),
        ("2 4\n#..#\n#..#\n9 9 1 2", at(Cause::EndpointsNotOpen, 4, 1)),
        ("S.2#\n#.E#", at(Cause::MaybeCosts, 1, 3)),
        ("XXXX\n*S.#\n#.E#", at(Cause::ThreeWalls, 2, 1)),
        ("####\n  #S.#\n  #.E#", at(Cause::WhichIndent, 1, 1)),
        ("93B\nE8E\n\n0,1\n2,0", at(Cause::WallsDisagree, 2, 2)),
        ("1,1,1,1\n1,S,10,1\n1,E,0,1\n1,1,1,1", at(Cause::Word, 2, 5)),
        ("NaN,1,1,1\n1,S,0,1\n1,E,0,1\n1,1,1,1", at(Cause::Word, 1, 1)),
        ("1,1,1,1\n1,S,0,1\n1,E,0,1\n1,1,#DIV/0!,1", at(Cause::Word, 4, 5)),
        (
            "## oops #########\n#@.............1#\n#################",
            at(Cause::UnknownSymbol('p'), 1, 6),
        ),
        ("11111\n12331\n11111", at(Cause::TwoThrees, 2, 4)),
        ("####\n#@1#\n####\n\n####\n#..#\n####", at(Cause::Interrupted, 4, 1)),
        ("####\n#@1#\n####\nLevel two\n####\n#..#\n####", at(Cause::Interrupted, 4, 1)),
        ("00100\n0S100\n001E0\n00100", Cause::WhichWall.into()),
        ("#######\n#.<@>.#\n#######", Cause::NoDigits.into()),
        ("0011\n0011\n0011", Cause::WhichWall.into()),
        ("Remember the milk.\nAnd tea.", Cause::NoMaze.into()),
        ("####\n####", Cause::NoMaze.into()),
        ("", Cause::NoMaze.into()),
        ("\u{89}PNG\r\n\u{1A}\n\0\0", Cause::NotPlainFile.into()),
    ];
    for (text, error) in cases {
        assert_eq!(read(text.as_bytes()), Err(error), "{text}");
    }
}

#[test]
fn limits_are_refused_just_past_their_edge() {
    let cause = |text: String| read(text.as_bytes()).err().map(|error| error.cause);
    let corridor = |length: usize| format!("#@{}1\n", ".".repeat(length - 3));
    assert_eq!(cause(corridor(1024)), None);
    assert_eq!(cause(corridor(1025)), Some(Cause::TooManyCells));
    let food = |targets: usize| format!("%P{}%\n", ".".repeat(targets));
    assert_eq!(cause(food(1000)), None);
    assert_eq!(cause(food(1001)), Some(Cause::TooManyTargets));
    assert_eq!(cause(format!("#@{}1#", "=".repeat(18))), Some(Cause::TooManyStops));
    assert_eq!(cause(" ".repeat(MAX_BYTES + 1)), Some(Cause::TooManyBytes));
}

#[test]
fn the_wall_flag_settles_an_ambiguous_grid() {
    let map = |wall| {
        super::read(b"0011\n0011", &ReadOptions { wall: vec![wall], ..ReadOptions::default() })
            .unwrap()
            .maze
            .map()
    };
    assert_eq!(map('0'), ["##..", "##.."]);
    assert_eq!(map('1'), ["..##", "..##"]);
}

#[test]
fn short_rows_are_padded_and_the_start_is_in_the_largest_corridor() {
    let maze = read(b"#.###\n###\n#####").unwrap();
    assert_eq!(maze.map()[1], "###..");
    assert_eq!(maze.start, Cell::new(1, 3));
}

#[test]
fn a_moving_ai_map_has_its_own_symbols() {
    let maze = read(b"type octile\nheight 2\nwidth 4\nmap\n@OTW\n.GS.\n").unwrap();
    assert_eq!(maze.map(), ["####", "...."]);
    assert!(maze.digits.is_empty());
}

#[test]
fn a_level_has_every_mechanic() {
    let maze = read(b"#########\n#H>~~=1.#\n#^#####v#\n#...<...#\n#########").unwrap();
    assert_eq!(maze.map()[1], "#.>~~=..#");
    assert_eq!(maze.home, Some(maze.start));
}
