//! Naming a level's file, and writing over one.

use std::{
    io::{self, Read},
    path::Path,
};

use crate::{
    level::{encode_like, limits::MAX_MEBIBYTES},
    platform::storage,
};

/// Keeps the encoding of the file that is there.
pub(crate) fn replace_text(path: &Path, text: &str) -> io::Result<()> {
    let mut old = Vec::new();
    if !storage::is_special(path) {
        _ = storage::open(path)
            .and_then(|file| file.take(MAX_MEBIBYTES << 20).read_to_end(&mut old));
    }
    storage::replace(path, encode_like(&old, text))
}

/// A name's letters and digits, so that no name can reach outside the folder.
pub(crate) fn file_stem(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(48).collect();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "level".to_owned() } else { words.join("-") }
}
