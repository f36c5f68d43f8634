//! Where the files of a save lie, and reading them.

use crate::app::save::LEVEL;
use crate::app::save::bundle;
use crate::app::save::{self, MAIN, Parts, Unreadable};
use crate::content::read::decode;
use crate::host::disk;
use crate::host::files;
use crate::model::save_error::Damage;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Folder {
    pub(super) path: PathBuf,
}

#[derive(Default)]
pub(super) struct Found {
    pub(super) parts: Parts,
    /// The bytes of the main part.
    pub(super) main: Option<Vec<u8>>,
    /// Files that are no JSON.
    pub(super) damaged: Vec<PathBuf>,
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

    pub(super) fn part(&self, name: &str) -> PathBuf {
        match name.strip_prefix(LEVEL) {
            Some(stem) => self.levels().join(format!("{stem}.txt")),
            None => self.beside_main("parts").join(format!("{name}.json")),
        }
    }

    pub(super) fn levels(&self) -> PathBuf {
        self.main().with_file_name("levels")
    }

    pub(super) fn lock_file(&self) -> PathBuf {
        self.path.join("lock")
    }

    /// The system releases the lock when the process ends, however it ends.
    pub(super) fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let file = File::options().create(true).append(true).read(true).open(self.lock_file())?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            // Some network drives cannot lock at all. Saving there is better than never saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
        }
    }

    /// `None` for a save from a newer release. What cannot be read may be whole, so that is an error.
    pub(super) fn read(&self) -> io::Result<Option<Found>> {
        let mut found = Found::default();
        for path in [self.main(), self.beside_main("previous.json")] {
            let Some(bytes) = read(&path)? else { continue };
            let main = save::parse(&bytes);
            match save::version_of(&main) {
                Err(Unreadable::Newer) => return Ok(None),
                Err(Unreadable::Damaged) => found.damaged.push(path),
                Ok(_) => {
                    found.parts.insert(MAIN.into(), Arc::new(main));
                    found.main = Some(bytes);
                    break;
                }
            }
        }
        if !found.damaged.is_empty() {
            found.damage.push(if found.main.is_some() { Damage::Restored } else { Damage::Lost });
        }
        self.read_parts(&mut found)?;
        self.read_levels(&mut found);
        Ok(Some(found))
    }

    /// The player may put files here too. One that cannot be read is listed as empty, so its name stays taken.
    fn read_levels(&self, found: &mut Found) {
        for entry in fs::read_dir(self.levels()).into_iter().flatten().flatten() {
            let Some(stem) = entry
                .file_name()
                .to_str()
                .and_then(|name| name.strip_suffix(".txt"))
                .map(str::to_owned)
            else {
                continue;
            };
            // macOS keeps a file's attributes in `._Name.txt` on disks that have no place for them.
            if stem.starts_with("._") {
                continue;
            }
            let text = files::read_regular_file(&entry.path())
                .ok()
                .and_then(|source| decode::text(&source.bytes).ok());
            found.parts.insert(format!("{LEVEL}{stem}"), Arc::new(text.unwrap_or_default().into()));
        }
    }

    fn read_parts(&self, found: &mut Found) -> io::Result<()> {
        let folder = self.beside_main("parts");
        if !folder.is_dir() {
            return Ok(());
        }
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json"));
            let Some(name) = name.filter(|name| save::is_part_name(name)) else { continue };
            let Some(bytes) = read(&path)? else { continue };
            let part = save::parse(&bytes);
            if !part.is_null() {
                found.parts.insert(name.into(), Arc::new(part));
            } else if !name.contains(save::DAMAGED) {
                found.damage.extend(save::damage_to(name));
                found.damaged.push(path);
            }
        }
        Ok(())
    }
}

/// `None` if there is no such file.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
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
