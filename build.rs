//! Prepares what the program embeds: its glyphs, licences and icon.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    cut_font(&out)?;
    gather_licences(&out)?;
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        add_windows_resources(&out)?;
    }
    Ok(())
}

fn watched(path: &str) -> &str {
    println!("cargo::rerun-if-changed={path}");
    path
}

/// GNU Unifont's glyph for each symbol of the texts and of names that our own ASCII face lacks.
fn cut_font(out: &Path) -> Outcome {
    let texts = fs::read_to_string(watched("src/base/text/phrases.rs"))?
        + &fs::read_to_string(watched("assets/harvest/words.tsv"))?;
    let mut font = unifont_bitmap::Unifont::open();
    let mut table = String::from("[\n");
    for symbol in texts
        .chars()
        .chain(symbols_of_names())
        .filter(|symbol| !symbol.is_ascii())
        .collect::<BTreeSet<char>>()
    {
        let bitmap = font.load_bitmap(symbol.into());
        let row_bytes = if bitmap.is_wide() { 2 } else { 1 };
        let row = |bytes: &[u8]| u16::from_be_bytes([bytes[0], *bytes.get(1).unwrap_or(&0)]);
        let rows: Vec<u16> = bitmap.get_bytes().chunks(row_bytes).map(row).map(bold).collect();
        writeln!(table, "({symbol:?}, Glyph {{ advance: {}, rows: {rows:?} }}),", 8 * row_bytes)?;
    }
    Ok(fs::write(out.join("glyphs.rs"), table + "]")?)
}

/// Doubles each upright stroke, as our own face has them, unless that would close a gap.
fn bold(row: u16) -> u16 {
    row | (row >> 1 & !(row << 1))
}

/// What the names of files and levels mostly use: Latin, Greek, Russian, kana, and the common Chinese of GB 2312.
fn symbols_of_names() -> Vec<char> {
    let rows = (0xB0..=0xD7).flat_map(|row| (0xA1..=0xFE).flat_map(move |cell| [row, cell]));
    let chinese = encoding_rs::GBK.decode(&rows.collect::<Vec<u8>>()).0.into_owned();
    ('¡'..='ž')
        .chain('Ά'..='ώ')
        .chain('Ѐ'..='џ')
        .chain('ぁ'..='ー')
        .chain("—‘’“”《》【】".chars())
        .chain(chinese.chars())
        .collect()
}

/// Ours and the font's, and for a package those of the crates, which `packaging/build` lists.
fn gather_licences(out: &Path) -> Outcome {
    println!("cargo::rerun-if-env-changed=MAZE_AND_CANAL_LICENCES");
    let crates = env::var("MAZE_AND_CANAL_LICENCES").ok();
    let paths = ["LICENSE", "assets/unifont-licence.txt"].into_iter().chain(crates.as_deref());
    let texts: std::io::Result<String> =
        paths.map(|path| fs::read_to_string(watched(path))).collect();
    Ok(fs::write(out.join("licences.txt"), texts?)?)
}

fn add_windows_resources(out: &Path) -> Outcome {
    // An icon file is a directory of one entry, 256 pixels square, and then the PNG itself.
    let picture = fs::read(watched("assets/icon.png"))?;
    let directory = [0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0];
    let size = u32::try_from(picture.len())?.to_le_bytes();
    let icon = out.join("icon.ico");
    fs::write(&icon, [&directory[..], &size, &22u32.to_le_bytes(), &picture].concat())?;
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(&icon.to_string_lossy());
    resources.set_manifest(&fs::read_to_string(watched("packaging/windows.manifest"))?);
    resources.set("ProductName", "Maze & Canal").set("FileDescription", "Maze & Canal");
    Ok(resources.compile()?)
}
