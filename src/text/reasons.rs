//! Why reading or writing failed.

use std::io;

use fluent_bundle::FluentValue;

use super::{argument::Argument, catalogue::tr};
use crate::platform::ReadOnly;

/// The system words its own errors.
impl Argument for io::Error {
    fn value(&self) -> FluentValue<'static> {
        match self.get_ref() {
            Some(cause) if cause.is::<ReadOnly>() => tr!("file-read-only").value(),
            _ => self.to_string().value(),
        }
    }
}
