//! The fastest way to eat everything that can be eaten, or with a prize, to eat that.
//!
//! Eating only ever opens the board, so every order ends with the same fish eaten and a route is
//! an order of the greedy shark's meals. The search may plan a leg across a fish that it counts as
//! eaten later: swimming it eats that fish early, which never makes the rest longer.

mod best;
mod deadline;
mod distances;
mod optimum;
mod prize;
mod proof;
mod report;
mod shorten;
#[cfg_attr(not(feature = "window"), allow(dead_code))]
mod slip;
mod trail;
mod way;

pub(crate) use best::{Route, USUAL_TIME_LIMIT, best_route};
pub(crate) use optimum::{MOST_ORDERS, Optimum, optimum};
pub(crate) use report::{AuthorsReport, authors_report};
#[cfg(feature = "window")]
pub(crate) use slip::{Slip, find_slip};
pub(crate) use trail::Trail;

#[cfg(test)]
mod prize_tests;
#[cfg(test)]
pub(crate) mod tests;
