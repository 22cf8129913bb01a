//! The docs' examples are true.

use baby_shark::Level;

use crate::support::{Sea, run};

const LEVELS: &str = include_str!("../../docs/levels.md");
const README: &str = include_str!("../../README.md");

/// The code blocks whose opening fence ends in exactly `kind`.
fn blocks<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    let blocks = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let found: Vec<_> =
        blocks.filter(|(fence, _)| fence.trim() == kind).map(|(_, code)| code).collect();
    assert!(!found.is_empty(), "no {kind} blocks");
    found
}

#[test]
fn every_ron_example_takes_its_expected_seconds() {
    for example in [blocks(LEVELS, "ron"), blocks(README, "ron")].concat() {
        let level = Level::parse(example).unwrap();
        assert_eq!(
            level.expected_seconds(),
            Some(Sea::new(level).run_to_end().seconds()),
            "{example}"
        );
    }
}

#[test]
fn every_text_example_is_sample_3() {
    for example in blocks(LEVELS, "text") {
        assert_eq!(run(&["solve"], example).out, "14\n", "{example}");
    }
}

#[test]
fn the_broken_example_gives_the_errors_shown() {
    let errors = run(&["solve"], blocks(LEVELS, "ron broken")[0]).err;
    assert_eq!(
        errors.replace("<stdin>", "reef.ron"),
        blocks(LEVELS, "console")[0].replace('\r', "")
    );
}
