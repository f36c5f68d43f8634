use super::*;
use crate::app::save::Save;
use tempfile::{TempDir, tempdir};

fn progress(volume: u8) -> Progress {
    let mut progress = Progress::default();
    progress.settings.volume = volume;
    progress
}

fn save(folder: &Path, volume: u8) {
    open(Some(folder)).writer.unwrap().submit(Save::of(&progress(volume)));
}

/// The save has volume 4, and the copy before it volume 3.
fn saved_twice() -> TempDir {
    let folder = tempdir().unwrap();
    for volume in [3, 4] {
        save(folder.path(), volume);
    }
    folder
}

#[test]
fn a_save_comes_back_with_no_trouble() {
    let folder = saved_twice();
    let opened = open(Some(folder.path()));
    assert_eq!((opened.progress.snapshot(), opened.save_error), (progress(4).snapshot(), None));
}

#[test]
fn a_damaged_save_is_set_aside_and_the_previous_copy_opens() {
    let whole = Save::of(&progress(4)).to_json();
    let impossible = Save::of(&progress(99)).to_json();
    for damaged in [&b""[..], b"\0\xFF garbage", &whole[..whole.len() / 2], &impossible] {
        let folder = saved_twice();
        fs::write(folder.path().join(SAVE), damaged).unwrap();
        let opened = open(Some(folder.path()));
        assert_eq!(
            (opened.progress.snapshot(), opened.save_error),
            (progress(3).snapshot(), Some(SaveError::Restored))
        );
        assert_eq!(fs::read(folder.path().join("save.damaged-1.json")).unwrap(), damaged);
    }
}

#[test]
fn with_both_copies_damaged_both_are_kept_and_play_starts_afresh() {
    let folder = saved_twice();
    for name in [SAVE, PREVIOUS] {
        fs::write(folder.path().join(name), name).unwrap();
    }
    let opened = open(Some(folder.path()));
    assert_eq!(
        (opened.progress.snapshot(), opened.save_error),
        (Progress::default().snapshot(), Some(SaveError::Lost))
    );
    assert_eq!(fs::read_to_string(folder.path().join("save.damaged-2.json")).unwrap(), PREVIOUS);
}

#[test]
fn a_newer_save_is_left_untouched() {
    let (folder, newer) = (saved_twice(), r#"{"version": 2, "wonders": []}"#);
    fs::write(folder.path().join(SAVE), newer).unwrap();
    let opened = open(Some(folder.path()));
    assert_eq!((opened.writer.is_some(), opened.save_error), (false, Some(SaveError::Newer)));
    assert_eq!(fs::read_to_string(folder.path().join(SAVE)).unwrap(), newer);
}

#[test]
fn a_second_copy_sees_the_save_but_cannot_write_it() {
    let folder = saved_twice();
    let (first, second) = (open(Some(folder.path())), open(Some(folder.path())));
    assert!(first.writer.is_some() && second.writer.is_none());
    assert_eq!(
        (second.progress.snapshot(), second.save_error),
        (progress(4).snapshot(), Some(SaveError::Busy))
    );
}

#[test]
fn with_no_folder_or_one_that_cannot_be_made_play_goes_on_unsaved() {
    let folder = saved_twice();
    for opened in [open(None), open(Some(&folder.path().join(SAVE).join("inside")))] {
        assert_eq!((opened.writer.is_some(), opened.save_error), (false, Some(SaveError::Failed)));
    }
}
