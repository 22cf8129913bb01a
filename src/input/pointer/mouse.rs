//! The mouse on the board: zooming, panning, clicks and strokes.

use bevy::{
    input::mouse::{MouseButtonInput, MouseScrollUnit},
    prelude::*,
    window::WindowEvent,
};

use super::surface::{PointerUse, Surface};
use crate::{input::Leaving, platform::IN_BROWSER, rules::Cell, view::Framing};

/// Pixels that the pointer may slip during a click.
const CLICK_SLACK: f32 = 6.0;
const ZOOM_PER_NOTCH: f32 = 1.25;
const PIXELS_PER_NOTCH: f32 = if IN_BROWSER { 100.0 } else { 40.0 };

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<BoardPointer>().add_systems(Update, find_hovered_cell).add_observer(let_go);
}

#[derive(Resource, Default)]
pub(crate) struct BoardPointer {
    /// The cell under the pointer.
    pub hovered: Option<Cell>,
    /// Whether a key has been pressed since it last moved.
    pub is_set_aside: bool,
    pub(crate) position: Option<Vec2>,
    held: Option<Held>,
}

/// Ends a click or a drag that began on a board that is going.
fn let_go(_: On<Leaving>, mut pointer: ResMut<BoardPointer>, mut framing: ResMut<Framing>) {
    pointer.held = None;
    framing.forget_board();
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

pub(crate) fn read_mouse(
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
        (PointerUse::Look | PointerUse::Steer, MouseButton::Left)
            if surface.cell_at(position).is_some() =>
        {
            Some(Held::Pressed(position))
        }
        _ => Some(Held::Panning),
    }
}

impl BoardPointer {
    fn move_to(&mut self, to: Vec2, surface: &mut Surface) {
        let from = self.position.replace(to).unwrap_or(to);
        self.is_set_aside &= from == to;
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
    let notches = if unit == MouseScrollUnit::Line { amount } else { amount / PIXELS_PER_NOTCH };
    // A browser reports one notch as three lines, or as anything from 100 pixels up.
    if IN_BROWSER { notches.clamp(-1.0, 1.0) } else { notches }
}
