//! Looks sentences up in the Fluent catalogue.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::language::Language;

pub(super) const ENGLISH_FILES: [&str; 4] = [
    include_str!("../../assets/text/en/commands.ftl"),
    include_str!("../../assets/text/en/game.ftl"),
    include_str!("../../assets/text/en/judge.ftl"),
    include_str!("../../assets/text/en/levels.ftl"),
];
/// The same four, and then the built-in levels' words, whose English is in their own files.
pub(crate) const KOREAN_FILES: [&str; 5] = [
    include_str!("../../assets/text/ko/commands.ftl"),
    include_str!("../../assets/text/ko/game.ftl"),
    include_str!("../../assets/text/ko/judge.ftl"),
    include_str!("../../assets/text/ko/levels.ftl"),
    include_str!("../../assets/text/ko/built-in.ftl"),
];

static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::new(Language::English, &ENGLISH_FILES));
static KOREAN: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::new(Language::Korean, &KOREAN_FILES));

/// A sentence from the reader's catalogue: `tr!("fish-left", fish = 3)`, or as in `format!`, a
/// variable by its name alone.
///
/// With `in catalogue,` first, it comes from that one. Ids are literals, so that a test can hold
/// the code and the catalogue equal.
macro_rules! tr {
    (in $catalogue:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let words: &$crate::text::Catalogue = $catalogue;
        words.sentence($id, [$(
            (stringify!($name), $crate::text::Argument::value(&$crate::text::tr!(@ $name $($value)?), words))
        ),*])
    }};
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
    ($id:literal $($arguments:tt)*) => {
        $crate::text::tr!(in $crate::text::Catalogue::current(), $id $($arguments)*)
    };
}
pub(crate) use tr;

pub(crate) struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// For people.
    pub fn current() -> &'static Self {
        match Language::current() {
            Language::English => &ENGLISH,
            Language::Korean => &KOREAN,
        }
    }

    /// For `Display` and JSON, which programs read and which never change with the language.
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    fn new(language: Language, files: &[&str]) -> Self {
        let language: unic_langid::LanguageIdentifier = language.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // Terminals and our font would show the marks that it puts around arguments.
        bundle.set_use_isolating(false);
        // For ordinals. It fails only if the function is there already.
        _ = bundle.add_builtins();
        for file in files {
            // A test makes sure that every file parses whole.
            let resource = FluentResource::try_new((*file).to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        Self(bundle)
    }

    /// A message or one of its attributes, if this catalogue has it.
    pub(super) fn phrase(&self, id: &str, attribute: Option<&str>) -> Option<String> {
        let message = self.0.get_message(id)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        Some(self.0.format_pattern(pattern, None, &mut Vec::new()).into_owned())
    }

    pub fn sentence<const N: usize>(
        &self,
        id: &str,
        arguments: [(&str, FluentValue<'static>); N],
    ) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let arguments = FluentArgs::from_iter(arguments);
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}
