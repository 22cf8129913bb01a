//! Something that the user asks for, by a key or by a button.

use std::{any::Any, sync::Arc};

use bevy::prelude::*;

/// An event that a key or a button triggers. Each screen has its own enum of these, and an observer
/// that carries them out.
///
/// It is a component too, so that a screen can find the button for one.
pub(crate) trait Action:
    for<'a> Event<Trigger<'a>: Default> + Component + Clone + PartialEq
{
}

impl<A: for<'a> Event<Trigger<'a>: Default> + Component + Clone + PartialEq> Action for A {}

/// Comes just before every action, for whatever must give way to one.
#[derive(Event)]
pub(crate) struct Acted;

/// The screen is about to change, so whatever was aimed at it or shown over it must go.
#[derive(Event)]
pub(crate) struct Leaving;

/// An action of any screen, as keymaps and buttons hold them.
#[derive(Component, Clone)]
pub(crate) struct AnyAction {
    pub(super) action: Arc<dyn Erased>,
    /// Whether it repeats while its key is held. Any other action gets a frame to itself, since it
    /// may change what the next key means.
    pub(super) repeats: bool,
}

impl AnyAction {
    pub fn new(action: impl Action) -> Self {
        Self { action: Arc::new(action), repeats: false }
    }

    /// Gives an entity the action as a component of its own type.
    pub fn mark(&self, entity: &mut EntityCommands) {
        self.action.mark(entity);
    }

    pub(super) fn perform(&self, world: &mut World) {
        world.trigger(Acted);
        world.flush();
        self.action.trigger(world);
        world.flush();
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &Self) -> bool {
        self.action.equals(&*other.action)
    }
}

pub(super) trait Erased: Any + Send + Sync {
    fn trigger(&self, world: &mut World);
    fn mark(&self, entity: &mut EntityCommands);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<A: Action> Erased for A {
    fn trigger(&self, world: &mut World) {
        world.trigger(self.clone());
    }

    fn mark(&self, entity: &mut EntityCommands) {
        entity.insert(self.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
