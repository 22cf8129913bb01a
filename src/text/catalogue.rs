//! Looks sentences up in the Fluent catalogue.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub(super) const ENGLISH_FILES: [&str; 4] = [
    include_str!("../../assets/text/en/commands.ftl"),
    include_str!("../../assets/text/en/game.ftl"),
    include_str!("../../assets/text/en/judge.ftl"),
    include_str!("../../assets/text/en/levels.ftl"),
];

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en", &ENGLISH_FILES));

/// A sentence from the reader's catalogue: `tr!("fish-left", fish = 3)`.
///
/// With `in catalogue,` first, it comes from that one. Ids are literals, so that a test can hold
/// the code and the catalogue equal.
macro_rules! tr {
    (in $catalogue:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $catalogue.sentence($id, [$((stringify!($name), $crate::text::Argument::value(&$value))),*])
    };
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::tr!(in $crate::text::Catalogue::readers(), $id $(, $name = $value)*)
    };
}
pub(crate) use tr;

pub(crate) struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// For people.
    pub fn readers() -> &'static Self {
        &ENGLISH
    }

    /// For `Display` and JSON, which programs read and which never change with the language.
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    fn new(language: &str, files: &[&str]) -> Self {
        let language: unic_langid::LanguageIdentifier = language.parse().unwrap_or_default();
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
