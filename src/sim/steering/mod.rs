//! Other ways to move the shark: a player, a fixed route, and jumps in time.

mod jump;
mod player;
mod script;
mod seek;

use bevy::prelude::*;
pub(crate) use player::Order;
pub(crate) use script::Script;
pub(crate) use seek::Seek;

use super::{Simulate, Tick, TickSystems};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((player::plugin, seek::plugin));
    app.add_systems(Tick, script::follow_script.in_set(TickSystems::Choose));
    app.add_systems(Update, script::seek_in_script.before(seek::seek_meal).before(Simulate));
}
