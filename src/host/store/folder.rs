//! Where the files of a save lie, and reading them.

use crate::app::save::levels::{self, BIN, LEVEL};
use crate::app::save::{self, MAIN, Parts, Unreadable, bundle};
use crate::content::read::decode;
use crate::host::{disk, files};
use crate::model::library::LevelFile;
use crate::model::save_error::Damage;
use serde_json::Value;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

#[derive(Clone)]
pub(super) struct Folder {
    pub(super) path: PathBuf,
}

/// What a folder was found to hold.
#[derive(Default)]
pub(super) struct Found {
    pub(super) parts: Parts,
    pub(super) main_bytes: Option<Vec<u8>>,
    /// The files that are no JSON.
    pub(super) damaged_files: Vec<PathBuf>,
    pub(super) damage: Vec<Damage>,
}

impl Folder {
    /// If `save.json` is a link, the whole save lies where it leads.
    pub(super) fn main(&self) -> PathBuf {
        disk::resolve_symlinks(&self.path.join("save.json"))
    }

    pub(super) fn beside_main(&self, extension: &str) -> PathBuf {
        self.main().with_extension(extension)
    }

    pub(super) fn levels(&self) -> PathBuf {
        self.main().with_file_name("levels")
    }

    /// The bin lies inside the folder of levels, so that deleting is only a rename.
    fn bin(&self) -> PathBuf {
        self.levels().join("deleted")
    }

    pub(super) fn part(&self, name: &str) -> PathBuf {
        if name == MAIN {
            self.main()
        } else if let Some(stem) = name.strip_prefix(LEVEL) {
            self.levels().join(format!("{stem}.txt"))
        } else if let Some(stem) = name.strip_prefix(BIN) {
            self.bin().join(format!("{stem}.txt"))
        } else {
            self.beside_main("parts").join(format!("{name}.json"))
        }
    }

    /// A copy of the game holds the lock only while it reads or writes. The system releases it when
    /// the file is dropped or the process ends. Fails with `WouldBlock` if that takes too long.
    pub(super) fn lock(&self, time_limit: Duration) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let file =
            File::options().create(true).append(true).read(true).open(self.path.join("lock"))?;
        let began = Instant::now();
        // Some network drives cannot lock at all. Saving there is better than never saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if began.elapsed() >= time_limit {
                return Err(io::ErrorKind::WouldBlock.into());
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(file)
    }

    /// The stamp is a tiny file that each copy changes before it writes, so that the others notice.
    pub(super) fn stamp(&self) -> Option<String> {
        fs::read_to_string(self.beside_main("stamp")).ok()
    }

    /// Returns `None` for a save from a newer release.
    /// A file that cannot be read may be whole, so that is an error and not damage.
    pub(super) fn read(&self) -> io::Result<Option<Found>> {
        let mut found = Found::default();
        for path in [self.main(), self.beside_main("previous.json")] {
            let Some(bytes) = read_if_there(&path)? else { continue };
            let main = save::parse(&bytes);
            match save::version_of(&main) {
                Err(Unreadable::Newer) => return Ok(None),
                Err(Unreadable::Damaged) => found.damaged_files.push(path),
                Ok(_) => {
                    found.parts.insert(MAIN.into(), Arc::new(main));
                    found.main_bytes = Some(bytes);
                    break;
                }
            }
        }
        if !found.damaged_files.is_empty() {
            let is_restored = found.main_bytes.is_some();
            found.damage.push(if is_restored { Damage::Restored } else { Damage::Lost });
        }
        self.read_parts(&mut found)?;
        found.parts.append(&mut self.read_levels());
        Ok(Some(found))
    }

    /// The levels and the bin. The player may have put files there too.
    pub(super) fn read_levels(&self) -> Parts {
        let mut parts = Parts::new();
        for (folder, prefix) in [(self.levels(), LEVEL), (self.bin(), BIN)] {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let file_name = entry.file_name();
                let stem = file_name.to_str().and_then(|name| name.strip_suffix(".txt"));
                // macOS keeps a file's attributes in `._Name.txt` on disks that have no place for them.
                let Some(stem) = stem.filter(|stem| !stem.starts_with("._")) else { continue };
                let name = format!("{prefix}{stem}");
                if levels::location_of(&name).is_some()
                    && let Some(part) = read_level(&entry.path())
                {
                    parts.insert(name, Arc::new(part));
                }
            }
        }
        parts
    }

    fn read_parts(&self, found: &mut Found) -> io::Result<()> {
        let folder = self.beside_main("parts");
        if !folder.is_dir() {
            return Ok(());
        }
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json"));
            let Some(name) = name.filter(|name| save::is_part_name(name) && path.is_file()) else {
                continue;
            };
            let Some(bytes) = read_if_there(&path)? else { continue };
            let part = save::parse(&bytes);
            if !part.is_null() {
                found.parts.insert(name.into(), Arc::new(part));
            } else if !name.contains(save::DAMAGED) {
                found.damage.extend(save::damage_to(name));
                found.damaged_files.push(path);
            }
        }
        Ok(())
    }
}

/// The part that a level's file stands for. Returns `None` if there is no such file.
pub(super) fn read_level(path: &Path) -> Option<Value> {
    let source = files::read_regular_file(path).ok();
    let file = match source.and_then(|source| decode::text(&source.bytes).ok()) {
        Some(text) => LevelFile::Text(text),
        None => {
            // A rename keeps both the size and the time, so the file is known in its new place.
            let metadata = path.symlink_metadata().ok()?;
            LevelFile::Unreadable(format!("{} {:?}", metadata.len(), metadata.modified().ok()))
        }
    };
    Some(levels::part_of(file))
}

pub(super) fn read_if_there(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        file => file?,
    };
    let mut bytes = Vec::new();
    file.take(bundle::MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// The first name like `save.damaged-1.json` that is free.
pub(super) fn place_for_damaged(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
    names.find(|name| !name.exists()).unwrap_or_default()
}
