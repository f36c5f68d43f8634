// No console window on a double click. `platform` attaches to a terminal if there is one.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    maze_and_canal::run()
}
