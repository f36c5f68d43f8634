//! The [`Host`] of the desktop program, with a window or without one.

use super::audio::Audio;
use super::failure::Failure;
use super::session::{Host, Session};
use super::store::{NoStore, Opened, Store};
use super::{files, platform};
use crate::app::App;
use crate::app::ExportOutcome;
use crate::app::reporter::Reporter;
use crate::base::text::{Lang, Text};
use crate::content::deal::Seed;
use crate::model::save_error::SaveError;
use crate::ui::animations::Millis;
use crate::ui::sound::Sound;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The solvers get this much of each frame of the window.
pub(crate) const WORK_PER_FRAME: Duration = Duration::from_millis(10);

/// What the command line says about a run.
#[derive(Default)]
pub(crate) struct Options {
    pub(crate) lang: Option<Lang>,
    pub(crate) seed: Option<Seed>,
    pub(crate) reporter: Option<Reporter>,
    pub(crate) export_folder: Option<PathBuf>,
    /// Without a window there is no sound and no file dialog, and the clipboard is the run's own.
    pub(crate) has_window: bool,
}

pub(crate) struct NativeHost {
    store: Result<Store, NoStore>,
    export_folder: Option<PathBuf>,
    has_window: bool,
    /// The text that was last copied or read.
    clipboard: String,
    audio: Audio,
    /// Why a state line could not be printed. The loop ends with this failure.
    output_failure: Option<Failure>,
    began: Instant,
}

impl Session<NativeHost> {
    pub(crate) fn open(opened: Opened, options: Options) -> Self {
        let Opened { progress, damage, store } = opened;
        let system_lang = || sys_locale::get_locales().find_map(|tag| Lang::from_tag(&tag));
        let lang = options.lang.or(progress.settings.lang).or_else(system_lang).unwrap_or(Lang::En);
        let seed = options.seed.unwrap_or_else(|| Seed(platform::entropy()));
        let mut app = App::new(progress, lang, platform::today(), seed);
        app.levels_folder = store.as_ref().ok().map(Store::levels_folder);
        app.report_damage(&damage);
        let host = NativeHost {
            store,
            export_folder: options.export_folder,
            has_window: options.has_window,
            clipboard: String::new(),
            audio: Audio::default(),
            output_failure: None,
            began: Instant::now(),
        };
        Self::new(app, host, options.reporter)
    }

    /// Saves for the last time, and returns whether that worked. If not, the player is told why.
    pub(crate) fn close(&mut self) -> bool {
        let Ok(store) = std::mem::replace(&mut self.host.store, Err(NoStore::NotWanted)) else {
            return true;
        };
        let Err(cause) = store.close(&mut self.app) else { return true };
        Failure::Other(cause).report(self.host.has_window);
        self.app.warn(Text::LastSaveFailed.translate(self.app.lang));
        false
    }
}

impl NativeHost {
    /// The time since the run began.
    pub(crate) fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    /// Fails if a state line could not be printed.
    pub(super) fn check_output(&mut self) -> Result<(), Failure> {
        self.output_failure.take().map_or(Ok(()), Err)
    }

    /// Puts the text that was last copied or read on the system's clipboard again.
    pub(super) fn restore_clipboard(&self) {
        if !self.clipboard.is_empty() {
            platform::write_clipboard(&self.clipboard);
        }
    }
}

impl Host for NativeHost {
    fn read_clipboard(&mut self) -> Option<String> {
        if self.has_window {
            self.clipboard = platform::read_clipboard();
        }
        Some(self.clipboard.clone())
    }

    fn write_clipboard(&mut self, text: &str) -> bool {
        self.clipboard = text.into();
        !self.has_window || platform::write_clipboard(text)
    }

    fn choose_file(&mut self, title: &str) -> bool {
        if self.has_window {
            platform::show_open_dialog(title.into());
        }
        self.has_window
    }

    fn export(&mut self, name: &str, text: &str) -> ExportOutcome {
        let Some(folder) = &self.export_folder else {
            return ExportOutcome::Failed { cause: "name a folder with --data-dir".into() };
        };
        match files::export(folder, name, text) {
            Ok(path) => ExportOutcome::Saved { path: path.display().to_string() },
            Err(error) => ExportOutcome::Failed { cause: format!("{}: {error}", folder.display()) },
        }
    }

    fn play(&mut self, sound: Sound, loudness: u8) {
        if self.has_window {
            self.audio.play(sound, loudness);
        }
    }

    fn print(&mut self, line: String) {
        if let Err(failure) = files::print(&line) {
            self.output_failure = Some(failure);
        }
    }

    fn catch_up(&mut self, app: &mut App) -> bool {
        self.store.as_mut().is_ok_and(|store| store.catch_up(app))
    }

    fn look_at_levels(&mut self, app: &mut App) -> bool {
        self.store.as_mut().is_ok_and(|store| store.look_at_levels(app))
    }

    fn is_outdated(&self) -> bool {
        self.store.as_ref().is_ok_and(Store::is_outdated)
    }

    fn save(&mut self, app: &mut App) {
        if let Ok(store) = &mut self.store {
            store.save(app);
        }
    }

    fn save_result(&mut self, app: &mut App) {
        self.save(app);
        if let Ok(store) = &self.store
            && store.error() == Some(SaveError::Busy)
        {
            // If this fails, `close` tries again and reports it.
            _ = store.leave_for_later(app);
        }
    }

    fn save_error(&self) -> Option<SaveError> {
        match &self.store {
            Ok(store) => store.error(),
            Err(NoStore::NoHomeFolder) => Some(SaveError::Failed),
            Err(NoStore::NotWanted) => None,
        }
    }

    fn is_saving(&self) -> bool {
        self.store.as_ref().is_ok_and(Store::is_writing)
    }
}
