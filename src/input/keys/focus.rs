//! The keyboard's way round the buttons of the menu or of a dialog, each of which is a `TabGroup`.
//!
//! Bevy holds the focus and finds the next button. The keys come from the queue, to keep their order.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus,
        tab_navigation::{NavAction, TabGroup, TabNavigation},
    },
    prelude::*,
    ui_widgets::{ScrollArea, ScrollIntoView},
};

use super::chord::{Chord, Key};
use crate::{
    input::{AnyAction, Leaving, Overlay},
    rules::Direction,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<LastFocused>().add_systems(Update, restore_focus);
    app.add_observer(|_: On<Leaving>, mut commands: Commands| {
        commands.run_system_cached(drop_focus)
    });
}

/// A dialog is spawned anew when it changes, so its buttons are known again by their actions.
#[derive(Resource, Default)]
pub(crate) struct LastFocused {
    on_screen: Option<AnyAction>,
    in_dialog: Option<AnyAction>,
}

#[derive(SystemParam)]
pub(crate) struct ButtonFocus<'w, 's> {
    focus: ResMut<'w, InputFocus>,
    last: ResMut<'w, LastFocused>,
    navigation: TabNavigation<'w, 's>,
    groups: Query<'w, 's, (Entity, &'static TabGroup)>,
    buttons:
        Query<'w, 's, (&'static AnyAction, &'static ComputedNode, &'static InheritedVisibility)>,
    children: Query<'w, 's, &'static Children>,
    commands: Commands<'w, 's>,
}

impl ButtonFocus<'_, '_> {
    /// A dialog, or else the screen.
    fn group(&self) -> Option<(Entity, TabGroup)> {
        let top = self.groups.iter().max_by_key(|(_, group)| group.modal);
        top.map(|(root, group)| (root, *group))
    }

    fn shown_action(&self, button: Entity) -> Option<&AnyAction> {
        let (action, node, visible) = self.buttons.get(button).ok()?;
        (visible.get() && !node.is_empty()).then_some(action)
    }

    fn focused(&self) -> Option<Entity> {
        let (root, _) = self.group()?;
        let focused = self.focus.get().filter(|&button| self.shown_action(button).is_some())?;
        self.children.iter_descendants(root).find(|&button| button == focused)
    }

    fn give(&mut self, entity: Entity, group: TabGroup) {
        self.focus.set(entity, FocusCause::Navigated);
        self.commands.trigger(ScrollIntoView { entity });
        let action = self.shown_action(entity).cloned();
        *if group.modal { &mut self.last.in_dialog } else { &mut self.last.on_screen } = action;
    }

    fn drop(&mut self) {
        if self.focus.get().is_some_and(|entity| self.buttons.contains(entity)) {
            self.focus.clear();
        }
        *self.last = default();
    }

    /// Bevy's order has the hidden buttons too.
    fn next_shown(&self, from: Option<Entity>, way: NavAction) -> Option<Entity> {
        let (root, group) = self.group()?;
        let next = |from| self.navigation.navigate_internal(from, way, Some((root, &group))).ok();
        let order = std::iter::successors(next(from), |&button| next(Some(button)));
        order.take(self.buttons.count()).find(|&button| self.shown_action(button).is_some())
    }

    fn step(&mut self, way: NavAction, group: TabGroup) {
        let from = self.focused();
        let is_first = from.is_some() && from == self.next_shown(None, NavAction::Next);
        if is_first && way == NavAction::Previous && !group.modal {
            // A page's keyboard must be able to leave the game.
            self.drop();
        } else if let Some(next) = self.next_shown(from, way) {
            self.give(next, group);
        }
    }
}

pub(crate) enum Steered {
    Moved,
    Pressed(Entity),
}

/// `is_bound` says whether the key has an action of its own. With `None`, it is not for the focus.
pub(crate) fn steer_focus(
    In((chord, is_bound)): In<(Chord, bool)>,
    mut focus: ButtonFocus,
) -> Option<Steered> {
    use Direction::*;
    let (_, group) = focus.group()?;
    let way = match chord.key {
        Key::Enter | Key::Space => return focus.focused().map(Steered::Pressed),
        Key::Tab if chord.held.shift => NavAction::Previous,
        Key::Tab => NavAction::Next,
        Key::Arrow(Up | Left) if !is_bound => NavAction::Previous,
        Key::Arrow(Down | Right) if !is_bound => NavAction::Next,
        // The menu's arrows choose a level, and Enter must then play it.
        Key::Arrow(_) | Key::PageUp | Key::PageDown if !group.modal => {
            focus.drop();
            return None;
        }
        _ => return None,
    };
    focus.step(way, group);
    Some(Steered::Moved)
}

pub(crate) fn drop_focus(mut focus: ButtonFocus) {
    focus.drop();
}

fn restore_focus(mut focus: ButtonFocus) {
    let Some((root, group)) = focus.group().filter(|_| focus.focused().is_none()) else {
        return;
    };
    if !group.modal {
        focus.last.in_dialog = None;
    }
    let wanted = if group.modal { &focus.last.in_dialog } else { &focus.last.on_screen };
    let is_it =
        |&button: &Entity| wanted.is_some() && focus.shown_action(button) == wanted.as_ref();
    let found = focus.children.iter_descendants(root).find(is_it);
    match found {
        Some(button) => focus.give(button, group),
        None if focus.focus.get().is_some_and(|old| focus.buttons.contains(old)) => {
            focus.focus.clear()
        }
        None => {}
    }
}

/// How far an area can be scrolled.
pub(crate) fn hidden_height(area: &ComputedNode) -> f32 {
    ((area.content_size().y - area.size().y) * area.inverse_scale_factor()).max(0.0)
}

/// Scrolls whatever words do not fit, in the dialog or else on the screen.
pub(crate) fn turn_page(
    In(pages): In<f32>,
    mut areas: Query<(Entity, &mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
    dialogs: Query<Entity, With<Overlay>>,
    parents: Query<&ChildOf>,
) {
    for (area, mut position, node) in &mut areas {
        if dialogs.iter().all(|dialog| parents.root_ancestor(area) == dialog) {
            let page = 0.8 * node.size().y * node.inverse_scale_factor();
            position.y = (position.y + pages * page).clamp(0.0, hidden_height(node));
        }
    }
}
