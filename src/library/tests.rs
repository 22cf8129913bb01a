//! Folders and packs.

use std::{fs, path::Path};

use tempfile::TempDir;

use super::{chapter::Chapter, pack_file::check_pack, *};

const LEVEL: &str = r#"(rows: ["S1"])"#;

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(folder_of(&path)).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn names(levels: &[Source]) -> Vec<String> {
    levels.iter().map(Source::name).collect()
}

#[test]
fn a_pack_has_its_listed_levels_and_then_the_others_in_natural_order() {
    let pack = r#"Pack(name: "Reefs", levels: ["z.ron", "gone.ron", ".\\deep\\y.ron"])"#;
    let levels = ["10-b.ron", "6-a.ron", "z.ron", "deep/y.ron"].map(|name| (name, LEVEL));
    let folder = folder_with(&[&levels[..], &[("pack.ron", pack)]].concat());
    let [chapter] = &Chapter::all_in(folder.path())[..] else { panic!("not one chapter") };
    assert_eq!(chapter.sound_pack().unwrap().name, "Reefs");
    assert_eq!(names(&chapter.levels), ["z", "y", "6-a", "10-b"]);
    assert_eq!(levels_beside(&folder.path().join("deep/y.ron"), usize::MAX), chapter.levels);
}

#[test]
fn packs_in_a_folder_are_chapters_and_a_level_called_pack_is_a_level() {
    let folder = folder_with(&[
        ("a.ron", LEVEL),
        ("10/pack.ron", r#"(name: "Ten")"#),
        ("10/a.ron", LEVEL),
        ("9/pack.ron", r#"Pack(name: "Nine")"#),
        ("other/pack.ron", LEVEL),
        ("text/pack.ron", "9 1\n0 0"),
    ]);
    let chapters = Chapter::all_in(folder.path());
    let packs: Vec<_> = chapters.iter().filter_map(Chapter::sound_pack).map(|p| &p.name).collect();
    assert_eq!(packs, ["Nine", "Ten"]);
    assert_eq!(names(&chapters[0].levels), ["a", "pack", "pack"]);
    assert_eq!(names(&levels_beside(&folder.path().join("a.ron"), usize::MAX)), ["a"]);
}

#[test]
fn a_broken_pack_names_the_place_and_the_cause() {
    for (text, place, cause) in [
        ("Pack(author: \"Me\")", "1:1", "has no name"),
        ("Pack(nam: \"A\")", "1:6", "did you mean `name`?"),
        ("Pack(name: \"A\" author: \"B\")", "1:15", "comma is missing"),
        ("Pack(name: \"A\", levels: \"a.ron\")", "1:25", "list of file names"),
        ("Pack(name: \"A\", levels: [\"b.ron\"])", "1:26", "no level called `b.ron`"),
        ("Pack(name: \"A\", levels: [\"a.ron\", \"./a.ron\"])", "1:35", "listed twice"),
        ("Pack(name: \"A\", levels: [\"../a.ron\"])", "1:26", "outside"),
        ("Pack(name: \"A\", levels: [\"/a.ron\"])", "1:26", "outside"),
        ("Pack(name: \"A\", levels: [\"C:\\\\a.ron\"])", "1:26", "outside"),
        ("", "1:1", "a pack looks like"),
    ] {
        let folder = folder_with(&[("pack.ron", text), ("a.ron", LEVEL)]);
        let error = check_pack(&folder.path().join("pack.ron"), Path::is_file).unwrap_err();
        let report = error.to_string();
        assert!(
            report.contains(&format!("pack.ron:{place}\n")) && report.contains(cause),
            "{report}"
        );
    }
}

#[cfg(unix)]
#[test]
fn an_entry_may_not_lead_outside_by_a_link() {
    let pack = r#"Pack(name: "A", levels: ["a.ron"])"#;
    let folder = folder_with(&[("pack/pack.ron", pack), ("a.ron", LEVEL)]);
    std::os::unix::fs::symlink("../a.ron", folder.path().join("pack/a.ron")).unwrap();
    let error = check_pack(&folder.path().join("pack/pack.ron"), Path::is_file).unwrap_err();
    assert!(error.to_string().contains("outside"), "{error}");
}
