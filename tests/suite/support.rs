//! A headless app, and the real binary.

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use baby_shark::{Fish, Hunt, Level, LoadLevel, Playback, Position, Shark, SimulationPlugin};
use bevy::{prelude::*, time::TimeUpdateStrategy};

use crate::reference;

/// The problem statement's samples and their answers.
pub const SAMPLES: [(&str, u64); 6] = [
    ("000/000/090", 0),
    ("001/000/090", 3),
    ("4321/0000/0090/1234", 14),
    ("543234/432345/329566/212345/321654/666666", 60),
    ("606061/000002/234566/000002/020000/393001", 48),
    ("111111/226223/225223/222463/000006/000009", 39),
];

/// A sample in the original input format.
pub fn original_text(sample: &str) -> String {
    let rows = sample
        .split('/')
        .map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n");
    format!("{}\n{}", sample.split('/').count(), rows.collect::<String>())
}

pub fn level(rows: &[impl AsRef<str>], shark_size: u32) -> Level {
    let rows: Vec<_> = rows.iter().map(AsRef::as_ref).collect();
    Level::parse(&format!("Level(shark_size: {shark_size}, rows: {rows:?})")).unwrap()
}

pub fn plain(meal: baby_shark::Meal) -> reference::Meal {
    (meal.cell.row, meal.cell.col, meal.size.get(), meal.distance, meal.time)
}

/// A level in a headless app whose clock is driven by hand.
pub struct Sea(pub App);

impl Sea {
    /// The end of a hunt by a shark of the usual size.
    pub fn hunted(rows: &[&str]) -> Self {
        Self::new(level(rows, 2)).run_to_end()
    }

    /// Each frame after the first is one second.
    pub fn new(level: Level) -> Self {
        Self::paced(level, Duration::from_millis(125), 8.0)
    }

    pub fn paced(level: Level, frame: Duration, speed: f32) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, SimulationPlugin));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(frame))
            .insert_resource(Playback::at_speed(speed));
        app.world_mut().trigger(LoadLevel::new(level));
        app.update();
        Self(app)
    }

    pub fn run_to_end(mut self) -> Self {
        while self.hunt().ending().is_none() {
            self.0.update();
        }
        self
    }

    pub fn hunt(&self) -> &Hunt {
        self.0.world().resource()
    }

    pub fn seconds(&self) -> u64 {
        self.hunt().seconds()
    }

    pub fn meals(&self) -> Vec<reference::Meal> {
        self.hunt().meals().map(plain).collect()
    }

    pub fn first_meal(&self) -> (usize, usize) {
        (self.meals()[0].0, self.meals()[0].1)
    }

    pub fn shark(&mut self) -> Shark {
        let world = self.0.world_mut();
        *world.query::<&Shark>().single(world).unwrap()
    }

    /// The entities in the top row, drawn as a level would be.
    pub fn top_row(&mut self, width: usize) -> String {
        let world = self.0.world_mut();
        let mut row = vec!['.'; width];
        for (Position(cell), fish) in world.query::<(&Position, Option<&Fish>)>().iter(world) {
            if cell.row == 0 && row[cell.col] != 'S' {
                row[cell.col] =
                    fish.map_or('S', |fish| char::from_digit(fish.size.get(), 10).unwrap());
            }
        }
        row.into_iter().collect()
    }
}

/// The binary, kept from the user's data and display.
pub fn baby_shark(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baby-shark"));
    command.current_dir(folder).env("BABY_SHARK_DATA", folder.join("data"));
    command.env("LANGUAGE", "en");
    for variable in ["BABY_SHARK_LANG", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    command
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }
}

pub fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Ran {
    let mut child = baby_shark(folder)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(arguments: &[&str], input: &str) -> Ran {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

/// Waits for something that another process does. The limit only keeps a failure from hanging.
#[track_caller]
pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    for _ in 0..1200 {
        if done() {
            return;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    panic!("gave up waiting until {what}");
}
