//! What the progress file holds, and the changes that are made to it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::record::{BoardId, Moves, Record};
use crate::puzzle::Series;

pub(super) const VERSION: u32 = 3;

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
            full_screen: false,
            download_saves: true,
        }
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

    /// The records here that are new to `other`, or better than its own.
    #[allow(dead_code, reason = "only a browser meets other copies")]
    pub fn records_missing_from(&self, other: &Self) -> Vec<Change> {
        let is_news = |&(board, record): &(&BoardId, &Record)| {
            let known = other.records.get(board);
            known.is_none_or(|old| record.stars > old.stars || record.seconds() < old.seconds())
        };
        let news = self.records.iter().filter(is_news);
        news.map(|(board, record)| Change::Finished(board.clone(), record.clone())).collect()
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Finished(board, new) => {
                self.attempts.remove(&board);
                let record = self.records.entry(board).or_insert_with(|| new.clone());
                record.stars = record.stars.max(new.stars);
                if new.seconds() < record.seconds() {
                    record.moves = new.moves;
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
            Change::ReducedMotion(on) => self.settings.reduced_motion = on,
            Change::FullScreen(on) => self.settings.full_screen = on,
            Change::DownloadSaves(on) => self.settings.download_saves = on,
            Change::Played(board) => self.last_played = Some(board),
            Change::PlayedLoose(level) => self.last_loose = Some(level),
        }
    }
}
