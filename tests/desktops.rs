//! The window among other programs: a sound server, a file manager, GNOME's window manager, Wayland.

mod common;

use common::desktop::Desktop;
use common::pulse::Pulse;
use common::wait_until;

const MAZE: &str = "maze --seed 1";

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and PulseAudio"]
fn sound_lets_its_device_go_comes_back_after_a_restart_and_never_holds_the_game() {
    let desktop = Desktop::new();
    let (pulse, mut window) = (Pulse::start(&desktop), desktop.open(MAZE));
    pulse.hear(|| _ = window.keys("up"));
    assert_ne!(pulse.list("sink-inputs"), "");
    wait_until("the device is let go", || pulse.list("sink-inputs").is_empty());
    pulse.hear(|| _ = window.keys("up"));
    drop(pulse);
    window.keys("up");
    let pulse = Pulse::start(&desktop);
    pulse.hear(|| _ = window.keys("up"));
    desktop.tool(&format!("kill -STOP {}", pulse.server.0.id()));
    assert_eq!(window.keys("down up down")[2]["steps"], 3);
    desktop.tool("xdotool key Escape");
    assert_eq!(window.game.exit_status(), Some(0));
}
