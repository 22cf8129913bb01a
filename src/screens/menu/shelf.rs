//! The levels on offer, in chapters, and which is chosen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    level::built_in,
    library::{Entry, Skip, Source, entries},
    rules::Direction,
    text::tr,
    words::cropped,
};

pub(super) const CARDS_PER_ROW: usize = 4;
pub(super) const CARDS_PER_PAGE: usize = 2 * CARDS_PER_ROW;
/// Keeps the menu quick if it is pointed at a whole disk.
const MOST_FILES: usize = 2000;

pub(super) struct Chapter {
    pub title: String,
    pub levels: Vec<Source>,
    /// Where its levels are, unless they are built in.
    pub folder: Option<PathBuf>,
    /// The files in the folder that only look like levels.
    pub skipped: Vec<(PathBuf, Skip)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Choice {
    pub chapter: usize,
    pub card: usize,
}

#[derive(Resource)]
pub(super) struct Shelf {
    pub chapters: Vec<Chapter>,
    pub choice: Choice,
    my_levels: Option<PathBuf>,
    /// A folder that the user opened, which is the last chapter.
    opened: Option<PathBuf>,
}

impl Shelf {
    pub fn new(my_levels: Option<PathBuf>) -> Self {
        Self { chapters: Vec::new(), choice: Choice::default(), my_levels, opened: None }
    }

    /// Shows a folder in place of any that was opened before.
    pub fn show_folder(&mut self, folder: PathBuf) {
        self.opened = Some(folder);
        self.read_chapters();
        self.choose_chapter(self.chapters.len() - 1);
    }

    /// Reads the folders again, and chooses the level that was last open.
    pub fn return_from(&mut self, last_open: &Source) {
        self.read_chapters();
        for (chapter, Chapter { levels, .. }) in self.chapters.iter().enumerate() {
            if let Some(card) = levels.iter().position(|source| source == last_open) {
                self.choice = Choice { chapter, card };
            }
        }
        self.choose_card(self.choice.card);
    }

    fn read_chapters(&mut self) {
        self.chapters.clear();
        for built_in::Chapter { title, levels } in built_in::chapters() {
            let levels = levels.into_iter().map(Source::BuiltIn).collect();
            self.chapters.push(Chapter { title, levels, folder: None, skipped: Vec::new() });
        }
        if let Some(folder) = &self.my_levels {
            self.chapters.push(folder_chapter(tr!("my-levels"), folder));
        }
        if let Some(folder) = &self.opened {
            let full = folder.canonicalize().unwrap_or_else(|_| folder.clone());
            let name = full.file_name().unwrap_or(full.as_os_str()).to_string_lossy();
            self.chapters.push(folder_chapter(cropped(&name, 14), folder));
        }
    }

    pub fn current(&self) -> &Chapter {
        &self.chapters[self.choice.chapter]
    }

    pub fn selected(&self) -> Option<&Source> {
        self.current().levels.get(self.choice.card)
    }

    /// A folder's levels, or all the built-in ones.
    pub fn playlist(&self) -> Vec<Source> {
        match self.current() {
            Chapter { folder: Some(_), levels, .. } => levels.clone(),
            _ => built_in::all().map(Source::BuiltIn).collect(),
        }
    }

    pub fn choose_card(&mut self, card: usize) {
        self.choice.card = card.min(self.current().levels.len().saturating_sub(1));
    }

    pub fn choose_chapter(&mut self, chapter: usize) {
        self.choice = Choice { chapter: chapter.min(self.chapters.len() - 1), card: 0 };
    }

    pub fn choose_my_levels(&mut self) {
        let is_mine =
            |chapter: &Chapter| chapter.folder.is_some() && chapter.folder == self.my_levels;
        if let Some(mine) = self.chapters.iter().position(is_mine) {
            self.choose_chapter(mine);
        }
    }

    pub fn step(&mut self, direction: Direction) {
        match direction {
            Direction::Left => self.step_card(-1),
            Direction::Right => self.step_card(1),
            Direction::Up => self.step_row(-1),
            Direction::Down => self.step_row(1),
        }
    }

    pub fn step_card(&mut self, step: isize) {
        self.choose_card(self.choice.card.saturating_add_signed(step));
    }

    /// Past a chapter's first or last row, it goes on to the next chapter.
    fn step_row(&mut self, step: isize) {
        let rows = self.current().levels.len().div_ceil(CARDS_PER_ROW);
        match (self.choice.card / CARDS_PER_ROW).checked_add_signed(step) {
            Some(row) if row < rows => self.step_card(step * CARDS_PER_ROW as isize),
            _ => self.step_chapter(step),
        }
    }

    pub fn step_chapter(&mut self, step: isize) {
        let next = (self.choice.chapter as isize + step).rem_euclid(self.chapters.len() as isize);
        self.choose_chapter(next as usize);
    }
}

fn folder_chapter(title: String, folder: &Path) -> Chapter {
    let (mut levels, mut skipped) = (Vec::new(), Vec::new());
    for entry in entries(folder).take(MOST_FILES) {
        match entry {
            Entry::Level(path) => levels.push(Source::File(path)),
            Entry::Skipped(path, why) => skipped.push((path, why)),
            Entry::Unreadable(_) => {}
        }
    }
    Chapter { title, levels, folder: Some(folder.to_owned()), skipped }
}
