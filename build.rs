//! Prepares what the program embeds: its glyphs, licences and icon.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type BuildResult = Result<(), Box<dyn Error>>;

fn main() -> BuildResult {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    write_glyph_table(&out)?;
    write_licences(&out)?;
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        add_windows_resources(&out)?;
    }
    Ok(())
}

/// Tells Cargo to run this script again when a file changes, and returns the file's path.
fn watched(path: &str) -> &str {
    println!("cargo::rerun-if-changed={path}");
    path
}

/// Writes `glyphs.rs`, which `ui/font.rs` includes: GNU Unifont's glyph for each symbol beyond
/// ASCII that the game's texts use or that a name is likely to. It is sorted by symbol.
fn write_glyph_table(out: &Path) -> BuildResult {
    let texts = fs::read_to_string(watched("src/base/text/phrases.rs"))?
        + &fs::read_to_string(watched("assets/harvest/words.tsv"))?;
    let symbols: BTreeSet<char> =
        texts.chars().chain(symbols_in_names()).filter(|symbol| !symbol.is_ascii()).collect();
    let mut font = unifont_bitmap::Unifont::open();
    let mut table = String::from("[\n");
    for symbol in symbols {
        let bitmap = font.load_bitmap(symbol.into());
        let row_bytes = if bitmap.is_wide() { 2 } else { 1 };
        let row = |bytes: &[u8]| u16::from_be_bytes([bytes[0], *bytes.get(1).unwrap_or(&0)]);
        let rows: Vec<u16> = bitmap.get_bytes().chunks(row_bytes).map(row).map(bold).collect();
        writeln!(table, "({symbol:?}, Glyph {{ advance: {}, rows: {rows:?} }}),", 8 * row_bytes)?;
    }
    Ok(fs::write(out.join("glyphs.rs"), table + "]")?)
}

/// Makes the vertical strokes in a row of pixels two wide, to match our own ASCII font, except
/// where that would close a gap.
fn bold(row: u16) -> u16 {
    row | (row >> 1 & !(row << 1))
}

/// The symbols that the names of files and levels mostly use: Latin, Greek, Russian, kana, and the
/// common Chinese characters of GB 2312.
fn symbols_in_names() -> Vec<char> {
    // GB 2312 encodes each common character as two bytes: its row, and its place in that row.
    let encoded: Vec<u8> =
        (0xB0..=0xD7).flat_map(|row| (0xA1..=0xFE).flat_map(move |place| [row, place])).collect();
    let (chinese, _, _) = encoding_rs::GBK.decode(&encoded);
    ('¡'..='ž')
        .chain('Ά'..='ώ')
        .chain('Ѐ'..='џ')
        .chain('ぁ'..='ー')
        .chain("—‘’“”《》【】".chars())
        .chain(chinese.chars())
        .collect()
}

/// Writes `licences.txt`, with our licence and the font's. For a package it adds those of the
/// crates, from the file that `packaging/build` names in `MAZE_AND_CANAL_LICENCES`.
fn write_licences(out: &Path) -> BuildResult {
    println!("cargo::rerun-if-env-changed=MAZE_AND_CANAL_LICENCES");
    let crates = env::var("MAZE_AND_CANAL_LICENCES").ok();
    let paths = ["LICENSE", "assets/unifont-licence.txt"].into_iter().chain(crates.as_deref());
    let texts: std::io::Result<String> =
        paths.map(|path| fs::read_to_string(watched(path))).collect();
    Ok(fs::write(out.join("licences.txt"), texts?)?)
}

fn add_windows_resources(out: &Path) -> BuildResult {
    let icon = out.join("icon.ico");
    fs::write(&icon, ico_file(&fs::read(watched("assets/icon.png"))?)?)?;
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(&icon.to_string_lossy());
    resources.set_manifest(&fs::read_to_string(watched("packaging/windows.manifest"))?);
    resources.set("ProductName", "Maze & Canal").set("FileDescription", "Maze & Canal");
    Ok(resources.compile()?)
}

/// Wraps a PNG of 256 by 256 pixels in the ICO format.
fn ico_file(png: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    // Three `u16`: reserved, the type (1 is an icon) and the number of images.
    const HEADER: [u8; 6] = [0, 0, 1, 0, 1, 0];
    // Width and height (0 means 256), no palette, reserved, one plane and 32 bits for each pixel.
    const IMAGE_FORMAT: [u8; 8] = [0, 0, 0, 0, 1, 0, 32, 0];
    // The image follows those two, its own length and this offset.
    const IMAGE_OFFSET: u32 = 22;
    let length = u32::try_from(png.len())?.to_le_bytes();
    Ok([&HEADER[..], &IMAGE_FORMAT, &length, &IMAGE_OFFSET.to_le_bytes(), png].concat())
}
