//! The mouse on the board: zooming, panning, clicks and strokes.

use bevy::{input::mouse::MouseScrollUnit, prelude::*, window::WindowEvent};

use super::{Action, Screen, Ui, dialog::Dialog};
use crate::{
    rules::{Cell, Direction},
    view::Framing,
};

/// Pixels that the pointer may slip during a click.
const CLICK_SLACK: f32 = 6.0;
const ZOOM_PER_NOTCH: f32 = 1.25;
const PIXELS_PER_NOTCH: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Gesture>().init_resource::<BoardPointer>();
    app.add_systems(Update, (read_mouse.in_set(Ui::Read), frame_by_key.in_set(Ui::Act)));
}

/// Positions are in cells, and may lie off the board.
#[derive(Message, Clone, Copy)]
pub(crate) enum Gesture {
    Click(Cell),
    Press,
    Stroke { from: Vec2, to: Vec2, erasing: bool },
}

#[derive(Resource, Default)]
pub(crate) struct BoardPointer {
    /// The cell under the pointer.
    pub hovered: Option<Cell>,
    position: Option<Vec2>,
    held: Option<Held>,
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

/// Reads the mouse as a stream, so that a quick stroke is whole even at a low frame rate.
fn read_mouse(
    mut events: MessageReader<WindowEvent>,
    screen: Res<State<Screen>>,
    dialogs: Query<(), With<Dialog>>,
    mut pointer: ResMut<BoardPointer>,
    mut framing: ResMut<Framing>,
    mut gestures: MessageWriter<Gesture>,
) {
    let (area, active) = (framing.area, **screen != Screen::Menu && dialogs.is_empty());
    let on_board =
        |position: Option<Vec2>| position.filter(|&position| active && area.contains(position));
    for event in events.read() {
        match (event, on_board(pointer.position)) {
            (WindowEvent::CursorMoved(moved), _) => {
                let (from, to) = (pointer.position.unwrap_or(moved.position), moved.position);
                pointer.position = Some(to);
                match pointer.held {
                    Some(Held::Pressed(start)) if start.distance(to) > CLICK_SLACK => {
                        pointer.held = Some(Held::Panning);
                        framing.pan(to - start);
                    }
                    Some(Held::Panning) => framing.pan(to - from),
                    Some(Held::Painting { erasing }) if area.contains(to) => {
                        gestures.write(Gesture::Stroke {
                            from: framing.to_board(from.clamp(area.min, area.max)),
                            to: framing.to_board(to),
                            erasing,
                        });
                    }
                    _ => {}
                }
            }
            (WindowEvent::CursorLeft(_), _) => pointer.position = None,
            (WindowEvent::MouseButtonInput(input), Some(position)) if input.state.is_pressed() => {
                pointer.held = Some(match input.button {
                    MouseButton::Left | MouseButton::Right if **screen == Screen::Edit => {
                        let (at, erasing) =
                            (framing.to_board(position), input.button == MouseButton::Right);
                        gestures.write_batch([
                            Gesture::Press,
                            Gesture::Stroke { from: at, to: at, erasing },
                        ]);
                        Held::Painting { erasing }
                    }
                    MouseButton::Left => Held::Pressed(position),
                    _ => Held::Panning,
                });
            }
            (WindowEvent::MouseButtonInput(_), _) => {
                if let Some(Held::Pressed(start)) = pointer.held.take() {
                    gestures
                        .write_batch(framing.cell_at(framing.to_board(start)).map(Gesture::Click));
                }
            }
            (WindowEvent::MouseWheel(wheel), Some(position)) => {
                framing.zoom_at(position, ZOOM_PER_NOTCH.powf(notches(wheel.unit, wheel.y)))
            }
            _ => {}
        }
    }
    pointer.hovered =
        on_board(pointer.position).and_then(|position| framing.cell_at(framing.to_board(position)));
}

pub(super) fn notches(unit: MouseScrollUnit, amount: f32) -> f32 {
    if unit == MouseScrollUnit::Line { amount } else { amount / PIXELS_PER_NOTCH }
}

fn frame_by_key(
    mut actions: MessageReader<Action>,
    screen: Res<State<Screen>>,
    mut framing: ResMut<Framing>,
) {
    for action in actions.read() {
        match action {
            Action::Fit => framing.fit(),
            Action::Follow => framing.toggle_following(),
            Action::Arrow(direction) if **screen == Screen::Edit => {
                let way = match direction {
                    Direction::Up => Vec2::Y,
                    Direction::Left => Vec2::X,
                    Direction::Right => Vec2::NEG_X,
                    Direction::Down => Vec2::NEG_Y,
                };
                let step = framing.area.size() / 8.0;
                framing.pan(way * step);
            }
            _ => {}
        }
    }
}
