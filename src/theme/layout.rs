//! Which arrangement and scale suit the window.

use bevy::prelude::*;

use crate::input::Devices;

/// The least side of anything that a finger presses.
pub(crate) const FINGER: f32 = 44.0;

/// How much larger than usual the user wants text. The rest of the interface keeps its size.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct TextScale(pub f32);

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Layout {
    /// A desktop's window, or a tablet on its side.
    #[default]
    Wide,
    /// Any portrait: everything is in one column.
    Tall,
    /// A phone on its side, or a window too small for its text: the board at full height, and the rest beside it.
    Short,
}

impl Layout {
    pub(super) fn of(window: Vec2, devices: Devices, text: TextScale) -> Self {
        // A mouse can do with buttons that are a little smaller than they were drawn.
        let least_wide = Self::Wide.smallest() * if devices.touch { 1.0 } else { 0.875 }
            + Vec2::new(760.0, 300.0) * (text.0 - 1.0);
        if window.y > window.x {
            Self::Tall
        } else if window.cmpge(least_wide).all() {
            Self::Wide
        } else if window.x < Self::Short.smallest().x && window.y >= Self::Tall.smallest().y {
            Self::Tall
        } else {
            Self::Short
        }
    }

    pub fn is_wide(self) -> bool {
        self == Self::Wide
    }

    /// Whether buttons must be large enough for a finger.
    pub fn needs_fingers(self, devices: Devices) -> bool {
        devices.touch || !self.is_wide()
    }

    /// The scale moves in steps, because every distinct size of text keeps a texture for good.
    pub(super) fn scale(self, window: Vec2) -> f32 {
        let fit = |size: Vec2, steps: f32| ((window / size).min_element() * steps).floor() / steps;
        fit(self.roomy(), 4.0).max(1.0).min(fit(self.smallest(), 8.0)).max(0.25)
    }

    /// Below this size, the interface shrinks with the window.
    fn smallest(self) -> Vec2 {
        match self {
            Self::Wide => Vec2::new(800.0, 600.0),
            Self::Tall => Vec2::new(360.0, 540.0),
            Self::Short => Vec2::new(640.0, 340.0),
        }
    }

    /// Beyond this size, the interface grows with the window.
    fn roomy(self) -> Vec2 {
        match self {
            Self::Wide | Self::Short => Vec2::new(1120.0, 720.0),
            Self::Tall => Vec2::new(520.0, 820.0),
        }
    }
}
