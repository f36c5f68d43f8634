//! A private Wayland compositor with no X server.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::desktop::Desktop;
use super::{Process, run, spawn, text, wait_until};

const NOBODY: u32 = 65534;

pub(crate) struct Sway {
    _keyboard: Option<Process>,
    pub(crate) compositor: Process,
    home: TempDir,
}

impl Sway {
    pub(crate) fn start() -> Self {
        Self::start_with(Command::new("sway").env("WLR_BACKENDS", "headless").env_remove("DISPLAY"))
    }

    /// As a window that fills `desktop`, whose mouse is then its own. Its programs still have no X server.
    pub(crate) fn inside(desktop: &Desktop) -> Self {
        let sway =
            Self::start_with(desktop.on_it(&mut Command::new("sway")).env("WLR_BACKENDS", "x11"));
        wait_until("sway has a window", || desktop.tool("wmctrl -l").contains("wlroots"));
        desktop.tool("wmctrl -r wlroots -b add,fullscreen");
        sway
    }

    fn start_with(sway: &mut Command) -> Self {
        let home = TempDir::new().unwrap();
        let config = home.path().join("config");
        std::fs::write(&config, "xwayland disable\n").unwrap();
        sway.arg("-c").arg(config).stderr(Stdio::null());
        sway.envs([("WLR_RENDERER", "pixman"), ("WLR_LIBINPUT_NO_DEVICES", "1")]);
        sway.env("HOME", home.path()).env("XDG_RUNTIME_DIR", home.path());
        // It refuses to run as root.
        if home.path().metadata().unwrap().uid() == 0 {
            chown(home.path(), Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let mut sway = Self { _keyboard: None, compositor: Process(spawn(sway)), home };
        wait_until("sway runs", || {
            run(sway.on_it(Command::new("wtype").args(["-s", "1"])), "").status.success()
        });
        // It keeps a keyboard on the seat.
        sway._keyboard =
            Some(Process(spawn(sway.on_it(Command::new("wtype").args(["-s", "200000"])))));
        sway
    }

    pub(crate) fn on_it<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("WAYLAND_DISPLAY", "wayland-1");
        command.env_remove("DISPLAY").env_remove("XDG_DATA_HOME")
    }

    /// Its tree of windows, as JSON.
    pub(crate) fn windows(&self) -> String {
        let user = self.home.path().metadata().unwrap().uid();
        let socket =
            self.home.path().join(format!("sway-ipc.{user}.{}.sock", self.compositor.0.id()));
        self.tool(&format!("swaymsg -s {} -t get_tree", socket.display()))
    }

    /// The program that then holds the clipboard.
    pub(crate) fn copy(&self, text: &str) -> Process {
        let owner =
            Process(spawn(self.on_it(Command::new("wl-copy").args(["--foreground", text]))));
        wait_until("it is copied", || self.tool("wl-paste -n") == text);
        owner
    }

    pub(crate) fn tool(&self, words: &str) -> String {
        let mut words = words.split_whitespace();
        text(&run(self.on_it(Command::new(words.next().unwrap()).args(words)), "").stdout).into()
    }
}
