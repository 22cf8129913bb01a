//! Which button a click or a tap was on.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui::{CalculatedClip, ComputedStackIndex, UiGlobalTransform},
    window::WindowEvent,
};

use super::mouse::BoardPointer;
use crate::{
    input::{AnyAction, Overlay},
    view::screen_rect,
    workarounds::quick_clicks::{Holds, Touched},
};

/// The buttons that can be pressed now.
#[derive(SystemParam)]
pub(crate) struct Buttons<'w, 's> {
    buttons: Query<
        'w,
        's,
        (
            Entity,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            &'static InheritedVisibility,
            Option<&'static CalculatedClip>,
            &'static ComputedStackIndex,
        ),
        With<AnyAction>,
    >,
    overlays: Query<'w, 's, Entity, With<Overlay>>,
    parents: Query<'w, 's, &'static ChildOf>,
    window: Single<'w, 's, &'static Window>,
}

impl Buttons<'_, '_> {
    /// Each with its place in the window, from the back to the front.
    pub fn in_reach(&self) -> Vec<(Entity, Rect)> {
        self.offered().into_iter().filter(|(_, rect)| !rect.is_empty()).collect()
    }

    /// Those too that have been scrolled out of sight, whose places are empty.
    pub fn offered(&self) -> Vec<(Entity, Rect)> {
        let (overlay, scale) = (self.overlays.iter().next(), self.window.scale_factor());
        let mut found = Vec::new();
        for (button, node, place, visible, clip, depth) in &self.buttons {
            let mut rect = screen_rect(node, place, &self.window);
            if let Some(CalculatedClip { clip }) = clip {
                rect = rect.intersect(Rect { min: clip.min / scale, max: clip.max / scale });
            }
            let is_covered = overlay.is_some_and(|top| self.parents.root_ancestor(button) != top);
            if visible.get() && !node.is_empty() && !is_covered {
                found.push((depth.0, button, rect));
            }
        }
        found.sort_by_key(|&(depth, ..)| depth);
        found.into_iter().map(|(_, button, rect)| (button, rect)).collect()
    }

    fn at(&self, position: Vec2) -> Option<Touched> {
        let (button, _) = self.in_reach().into_iter().rfind(|(_, rect)| rect.contains(position))?;
        let (_, node, place, ..) = self.buttons.get(button).ok()?;
        Some(Touched { button, top: screen_rect(node, place, &self.window).min.y })
    }
}

/// Returns the button that was pressed and, with this event, let go.
pub(crate) fn read_press(
    InRef(event): InRef<WindowEvent>,
    pointer: Res<BoardPointer>,
    buttons: Buttons,
    mut holds: Local<Holds>,
) -> Option<Entity> {
    holds.read(event, pointer.position, |position| buttons.at(position))
}
