//! Replaces a file so that a failure or a kill leaves the old one whole.

use super::platform;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Returns where a chain of symbolic links ends, whether or not a file is there yet.
pub(super) fn resolve_symlinks(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// At every moment `path` holds either all of the old bytes or all of the new.
/// `temporary` is a name on the same disk, under which they are written first.
pub(super) fn replace(path: &Path, temporary: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(temporary)?;
    let written = file.write_all(bytes).and_then(|()| sync(&file));
    drop(file);
    let renamed = written.and_then(|()| fs::rename(temporary, path));
    if renamed.is_err() && temporary.is_file() {
        _ = fs::remove_file(temporary);
    }
    renamed
}

/// Some network folders take the bytes but refuse to sync them, which is no failure.
fn sync(file: &File) -> io::Result<()> {
    let Err(error) = file.sync_all() else { return Ok(()) };
    let is_unsupported =
        error.raw_os_error().is_some_and(|code| platform::NOT_SUPPORTED.contains(&code));
    if is_unsupported { Ok(()) } else { Err(error) }
}

#[cfg(test)]
#[cfg(target_os = "linux")]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_refuses_to_be_synced_is_no_failure() {
        let file = File::create("/dev/null").unwrap();
        assert!(file.sync_all().is_err() && sync(&file).is_ok());
    }
}
