//! Reads and writes the files that the player names, and standard output.

use super::disk;
use super::failure::Failure;
use crate::app::save::bundle;
use crate::content::read::{Cause, MAX_BYTES, ReadError, Source, decode};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Palette;
use same_file::Handle;
use std::fs::{File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub(crate) const STANDARD_INPUT: &str = "-";

/// Reads just past the limit, so that even an endless stream is refused at once.
pub(crate) fn read_source(path: &Path) -> Result<Source, Failure> {
    let bytes = if path == STANDARD_INPUT {
        read_to_limit(io::stdin())
    } else {
        File::open(path).and_then(read_to_limit)
    };
    let bytes = bytes
        .map_err(|error| Failure::Other(format!("cannot read {}: {error}", path.display())))?;
    Ok(Source { name: file_name(path), bytes })
}

fn read_to_limit(mut from: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    from.by_ref().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    // Exported progress may hold many large mazes.
    if bytes.len() > MAX_BYTES && bundle::is_bundle(&bytes) {
        from.take(bundle::MAX_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// Reads a file that was dropped or chosen. A huge one is refused by its size and its first bytes,
/// without being read.
pub(crate) fn read_regular_file(path: &Path) -> Result<Source, Cause> {
    let metadata = path.metadata().ok().filter(Metadata::is_file).ok_or(Cause::Unreadable)?;
    if metadata.len() > MAX_BYTES as u64 {
        let mut head = [0; bundle::HEAD];
        File::open(path)
            .and_then(|mut file| file.read_exact(&mut head))
            .or(Err(Cause::Unreadable))?;
        if bundle::is_too_large(metadata.len(), &head) {
            return Err(Cause::TooManyBytes);
        }
    }
    read_source(path).or(Err(Cause::Unreadable))
}

/// The folder for exported files: the one that the system names for downloads, or else `Downloads`
/// in the home folder, or else the home folder itself.
pub(crate) fn downloads() -> Option<PathBuf> {
    let home = std::env::home_dir();
    let usual = home.as_ref().map(|home| home.join("Downloads"));
    [dirs::download_dir(), usual].into_iter().flatten().find(|folder| folder.is_dir()).or(home)
}

/// Writes a new file and returns its path. If the name is taken, `-2`, `-3` and so on are tried.
pub(crate) fn export(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    write(&path, text.as_bytes())?;
    Ok(path)
}

pub(crate) fn file_name(path: &Path) -> Option<String> {
    path.file_name().map(|name| name.to_string_lossy().into())
}

/// Reads a file as text, in any encoding that a maze file may have.
pub(crate) fn read_text(path: &Path) -> Result<String, Failure> {
    let source = read_source(path)?;
    decode::text(&source.bytes).map_err(|fault| refusal(source.name.as_deref(), fault))
}

/// Words a fault in a maze file as a failure that names the file.
pub(crate) fn refusal(name: Option<&str>, fault: ReadError) -> Failure {
    Failure::Other(format!("{}: {}", name.unwrap_or(STANDARD_INPUT), fault.cli_message()))
}

pub(crate) fn write_png(path: &Path, canvas: &Canvas, palette: &Palette) -> Result<(), Failure> {
    let written = canvas.png(palette).map_err(io::Error::other).and_then(|png| write(path, &png));
    written.map_err(|error| Failure::Other(format!("cannot write {}: {error}", path.display())))
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device or a pipe, such as `/dev/stdout`, cannot be replaced.
    if path.exists() && !path.is_file() {
        return std::fs::write(path, bytes);
    }
    let path = disk::resolve_symlinks(path);
    if path.metadata().is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let temporary = path.with_added_extension(format!("{}.tmp", std::process::id()));
    disk::replace(&path, &temporary, bytes)
}

/// Refuses a picture's name if it is the maze's own file, by whatever path or link.
pub(crate) fn refuse_overwriting_maze(maze: &Path, picture: &Path) -> Result<(), Failure> {
    // Opening a pipe only to compare it would wait for its other end.
    if !picture.is_file() {
        return Ok(());
    }
    let maze = if maze == STANDARD_INPUT {
        Handle::stdin().ok()
    } else if maze.is_file() {
        Handle::from_path(maze).ok()
    } else {
        None
    };
    if maze.is_some() && maze == Handle::from_path(picture).ok() {
        return Err(Failure::Usage(format!(
            "{} is the maze itself, and the picture would destroy it",
            picture.display()
        )));
    }
    Ok(())
}

/// JSON lets through the control characters from U+007F to U+009F, on which a terminal may act.
fn escape_c1_controls(line: &str) -> String {
    let mut escaped = String::with_capacity(line.len() + 1);
    for symbol in line.chars() {
        match symbol {
            '\u{7F}'..='\u{9F}' => escaped += &format!("\\u{:04x}", u32::from(symbol)),
            _ => escaped.push(symbol),
        }
    }
    escaped
}

/// Prints one line and flushes it, so that a program at the other end of a pipe gets it at once.
pub(crate) fn print(line: &str) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    output
        .write_all((escape_c1_controls(line) + "\n").as_bytes())
        .and_then(|()| output.flush())
        .map_err(Failure::from_output_error)
}

#[cfg(test)]
#[cfg(target_os = "linux")]
mod tests {
    use super::*;
    use std::fs;
    use std::process::Command;

    const EXPECTED: &str = "MAZE_AND_CANAL_EXPECTED_DOWNLOADS";

    /// The test runs itself again, because only a new process can safely have another home folder.
    #[test]
    fn exports_go_to_the_downloads_folder_that_the_desktop_names() {
        if let Some(expected) = std::env::var_os(EXPECTED) {
            assert_eq!(downloads(), Some(expected.into()));
            return;
        }
        let home = tempfile::tempdir().unwrap();
        let home = home.path();
        let expect = |folder: &Path| {
            let mut child = Command::new(std::env::current_exe().unwrap());
            child.arg("exports_go_to_the_downloads_folder").env(EXPECTED, folder);
            let output = child.env("HOME", home).env_remove("XDG_CONFIG_HOME").output().unwrap();
            let report = String::from_utf8_lossy(&output.stdout);
            assert!(report.contains("ok. 1 passed"), "{report}");
        };
        fs::create_dir(home.join(".config")).unwrap();
        let setting = "XDG_DOWNLOAD_DIR=\"$HOME/下载\"\n";
        fs::write(home.join(".config/user-dirs.dirs"), setting).unwrap();
        // A folder counts only once it exists.
        expect(home);
        for name in ["Downloads", "下载"] {
            fs::create_dir(home.join(name)).unwrap();
            expect(&home.join(name));
        }
    }
}
