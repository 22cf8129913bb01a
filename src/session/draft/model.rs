//! The level being edited, with its undo history and the file that it came from.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use crate::{
    level::{Level, LevelError, reshape::Reshape},
    library::{Source, fit_for_window, read_file},
    platform::{LARGEST_SIDE, storage},
    rules::{Board, Cell, Size, Tile},
    session::Screen,
    text::{tr, translate_level},
};

const NEW_SIZE: Size = Size::new(7, 10);
/// Undo keeps whole boards, so on a large one it keeps fewer.
const UNDO_CELLS: usize = 1 << 27;
const UNDO_STEPS: usize = 5000;

#[derive(Resource)]
pub(crate) struct Draft {
    level: Level,
    /// The level as it was last opened or saved.
    saved: Level,
    /// Where it is saved. With none, saving makes a file among the user's levels.
    pub path: Option<PathBuf>,
    /// Its text when it was last read or written here.
    pub(crate) on_disk: Option<String>,
    pub disk: Disk,
    /// False until a file that was opened broken has been mended.
    has_board: bool,
    undo: VecDeque<Level>,
    redo: Vec<Level>,
    /// Whether the step that is being made is on the undo list yet.
    step_recorded: bool,
}

/// What has become of the draft's file since it was last read or written here.
pub(crate) enum Disk {
    Same,
    /// It is not reloaded, because there are unsaved edits.
    Changed,
    Broken(Arc<LevelError>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Brush {
    Tile(Tile),
    Shark,
    /// Makes a fish the prize, or an ordinary fish again.
    Prize,
}

/// A run condition. The editor can outlast its draft by a frame, when the user quits.
pub(crate) fn editing(screen: Res<State<Screen>>, draft: Option<Res<Draft>>) -> bool {
    **screen == Screen::Edit && draft.is_some_and(|draft| draft.has_board)
}

impl Draft {
    /// A level that is not from a file becomes a copy with no path. A broken file waits to be mended.
    /// With no level, or a file that is not there yet, it is an empty sea.
    pub fn open(source: Option<&Source>) -> Result<Self, LevelError> {
        let blank =
            |name| Level::new(name, Board::water(NEW_SIZE), Cell::new(NEW_SIZE.rows / 2, 1));
        match source {
            None => Ok(Self::new(blank(tr!("new-level")), None, None)),
            Some(Source::File(path)) if !storage::exists(path) => {
                Ok(Self::new(blank(Level::name_of_file(path)), Some(path.clone()), None))
            }
            Some(Source::File(path)) => Self::of_file(path),
            Some(source) => {
                let (mut level, text) = source.load_with_text()?;
                translate_level(&mut level, source);
                let text = Some(text).filter(|text| !text.is_empty());
                Ok(Self::new(fit_for_window(level, source)?, None, text))
            }
        }
    }

    fn of_file(path: &Path) -> Result<Self, LevelError> {
        match read(path) {
            Ok((level, text)) => Ok(Self::new(level, Some(path.into()), Some(text))),
            Err(error) if error.can_be_mended() => Ok(Self {
                disk: Disk::Broken(error.into()),
                has_board: false,
                ..Self::new(Level::lone_shark(Level::name_of_file(path)), Some(path.into()), None)
            }),
            Err(error) => Err(error),
        }
    }

    /// Reads the file again, and returns whether its level has replaced the draft's. Unsaved edits
    /// give way only `over_edits`, and then undo brings them back.
    pub(crate) fn follow_file(&mut self, over_edits: bool) -> bool {
        self.disk = Disk::Same;
        match self.path.as_deref().filter(|path| storage::exists(path)).map(read) {
            None => {}
            Some(Ok((_, text))) if Some(&text) == self.on_disk.as_ref() => {}
            Some(Err(error)) => self.disk = Disk::Broken(error.into()),
            Some(Ok(_)) if self.is_unsaved() && !over_edits => self.disk = Disk::Changed,
            Some(Ok((level, text))) => {
                if !self.has_board {
                    self.level = level.clone();
                    self.has_board = true;
                }
                self.edit(|edited| edited.clone_from(&level));
                self.saved = level;
                self.on_disk = Some(text);
                return true;
            }
        }
        false
    }

    pub fn has_board(&self) -> bool {
        self.has_board
    }

    /// Edits from an earlier run, which are still not saved.
    pub(crate) fn recovered(level: Level, path: Option<PathBuf>, on_disk: Option<String>) -> Self {
        let name = path.as_deref().map(Level::name_of_file).unwrap_or_default();
        let saved = on_disk.as_deref().and_then(|text| Level::from_text(text, "", &name).ok());
        Self { saved: saved.unwrap_or(Level::lone_shark("")), ..Self::new(level, path, on_disk) }
    }

    fn new(level: Level, path: Option<PathBuf>, on_disk: Option<String>) -> Self {
        Self {
            saved: level.clone(),
            level,
            path,
            on_disk,
            disk: Disk::Same,
            has_board: true,
            undo: default(),
            redo: default(),
            step_recorded: false,
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level without its expected times, which edits make stale.
    pub fn to_share(&self) -> Level {
        Level { expected_seconds: None, expected_best: None, ..self.level.clone() }
    }

    pub fn is_unsaved(&self) -> bool {
        // Their values follow from the board, but which of them the level has is the author's choice.
        let expects =
            |level: &Level| (level.expected_seconds.is_some(), level.expected_best.is_some());
        let (now, saved) = (&self.level, &self.saved);
        (now.shark, &now.board, expects(now)) != (saved.shark, &saved.board, expects(saved))
            || (&now.name, &now.description) != (&saved.name, &saved.description)
            || now.prize != saved.prize
            || (&now.hint, &now.author) != (&saved.hint, &saved.author)
    }

    pub(crate) fn saved(&self) -> &Level {
        &self.saved
    }

    pub(crate) fn mark_saved(&mut self, level: Level, path: PathBuf, text: String) {
        self.level = level.clone();
        self.disk = Disk::Same;
        self.saved = level;
        self.path = Some(path);
        self.on_disk = Some(text);
    }

    /// Makes the changes from here on one step to undo.
    pub fn begin_step(&mut self) {
        self.step_recorded = false;
    }

    /// Makes a change that is a step of its own, unless it changes nothing.
    pub fn edit(&mut self, change: impl FnOnce(&mut Level)) {
        let mut edited = self.level.clone();
        change(&mut edited);
        if edited != self.level {
            self.begin_step();
            *self.changing() = edited;
            self.begin_step();
        }
    }

    /// The level, to be changed as part of the present step.
    pub fn changing(&mut self) -> &mut Level {
        if !self.step_recorded {
            self.step_recorded = true;
            self.undo.truncate((UNDO_CELLS / self.level.board.size().area()).min(UNDO_STEPS));
            self.undo.push_front(self.level.clone());
            self.redo.clear();
        }
        &mut self.level
    }

    /// The shark's own cell stays water.
    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        let Some(old) = self.level.board.get(cell).filter(|_| cell != self.level.shark.cell) else {
            return;
        };
        match brush {
            Brush::Tile(tile) if tile == old => {}
            Brush::Tile(tile) => {
                let level = self.changing();
                level.board.set(cell, tile);
                level.set_prize(level.prize);
            }
            Brush::Prize => {
                let prize = Some(cell).filter(|_| self.level.prize != Some(cell));
                self.changing().set_prize(prize);
            }
            Brush::Shark => {
                // Dragging the shark about must not wipe out what it passes over.
                let (uncovered, prize) = match self.undo.front() {
                    Some(start) if self.step_recorded => {
                        (start.board.tile(self.level.shark.cell), start.prize)
                    }
                    _ => (Tile::Water, self.level.prize),
                };
                let level = self.changing();
                level.board.set(level.shark.cell, uncovered);
                level.board.set(cell, Tile::Water);
                level.shark.cell = cell;
                level.set_prize(prize);
            }
        }
    }

    /// Fills the rectangle between two cells, in place of any other that this step has filled.
    pub fn fill(&mut self, from: Cell, to: Cell, tile: Tile) {
        let before = self.undo.front().filter(|_| self.step_recorded).unwrap_or(&self.level);
        let mut board = before.board.clone();
        for row in from.row.min(to.row)..=from.row.max(to.row) {
            for col in from.col.min(to.col)..=from.col.max(to.col) {
                let cell = Cell::new(row, col);
                if board.size().contains(cell) && cell != before.shark.cell {
                    board.set(cell, tile);
                }
            }
        }
        if board != self.level.board && before.shark.cell == self.level.shark.cell {
            let prize = before.prize;
            let level = self.changing();
            level.board = board;
            level.set_prize(prize);
        }
    }

    pub fn reshape(&mut self, change: Reshape) {
        if change.size_after(self.level.board.size()).longest_side() <= LARGEST_SIDE {
            self.edit(|level| change.apply(level));
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop_front() {
            let later = self.swap_in(earlier);
            self.redo.push(later);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            let earlier = self.swap_in(later);
            self.undo.push_front(earlier);
        }
    }

    fn swap_in(&mut self, level: Level) -> Level {
        self.step_recorded = false;
        std::mem::replace(&mut self.level, level)
    }
}

fn read(path: &Path) -> Result<(Level, String), LevelError> {
    let (text, origin) = (read_file(path)?, path.display().to_string());
    let level = Level::from_text(&text, &origin, &Level::name_of_file(path))?;
    Ok((fit_for_window(level, origin)?, text))
}
