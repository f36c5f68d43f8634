//! The plain-text sheets in `assets/art/`, which hold the sprites and the font.
//!
//! A block begins with `=` and the names of its pictures. The lines below hold those pictures
//! side by side, one character for each pixel, with spaces between them.

/// Each picture's name and rows.
pub(crate) fn pictures(sheet: &str) -> Vec<(&str, Vec<&str>)> {
    let mut pictures: Vec<(&str, Vec<&str>)> = Vec::new();
    let mut block = 0;
    for line in sheet.lines().filter(|line| !line.starts_with("//")) {
        if let Some(names) = line.strip_prefix("= ") {
            block = pictures.len();
            pictures.extend(names.split_whitespace().map(|name| (name, Vec::new())));
        } else {
            for ((_, rows), row) in pictures[block..].iter_mut().zip(line.split_whitespace()) {
                rows.push(row);
            }
        }
    }
    pictures
}
