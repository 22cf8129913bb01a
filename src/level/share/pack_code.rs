//! A whole pack as one word. `docs/formats.md` gives the format.

use std::sync::Arc;

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::code::{Reader, bytes_of, packed, push_number, push_text, unpacked, version_and_body};
use crate::{
    level::{
        Fault, Level, LevelError,
        limits::{MAX_ENTRIES, MAX_MEBIBYTES, MAX_SIDE, VERSION},
        pack::Pack,
    },
    words::cropped,
};

const PREFIX: &str = "bsp";
const PACK_VERSION: &str = "1";

/// A pack with its levels in it, and no files. It is stored as its code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct SharedPack {
    pub code: Arc<str>,
    pub pack: Pack,
    pub levels: Vec<Arc<Level>>,
}

impl SharedPack {
    /// It stops reading `levels` once there are too many.
    pub fn new(
        pack: &Pack,
        levels: impl IntoIterator<Item = Result<Level, LevelError>>,
        origin: &str,
    ) -> Result<Self, LevelError> {
        let (mut bytes, mut kept, mut usage) = (Vec::new(), Vec::new(), PackUsage::default());
        for words in [&pack.name, &pack.author, &pack.description] {
            push_text(&mut bytes, words);
        }
        for level in levels {
            let level = level?;
            usage.take(&level).map_err(|fault| LevelError::whole(origin, fault))?;
            push_number(&mut bytes, level.version());
            bytes.extend(bytes_of(&level));
            kept.push(Arc::new(level));
            if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
                return Err(LevelError::whole(origin, Fault::TooManyBytes));
            }
        }
        if kept.is_empty() {
            return Err(LevelError::whole(origin, Fault::NoLevels));
        }
        let code = format!("{PREFIX}{PACK_VERSION}_{}", packed(&bytes)).into();
        Ok(Self { code, pack: Pack { levels: Vec::new(), ..pack.clone() }, levels: kept })
    }

    /// The pack in a text that is just its code, or a link that ends in one. `None` for any other text.
    pub fn in_text(text: &str, origin: &str) -> Option<Result<Self, LevelError>> {
        let code = code_in(text)?;
        Some(Self::decode(&code).map_err(|fault| LevelError::whole(origin, fault)))
    }

    pub(super) fn is_in(text: &str) -> bool {
        code_in(text).is_some()
    }

    /// The end of the site's address that opens it.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub fn fragment(&self) -> String {
        format!("#pack={}", self.code)
    }

    fn decode(code: &str) -> Result<Self, Fault> {
        let (version, body) = version_and_body(PREFIX, code).ok_or(Fault::BrokenCode)?;
        if version != PACK_VERSION {
            return Err(Fault::NewerCode(cropped(version, 20)));
        }
        let bytes = unpacked(body)?;
        let mut reader = Reader(&bytes);
        let pack = Pack {
            name: reader.text("name")?,
            author: reader.text("author")?,
            description: reader.text("description")?,
            levels: Vec::new(),
        };
        let (mut levels, mut usage) = (Vec::new(), PackUsage::default());
        while !reader.0.is_empty() {
            let level = match reader.number()? {
                version @ 1..=VERSION => reader.level(version)?,
                version => return Err(Fault::NewerCode(version.to_string())),
            };
            usage.take(&level)?;
            levels.push(Arc::new(level));
        }
        let is_sound = !levels.is_empty() && !pack.name.trim().is_empty();
        if is_sound { Ok(Self { code: code.into(), pack, levels }) } else { Err(Fault::BrokenCode) }
    }
}

fn code_in(text: &str) -> Option<String> {
    let is_word = |text: &&str| {
        text.contains(PREFIX) && !text.contains(|c: char| c.is_whitespace() || c == '"')
    };
    // Chats and mail escape some of a link's characters.
    let word = percent_decode_str(Some(text.trim()).filter(is_word)?).decode_utf8_lossy();
    let value = match word.rsplit_once('#') {
        Some((_site, fragment)) => fragment.split('&').next()?.split_once('=')?.1,
        None => &word,
    };
    version_and_body(PREFIX, value).map(|_| value.to_owned())
}

/// What a pack's levels have used of its limits.
#[derive(Default)]
struct PackUsage {
    levels: usize,
    cells: usize,
}

impl PackUsage {
    fn take(&mut self, level: &Level) -> Result<(), Fault> {
        self.levels += 1;
        self.cells += level.board.size().area();
        if self.levels > MAX_ENTRIES || self.cells > MAX_SIDE * MAX_SIDE {
            Err(Fault::PackTooLarge)
        } else {
            Ok(())
        }
    }
}

impl From<SharedPack> for String {
    fn from(pack: SharedPack) -> Self {
        pack.code.to_string()
    }
}

impl TryFrom<String> for SharedPack {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        Self::decode(&code).map_err(|_| "not a pack's code")
    }
}
