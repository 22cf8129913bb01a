//! A level to open that came as text: a link, a code, or a pasted board.

use bevy::prelude::*;

use super::{
    level::open_level::{Arrival, OpenLevel},
    screen::Screen,
};
use crate::{
    judge::Mistakes,
    level::{
        Fault, Level, LevelError, built_in,
        share::link::{Link, Verb},
    },
    library::{Source, fit_for_window},
    text::judge::bad_mistakes,
    words::cropped,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opening {
    pub source: Source,
    pub screen: Screen,
    pub arrival: Arrival,
    pub mistake: Option<Mistakes>,
}

impl Opening {
    /// A link says which screen it is for. Anything else opens on `screen`.
    pub fn read(
        bytes: &[u8],
        origin: &str,
        name: &str,
        screen: Screen,
    ) -> Result<Self, LevelError> {
        if let Some(link) = str::from_utf8(bytes).ok().and_then(Link::parse) {
            return Self::of_link(&link, origin);
        }
        let level = fit_for_window(Level::from_reader(bytes, origin, name)?, origin)?;
        Ok(Self { source: level.into(), screen, arrival: Arrival::FromStart, mistake: None })
    }

    pub fn of_link(link: &Link, origin: &str) -> Result<Self, LevelError> {
        let source = match built_in::find(&link.level) {
            Some(level) => Source::BuiltIn(level),
            None => fit_for_window(link.load(origin)?, origin)?.into(),
        };
        let screen = match link.verb {
            Verb::Play => Screen::Play,
            Verb::Watch => Screen::Watch,
            Verb::Edit => Screen::Edit,
        };
        let refuse = |fault| LevelError::whole(origin, fault);
        let arrival = match &link.at {
            None => Arrival::FromStart,
            Some(at) => match at.parse() {
                Ok(second @ 0.0..=f64::MAX) => Arrival::PausedAt(second as u64),
                _ => return Err(refuse(Fault::NotASecond(cropped(at, 20)))),
            },
        };
        let mistake = link
            .mistake
            .as_ref()
            .map(|list| list.parse().map_err(|why| refuse(Fault::BadMistakes(bad_mistakes(&why)))));
        Ok(Self { source, screen, arrival, mistake: mistake.transpose()? })
    }

    pub(super) fn open_level(self) -> OpenLevel {
        OpenLevel { arrival: self.arrival, mistake: self.mistake, ..OpenLevel::new(self.source) }
    }
}
