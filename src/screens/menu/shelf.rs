//! The levels on offer, in chapters, and which is chosen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    level::{
        Level, SharedPack,
        pack::{self, Pack},
    },
    library::{Chapter, Source, deleted::Bin},
    platform::storage,
    progress::{BoardId, LooseLevel, Progress},
    rules::Direction,
    session::{DataFolder, Place, Playlist, Screen},
    text::{tr, translate_chapter},
    words::cropped,
};

pub(super) const CARDS_PER_ROW: usize = 4;
pub(super) const CARDS_PER_PAGE: usize = 2 * CARDS_PER_ROW;
/// A longer file is not read just to count its stars.
const LONGEST_TALLIED: u64 = 1 << 17;

/// A chapter as the menu lists it.
#[derive(Deref)]
pub(super) struct Listed {
    #[deref]
    chapter: Chapter,
    pub title: String,
    /// Those of a pack's levels. Loose files have no tally.
    boards: Vec<Option<BoardId>>,
    pub is_shared: bool,
}

impl Listed {
    /// `loose_title` is for a chapter that has no sound pack to name it.
    fn new(chapter: Chapter, loose_title: impl FnOnce(&Path) -> String) -> Self {
        let board = |source: &Source| {
            let is_short =
                source.path().is_none_or(|path| storage::length(path) <= LONGEST_TALLIED);
            Some(BoardId::of(&is_short.then(|| source.load_for_window())?.ok()?))
        };
        let (title, boards) = match chapter.sound_pack() {
            Some(pack) => (cropped(&pack.name, 40), chapter.levels.iter().map(board).collect()),
            None => (chapter.folder.as_deref().map(loose_title).unwrap_or_default(), Vec::new()),
        };
        Self { chapter, title, boards, is_shared: false }
    }

