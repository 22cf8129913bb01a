//! The fastest way to eat everything that can be eaten.
//!
//! Eating only ever opens the board, so every order ends with the same fish eaten and a route is
//! an order of the greedy shark's meals. The search may plan a leg across a fish that it counts as
//! eaten later: swimming it eats that fish early, which never makes the rest longer.

mod best;
mod deadline;
mod distances;
mod proof;
mod sacrifices;
mod shorten;
#[cfg_attr(not(feature = "window"), allow(dead_code))]
mod slip;
mod trail;
mod way;

pub(crate) use best::{Route, USUAL_TIME_LIMIT, best_route};
pub(crate) use sacrifices::{Optimum, optimum};
#[cfg(feature = "window")]
pub(crate) use slip::{Slip, find_slip};
pub(crate) use trail::Trail;

#[cfg(test)]
pub(crate) mod tests;
