//! The mouse on the board: zooming, panning, clicks and strokes.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::{MouseButtonInput, MouseScrollUnit},
    prelude::*,
    window::WindowEvent,
};

use super::{action::Acted, keymap::Overlay};
use crate::{rules::Cell, view::Framing};

/// Pixels that the pointer may slip during a click.
const CLICK_SLACK: f32 = 6.0;
const ZOOM_PER_NOTCH: f32 = 1.25;
const PIXELS_PER_NOTCH: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardPointer>().add_systems(Update, find_hovered_cell);
}

/// What the pointer does on the board's area. Without this component it does nothing there.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum PointerUse {
    /// A click is a [`CellClicked`], and a drag pans.
    Point,
    /// A drag is a series of [`Stroke`]s.
    Paint,
}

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

#[derive(Resource, Default)]
pub(crate) struct BoardPointer {
    /// The cell under the pointer.
    pub hovered: Option<Cell>,
    position: Option<Vec2>,
    held: Option<Held>,
}

impl BoardPointer {
    /// Ends a click or a drag that began on a board that is going.
    pub fn let_go(&mut self) {
        self.held = None;
    }
}

#[derive(Clone, Copy)]
enum Held {
    /// Down at this position, and so far a click.
    Pressed(Vec2),
    Panning,
    Painting {
        erasing: bool,
    },
}

/// The board's area, as the pointer meets it.
#[derive(SystemParam)]
pub(super) struct Surface<'w, 's> {
    area: Option<Single<'w, 's, (Entity, &'static PointerUse)>>,
    overlays: Query<'w, 's, (), With<Overlay>>,
    framing: ResMut<'w, Framing>,
    commands: Commands<'w, 's>,
}

impl Surface<'_, '_> {
    /// What the pointer does at a position, if it reaches the board there.
    fn use_at(&self, position: Vec2) -> Option<PointerUse> {
        let reaches = self.overlays.is_empty() && self.framing.area.contains(position);
        self.area.as_ref().filter(|_| reaches).map(|area| *area.1)
    }

    fn cell_at(&self, position: Vec2) -> Option<Cell> {
        self.use_at(position)?;
        self.framing.cell_at(self.framing.to_board(position))
    }

    fn click(&mut self, position: Vec2) {
        if let (Some(area), Some(cell)) = (&self.area, self.cell_at(position)) {
            self.commands.trigger(Acted);
            self.commands.trigger(CellClicked { entity: area.0, cell });
        }
    }

    /// Every cell on the line is painted, so that a quick stroke is whole.
    fn stroke(&mut self, from: Vec2, to: Vec2, begins: bool, erasing: bool) {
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

pub(super) fn read_mouse(
    In(event): In<WindowEvent>,
    mut pointer: ResMut<BoardPointer>,
    mut surface: Surface,
) {
    match (event, pointer.position) {
        (WindowEvent::CursorMoved(moved), _) => pointer.move_to(moved.position, &mut surface),
        (WindowEvent::CursorLeft(_), _) => pointer.position = None,
        (WindowEvent::MouseButtonInput(input), _) if !input.state.is_pressed() => {
            if let Some(Held::Pressed(start)) = pointer.held.take() {
                surface.click(start);
            }
        }
        (WindowEvent::MouseButtonInput(input), Some(position)) => {
            pointer.held = press(input, position, &mut surface);
        }
        (WindowEvent::MouseWheel(wheel), Some(position)) if surface.use_at(position).is_some() => {
            surface.framing.zoom_at(position, ZOOM_PER_NOTCH.powf(notches(wheel.unit, wheel.y)));
        }
        _ => {}
    }
}

fn press(input: MouseButtonInput, position: Vec2, surface: &mut Surface) -> Option<Held> {
    match (surface.use_at(position)?, input.button) {
        (PointerUse::Paint, MouseButton::Left | MouseButton::Right) => {
            let erasing = input.button == MouseButton::Right;
            surface.stroke(position, position, true, erasing);
            Some(Held::Painting { erasing })
        }
        (PointerUse::Point, MouseButton::Left) if surface.cell_at(position).is_some() => {
            Some(Held::Pressed(position))
        }
        _ => Some(Held::Panning),
    }
}

impl BoardPointer {
    fn move_to(&mut self, to: Vec2, surface: &mut Surface) {
        let from = self.position.replace(to).unwrap_or(to);
        match self.held {
            Some(Held::Pressed(start)) if start.distance(to) > CLICK_SLACK => {
                self.held = Some(Held::Panning);
                surface.framing.pan(to - start);
            }
            Some(Held::Panning) => surface.framing.pan(to - from),
            Some(Held::Painting { erasing }) => surface.stroke(from, to, false, erasing),
            _ => {}
        }
    }
}

fn find_hovered_cell(mut pointer: ResMut<BoardPointer>, surface: Surface) {
    let hovered = pointer.position.and_then(|position| surface.cell_at(position));
    if pointer.hovered != hovered {
        pointer.hovered = hovered;
    }
}

pub(crate) fn notches(unit: MouseScrollUnit, amount: f32) -> f32 {
    if unit == MouseScrollUnit::Line { amount } else { amount / PIXELS_PER_NOTCH }
}
