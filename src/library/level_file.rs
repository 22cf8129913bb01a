//! Naming a level's file, and writing over one.

use std::{
    io::{self, Read},
    path::Path,
};

use crate::{encoding::decode, level::limits::MAX_MEBIBYTES, platform::storage};

/// Keeps the encoding and the line ends of the file that is there.
pub(crate) fn replace_text(path: &Path, text: &str) -> io::Result<()> {
    let mut old = Vec::new();
    if !storage::is_special(path) {
        _ = storage::open(path)
            .and_then(|file| file.take(MAX_MEBIBYTES << 20).read_to_end(&mut old));
    }
    let old = decode(&old);
    let ends_lines_with_cr = old.text.contains('\r') && !old.text.contains('\n');
    let text = if ends_lines_with_cr { &text.replace('\n', "\r") } else { text };
    storage::replace(path, old.encode_alike(text))
}

/// A name's letters and digits, so that no name can reach outside the folder.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) fn file_stem(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(48).collect();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "level".to_owned() } else { words.join("-") }
}
