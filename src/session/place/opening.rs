//! The place of a level that came as text: a link, a code, or a pasted board.

use bevy::prelude::*;

use super::{
    model::{Arrival, Place},
    screen::Screen,
};
use crate::{
    level::{
        Fault, Level, LevelError, SharedPack, built_in,
        link::{Link, Verb},
    },
    library::{Source, fit_for_window},
    text::judge::{bad_meals, bad_mistakes},
    words::cropped,
};

impl Place {
    /// A link says which screen it is for. Anything else opens on `screen`.
    pub fn of_text(
        screen: Screen,
        text: &str,
        origin: &str,
        name: &str,
    ) -> Result<Self, LevelError> {
        if let Some(pack) = SharedPack::in_text(text, origin) {
            return Ok(Self::shared(pack?));
        } else if let Some(link) = Link::parse(text) {
            return Self::of_link(&link, origin);
        }
        let level = fit_for_window(Level::from_text(text, origin, name)?, origin)?;
        Ok(Self::of(screen, Source::Memory(level.into(), text.into())))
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
        let meals = link
            .meals
            .as_ref()
            .map(|list| list.parse().map_err(|why| refuse(Fault::BadMistakes(bad_meals(&why)))));
        Ok(Self {
            arrival,
            meals: meals.transpose()?,
            mistake: mistake.transpose()?,
            ..Self::of(screen, source)
        })
    }
}
