//! Tests of mazes that are drawn in lines, written in hex, or saved as pictures.

use super::*;
use crate::base::grid::Direction;
use crate::rules::maze::{Walk, solve};

fn is_wall(maze: &Maze, cell: Cell) -> bool {
    maze.tiles.get(cell) == Some(Tile::Wall)
}

/// Draws a maze in box-drawing characters, with cells that are three characters wide.
pub(super) fn boxed(maze: &Maze) -> String {
    let post = |cell: Cell| {
        let arms: u8 = Direction::ALL
            .into_iter()
            .filter(|&way| is_wall(maze, cell.beside(way)))
            .map(Direction::bit)
            .sum();
        " ╵╷│╴┘┐┤╶└┌├─┴┬┼".chars().nth(arms.into()).unwrap().to_string()
    };
    let symbols = cells(maze, ["#", " ", "S", "E"]);
    let block = |cell: Cell| match (
        cell.row % 2,
        cell.col % 2,
        symbols[cell.row as usize][cell.col as usize].as_str(),
    ) {
        (0, 0, _) => post(cell),
        (0, _, "#") => "───".into(),
        (_, 0, "#") => "│".into(),
        (_, 0, symbol) => symbol.into(),
        (.., symbol) => format!(" {symbol} "),
    };
    let size = maze.tiles.size();
    size.cells()
        .map(|cell| block(cell) + if cell.col == size.cols - 1 { "\n" } else { "" })
        .collect()
}

/// Writes a maze in hex digits, with its entry and its exit in opposite corners.
pub(super) fn hex(maze: &Maze) -> String {
    let Size { rows, cols } = maze.tiles.size();
    let digit = |row, col| {
        let sides = [Direction::Up, Direction::Right, Direction::Down, Direction::Left]
            .into_iter()
            .zip([1, 2, 4, 8]);
        format!(
            "{:X}",
            sides
                .filter(|&(way, _)| is_wall(maze, Cell::new(row, col).beside(way)))
                .map(|(_, bit)| bit)
                .sum::<u8>()
        )
    };
    let grid: String = (1..rows)
        .step_by(2)
        .map(|row| (1..cols).step_by(2).map(|col| digit(row, col)).collect::<String>() + "\n")
        .collect();
    format!("{grid}\n0,0\n({},{})\nSESE\n", cols / 2 - 1, rows / 2 - 1)
}

fn underscored(maze: &Maze) -> String {
    let Size { rows, cols } = maze.tiles.size();
    let symbol = |row, col| match col % 2 {
        0 if row > 0 && is_wall(maze, Cell::new(row - 1, col)) => '|',
        1 if is_wall(maze, Cell::new(row, col)) => '_',
        _ => ' ',
    };
    (0..rows)
        .step_by(2)
        .flat_map(|row| (0..cols).map(move |col| symbol(row, col)).chain(['\n']))
        .collect()
}

/// Draws a maze with `side` pixels for each cell and a light margin of `margin` pixels.
/// `colours` holds the bytes of a dark pixel and of a light one.
fn png(
    maze: &Maze,
    side: i32,
    margin: i32,
    (kind, depth): (png::ColorType, png::BitDepth),
    colours: [&[u8]; 2],
) -> Vec<u8> {
    let size = Size::new(
        maze.tiles.size().rows * side + 2 * margin,
        maze.tiles.size().cols * side + 2 * margin,
    );
    let [dark, light] = colours;
    let colour = |pixel: Cell| {
        let row = (pixel.row - margin).div_euclid(side);
        let col = (pixel.col - margin).div_euclid(side);
        if is_wall(maze, Cell::new(row, col)) { dark } else { light }
    };
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.cols as u32, size.rows as u32);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    if kind == png::ColorType::Indexed {
        encoder.set_palette(vec![255, 250, 240, 20, 20, 90]);
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&size.cells().flat_map(colour).copied().collect::<Vec<_>>())
        .unwrap();
    bytes
}

/// The maze in each format that shows only its walls.
pub(super) fn without_markers(maze: &Maze) -> Vec<Vec<u8>> {
    use png::BitDepth::{Eight, Sixteen};
    use png::ColorType::{Grayscale, Indexed, Rgb, Rgba};
    vec![
        underscored(maze).into(),
        png(maze, 1, 0, (Grayscale, Sixteen), [&[0, 0], &[255, 255]]),
        png(maze, 3, 0, (Indexed, Eight), [&[1], &[0]]),
        png(maze, 4, 7, (Rgb, Eight), [&[200, 0, 0], &[255, 255, 255]]),
        png(maze, 2, 0, (Rgba, Eight), [&[0, 0, 0, 255], &[0, 0, 0, 0]]),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn hex_cells_underscores_and_pictures_come_back(seed: u64, rows in 2..7, cols in 3..9) {
        let maze = generate::random(seed, Size::new(2 * rows + 1, 2 * cols + 1));
        let expected = (maze.map(), Cell::new(1, 1), vec![Cell::new(2 * rows - 1, 2 * cols - 1)]);
        prop_assert_eq!(read(hex(&maze).as_bytes()).map(|found| outline(&found)), Ok(expected));
        for (index, bytes) in without_markers(&maze).iter().enumerate() {
            prop_assert_eq!(read(bytes).map(|found| found.map()), Ok(maze.map()), "format {}", index);
        }
    }
}

#[test]
fn a_picture_past_the_limit_is_refused_from_its_header() {
    // The signature and the header chunk of a PNG take 33 bytes.
    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 4097, 10).write_header().unwrap());
    assert_eq!(read(&header[..33]), Err(Cause::TooManyPixels.into()));
    assert_eq!(read(&header[..20]), Err(Cause::BrokenPicture.into()));
}

#[test]
fn a_ber_map_ends_on_its_exit_which_may_be_crossed_before() {
    let maze = read(b"1111111\n1PE0CC1\n1111111").unwrap();
    assert_eq!(solve::solve(&maze, &Walk::new(&maze)).unwrap().steps(), 7);
}
