mod levels;
mod two_copies;

use super::{Opened, Store, open};
use crate::app::driver::Driver;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Game, Mode};
use crate::model::save_error::{Damage, SaveError};
use std::fs;
use std::path::Path;
use tempfile::{TempDir, tempdir};

const FORMAT_1: &str = include_str!("../../../../tests/fixtures/save-v1.json");

/// A copy of the game that is running on a folder.
struct Running {
    driver: Driver,
    store: Store,
    damage: Vec<Damage>,
}

impl Running {
    fn on(folder: &Path) -> Self {
        let Opened { progress, damage, store } = open(folder);
        Self { driver: Driver::resuming(progress, Lang::En), store: store.unwrap(), damage }
    }

    /// Catches up with the other copies, acts and saves, as a session does around each input.
    fn act<T>(&mut self, act: impl FnOnce(&mut Driver) -> T) -> T {
        self.store.catch_up(&mut self.driver.app);
        let outcome = act(&mut self.driver);
        self.save();
        outcome
    }

    fn save(&mut self) {
        self.store.save(&mut self.driver.app);
        self.store.writer.flush();
        if self.store.is_outdated() {
            self.act(|_| {});
        }
    }

    fn close(mut self) {
        self.store.close(&mut self.driver.app).unwrap();
    }
}

fn save(folder: &Path, volume: u8) {
    let mut running = Running::on(folder);
    running.driver.app.progress.settings.volume = volume;
    running.close();
}

/// The volume, what was damaged, and why nothing can be saved.
fn look(folder: &Path) -> (u8, Vec<Damage>, Option<SaveError>) {
    let Running { mut driver, store, damage } = Running::on(folder);
    let error = store.error();
    _ = store.close(&mut driver.app);
    (driver.app.progress.settings.volume, damage, error)
}

/// The save has volume 4, and the copy before it volume 3.
fn saved_twice() -> TempDir {
    let folder = tempdir().unwrap();
    for volume in [3, 4] {
        save(folder.path(), volume);
    }
    folder
}

fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn a_save_comes_back_with_no_trouble() {
    assert_eq!(look(saved_twice().path()), (4, vec![], None));
}

#[test]
fn a_damaged_save_is_set_aside_and_the_previous_copy_opens() {
    for damaged in ["", "\0 garbage", r#"{"version": 2, "sett"#, r#"{"version": 0}"#] {
        let folder = saved_twice();
        fs::write(folder.path().join("save.json"), damaged).unwrap();
        assert_eq!(look(folder.path()), (3, vec![Damage::Restored], None));
        assert_eq!(text_of(&folder, "save.damaged-1.json"), damaged);
        assert_eq!(look(folder.path()), (3, vec![], None));
    }
}

#[test]
fn with_both_copies_damaged_both_are_kept_and_play_starts_afresh() {
    let folder = saved_twice();
    for name in ["save.json", "save.previous.json"] {
        fs::write(folder.path().join(name), name).unwrap();
    }
    assert_eq!(look(folder.path()), (2, vec![Damage::Lost], None));
    assert_eq!(text_of(&folder, "save.previous.damaged-1.json"), "save.previous.json");
}

#[test]
fn a_wrong_field_or_a_broken_round_is_told_once_and_its_original_is_kept() {
    let folder = saved_twice();
    let wrong = text_of(&folder, "save.json").replace(r#""volume":4"#, r#""volume":50"#);
    fs::write(folder.path().join("save.json"), &wrong).unwrap();
    fs::write(folder.path().join("save.parts/maze-level-1.json"), "{").unwrap();
    let damage = vec![Damage::Round(Game::Maze, Mode::Level), Damage::Part(Text::Volume)];
    assert_eq!(look(folder.path()), (2, damage, None));
    assert_eq!(text_of(&folder, "save.damaged-1.json"), wrong);
    assert_eq!(text_of(&folder, "save.parts/maze-level-1.damaged-1.json"), "{");
    assert_eq!(look(folder.path()), (2, vec![], None));
}

#[test]
fn a_save_of_format_1_stays_beside_its_migration() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.json"), FORMAT_1).unwrap();
    save(folder.path(), 4);
    assert_eq!(text_of(&folder, "save.v1.json"), FORMAT_1);
    assert!(text_of(&folder, "save.previous.json").contains(r#""version":3"#));
    assert_eq!(folder.path().join("save.parts").read_dir().unwrap().count(), 9);
}

#[test]
fn a_newer_save_is_left_untouched() {
    let (folder, newer) = (saved_twice(), r#"{"version": 4, "wonders": []}"#);
    fs::write(folder.path().join("save.json"), newer).unwrap();
    assert_eq!(look(folder.path()), (2, vec![], Some(SaveError::Newer)));
    assert_eq!(text_of(&folder, "save.json"), newer);
}

#[test]
fn while_an_old_release_keeps_the_lock_progress_is_left_for_later() {
    let folder = saved_twice();
    let lock = fs::File::open(folder.path().join("lock")).unwrap();
    lock.lock().unwrap();
    let mut running = Running::on(folder.path());
    assert_eq!(running.store.error(), Some(SaveError::Busy));
    running.driver.keys("1").walk_the_best_route();
    running.close();
    drop(lock);
    for _ in 0..2 {
        let running = Running::on(folder.path());
        assert_eq!(running.driver.app.progress.records.counts().maze_rounds.alone, 1);
        running.close();
    }
}

#[test]
fn a_write_that_was_cut_short_is_finished_from_its_journal() {
    let folder = saved_twice();
    let main = text_of(&folder, "save.json").replace(r#""volume":4"#, r#""volume":1"#);
    fs::write(folder.path().join("save.journal.json"), format!(r#"{{"save": {main}}}"#)).unwrap();
    assert_eq!(look(folder.path()), (1, vec![], None));
    assert!(!folder.path().join("save.journal.json").exists());
}

#[test]
fn with_a_folder_that_cannot_be_made_play_goes_on_unsaved() {
    assert_eq!(look(&saved_twice().path().join("save.json/inside")).2, Some(SaveError::Failed));
}

#[test]
#[cfg(unix)]
fn a_link_stays_and_the_save_lies_where_it_leads() {
    let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let link = folder.path().join("save.json");
    std::os::unix::fs::symlink(elsewhere.path().join("mine.json"), &link).unwrap();
    for volume in [3, 4] {
        save(folder.path(), volume);
    }
    assert!(link.is_symlink() && elsewhere.path().join("mine.parts").is_dir());
    assert!(text_of(&elsewhere, "mine.json").contains(r#""volume":4"#));
}
