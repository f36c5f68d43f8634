//! A private PulseAudio, with a sink that nobody hears.

use std::fs::File;
use std::process::{Command, Stdio};

use super::desktop::Desktop;
use super::{Process, run, spawn, text, wait_until};

pub(crate) struct Pulse<'a> {
    desktop: &'a Desktop,
    pub(crate) server: Process,
}

impl<'a> Pulse<'a> {
    /// Starts the server and makes it the desktop's default sound device.
    pub(crate) fn start(desktop: &'a Desktop) -> Self {
        let socket = desktop.home.path().join("pulse.socket");
        let device = format!("pcm.!default {{ type pulse; server \"unix:{}\" }}", socket.display());
        std::fs::write(desktop.home.path().join(".asoundrc"), device).unwrap();
        _ = std::fs::remove_file(&socket);
        let mut server = Command::new("pulseaudio");
        server.args([
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "-L",
            "module-null-sink sink_name=n norewinds=1",
            "-L",
        ]);
        server.arg(format!(
            "module-native-protocol-unix socket={} auth-anonymous=1",
            socket.display()
        ));
        let pulse = Self {
            desktop,
            server: Process(spawn(desktop.configure(&mut server).stderr(Stdio::null()))),
        };
        wait_until("PulseAudio runs", || !pulse.list("sinks").is_empty());
        pulse
    }

    fn client(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        self.desktop
            .configure(&mut command)
            .arg("--server")
            .arg(self.desktop.home.path().join("pulse.socket"));
        command
    }

    pub(crate) fn list(&self, what: &str) -> String {
        text(&run(self.client("pactl").args(["list", "short", what]), "").stdout).into()
    }

    /// Makes a sound again and again, until it is heard.
    pub(crate) fn wait_until_audible(&self, mut make_sound: impl FnMut()) {
        let recording = self.desktop.home.path().join("heard.raw");
        let mut parec = self.client("parec");
        parec
            .args(["-d", "n.monitor", "--latency-msec=20"])
            .stdout(File::create(&recording).unwrap());
        let _recorder = Process(spawn(&mut parec));
        wait_until("it is heard", || {
            make_sound();
            std::fs::read(&recording).unwrap().iter().any(|&byte| byte != 0)
        });
    }
}
