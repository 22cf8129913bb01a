//! A solution's text as it is built here, and what building it showed.

use super::{
    edit::{EditKind, SourceEdit},
    java::{JavaClass, package_of, with_exits_caught},
    source::{SourceLanguage, with_files_renamed},
};

pub(crate) struct PreparedSource {
    pub language: SourceLanguage,
    /// It has the lines of the original.
    pub text: String,
    /// Whether each run needs the board in a file.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub names_files: bool,
    pub edits: Vec<SourceEdit>,
}

impl PreparedSource {
    pub fn new(language: SourceLanguage, source: &str) -> Self {
        let renamed = with_files_renamed(source).filter(|_| !language.has_wrapper());
        let opens = renamed.as_ref().map(|renamed| renamed.line);
        let mut edits =
            Vec::from_iter(opens.map(|line| SourceEdit { kind: EditKind::ReadsAFile, line }));
        let mut text = renamed.map_or(source.to_owned(), |renamed| renamed.text);
        if language == SourceLanguage::Java {
            edits.extend(JavaClass::of(&text).edits());
            text = with_exits_caught(&text);
        } else if let (SourceLanguage::Kotlin, Some((_, line))) = (language, package_of(&text)) {
            edits.push(SourceEdit { kind: EditKind::Package, line });
        }
        Self { language, text, names_files: opens.is_some(), edits }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct BuildNotes {
    /// Those that its text shows. One that may be guarded is only a suspicion.
    pub edits: Vec<SourceEdit>,
    /// The C++ standard that it needs, if that is not 17.
    pub standard: Option<u32>,
    /// Where a C++ function can end without its `return`.
    pub missing_return: Option<u32>,
}
