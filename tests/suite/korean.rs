//! The commands in Korean, and the scripts that must not notice.

use std::fs;

use crate::support::{run, run_in};

fn has_hangul(text: &str) -> bool {
    text.contains(|character| ('가'..='힣').contains(&character))
}

#[test]
fn lang_works_anywhere_on_the_line() {
    for line in ["--lang ko best sample-3", "best --lang=ko sample-3", "best sample-3 --lang ko"] {
        let ran = run(&line.split(' ').collect::<Vec<_>>(), "");
        assert!(ran.code == 0 && ran.out.starts_with("14초"), "{ran:?}");
    }
    assert_eq!(run(&["list", "--lang", "fr"], "").code, 2);
}

#[test]
fn help_lists_and_mistakes_in_usage_have_no_english_sentence() {
    let commands = "watch play edit list solve best check convert generate render judge";
    let helps = commands
        .split(' ')
        .flat_map(|command| [format!("{command} -h"), format!("{command} --help")]);
    let mistakes = "--help,list,best,solve --trce,solve --trace --json,convert a --to x,generate --size x,judge a --seed x,solve nothing";
    for line in helps.chain(mistakes.split(',').map(String::from)) {
        let ran = run(&[&["--lang", "ko"], &line.split(' ').collect::<Vec<_>>()[..]].concat(), "");
        for line in [ran.out, ran.err].concat().lines() {
            let is_word =
                |word: &&str| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
            let words = line.split_whitespace().filter(is_word).count();
            assert!(has_hangul(line) || words < 2, "{line}");
        }
    }
}

#[test]
fn json_and_exit_codes_never_change_with_the_language() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), "(rows: [\"S7\"])").unwrap();
    fs::write(folder.path().join("b.ron"), "(rows: [\"S\"], rows: [])").unwrap();
    fs::write(folder.path().join("c.ron"), "(rows: [\"S\"])").unwrap();
    for line in [
        "check . a.ron/x --json",
        "solve sample-4 --json",
        "convert sample-4 --to ron",
        "generate --puzzle easy --seed 1",
    ] {
        let [english, korean] = ["en", "ko"].map(|language| {
            let arguments: Vec<_> = line.split(' ').chain(["--lang", language]).collect();
            let ran = run_in(folder.path(), &arguments, "");
            (ran.code, ran.out)
        });
        assert_eq!(english, korean);
    }
}

#[test]
fn a_caret_stands_under_its_place_after_hangul() {
    let error = run(&["solve", "--lang", "ko"], "(name: \"상어\", rows: [\"S7\"])").err;
    // Each of the two syllables takes two columns.
    assert!(error.contains(&format!("\n  | {}^\n", " ".repeat(24))), "{error}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs `script`, from util-linux"]
fn a_terminal_follows_the_system_and_a_pipe_stays_english() {
    let folder = tempfile::tempdir().unwrap();
    let in_terminal = |redirect: &str| {
        let line = format!("'{}' best sample-3 {redirect}", env!("CARGO_BIN_EXE_baby-shark"));
        let mut script = std::process::Command::new("script");
        script
            .args(["-qec", &line, "/dev/null"])
            .env("LANGUAGE", "ko_KR")
            .env_remove("BABY_SHARK_LANG");
        String::from_utf8(script.env("BABY_SHARK_DATA", folder.path()).output().unwrap().stdout)
            .unwrap()
    };
    assert!(has_hangul(&in_terminal("")) && !has_hangul(&in_terminal("| cat")));
    assert!(!has_hangul(&in_terminal("--lang en")));
    let asked = crate::support::baby_shark(folder.path())
        .arg("list")
        .env("BABY_SHARK_LANG", "ko")
        .output()
        .unwrap();
    assert!(has_hangul(&String::from_utf8(asked.stdout).unwrap()));
}
