//! The end of a link to the site: `#watch=LEVEL&at=10&meals=LIST&mistake=NAME`.

use std::fmt;

use percent_encoding::percent_decode_str;

use super::pack_code::SharedPack;
use crate::{
    level::{
        Fault, Level, LevelError,
        built_in::{self, BuiltIn},
        code,
    },
    words::{cropped, similar},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verb {
    Play,
    Watch,
    Edit,
}

impl Verb {
    fn word(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Watch => "watch",
            Self::Edit => "edit",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    pub verb: Verb,
    /// A built-in level's name, or a code.
    pub level: String,
    pub at: Option<String>,
    pub meals: Option<String>,
    pub mistake: Option<String>,
}

impl Link {
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub fn new(verb: Verb, level: String) -> Self {
        Self { verb, level, at: None, meals: None, mistake: None }
    }

    /// Reads a text that is a link and nothing else. Options that it does not know are passed over.
    pub fn parse(text: &str) -> Option<Self> {
        // Chats and mail escape some of its characters.
        let link = percent_decode_str(only_word(text)?).decode_utf8_lossy();
        let (_site, fragment) = link.rsplit_once('#')?;
        let value = |key: &str| {
            let mut pairs = fragment.split('&').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(found, _)| found == key).map(|(_, value)| value.to_owned())
        };
        let mut verbs = [Verb::Play, Verb::Watch, Verb::Edit].into_iter();
        let (verb, level) = verbs.find_map(|verb| Some((verb, value(verb.word())?)))?;
        Some(Self {
            verb,
            level,
            at: value("at"),
            meals: value("meals"),
            mistake: value("mistake"),
        })
    }

    pub fn load(&self, origin: &str) -> Result<Level, LevelError> {
        if code::is_code(&self.level) {
            return code::decode(&self.level).map_err(|fault| LevelError::whole(origin, fault));
        }
        let unknown = || {
            let similar = similar(&self.level, built_in::all().map(BuiltIn::name));
            let name = cropped(&self.level, 40);
            LevelError::whole(origin, Fault::UnknownLevel { name, similar })
        };
        built_in::find(&self.level).ok_or_else(unknown)?.load()
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}={}", self.verb.word(), self.level)?;
        if let Some(second) = &self.at {
            write!(f, "&at={second}")?;
        }
        if let Some(meals) = &self.meals {
            write!(f, "&meals={meals}")?;
        }
        if let Some(mistake) = &self.mistake {
            write!(f, "&mistake={mistake}")?;
        }
        Ok(())
    }
}

/// The level in a text that is just a code or a link. `None` if the text is anything else.
pub(crate) fn linked_level(text: &str, origin: &str) -> Option<Result<Level, LevelError>> {
    let word = only_word(text)?;
    if SharedPack::is_in(word) {
        return Some(Err(LevelError::whole(origin, Fault::IsAPackCode)));
    } else if code::is_code(word) {
        return Some(code::decode(word).map_err(|fault| LevelError::whole(origin, fault)));
    }
    Some(Link::parse(word)?.load(origin))
}

fn only_word(text: &str) -> Option<&str> {
    // RON can be written as one word, with a link in its name.
    Some(text.trim()).filter(|word| !word.contains(|c: char| c.is_whitespace() || c == '"'))
}
