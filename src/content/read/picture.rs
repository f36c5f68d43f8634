//! Reads a maze from a PNG. Dark is wall, and a cell is any whole number of pixels.

use super::box_lines::pitch;
use super::row::{Row, Symbol};
use super::table::{Legend, Table};
use super::{Cause, MAX_BYTES, ReadError};
use crate::base::grid::{Cell, Grid, Size};
use crate::base::text::Text;
use crate::rules::maze::MAX_SIDE;

pub(super) const MAX_PIXELS_A_SIDE: u32 = 4096;

pub(super) fn find(bytes: &[u8]) -> Result<Option<Table>, ReadError> {
    if !bytes.starts_with(b"\x89PNG") {
        return Ok(None);
    }
    let dark = without_margin(dark_pixels(bytes)?);
    let Size { rows, cols } = dark.size();
    let lines: Vec<&[bool]> = dark.rows().collect();
    let edges_down = (1..lines.len()).filter(|&y| lines[y] != lines[y - 1]);
    let edges_across =
        lines.iter().flat_map(|line| (1..line.len()).filter(|&x| line[x] != line[x - 1]));
    let side =
        pitch([rows as usize, cols as usize].into_iter().chain(edges_down).chain(edges_across));
    if rows.max(cols) as usize / side > MAX_SIDE {
        return Err(Cause::TooManyCells.into());
    }
    let row = |(pixels, line): (&&[bool], u32)| {
        let symbols = pixels
            .iter()
            .step_by(side)
            .zip(1..)
            .map(|(&is_dark, column)| Symbol::new(if is_dark { '#' } else { ' ' }, column));
        Row { line, symbols: symbols.collect() }
    };
    Ok(Some(Table {
        legend: Legend::Blocks(Text::WallDark),
        ..Table::new(lines.iter().step_by(side).zip(1..).map(row).collect())?
    }))
}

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
    let (size, channels) =
        (Size::new(frame.height as i32, frame.width as i32), frame.color_type.samples());
    let colour = |cell: Cell| match samples[size.index(cell) * channels..][..channels] {
        // What is clear lies on white.
        [_, 0..128] | [_, _, _, 0..128] => [255; 3],
        [red, green, blue, ..] => [red, green, blue].map(u32::from),
        _ => [samples[size.index(cell) * channels].into(); 3],
    };
    // Beside truly dark walls, a red or a green spot marks a corridor.
    let black = Grid::from_fn(size, |cell| colour(cell)[..2].iter().all(|&part| part < 128));
    if black.values().contains(&true) {
        return Ok(black);
    }
    Ok(Grid::from_fn(size, |cell| {
        colour(cell).iter().zip([3, 6, 1]).map(|(part, weight)| part * weight).sum::<u32>() < 1280
    }))
}

/// A light margin round a walled maze is paper, and no way round it.
fn without_margin(dark: Grid<bool>) -> Grid<bool> {
    let (mut top, mut left, mut bottom, mut right) = (i32::MAX, i32::MAX, 0, 0);
    for Cell { row, col } in dark.cells_where(|is_dark| is_dark) {
        (top, left, bottom, right) = (top.min(row), left.min(col), bottom.max(row), right.max(col));
    }
    let size = dark.size();
    if top > bottom || top == 0 || left == 0 || bottom == size.rows - 1 || right == size.cols - 1 {
        return dark;
    }
    let inner = Grid::from_fn(Size::new(bottom - top + 1, right - left + 1), |cell| {
        dark[Cell::new(top + cell.row, left + cell.col)]
    });
    let border = super::usual::border(inner.size());
    let is_walled = inner.size().rows.min(inner.size().cols) > 2
        && 4 * border.iter().filter(|&&cell| inner[cell]).count() >= 3 * border.len();
    if is_walled { inner } else { dark }
}
