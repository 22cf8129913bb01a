//! Which part of the board is on the screen, and how large.

use bevy::{prelude::*, ui::UiGlobalTransform, window::PrimaryWindow};

use crate::{
    rules::{Cell, Size},
    view::Draw,
};

/// Pixels kept free around a fitted board, for the row and column numbers.
const MARGIN: f32 = 26.0;
const LARGEST_FITTED_CELL: f32 = 112.0;
const LARGEST_CELL: f32 = 200.0;
/// Below this many pixels a cell, or above this many cells in sight, the board becomes a map.
const SMALLEST_ART_CELL: f32 = 9.0;
const MOST_ART_CELLS: f32 = 4096.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Framing>().add_systems(Update, measure_area.in_set(Draw::Frame));
}

/// The UI node that the board is fitted into.
#[derive(Component)]
pub(crate) struct BoardArea;

/// Screen positions are in the window's logical pixels, and board positions in cells.
#[derive(Resource)]
pub(crate) struct Framing {
    pub area: Rect,
    board: Size,
    /// Whether `board` is the one on the screen, and not one that has since been replaced.
    is_current: bool,
    ui_scale: f32,
    /// Pixels a cell.
    pub zoom: f32,
    /// The board position at the middle of the area.
    middle: Vec2,
    fitted: bool,
    pub following: bool,
}

impl Default for Framing {
    fn default() -> Self {
        Self {
            area: Rect::new(0.0, 0.0, 100.0, 100.0),
            board: Size::default(),
            is_current: false,
            ui_scale: 1.0,
            zoom: 1.0,
            middle: Vec2::ZERO,
            fitted: true,
            following: false,
        }
    }
}

impl Framing {
    pub fn fit(&mut self) {
        self.fitted = true;
        self.following = false;
    }

    /// Starts or stops following the shark, coming close enough to see it.
    pub fn toggle_following(&mut self) {
        const CLOSE_UP: f32 = 44.0;
        self.following = !self.following;
        if self.following && self.zoom < CLOSE_UP * self.ui_scale {
            self.zoom = CLOSE_UP * self.ui_scale;
            self.fitted = false;
        }
    }

    pub fn zoom_at(&mut self, cursor: Vec2, factor: f32) {
        let anchor = self.to_board(cursor);
        self.zoom = (self.zoom * factor).min(LARGEST_CELL * self.ui_scale).max(self.fitted_zoom());
        self.fitted = self.zoom <= self.fitted_zoom();
        self.middle = anchor - (cursor - self.area.center()) / self.zoom;
    }

    /// Keeps what was between two fingers there, as they move and spread.
    pub fn pinch(&mut self, from: Vec2, to: Vec2, spread: f32) {
        self.zoom_at(from, spread);
        if !self.following {
            self.pan(to - from);
        }
    }

    pub fn pan(&mut self, pixels: Vec2) {
        self.middle -= pixels / self.zoom;
        self.following = false;
    }

    /// Until the next board has been drawn, no position is in a cell.
    pub fn forget_board(&mut self) {
        self.is_current = false;
    }

    /// Brings the framing up to date for this frame's board.
    pub(crate) fn settle(&mut self, board: Size, shark: Vec2) {
        if self.board != board && !self.following {
            self.fit();
        }
        self.board = board;
        self.is_current = true;
        if self.fitted {
            self.zoom = self.fitted_zoom();
            self.middle = self.extent() / 2.0;
        } else if self.following {
            self.middle = shark;
        }
        self.middle = self.middle.clamp(Vec2::ZERO, self.extent());
    }

    fn fitted_zoom(&self) -> f32 {
        self.zoom_to_fit(self.board)
    }

    /// Pixels a cell, when the whole of a board is in the area.
    pub fn zoom_to_fit(&self, board: Size) -> f32 {
        // A very small area is better spent on the board.
        let margin = (MARGIN * self.ui_scale).min(self.area.size().min_element() / 10.0);
        let room = (self.area.size() - 2.0 * margin).max(Vec2::ONE);
        (room / Vec2::new(board.cols as f32, board.rows as f32))
            .min_element()
            .min(LARGEST_FITTED_CELL * self.ui_scale)
    }

    pub(crate) fn extent(&self) -> Vec2 {
        Vec2::new(self.board.cols as f32, self.board.rows as f32)
    }

    pub fn to_board(&self, screen: Vec2) -> Vec2 {
        self.middle + (screen - self.area.center()) / self.zoom
    }

    pub fn cell_at(&self, position: Vec2) -> Option<Cell> {
        let cell = Cell::new(position.y as usize, position.x as usize);
        let on_board = position.min_element() >= 0.0 && self.board.contains(cell);
        (self.is_current && on_board).then_some(cell)
    }

    /// How many cells make a length that is given in interface pixels.
    pub fn cells(&self, pixels: f32) -> f32 {
        pixels * self.ui_scale / self.zoom
    }

    /// The area, in cells.
    pub(crate) fn view(&self) -> Rect {
        Rect { min: self.to_board(self.area.min), max: self.to_board(self.area.max) }
    }

    /// The whole cells that are at least partly in the area.
    pub fn in_sight(&self) -> Rect {
        let clamp = |position: Vec2| position.clamp(Vec2::ZERO, self.extent());
        Rect {
            min: clamp(self.to_board(self.area.min)).floor(),
            max: clamp(self.to_board(self.area.max)).ceil(),
        }
    }

    pub fn shows_all(&self) -> bool {
        let view = self.view();
        view.contains(Vec2::ZERO) && view.contains(self.extent())
    }

    pub fn shows_art(&self) -> bool {
        self.zoom >= SMALLEST_ART_CELL && self.in_sight().size().element_product() <= MOST_ART_CELLS
    }

    /// Whether cells are too small for anything but the fish and its numeral.
    pub fn is_compact(&self) -> bool {
        self.zoom < 34.0
    }

    pub fn shows_art_in(&self, cell: Cell) -> bool {
        self.shows_art()
            && self.in_sight().contains(Vec2::new(cell.col as f32, cell.row as f32) + 0.5)
    }

    /// The cells to draw art for: those in sight, or none when the board is a map.
    pub fn art_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let URect { min, max } =
            if self.shows_art() { self.in_sight().as_urect() } else { URect::default() };
        (min.y..max.y).flat_map(move |row| {
            (min.x..max.x).map(move |col| Cell::new(row as usize, col as usize))
        })
    }
}

/// Where a UI node is, in the window's logical pixels.
pub(crate) fn screen_rect(node: &ComputedNode, place: &UiGlobalTransform, window: &Window) -> Rect {
    Rect::from_center_size(
        place.translation / window.scale_factor(),
        node.size() / window.scale_factor(),
    )
}

fn measure_area(
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    window: Single<&Window, With<PrimaryWindow>>,
    ui_scale: Res<UiScale>,
    mut framing: ResMut<Framing>,
) {
    let rect = screen_rect(area.0, area.1, &window);
    // A node has no size until it has been laid out.
    if !rect.is_empty() && rect != framing.area {
        framing.area = rect;
        framing.ui_scale = ui_scale.0;
    }
}
