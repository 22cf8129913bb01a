//! Fingers on the board: taps, swipes, strokes, and two-finger pinches.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::surface::{PointerUse, Surface};
use crate::{input::Leaving, rules::Direction};

/// Pixels that a finger may slip during a tap.
const TAP_SLACK: f32 = 12.0;
const SHORTEST_SWIPE: f32 = 24.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>();
    app.add_observer(|_: On<Leaving>, mut fingers: ResMut<Fingers>| *fingers = default());
}

#[derive(Resource, Default)]
pub(crate) struct Fingers {
    /// Those that came down on the board, two at most.
    down: Vec<Finger>,
    gesture: Gesture,
}

struct Finger {
    id: u64,
    position: Vec2,
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// Nothing more happens until every finger is lifted.
    #[default]
    Over,
    /// Down at this position, and so far a tap. It paints nothing yet, since a pinch may follow.
    Undecided(Vec2),
    Panning,
    Painting,
    Pinching,
}

impl Fingers {
    fn press(&mut self, finger: Finger, surface: &Surface) {
        if surface.use_at(finger.position).is_none() {
            return;
        }
        self.gesture = match self.down.len() {
            0 => Gesture::Undecided(finger.position),
            1 => Gesture::Pinching,
            _ => return,
        };
        self.down.push(finger);
    }

    fn slide(&mut self, index: usize, to: Vec2, surface: &mut Surface) {
        let from = std::mem::replace(&mut self.down[index].position, to);
        match self.gesture {
            Gesture::Over => {}
            Gesture::Undecided(start) => self.gesture = decide(start, to, surface),
            Gesture::Panning => surface.framing.pan(to - from),
            Gesture::Painting => surface.stroke(from, to, false, false),
            Gesture::Pinching => {
                let other = self.down[1 - index].position;
                let spread = to.distance(other).max(1.0) / from.distance(other).max(1.0);
                surface.framing.pinch(from.midpoint(other), to.midpoint(other), spread);
            }
        }
    }

    fn lift(&mut self, index: usize, is_meant: bool, surface: &mut Surface) {
        self.down.remove(index);
        if let (Gesture::Undecided(start), true) = (self.gesture, is_meant) {
            match surface.use_at(start) {
                Some(PointerUse::Paint) => surface.stroke(start, start, true, false),
                _ => surface.click(start),
            }
        }
        self.gesture = Gesture::Over;
    }
}

pub(crate) fn read_touch(
    In(touch): In<TouchInput>,
    mut fingers: ResMut<Fingers>,
    mut surface: Surface,
) {
    let known = fingers.down.iter().position(|finger| finger.id == touch.id);
    match (touch.phase, known) {
        (TouchPhase::Started, None) => {
            fingers.press(Finger { id: touch.id, position: touch.position }, &surface);
        }
        (TouchPhase::Moved, Some(index)) => fingers.slide(index, touch.position, &mut surface),
        (TouchPhase::Ended, Some(index)) => {
            fingers.slide(index, touch.position, &mut surface);
            fingers.lift(index, true, &mut surface);
        }
        (TouchPhase::Canceled, Some(index)) => fingers.lift(index, false, &mut surface),
        _ => {}
    }
}

fn decide(start: Vec2, now: Vec2, surface: &mut Surface) -> Gesture {
    let moved = now - start;
    match surface.use_at(start) {
        Some(PointerUse::Steer) if moved.length() >= SHORTEST_SWIPE => {
            surface.swipe(direction_of(moved));
            Gesture::Over
        }
        Some(PointerUse::Look) if moved.length() > TAP_SLACK => {
            surface.framing.pan(moved);
            Gesture::Panning
        }
        Some(PointerUse::Paint) if moved.length() > TAP_SLACK => {
            surface.stroke(start, now, true, false);
            Gesture::Painting
        }
        _ => Gesture::Undecided(start),
    }
}

fn direction_of(moved: Vec2) -> Direction {
    if moved.x.abs() > moved.y.abs() {
        if moved.x > 0.0 { Direction::Right } else { Direction::Left }
    } else if moved.y > 0.0 {
        Direction::Down
    } else {
        Direction::Up
    }
}
