//! The real window, driven with real keys and clicks. Each test has its own Xvfb, and reads the
//! game's state from the window's title and from the files that it writes.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::Duration,
};

use baby_shark::Level;
use tempfile::TempDir;

use crate::support::{baby_shark, run, run_in, wait_until};

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop {
    game: Option<Process>,
    _server: Process,
    display: String,
    folder: TempDir,
    input_method: Option<Process>,
}

impl Desktop {
    fn new() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Process(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            game: None,
            _server: server,
            display: format!(":{number}"),
            folder: tempfile::tempdir().unwrap(),
            input_method: None,
        }
    }

    /// Starts fcitx5, typing Hangul. On the spot, it has the window draw the unfinished syllable.
    fn type_hangul(&mut self, on_the_spot: &str) {
        let profile = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=hangul\n\
            [Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=hangul\n\
            [GroupOrder]\n0=Default\n";
        fs::create_dir_all(self.path("fcitx5/conf")).unwrap();
        fs::write(self.path("fcitx5/profile"), profile).unwrap();
        fs::write(self.path("fcitx5/config"), "[Behavior]\nActiveByDefault=True\n").unwrap();
        fs::write(self.path("fcitx5/conf/xim.conf"), format!("UseOnTheSpot={on_the_spot}"))
            .unwrap();
        let fcitx = Command::new("fcitx5")
            .args(["--disable=all", "--enable=keyboard,hangul,xcb,xim"])
            .env("DISPLAY", &self.display)
            .env("XDG_CONFIG_HOME", self.folder.path())
            .stderr(fs::File::create(self.path("fcitx.log")).unwrap())
            .spawn();
        self.input_method = Some(Process(fcitx.unwrap()));
        wait_until("fcitx5 has started", || self.read("fcitx.log").contains("addon xim"));
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = baby_shark(self.folder.path());
        command
            .args(arguments)
            .env("DISPLAY", &self.display)
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("WINIT_X11_SCALE_FACTOR", "1");
        if self.input_method.is_some() {
            command.env("XMODIFIERS", "@im=fcitx").env("LC_ALL", "C.UTF-8");
        }
        command
    }

    fn open(&mut self, arguments: &[&str], title: &str) {
        self.game = None;
        self.game = Some(Process(
            self.command(arguments)
                .stderr(fs::File::create(self.path("log")).unwrap())
                .spawn()
                .unwrap(),
        ));
        self.expect(title);
        self.xdotool("search --name Baby.Shark windowmove 0 0 windowfocus --sync");
        // The first frames compile shaders, and lay out what the mouse is about to click.
        std::thread::sleep(Duration::from_secs(2));
    }

    fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool")
            .args(words.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    #[track_caller]
    fn expect(&self, title: &str) {
        wait_until(&format!("the title has {title:?}"), || {
            self.xdotool("search --name Baby.Shark getwindowname").contains(title)
        });
    }

    #[track_caller]
    fn press(&self, keys: &str, title: &str) {
        self.xdotool(&format!("key --delay 1 {keys}"));
        self.expect(title);
    }

    #[track_caller]
    fn mouse(&self, words: &str, title: &str) {
        self.xdotool(&format!("sleep 0.7 {words}"));
        self.expect(title);
    }
}

#[test]
fn without_a_display_the_error_points_to_solve() {
    let ran = run(&["sample-3"], "");
    assert!(
        ran.code == 2
            && ran.err.contains("no display")
            && ran.err.contains("solve")
            && !ran.err.contains("panick"),
        "{ran:?}"
    );
}

#[test]
fn a_level_too_large_for_the_window_points_to_solve() {
    let ran = run(&["watch", "-"], &format!("(rows: [\"S{}\"])", ".".repeat(1024)));
    assert!(
        ran.code == 2 && ran.err.contains("at most 1024") && ran.err.contains("solve"),
        "{ran:?}"
    );
}

#[test]
fn a_screenshot_replaces_no_level() {
    let (folder, level) = (tempfile::tempdir().unwrap(), "(rows: [\"S1\"])");
    fs::write(folder.path().join("a.ron"), level).unwrap();
    let ran = run_in(folder.path(), &["watch", "a.ron", "--screenshot", "a.ron"], "");
    assert!(ran.code == 2 && ran.err.contains("is not a PNG"), "{ran:?}");
    assert_eq!(fs::read_to_string(folder.path().join("a.ron")).unwrap(), level);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_render_failure_is_explained_and_loses_no_progress() {
    let mut desktop = Desktop::new();
    desktop.open(&["play", "sample-3"], "playing, 0 s");
    desktop.press("Up", "playing, 1 s");
    desktop.xdotool("search --name Baby.Shark windowsize 16385 400");
    let mut game = desktop.game.take().unwrap();
    wait_until("the game ends", || game.0.try_wait().unwrap().is_some());
    assert_eq!(game.0.wait().unwrap().code(), Some(2));
    let log = desktop.read("log");
    assert!(log.starts_with("error: the window could no longer be drawn"), "{log}");
    assert!(desktop.read("data/progress.ron").contains("\"U\""));
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_graphics_adapter_the_error_names_the_remedy() {
    let output = Desktop::new()
        .command(&["sample-3"])
        .env("VK_ICD_FILENAMES", "/nonexistent")
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("Vulkan driver"),
        "{output:?}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_screenshot_shows_the_moment_asked_for() {
    let desktop = Desktop::new();
    let [early, late] = ["0", "9"].map(|at| {
        let output = desktop
            .command(&["watch", "sample-3", "--at", at, "--screenshot", "a b.png"])
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        fs::read(desktop.path("a b.png")).unwrap()
    });
    assert!(early.starts_with(b"\x89PNG") && early.len() > 100_000 && early != late);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn watching_answers_to_keys_and_buttons() {
    let mut desktop = Desktop::new();
    desktop.open(&["watch", "sample-3", "--at", "0"], "Sample 3, paused at 0 s");
    desktop.press("Right Right Right Right Left", "paused at 3 s");
    desktop.press("Down", "paused at 9 s");
    desktop.press("space", "finished in 14 s");
    desktop.press("plus plus bracketright", "Sample 4, finished in 60 s");
    desktop.mouse(
        "mousemove 800 648 sleep 0.5 mousedown 1 sleep 0.3 mousemove 2 648 sleep 0.3 mouseup 1",
        "paused at 0 s",
    );
    desktop.press("Down Down t", "playing, 4 s");
    desktop.mouse("mousemove 36 28 sleep 0.5 click 1", "Levels");
    assert_eq!(desktop.read("log"), "");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_level_is_played_to_three_stars_and_progress_is_kept() {
    let mut desktop = Desktop::new();
    let moves =
        run(&["best", "sample-4", "--json"], "").json()["moves"].as_str().unwrap().to_owned();
    let keys: Vec<_> = moves
        .chars()
        .map(|letter| {
            ["Up", "Down", "Left", "Right"].into_iter().find(|key| key.starts_with(letter)).unwrap()
        })
        .collect();
    desktop.open(&["play", "sample-4"], "playing, 0 s");
    desktop.press(&keys[..10].join(" "), "playing, 10 s");
    desktop.press("z ctrl+z shift+z", "playing, 9 s");
    desktop.press("r", "playing, 0 s");
    desktop.press("z", "playing, 9 s");
    wait_until("the attempt is saved", || {
        desktop.read("data/progress.ron").contains(&format!("\"{}\"", &moves[..9]))
    });

    desktop.open(&["play", "sample-4"], "playing, 9 s");
    desktop.press("b", "finished in 42 s");
    desktop.press("z", "playing, 9 s");
    desktop.press("Tab Home t", "playing, 0 s");
    desktop.press("Tab Tab", "playing, 9 s");
    assert!(!desktop.read("data/progress.ron").contains("stars"));
    desktop.press(&keys[9..].join(" "), "finished in 42 s");
    wait_until("three stars are saved", || desktop.read("data/progress.ron").contains("stars: 3"));
    assert!(desktop.read("data/progress.ron").contains(&moves));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_new_player_is_swimming_within_two_clicks() {
    let mut desktop = Desktop::new();
    desktop.open(&[], "Levels");
    desktop.mouse("mousemove 300 440 sleep 0.5 click 1", "Breakfast, playing, 0 s");
    desktop.mouse("mousemove 258 450 click 1", "playing, 2 s");
    desktop.press("Escape", "Levels");
    desktop.press("Down Down Right Return", "Run-up, playing, 0 s");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_file_reloads_however_it_is_saved() {
    let mut desktop = Desktop::new();
    let (path, level) =
        (desktop.path("상어 #1.ron"), |name: &str| format!("(name: \"{name}\", rows: [\"S1\"])"));
    fs::write(&path, "(rows: [\"S7\"])").unwrap();
    desktop.open(&["상어 #1.ron"], "#1");
    assert!(desktop.read("log").contains(":1:11"));
    fs::write(&path, level("In place")).unwrap();
    desktop.expect("In place, finished in 1 s");
    fs::write(desktop.path("new"), level("Renamed")).unwrap();
    fs::rename(desktop.path("new"), &path).unwrap();
    desktop.expect("Renamed");
    fs::remove_file(&path).unwrap();
    desktop.xdotool("sleep 1");
    desktop.expect("Renamed");
    fs::write(&path, level("Back")).unwrap();
    desktop.expect("Back");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_level_is_painted_tried_and_saved_in_the_editor() {
    let mut desktop = Desktop::new();
    fs::write(desktop.path("a.ron"), "// Mine\n(expected_seconds: 0, rows: [\"S....\"])").unwrap();
    desktop.open(&["edit", "a.ron"], "a, editing, 0 s");
    // The cells are 112 pixels wide, and the middle one is at (448, 340).
    desktop.mouse(
        "mousemove 336 340 mousedown 1 mousemove 672 340 mouseup 1",
        "editing, 4 s, unsaved",
    );
    desktop.mouse("mousemove 672 340 click 3", "editing, 3 s");
    desktop.press("ctrl+z", "editing, 4 s");
    desktop.mouse("key 2 sleep 0.3 click 1 sleep 0.3 mousemove 336 340 click 3", "editing, 4 s");
    desktop.press("ctrl+c shift+Left", "editing, 3 s");
    desktop.press("ctrl+v", "editing, 4 s");
    desktop.press("e", "finished in 4 s");
    desktop.press("e", "editing, 4 s, unsaved");
    desktop.mouse("key Tab sleep 0.5 key R e e f quotedbl Return", "Reef\", editing");

    desktop.mouse("key Escape sleep 1 key Escape sleep 1", "unsaved");
    desktop.mouse("key Escape sleep 1 key Return", "Levels");
    let text = desktop.read("a.ron");
    assert!(text.starts_with("// Mine\n(") && text.ends_with("rows: [\"S.112\"])"), "{text}");
    let saved = Level::load(desktop.path("a.ron")).unwrap();
    assert_eq!((saved.name(), saved.expected_seconds()), ("Reef\"", Some(4)));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_mistaken_shark_stops_where_it_parts_from_the_right_one() {
    Desktop::new().open(&["watch", "sample-4", "--mistake", "direction-order"], "paused at 10 s");
}

#[test]
#[ignore = "needs Xvfb, xdotool and fcitx5-hangul"]
fn the_last_syllable_is_saved_by_a_click_or_a_shortcut() {
    for on_the_spot in ["False", "True"] {
        let mut desktop = Desktop::new();
        desktop.type_hangul(on_the_spot);
        fs::write(desktop.path("a.ron"), "(rows: [\"S1\"])").unwrap();
        desktop.open(&["edit", "a.ron"], "a, editing");
        // Each Tab comes as the save before it is still switching the input method off.
        for (keys, save, name) in [
            ("q k e k", "mousemove 1000 28 click 1", "name: \"바다\""),
            ("v k e h", "mousemove 1000 28 click 1", "name: \"파도\""),
            ("t k d d j", "key ctrl+s", "name: \"상어\""),
        ] {
            desktop.xdotool(&format!("key Tab sleep 1.5 key --delay 80 {keys} sleep 0.5 {save}"));
            wait_until(name, || desktop.read("a.ron").contains(name));
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_first_window_fits_a_small_screen() {
    let desktop = Desktop::new();
    let game = desktop.command(&[]).env("WINIT_X11_SCALE_FACTOR", "1.5").spawn();
    let _game = Process(game.unwrap());
    wait_until("the window is smaller than the screen's 1280×800", || {
        desktop.xdotool("search --name Baby.Shark getwindowgeometry").contains("1232x635")
    });
}
