//! The board and the hunt in words, for screen readers.

use std::{collections::HashMap, ops::Range};

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    rules::{Board, Cell, Encounter, SharkState, Tile},
    session::{Draft, Place, Screen},
    sim::{Ate, Hunt, Playback},
    text::tr,
    view::Subject,
};

/// Of a larger board, the grid has so many rows and columns round the shark.
const LONGEST_SIDE: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Narration>().add_systems(PostUpdate, (describe_board, describe_move));
}

#[derive(Resource, Default)]
pub(super) struct Narration {
    pub grid: Option<Grid>,
    pub news: String,
}

#[derive(Serialize)]
pub(super) struct Grid {
    rows: usize,
    cols: usize,
    /// The cell that `cells` begins with.
    top: usize,
    left: usize,
    cells: Vec<Vec<String>>,
}

fn describe_board(
    subject: Res<Subject>,
    place: Res<Place>,
    hunt: Res<Hunt>,
    draft: Option<Res<Draft>>,
    mut narration: ResMut<Narration>,
) {
    let is_edited = draft.as_ref().is_some_and(Res::is_changed);
    if !(subject.is_changed() || place.is_changed() || hunt.is_changed() || is_edited) {
        return;
    }
    narration.grid = match (*subject, &draft) {
        _ if place.screen == Screen::Menu => None,
        (Subject::Hunt, _) => Some(grid(hunt.sea().board(), hunt.sea().shark(), hunt.prize())),
        (Subject::Draft, Some(draft)) => {
            let level = draft.level();
            Some(grid(&level.board, level.shark, level.prize))
        }
        _ => None,
    };
}

fn grid(board: &Board, shark: SharkState, prize: Option<Cell>) -> Grid {
    let size = board.size();
    let (rows, cols) = (round(shark.cell.row, size.rows), round(shark.cell.col, size.cols));
    // A board has few kinds of cell, and making a sentence is slow.
    let mut known = HashMap::new();
    let mut describe = |cell| {
        let tile = board.get(cell).unwrap_or(Tile::Rock);
        let (is_shark, is_prize) = (cell == shark.cell, prize == Some(cell));
        let words = || cell_words(tile, shark, is_shark, is_prize);
        known.entry((tile.code(), is_shark, is_prize)).or_insert_with(words).clone()
    };
    let cells =
        rows.clone().map(|row| cols.clone().map(|col| describe(Cell::new(row, col))).collect());
    Grid {
        cells: cells.collect(),
        rows: size.rows,
        cols: size.cols,
        top: rows.start,
        left: cols.start,
    }
}

fn round(middle: usize, length: usize) -> Range<usize> {
    let start = middle.saturating_sub(LONGEST_SIDE / 2).min(length.saturating_sub(LONGEST_SIDE));
    start..length.min(start + LONGEST_SIDE)
}

fn cell_words(tile: Tile, shark: SharkState, is_shark: bool, is_prize: bool) -> String {
    let what = match (tile, shark.meets(tile)) {
        (Tile::Water, _) => tr!("cell-water"),
        (Tile::Rock, _) => tr!("cell-rock"),
        (Tile::Fish(size), Encounter::Edible) => tr!("cell-edible", size),
        (Tile::Fish(size), Encounter::Passable) => tr!("cell-passable", size),
        (Tile::Fish(size), _) => tr!("cell-blocking", size),
    };
    let what = if is_prize { tr!("cell-prize", what) } else { what };
    if is_shark { tr!("cell-shark", size = shark.size, what) } else { what }
}

/// A hunt that runs by itself has only its meals told, since its moves come too fast.
fn describe_move(
    mut meals: MessageReader<Ate>,
    hunt: Res<Hunt>,
    screen: Res<State<Screen>>,
    playback: Res<Playback>,
    mut told: Local<u64>,
    mut narration: ResMut<Narration>,
) {
    let (meal, shark, seconds) = (meals.read().last(), hunt.sea().shark(), hunt.seconds());
    let has_moved = std::mem::replace(&mut *told, seconds) != seconds;
    let is_told = match **screen {
        Screen::Play => has_moved,
        Screen::Watch => has_moved && (playback.paused || meal.is_some()),
        _ => false,
    };
    if !is_told {
        return;
    }
    let mut sentences = vec![tr!("news-move", seconds, cell = shark.cell)];
    if let Some(Ate { meal }) = meal {
        sentences.push(tr!("news-meal", size = meal.size, fish = hunt.history.fish_left()));
        if shark.eaten == 0 {
            sentences.push(tr!("news-growth", size = shark.size));
        }
    }
    narration.news = sentences.join(" ");
}
