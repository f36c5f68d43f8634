//! A private Wayland compositor with no X server.

use std::io::{Read, Write};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::desktop::Desktop;
use super::{Process, run, spawn, text, wait_until};

const NOBODY: u32 = 65534;

pub(crate) struct Sway {
    /// The seat has a keyboard for as long as this program runs.
    pub(crate) keyboard: Option<Process>,
    pub(crate) compositor: Process,
    home: TempDir,
}

impl Sway {
    pub(crate) fn start() -> Self {
        Self::start_with(Command::new("sway").env("WLR_BACKENDS", "headless").env_remove("DISPLAY"))
    }

    /// Starts sway as a window that fills `desktop`, so that it gets that desktop's mouse and keys.
    /// The programs inside it still have no X server.
    pub(crate) fn inside(desktop: &Desktop, layout: &str) -> Self {
        let mut sway = Command::new("sway");
        sway.env("WLR_BACKENDS", "x11").env("XKB_DEFAULT_LAYOUT", layout);
        let sway = Self::start_with(desktop.configure(&mut sway));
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
        // Sway refuses to run as root.
        if home.path().metadata().unwrap().uid() == 0 {
            chown(home.path(), Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let mut sway = Self { keyboard: None, compositor: Process(spawn(sway)), home };
        wait_until("sway runs", || {
            run(sway.configure(Command::new("wtype").args(["-s", "1"])), "").status.success()
        });
        sway.plug_in_keyboard();
        sway
    }

    pub(crate) fn plug_in_keyboard(&mut self) {
        let mut wtype = Command::new("wtype");
        self.keyboard = Some(Process(spawn(self.configure(wtype.args(["-s", "200000"])))));
    }

    pub(crate) fn plug_in_mouse(&self) -> VirtualMouse {
        VirtualMouse::new(UnixStream::connect(self.home.path().join("wayland-1")).unwrap())
    }

    pub(crate) fn configure<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("WAYLAND_DISPLAY", "wayland-1");
        command.env_remove("DISPLAY").env_remove("XDG_DATA_HOME")
    }

    /// Returns sway's tree of windows, as JSON.
    pub(crate) fn windows(&self) -> String {
        let user = self.home.path().metadata().unwrap().uid();
        let socket =
            self.home.path().join(format!("sway-ipc.{user}.{}.sock", self.compositor.0.id()));
        self.tool(&format!("swaymsg -s {} -t get_tree", socket.display()))
    }

    /// Puts a text on the clipboard, and returns the program that owns it.
    pub(crate) fn copy(&self, text: &str) -> Process {
        let owner =
            Process(spawn(self.configure(Command::new("wl-copy").args(["--foreground", text]))));
        wait_until("it is copied", || self.tool("wl-paste -n") == text);
        owner
    }

    pub(crate) fn tool(&self, words: &str) -> String {
        let mut words = words.split_whitespace();
        text(&run(self.configure(Command::new(words.next().unwrap()).args(words)), "").stdout)
            .into()
    }
}

/// A mouse that stays plugged in until it is dropped. It speaks wlroots's virtual-pointer protocol.
pub(crate) struct VirtualMouse(UnixStream);

impl VirtualMouse {
    const DISPLAY: u32 = 1;
    const REGISTRY: u32 = 2;
    const MANAGER: u32 = 3;
    const POINTER: u32 = 4;

    fn new(socket: UnixStream) -> Self {
        let mut mouse = Self(socket);
        let get_registry = 1;
        mouse.send(Self::DISPLAY, get_registry, &[Self::REGISTRY]);
        // A request to bind repeats the arguments that announced the global, and adds an id.
        let mut global = mouse.find_global("zwlr_virtual_pointer_manager_v1");
        global.push(Self::MANAGER);
        let bind = 0;
        mouse.send(Self::REGISTRY, bind, &global);
        let create_virtual_pointer = 0;
        let default_seat = 0;
        mouse.send(Self::MANAGER, create_virtual_pointer, &[default_seat, Self::POINTER]);
        mouse
    }

    fn find_global(&mut self, interface: &str) -> Vec<u32> {
        loop {
            let mut header = [[0; 4]; 2];
            self.0.read_exact(header.as_flattened_mut()).unwrap();
            let size = u32::from_ne_bytes(header[1]) as usize >> 16;
            let mut arguments = vec![[0; 4]; size / 4 - 2];
            self.0.read_exact(arguments.as_flattened_mut()).unwrap();
            if String::from_utf8_lossy(arguments.as_flattened()).contains(interface) {
                return arguments.into_iter().map(u32::from_ne_bytes).collect();
            }
        }
    }

    pub(crate) fn click_the_middle(&mut self) {
        const MOTION_ABSOLUTE: u32 = 1;
        const BUTTON: u32 = 2;
        const FRAME: u32 = 4;
        const LEFT: u32 = 0x110;
        // The first motion only enters the window, and miniquad ignores the position of that.
        let requests: [(u32, &[u32]); 4] = [
            (MOTION_ABSOLUTE, &[0, 49, 49, 100, 100]),
            (MOTION_ABSOLUTE, &[0, 50, 50, 100, 100]),
            (BUTTON, &[0, LEFT, 1]),
            (BUTTON, &[0, LEFT, 0]),
        ];
        for (opcode, arguments) in requests {
            self.send(Self::POINTER, opcode, arguments);
            self.send(Self::POINTER, FRAME, &[]);
        }
    }

    fn send(&mut self, object: u32, opcode: u32, arguments: &[u32]) {
        let size = 8 + 4 * arguments.len() as u32;
        let words = [&[object, size << 16 | opcode], arguments].concat();
        let bytes: Vec<u8> = words.into_iter().flat_map(u32::to_ne_bytes).collect();
        self.0.write_all(&bytes).unwrap();
    }
}
