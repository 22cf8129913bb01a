//! The code and the catalogue agree.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;

use super::{
    Language,
    catalogue::{ENGLISH_FILES, KOREAN_FILES},
    tr, translate_chapter, translate_level,
};
use crate::{level::built_in, library::Source, rules::Ending};

/// The names of each message's arguments.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn name_at(text: &str) -> String {
    text.chars().take_while(|&c| c.is_alphanumeric() || "-_".contains(c)).collect()
}

/// A message that mentions another takes that one's arguments too.
fn in_catalogue(files: &[&str]) -> Messages {
    let (mut texts, mut id) = (BTreeMap::new(), String::new());
    for line in files.iter().flat_map(|file| file.lines()) {
        if line.starts_with(char::is_alphabetic) {
            id = name_at(line);
            assert!(texts.insert(id.clone(), line.to_owned()).is_none(), "two of {id}");
        } else if line.starts_with(' ') {
            *texts.get_mut(&id).unwrap() += line;
        }
    }
    let arguments = |text: &String| {
        let mentioned = text.split("{ ").skip(1).filter_map(|rest| texts.get(&name_at(rest)));
        mentioned.chain([text]).flat_map(|text| text.split('$').skip(1).map(name_at)).collect()
    };
    texts.iter().map(|(id, text)| (id.clone(), arguments(text))).collect()
}

/// The id and the argument names of the call that `source` starts inside.
fn call(source: &str) -> (String, BTreeSet<String>) {
    let after_quote = source.split_once('"').unwrap().1;
    let (mut depth, mut names) = (0, BTreeSet::new());
    for (at, mark) in after_quote.char_indices() {
        match mark {
            '(' => depth += 1,
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            ',' if depth == 0 => _ = names.insert(name_at(after_quote[at + 1..].trim_start())),
            _ => {}
        }
    }
    names.remove("");
    (name_at(after_quote), names)
}

#[test]
fn every_sentence_that_is_asked_for_exists_with_those_arguments_and_no_other_does() {
    let catalogue = in_catalogue(&ENGLISH_FILES);
    let mut unused: BTreeSet<_> = catalogue.keys().collect();
    unused.retain(|id| !ENGLISH_FILES.iter().any(|file| file.contains(&format!("{{ {id} }}"))));
    let mut wrong = Vec::new();
    for file in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) {
        let path = file.unwrap().into_path();
        if path.is_dir() || path.ends_with("text/catalogue.rs") || path.ends_with("text/tests.rs") {
            continue;
        }
        let source = std::fs::read_to_string(&path).unwrap().replace("_str!(", "");
        for (id, arguments) in source.split("tr!(").skip(1).map(call) {
            unused.remove(&id);
            if catalogue.get(&id) != Some(&arguments) {
                wrong.push((id, arguments));
            }
        }
    }
    assert!(wrong.is_empty() && unused.is_empty(), "wrong: {wrong:?}\nunused: {unused:?}");
}

#[test]
fn each_catalogue_has_the_others_messages_and_arguments() {
    let (english, korean) = (in_catalogue(&ENGLISH_FILES), in_catalogue(&KOREAN_FILES[..4]));
    let ids: BTreeSet<_> = english.keys().chain(korean.keys()).collect();
    let different: Vec<_> =
        ids.into_iter().filter(|&id| english.get(id) != korean.get(id)).collect();
    assert!(different.is_empty(), "{different:?}");
}

#[test]
fn no_korean_particle_depends_on_an_argument() {
    let particles = ["은", "는", "이", "가", "을", "를", "과", "와", "로", "으로"];
    for line in
        KOREAN_FILES.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#'))
    {
        for after in line.split('}').skip(1).map(|after| after.trim_start_matches(['`', '”', ')']))
        {
            let word = after.split([' ', ',', '.', '(']).next().unwrap();
            assert!(!particles.contains(&word), "{line}");
        }
    }
}

#[test]
fn every_built_in_level_and_chapter_has_its_words_in_korean() {
    let is_korean = |words: &String| words.is_empty() || !words.is_ascii();
    Language::Korean.make_current();
    for chapter in built_in::chapters() {
        let mut pack = chapter.pack.clone();
        translate_chapter(&mut pack);
        assert!(is_korean(&pack.name) && is_korean(&pack.description), "{pack:?}");
        for &entry in &chapter.levels {
            let mut level = entry.load().unwrap();
            translate_level(&mut level, &Source::BuiltIn(entry));
            assert!(
                [&level.name, &level.description, &level.hint].into_iter().all(is_korean),
                "{}",
                entry.name()
            );
        }
    }
}

#[test]
fn every_file_parses_whole() {
    for file in ENGLISH_FILES.into_iter().chain(KOREAN_FILES) {
        assert_eq!(FluentResource::try_new(file.to_owned()).err().map(|(_, errors)| errors), None);
    }
}

#[test]
fn numbers_choose_their_plural_and_are_never_rounded() {
    let ends = |seconds: u64| tr!("trace-end", seconds, ending = Ending::AllEaten);
    assert_eq!(ends(1), "It calls its mother after 1 second: no fish is left.");
    assert!(ends(u64::MAX).contains("18446744073709551615 seconds"));
}

#[test]
fn text_in_an_argument_stays_text() {
    assert_eq!(
        tr!("fix-misspelling", name = "\u{1b}[2J{ $x }"),
        "did you mean `\u{FFFD}[2J{ $x }`?"
    );
}
