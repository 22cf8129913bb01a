//! What the progress file holds, and the changes that are made to it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    calendar::{Daily, Day, HelpDays, streak},
    record::{BoardId, Moves, Record},
};
use crate::puzzle::Series;

pub(super) const VERSION: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// Simulated seconds per real second while watching.
    pub speed: u32,
    pub ghost: bool,
    pub search_view: bool,
    /// These two are percentages.
    pub volume: u8,
    pub text_size: u8,
    pub reduced_motion: bool,
    /// Whether motion that is not reduced is the player's choice, and not only the default.
    pub motion_chosen: bool,
    pub full_screen: bool,
    /// Whether a browser that erases its storage downloads the levels that are saved.
    pub download_saves: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: 4,
            ghost: false,
            search_view: true,
            volume: 75,
            text_size: 100,
            reduced_motion: false,
            motion_chosen: false,
            full_screen: false,
            download_saves: true,
        }
    }
}

impl Settings {
    pub fn reduces_motion(self, system_does: bool) -> bool {
        self.reduced_motion || (system_does && !self.motion_chosen)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Progress {
    version: u32,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub records: BTreeMap<BoardId, Record>,
    #[serde(default)]
    pub attempts: BTreeMap<BoardId, Moves>,
    #[serde(default)]
    pub last_played: Option<BoardId>,
    #[serde(default)]
    pub last_loose: Option<LooseLevel>,
    #[serde(default)]
    pub help: BTreeMap<BoardId, HelpDays>,
    #[serde(default)]
    pub days: BTreeMap<Day, Daily>,
}

/// A level that no file holds, such as a puzzle, kept so that its attempt can be gone on with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LooseLevel {
    pub code: String,
    pub series: Option<Series>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Settings::default(),
            records: BTreeMap::new(),
            attempts: BTreeMap::new(),
            last_played: None,
            last_loose: None,
            help: BTreeMap::new(),
            days: BTreeMap::new(),
        }
    }
}

/// What is saved is a change, not a whole state, so that two windows never undo each other's.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Finished(BoardId, Record),
    /// A record turned out to be worth more, once the goals were known.
    Stars(BoardId, u8),
    /// No moves means no attempt.
    Attempt(BoardId, Moves),
    Speed(u32),
    Ghost(bool),
    SearchView(bool),
    Volume(u8),
    TextSize(u8),
    ReducedMotion(bool),
    FullScreen(bool),
    DownloadSaves(bool),
    Played(BoardId),
    PlayedLoose(LooseLevel),
    Help(BoardId, HelpDays),
    Daily(Day, Daily),
}

impl Progress {
    pub fn to_ron(&self) -> String {
        // Every part of it can be serialised.
        ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new()).unwrap_or_default() + "\n"
    }

    /// `None` for anything but a progress file of a version that this release reads.
    pub fn from_ron(text: &str) -> Option<Self> {
        let progress: Self = ron::from_str(text).ok()?;
        // Each version only adds fields, and those have defaults.
        (progress.version <= VERSION).then_some(Self { version: VERSION, ..progress })
    }

    /// Whether it has no record, or has been begun again.
    pub fn is_unfinished(&self, board: &BoardId) -> bool {
        self.attempts.contains_key(board) || !self.records.contains_key(board)
    }

    /// Whether the present run on a board, or the next until it begins, has had help.
    pub fn is_helped(&self, board: &BoardId) -> bool {
        self.help.get(board).is_some_and(|days| days.helps_the_run())
    }

    pub fn streak(&self, today: Day) -> usize {
        streak(&self.days, today)
    }

    /// The records, help and days here that are new to `other`, or further on than its own.
    #[allow(dead_code, reason = "only a browser meets other copies")]
    pub fn results_missing_from(&self, other: &Self) -> Vec<Change> {
        let mut news = Vec::new();
        for (board, record) in &self.records {
            let known = other.records.get(board);
            if known.is_none_or(|old| record.stars > old.stars || record.beats(old)) {
                news.push(Change::Finished(board.clone(), record.clone()));
            }
        }
        for (board, &days) in &self.help {
            if other.help.get(board).is_none_or(|&old| old.latest(days) != old) {
                news.push(Change::Help(board.clone(), days));
            }
        }
        for (&day, daily) in &self.days {
            if other.days.get(&day) < Some(daily) {
                news.push(Change::Daily(day, *daily));
            }
        }
        news
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Finished(board, new) => {
                self.attempts.remove(&board);
                let record = self.records.entry(board).or_insert_with(|| new.clone());
                record.stars = record.stars.max(new.stars);
                if new.beats(record) {
                    *record = Record { stars: record.stars, ..new };
                }
            }
            Change::Stars(board, stars) => {
                if let Some(record) = self.records.get_mut(&board) {
                    record.stars = record.stars.max(stars);
                }
            }
            Change::Attempt(board, moves) if moves.0.is_empty() => _ = self.attempts.remove(&board),
            Change::Attempt(board, moves) => _ = self.attempts.insert(board, moves),
            Change::Speed(speed) => self.settings.speed = speed,
            Change::Ghost(shown) => self.settings.ghost = shown,
            Change::SearchView(shown) => self.settings.search_view = shown,
            Change::Volume(percent) => self.settings.volume = percent,
            Change::TextSize(percent) => self.settings.text_size = percent,
            Change::ReducedMotion(on) => {
                self.settings.reduced_motion = on;
                self.settings.motion_chosen = true;
            }
            Change::FullScreen(on) => self.settings.full_screen = on,
            Change::DownloadSaves(on) => self.settings.download_saves = on,
            Change::Played(board) => self.last_played = Some(board),
            Change::PlayedLoose(level) => self.last_loose = Some(level),
            Change::Help(board, days) => {
                let known = self.help.entry(board).or_default();
                *known = known.latest(days);
            }
            Change::Daily(day, daily) => {
                let known = self.days.entry(day).or_insert(daily);
                *known = daily.max(*known);
            }
        }
    }
}
