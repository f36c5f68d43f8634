//! The list of addresses that a file manager gives for a drop.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

pub(super) fn first_path(list: &[u8]) -> Option<PathBuf> {
    let mut lines = list.split(|byte| b"\r\n\0".contains(byte));
    let address = lines.find_map(|line| line.strip_prefix(b"file:"))?;
    // The name of this computer may stand between the slashes.
    let path = match address.strip_prefix(b"//") {
        Some(rest) => &rest[rest.iter().position(|&byte| byte == b'/')?..],
        None => address,
    };
    Some(OsString::from_vec(percent_encoding::percent_decode(path).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::first_path;

    #[test]
    fn a_path_is_found_as_each_file_manager_writes_it() {
        for list in [
            "file:///a%20b/%E8%BF%B7.txt\r\nfile:///c\r\n",
            "# note\nfile://laptop/a%20b/迷.txt",
            "file:/a b/迷.txt\0",
        ] {
            assert_eq!(first_path(list.as_bytes()), Some("/a b/迷.txt".into()), "{list}");
        }
        assert_eq!(first_path(b"https://example.org/maze.txt"), None);
    }
}
