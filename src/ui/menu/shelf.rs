//! The levels on offer, in chapters, and which is chosen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    files::data_folder,
    level::{Source, built_in, level_files},
    words::cropped,
};

/// Keeps the menu quick if it is pointed at a whole disk.
const MOST_FILES: usize = 2000;
const MY_LEVELS: &str = "My levels";

pub(crate) fn my_levels_folder() -> Option<PathBuf> {
    data_folder().map(|folder| folder.join("levels"))
}

pub(super) struct Chapter {
    pub title: String,
    pub levels: Vec<Source>,
    /// Where its levels are, unless they are built in.
    pub folder: Option<PathBuf>,
}

impl Chapter {
    fn of_folder(title: String, folder: PathBuf) -> Self {
        Self { title, levels: Vec::new(), folder: Some(folder) }
    }
}

#[derive(Resource)]
pub(crate) struct Menu {
    pub(super) chapters: Vec<Chapter>,
    pub(super) chapter: usize,
    pub(super) card: usize,
    /// A folder was just opened, and stays chosen whatever level was open before.
    keep_choice: bool,
}

impl Default for Menu {
    fn default() -> Self {
        let built_in = built_in::chapters().map(|chapter| Chapter {
            title: chapter.title,
            levels: chapter.levels.into_iter().map(Source::BuiltIn).collect(),
            folder: None,
        });
        let mine =
            my_levels_folder().map(|folder| Chapter::of_folder(MY_LEVELS.to_owned(), folder));
        Self { chapters: built_in.chain(mine).collect(), chapter: 0, card: 0, keep_choice: false }
    }
}

impl Menu {
    /// Shows a folder as the last chapter, in place of any folder opened before.
    pub fn open_folder(&mut self, folder: PathBuf) {
        let full = folder.canonicalize().unwrap_or_else(|_| folder.clone());
        let title = cropped(&full.file_name().unwrap_or(full.as_os_str()).to_string_lossy(), 14);
        *self = Self { keep_choice: true, ..default() };
        self.chapter = self.chapters.len();
        self.chapters.push(Chapter::of_folder(title, folder));
    }

    /// Reads the folders again, and chooses the level that was last open.
    pub(super) fn refresh(&mut self, last_open: &Source) {
        for chapter in &mut self.chapters {
            if let Some(folder) = &chapter.folder {
                chapter.levels = levels_in(folder);
            }
        }
        let place = |(index, chapter): (usize, &Chapter)| {
            Some((index, chapter.levels.iter().position(|source| source == last_open)?))
        };
        if !std::mem::take(&mut self.keep_choice)
            && let Some(found) = self.chapters.iter().enumerate().rev().find_map(place)
        {
            (self.chapter, self.card) = found;
        }
        self.step_card(0);
    }

    pub(super) fn current(&self) -> &Chapter {
        &self.chapters[self.chapter]
    }

    pub fn selected(&self) -> Option<&Source> {
        self.current().levels.get(self.card)
    }

    /// A folder's levels, or all the built-in ones.
    pub fn playlist(&self) -> Vec<Source> {
        match self.current() {
            Chapter { folder: Some(_), levels, .. } => levels.clone(),
            _ => built_in::all().map(Source::BuiltIn).collect(),
        }
    }

    pub(super) fn step_card(&mut self, step: isize) {
        self.card = self
            .card
            .saturating_add_signed(step)
            .min(self.current().levels.len().saturating_sub(1));
    }

    /// Goes up or down a row of `width` cards, and on to the next chapter past the last row.
    pub(super) fn step_row(&mut self, step: isize, width: usize) {
        let rows = self.current().levels.len().div_ceil(width);
        if (self.card / width).checked_add_signed(step).is_some_and(|row| row < rows) {
            self.step_card(step * width as isize);
        } else {
            self.step_chapter(step);
        }
    }

    pub(super) fn step_chapter(&mut self, step: isize) {
        (self.chapter, self.card) =
            ((self.chapter as isize + step).rem_euclid(self.chapters.len() as isize) as usize, 0);
    }

    pub(super) fn go_to_my_levels(&mut self) {
        if let Some(mine) = self.chapters.iter().position(|chapter| chapter.title == MY_LEVELS) {
            (self.chapter, self.card) = (mine, 0);
        }
    }
}

fn levels_in(folder: &Path) -> Vec<Source> {
    level_files(folder).filter_map(Result::ok).take(MOST_FILES).map(Source::File).collect()
}