    /// `None` unless it is a pack.
    pub fn stars(&self, progress: &Progress) -> Option<usize> {
        let records = self.boards.iter().flatten().filter_map(|board| progress.records.get(board));
        self.sound_pack().map(|_| records.map(|record| usize::from(record.stars)).sum())
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Selection {
    pub chapter: usize,
    pub card: usize,
    /// It goes up whenever the folders are read, since the same place may then hold another level.
    pub reading: u32,
}

#[derive(Resource, Default)]
pub(super) struct Shelf {
    pub chapters: Vec<Listed>,
    pub selection: Selection,
    /// The level to go on with, if any has been played.
    pub to_continue: Option<Source>,
    my_levels: Option<PathBuf>,
    bin: Option<Bin>,
    /// A level with no file that was left half played, which has a chapter to itself.
    loose: Option<Place>,
    /// A folder that the user opened, whose chapters come last.
    opened: Option<PathBuf>,
    /// A pack that came as a code, until it is kept.
    pub shared: Option<SharedPack>,
}

impl Shelf {
    pub fn new(data: &DataFolder) -> Self {
        Self { my_levels: data.my_levels(), bin: data.bin(), ..default() }
    }

    /// Shows a folder in place of any that was opened before.
    pub fn show_folder(&mut self, folder: PathBuf) {
        self.opened = Some(folder.clone());
        self.read_chapters();
        let is_shown =
            |chapter: &Listed| chapter.folder.as_ref().is_some_and(|at| at.starts_with(&folder));
        self.choose_chapter(self.chapters.iter().position(is_shown).unwrap_or(0));
    }

    pub fn choose_shared(&mut self) {
        if let Some(shared) = self.chapters.iter().position(|chapter| chapter.is_shared) {
            self.choose_chapter(shared);
        }
    }

    /// Reads the folders again, and chooses a level if it is in one.
    pub fn read_and_choose(&mut self, wanted: &Source) {
        self.read_chapters();
        for (chapter, listed) in self.chapters.iter().enumerate() {
            if let Some(card) = listed.levels.iter().position(|source| source == wanted) {
                self.selection = Selection { chapter, card, ..self.selection };
            }
        }
    }

    /// To be called before the folders are read.
    pub fn note_loose_level(&mut self, progress: &Progress) {
        self.loose = progress.last_loose.as_ref().and_then(|LooseLevel { code, series }| {
            let mut level = Level::parse(code).ok()?;
            let playlist = series.map_or(Playlist::Usual, Playlist::Puzzle);
            playlist.name_puzzle(&mut level);
            let is_begun = progress.attempts.contains_key(&BoardId::of(&level));
            is_begun.then(|| Place { playlist, ..Place::of(Screen::Play, level) })
        });
    }

    /// What "previous" and "next" go through from the chosen level.
    pub fn playlist(&self) -> Playlist {
        if let Some(pack) = self.shared.as_ref().filter(|_| self.current().is_shared) {
            return Playlist::Shared(pack.clone());
        }
        match (&self.current().folder, &self.loose) {
            (Some(folder), _) => Playlist::Folder(folder.clone()),
            (None, Some(loose)) if loose.source.as_ref() == self.selected() => {
                loose.playlist.clone()
            }
            (None, _) => Playlist::Usual,
        }
    }

    /// Whether the chosen level was the last to be played, was played to its end, and leads to another.
    pub fn has_just_finished(&self, progress: &Progress) -> bool {
        let board = self.current().boards.get(self.selection.card).and_then(Option::as_ref);
        let has_next = self.current().in_campaign
            || self.to_continue.as_ref().is_some_and(|next| self.current().levels.contains(next));
        has_next
            && board == progress.last_played.as_ref()
            && board.is_some_and(|board| !progress.is_unfinished(board))
    }

    /// The level that was played last if it is unfinished, or else the next that is.
    pub fn find_where_to_continue(&mut self, progress: &Progress) {
        let mut levels = Vec::new();
        for chapter in &self.chapters {
            let boards = chapter.levels.iter().zip(&chapter.boards);
            levels.extend(
                boards.filter_map(|(source, board)| Some((chapter, source, board.as_ref()?))),
            );
        }
        let last =
            levels.iter().position(|(.., board)| Some(*board) == progress.last_played.as_ref());
        let last_chapter = last.map(|last| levels[last].0);
        levels.rotate_left(last.unwrap_or(0));
        // It stays in the campaign, or in whichever other chapter was being played.
        levels.retain(|(chapter, ..)| {
            chapter.in_campaign || last_chapter.is_some_and(|last| std::ptr::eq(last, *chapter))
        });
        let has_played = !progress.records.is_empty() || !progress.attempts.is_empty();
        let next = levels.into_iter().find(|(.., board)| progress.is_unfinished(board));
        self.to_continue = next.filter(|_| has_played).map(|(_, source, _)| source.clone());
    }

    /// Those earned in the campaign, and those there are.
    pub fn total_stars(&self, progress: &Progress) -> (usize, usize) {
        let campaign = || self.chapters.iter().filter(|chapter| chapter.in_campaign);
        let earned = campaign().filter_map(|chapter| chapter.stars(progress)).sum();
        (earned, 3 * campaign().map(|chapter| chapter.levels.len()).sum::<usize>())
    }

    /// Keeps the chosen level, or if that has gone, its place.
    pub fn read_again(&mut self) {
        match self.selected().cloned() {
            Some(chosen) => self.read_and_choose(&chosen),
            None => self.read_chapters(),
        }
    }

    fn read_chapters(&mut self) {
        let chosen_folder =
            self.chapters.get(self.selection.chapter).and_then(|old| old.folder.clone());
        self.chapters.clear();
        for mut chapter in Chapter::built_in() {
            if let Some(Ok(pack)) = &mut chapter.pack {
                translate_chapter(pack);
            }
            self.chapters.push(Listed::new(chapter, folder_name));
        }
        let title = |folder: &Path| {
            if Some(folder) == self.my_levels.as_deref() {
                tr!("my-levels")
            } else {
                folder_name(folder)
            }
        };
        for folder in self.folders() {
            let mut found = Chapter::all_in(&folder);
            // A folder that only holds packs needs no chapter of its own.
            if found.len() > 1
                && found[0].levels.is_empty()
                && Some(&folder) != self.my_levels.as_ref()
            {
                found.remove(0);
            }
            self.chapters.extend(found.into_iter().map(|chapter| Listed::new(chapter, title)));
        }
        if let Some(level) = self.loose.as_ref().and_then(|place| place.source.clone()) {
            let pack = Some(Ok(Pack { name: tr!("last-played"), ..default() }));
            self.chapters
                .push(Listed::new(Chapter { pack, levels: vec![level], ..default() }, title));
        }
        if let Some(pack) = &self.shared {
            let listed = Listed::new(Chapter::of_shared(pack), title);
            self.chapters.push(Listed { is_shared: true, ..listed });
        }
        if let Some(bin) = &self.bin {
            let chapter =
                Chapter { folder: Some(bin.folder.clone()), levels: bin.levels(), ..default() };
            if !chapter.levels.is_empty() {
                self.chapters.push(Listed::new(chapter, |_| tr!("deleted-levels")));
            }
        }
        let same = self
            .chapters
            .iter()
            .position(|new| new.folder.is_some() && new.folder == chosen_folder);
        self.selection.chapter =
            same.unwrap_or(self.selection.chapter.min(self.chapters.len() - 1));
        self.selection.reading += 1;
        self.choose_card(self.selection.card);
    }

    /// My levels, and the folder that was opened unless it is in there.
    pub fn folders(&self) -> Vec<PathBuf> {
        let opened = self.opened.iter().filter(|folder| !self.holds(folder));
        self.my_levels.iter().chain(opened).cloned().collect()
    }

    fn holds(&self, path: &Path) -> bool {
        self.my_levels.as_ref().is_some_and(|mine| path.starts_with(mine))
    }

    /// Whether the chosen chapter is My levels, or a pack in it.
    pub fn is_mine(&self) -> bool {
        self.current().folder.as_ref().is_some_and(|folder| self.holds(folder))
    }

    pub fn is_deleted(&self) -> bool {
        self.bin.as_ref().is_some_and(|bin| self.current().folder.as_ref() == Some(&bin.folder))
    }

    /// The chosen level's file, or that of a pack which has no levels.
    pub fn selected_of_mine(&self) -> Option<PathBuf> {
        let chapter = Some(self.current()).filter(|_| self.is_mine())?;
        match self.selected() {
            Some(level) => level.path().map(Path::to_owned),
            None => {
                Some(chapter.folder.as_ref()?.join(pack::FILE)).filter(|_| chapter.pack.is_some())
            }
        }
    }

    pub fn current(&self) -> &Listed {
        &self.chapters[self.selection.chapter]
    }

    pub fn selected(&self) -> Option<&Source> {
        self.chapters.get(self.selection.chapter)?.levels.get(self.selection.card)
    }

    pub fn choose_card(&mut self, card: usize) {
        self.selection.card = card.min(self.current().levels.len().saturating_sub(1));
    }

    pub fn choose_chapter(&mut self, chapter: usize) {
        self.selection =
            Selection { chapter: chapter.min(self.chapters.len() - 1), card: 0, ..self.selection };
    }

    pub fn choose_my_levels(&mut self) {
        let is_mine =
            |chapter: &Listed| chapter.folder.is_some() && chapter.folder == self.my_levels;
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
        self.choose_card(self.selection.card.saturating_add_signed(step));
    }

    /// Past a chapter's first or last row, it goes on to the next chapter.
    fn step_row(&mut self, step: isize) {
        let rows = self.current().levels.len().div_ceil(CARDS_PER_ROW);
        match (self.selection.card / CARDS_PER_ROW).checked_add_signed(step) {
            Some(row) if row < rows => self.step_card(step * CARDS_PER_ROW as isize),
            _ => self.step_chapter(step),
        }
    }

    pub fn step_chapter(&mut self, step: isize) {
        let next =
            (self.selection.chapter as isize + step).rem_euclid(self.chapters.len() as isize);
        self.choose_chapter(next as usize);
    }
}

fn folder_name(folder: &Path) -> String {
    let full = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    cropped(&full.file_name().unwrap_or(full.as_os_str()).to_string_lossy(), 40)
}
