//! The known mistakes, and telling which of them a program makes.

pub(super) mod diagnose;
pub(super) mod flaw;
pub(super) mod hunt;
pub(super) mod look_alike;
pub(super) mod mistake;
pub(super) mod model;
pub(super) mod parting;
pub(super) mod suspects;
