//! Something that the user asks for, by a key or by a button.

use std::{any::Any, sync::Arc};

use bevy::prelude::*;

/// Each screen has its own enum of these, and an observer that carries them out.
///
/// It is a component too, so that a screen can find the button for one.
pub(crate) trait Action:
    for<'a> Event<Trigger<'a>: Default> + Component + Clone + PartialEq
{
    /// Whether it repeats while its key is held. Any other action gets a frame to itself, since it
    /// may change what the next key means.
    fn repeats(&self) -> bool {
        false
    }
}

/// Comes just before every action, for whatever must give way to one.
#[derive(Event)]
pub(crate) struct Acted;

/// An action of any screen, as keymaps and buttons hold them.
#[derive(Component, Clone)]
pub(crate) struct AnyAction(Arc<dyn Erased>);

impl AnyAction {
    pub fn new(action: impl Action) -> Self {
        Self(Arc::new(action))
    }

    pub(super) fn repeats(&self) -> bool {
        self.0.repeats()
    }

    pub(super) fn perform(&self, world: &mut World) {
        world.trigger(Acted);
        world.flush();
        self.0.trigger(world);
        world.flush();
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

trait Erased: Any + Send + Sync {
    fn repeats(&self) -> bool;
    fn trigger(&self, world: &mut World);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<A: Action> Erased for A {
    fn repeats(&self) -> bool {
        Action::repeats(self)
    }

    fn trigger(&self, world: &mut World) {
        world.trigger(self.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
