//! The plain-text sheets in `assets/art/`, which hold the sprites and the font.
//!
//! A block begins with `=` and the names of its pictures. The lines below hold those pictures
//! side by side, one character for each pixel, with spaces between them.

/// Parses a sheet into its pictures, each as its name and its rows of pixels.
pub(crate) fn pictures(sheet: &str) -> Vec<(&str, Vec<&str>)> {
    let mut pictures: Vec<(&str, Vec<&str>)> = Vec::new();
    let mut block_start = 0;
    for line in sheet.lines().filter(|line| !line.starts_with("//")) {
        if let Some(names) = line.strip_prefix("= ") {
            block_start = pictures.len();
            pictures.extend(names.split_whitespace().map(|name| (name, Vec::new())));
        } else {
            for ((_, rows), row) in pictures[block_start..].iter_mut().zip(line.split_whitespace())
            {
                rows.push(row);
            }
        }
    }
    pictures
}
