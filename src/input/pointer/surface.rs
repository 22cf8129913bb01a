//! What the mouse or a finger can do to the board.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiGlobalTransform};

use crate::{
    input::{Acted, Overlay},
    rules::{Cell, Direction},
    view::{Framing, screen_rect},
};

/// What the pointer does on the board's area. Without this component it does nothing there.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum PointerUse {
    /// A drag pans.
    Look,
    /// A click is a [`CellClicked`]. The mouse's drag pans, and a finger's is a [`Swiped`].
    Steer,
    /// A drag is a series of [`Stroke`]s.
    Paint,
}

/// It lies in the board's area, and keeps the pointer off the cells under it.
#[derive(Component)]
pub(crate) struct OverBoard;

/// Triggered on the board's area.
#[derive(EntityEvent)]
pub(crate) struct CellClicked {
    entity: Entity,
    pub cell: Cell,
}

/// Triggered on the board's area.
#[derive(EntityEvent)]
pub(crate) struct Stroke {
    entity: Entity,
    pub cells: Vec<Cell>,
    /// Whether it is the first of a drag.
    pub begins: bool,
    pub erasing: bool,
}

/// Triggered on the board's area.
#[derive(EntityEvent)]
pub(crate) struct Swiped {
    entity: Entity,
    pub direction: Direction,
}

/// The board's area, as the pointer meets it.
#[derive(SystemParam)]
pub(crate) struct Surface<'w, 's> {
    area: Option<Single<'w, 's, (Entity, &'static PointerUse)>>,
    overlays: Query<'w, 's, (), With<Overlay>>,
    covers: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<OverBoard>>,
    window: Single<'w, 's, &'static Window>,
    pub framing: ResMut<'w, Framing>,
    commands: Commands<'w, 's>,
}

impl Surface<'_, '_> {
    /// What the pointer does at a position, if it reaches the board there.
    pub fn use_at(&self, position: Vec2) -> Option<PointerUse> {
        let covers = |(node, place)| screen_rect(node, place, &self.window).contains(position);
        let is_covered = !self.overlays.is_empty() || self.covers.iter().any(covers);
        let reaches = !is_covered && self.framing.area.contains(position);
        self.area.as_ref().filter(|_| reaches).map(|area| *area.1)
    }

    pub fn cell_at(&self, position: Vec2) -> Option<Cell> {
        self.use_at(position)?;
        self.framing.cell_at(self.framing.to_board(position))
    }

    pub fn click(&mut self, position: Vec2) {
        if let (Some(area), Some(cell)) = (&self.area, self.cell_at(position)) {
            self.commands.trigger(Acted);
            self.commands.trigger(CellClicked { entity: area.0, cell });
        }
    }

    /// As a screen reader does, with no position.
    #[allow(dead_code, reason = "only a page has a grid for screen readers")]
    pub fn choose(&mut self, cell: Cell) {
        let Some((entity, &pointer_use)) = self.area.as_deref().copied() else {
            return;
        };
        if self.overlays.is_empty() {
            self.commands.trigger(Acted);
            match pointer_use {
                PointerUse::Paint => self.commands.trigger(Stroke {
                    entity,
                    cells: vec![cell],
                    begins: true,
                    erasing: false,
                }),
                PointerUse::Look | PointerUse::Steer => {
                    self.commands.trigger(CellClicked { entity, cell })
                }
            }
        }
    }

    pub fn swipe(&mut self, direction: Direction) {
        if let Some(area) = &self.area {
            self.commands.trigger(Acted);
            self.commands.trigger(Swiped { entity: area.0, direction });
        }
    }

    /// Every cell on the line is painted, so that a quick stroke is whole.
    pub fn stroke(&mut self, from: Vec2, to: Vec2, begins: bool, erasing: bool) {
        let Some(entity) = self.area.as_ref().map(|area| area.0) else {
            return;
        };
        let samples = (from.distance(to) / self.framing.zoom * 4.0).ceil().clamp(1.0, 10_000.0);
        let positions = (0..=samples as u32).map(|sample| from.lerp(to, sample as f32 / samples));
        let cells = positions.filter_map(|position| self.cell_at(position)).collect();
        if begins {
            self.commands.trigger(Acted);
        }
        self.commands.trigger(Stroke { entity, cells, begins, erasing });
    }
}
