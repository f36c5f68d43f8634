//! The folder of levels, which the player may change with other programs.

use super::Running;
use crate::content::deal::Game;
use crate::model::action::Action;
use crate::model::save_error::SaveError;
use std::fs;
use tempfile::tempdir;

fn names(running: &Running) -> Vec<&str> {
    running.driver.app.context().library.in_order().map(|(stem, _)| stem).collect()
}

#[test]
fn a_file_that_was_changed_during_a_run_is_not_written_over() {
    let folder = tempdir().unwrap();
    let mut running = Running::on(folder.path());
    running.act(|driver| _ = driver.keys("e").press(Action::NewLevel(Game::Maze)));
    let file = folder.path().join(format!("levels/{}.txt", names(&running)[0]));
    fs::write(&file, "#####\n#@.1#\n#####\n").unwrap();
    let drawn = ["]", "."]
        .map(|key| running.act(|driver| driver.keys(key).app.editor().unwrap().current().text()));

    assert_eq!(fs::read_to_string(file).unwrap(), "#####\n#@.1#\n#####\n");
    let [_, ours] = names(&running)[..] else { panic!("both versions are kept, and no third") };
    assert_eq!(
        fs::read_to_string(folder.path().join(format!("levels/{ours}.txt"))).unwrap(),
        drawn[1]
    );
}

#[test]
fn an_unreadable_file_comes_back_from_the_bin_whole_in_a_later_run() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("levels/Photo.txt");
    let bytes = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    let mut running = Running::on(folder.path());
    fs::create_dir_all(folder.path().join("levels")).unwrap();
    fs::write(&file, bytes).unwrap();
    assert!(running.store.look_at_levels(&mut running.driver.app));
    running.act(|driver| _ = driver.keys("e").press(Action::DeleteOwn(0)));
    running.close();
    assert!(!file.exists());

    Running::on(folder.path()).act(|driver| _ = driver.keys("e").press(Action::RestoreOwn));
    assert_eq!(fs::read(file).unwrap(), bytes);
}

#[test]
fn a_level_that_cannot_be_written_holds_back_no_other_part() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("levels"), "a file where the folder should be").unwrap();
    let mut running = Running::on(folder.path());
    running.act(|driver| _ = driver.keys("e").press(Action::NewLevel(Game::Maze)));
    running.act(|driver| _ = driver.keys("tab m 1").walk_the_best_route());
    assert_eq!(running.store.error(), Some(SaveError::Failed));

    let progress = Running::on(folder.path()).driver.app.progress;
    assert_eq!((progress.settings.muted, progress.records.counts().maze_rounds.alone), (true, 1));
}
