//! Reads a maze from a PNG. Dark is wall, and a cell is a square of any whole number of pixels.

use crate::base::grid::{Cell, Grid, Size};
use crate::base::text::Text;
use crate::content::read::table::row::{Row, TextCell};
use crate::content::read::table::{Legend, Table};
use crate::content::read::{
    Cause, MAX_BYTES, MAX_PIXELS_A_SIDE, ReadError, border_cells, common_step,
};
use crate::rules::maze::MAX_SIDE;

/// A colour channel below this value is dark, and an alpha channel below it is transparent.
const HALF: u8 = 128;
const WHITE: [u8; 3] = [255; 3];

/// Returns `Ok(None)` if the file is not a PNG.
pub(super) fn find_table(bytes: &[u8]) -> Result<Option<Table>, ReadError> {
    if !bytes.starts_with(b"\x89PNG") {
        return Ok(None);
    }
    let dark = without_margin(dark_pixels(bytes)?);
    let height = dark.size().rows as usize;
    let width = dark.size().cols as usize;
    let lines: Vec<&[bool]> = dark.rows().collect();
    // A cell is the largest square for which every change of colour falls between two cells.
    let changes_down = (1..height).filter(|&y| lines[y] != lines[y - 1]);
    let changes_across =
        lines.iter().flat_map(|line| (1..width).filter(|&x| line[x] != line[x - 1]));
    let cell_side =
        common_step([height, width].into_iter().chain(changes_down).chain(changes_across));
    if height.max(width) / cell_side > MAX_SIDE {
        return Err(Cause::TooManyCells.into());
    }
    let mut rows = Vec::new();
    for (pixels, line) in lines.iter().step_by(cell_side).zip(1..) {
        let cell = |(&is_dark, column)| TextCell::new(if is_dark { '#' } else { ' ' }, column);
        rows.push(Row {
            line,
            cells: pixels.iter().step_by(cell_side).zip(1..).map(cell).collect(),
        });
    }
    Ok(Some(Table { legend: Legend::Converted(Text::WallDark), ..Table::new(rows)? }))
}

/// Decodes the picture, and tells for each pixel whether it is dark enough to be wall.
fn dark_pixels(bytes: &[u8]) -> Result<Grid<bool>, Cause> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooManyBytes);
    }
    let mut decoder = png::Decoder::new(bytes);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let (width, height) = decoder.read_header_info().or(Err(Cause::BrokenPicture))?.size();
    if width.max(height) > MAX_PIXELS_A_SIDE {
        return Err(Cause::TooManyPixels);
    }
    let mut reader = decoder.read_info().or(Err(Cause::BrokenPicture))?;
    let mut samples = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut samples).or(Err(Cause::BrokenPicture))?;
    let size = Size::new(frame.height as i32, frame.width as i32);
    let channels = frame.color_type.samples();
    let colour = |cell: Cell| to_rgb(&samples[size.index(cell) * channels..][..channels]);
    // If some pixels are black or dark blue, only those are wall. A red or a green spot among them
    // is then a corridor that someone has marked.
    let black = Grid::from_fn(size, |cell| {
        let [red, green, _] = colour(cell);
        red < HALF && green < HALF
    });
    if black.values().contains(&true) {
        return Ok(black);
    }
    Ok(Grid::from_fn(size, |cell| brightness(colour(cell)) < u32::from(HALF)))
}

/// The colour of a grey or RGB pixel, with or without alpha. A transparent pixel counts as white.
fn to_rgb(pixel: &[u8]) -> [u8; 3] {
    match *pixel {
        [_, alpha] | [_, _, _, alpha] if alpha < HALF => WHITE,
        [red, green, blue, ..] => [red, green, blue],
        _ => [pixel[0]; 3],
    }
}

/// How bright a colour looks, from 0 to 255. The eye is most sensitive to green.
fn brightness(colour: [u8; 3]) -> u32 {
    let [red, green, blue] = colour.map(u32::from);
    (3 * red + 6 * green + blue) / 10
}

/// Crops a light margin that runs all round a walled maze. It is blank paper, and would otherwise
/// be a corridor round the outside.
fn without_margin(dark: Grid<bool>) -> Grid<bool> {
    let mut top = i32::MAX;
    let mut left = i32::MAX;
    let mut bottom = 0;
    let mut right = 0;
    for cell in dark.cells_where(|is_dark| is_dark) {
        top = top.min(cell.row);
        left = left.min(cell.col);
        bottom = bottom.max(cell.row);
        right = right.max(cell.col);
    }
    let size = dark.size();
    let is_blank = top > bottom;
    let touches_edge = top == 0 || left == 0 || bottom == size.rows - 1 || right == size.cols - 1;
    if is_blank || touches_edge {
        return dark;
    }
    let size = Size::new(bottom - top + 1, right - left + 1);
    let cropped = Grid::from_fn(size, |cell| dark[Cell::new(top + cell.row, left + cell.col)]);
    // The maze counts as walled if it has an inside and three quarters of its border is dark.
    let border = border_cells(size);
    let dark_on_border = border.iter().filter(|&&cell| cropped[cell]).count();
    let is_walled = size.rows.min(size.cols) > 2 && 4 * dark_on_border >= 3 * border.len();
    if is_walled { cropped } else { dark }
}
