//! Imports point one way, as `docs/architecture.md` says.

use std::collections::{BTreeMap, BTreeSet};

/// A module's path from the crate's root.
type Path = Vec<String>;

/// Each may import only from those after it.
const LAYERS: &str = "cli web app screens session theme input view audio text sim judge library picture progress puzzle \
    workarounds platform route level rules steps words encoding";

/// Every path that a use tree such as `a::{b, c::{d, e}}` names.
fn expand(tree: &str) -> Vec<Path> {
    let (mut paths, mut prefixes, mut path) = (Vec::new(), Vec::<Path>::new(), Path::new());
    for piece in format!("{tree},").split_inclusive(['{', '}', ',']) {
        let (words, mark) = piece.split_at(piece.len() - 1);
        let names = words.split(" as ").next().unwrap().split("::").map(str::trim);
        let names: Vec<_> = names.filter(|name| !name.is_empty()).map(String::from).collect();
        path.extend(names.iter().cloned());
        if mark == "{" {
            prefixes.push(path.clone());
            continue;
        }
        if !names.is_empty() {
            paths.push(path);
        }
        if mark == "}" {
            prefixes.pop();
        }
        path = prefixes.last().cloned().unwrap_or_default();
    }
    paths
}

/// What each file's top-level `use` lines name inside the crate. Tests are left out.
fn uses() -> BTreeMap<Path, Vec<Path>> {
    let source = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = BTreeMap::new();
    for entry in walkdir::WalkDir::new(&source) {
        let file = entry.unwrap().into_path();
        let stem = file.strip_prefix(&source).unwrap().with_extension("");
        let mut module: Path = stem.iter().map(|part| part.to_str().unwrap().to_owned()).collect();
        module.retain(|part| part != "mod");
        let is_left_out = |part: &String| {
            ["lib", "main", "judge_page", "testing"].contains(&part.as_str())
                || part.ends_with("tests")
        };
        if file.is_dir() || module.iter().any(is_left_out) {
            continue;
        }
        let mut text = std::fs::read_to_string(&file).unwrap();
        for visibility in ["pub ", "pub(crate) ", "pub(super) "] {
            text = text.replace(visibility, "");
        }
        let trees = text.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
        let paths = trees.flat_map(expand).map(|path| match path[0].as_str() {
            "crate" => path[1..].to_vec(),
            "super" => [&module[..module.len() - 1], &path[1..]].concat(),
            _ => [module.clone(), path].concat(),
        });
        files.insert(module.clone(), paths.collect());
    }
    files
}

/// The file that defines an item, through any re-exports.
fn home(files: &BTreeMap<Path, Vec<Path>>, item: &Path) -> Path {
    let length = (1..=item.len()).rfind(|&length| files.contains_key(&item[..length]));
    let module = &item[..length.unwrap_or_else(|| panic!("{item:?} is named by its re-export"))];
    let is_export = |path: &&Path| path.last() == item.get(module.len()) && *path != item;
    files[module].iter().find(is_export).map_or(module.to_vec(), |path| home(files, path))
}

fn imports() -> BTreeMap<Path, BTreeSet<Path>> {
    let files = uses();
    let homes = |file: &Path, items: &[Path]| {
        items.iter().map(|item| home(&files, item)).filter(|home| home != file).collect()
    };
    files.iter().map(|(file, items)| (file.clone(), homes(file, items))).collect()
}

#[test]
fn no_layer_imports_from_one_above_it() {
    let depth = |path: &Path| LAYERS.split(' ').position(|layer| layer == path[0]).unwrap();
    for (file, imported) in imports() {
        for other in imported {
            assert!(depth(&file) <= depth(&other), "{file:?} imports {other:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 500);
    // A file that imports none of those left, or that none of them imports, is in no circle.
    loop {
        let is_free = |file: &&Path| {
            left[*file].iter().all(|other| !left.contains_key(other))
                || left.values().all(|imported| !imported.contains(*file))
        };
        let Some(free) = left.keys().find(is_free).cloned() else { break };
        left.remove(&free);
    }
    assert!(left.is_empty(), "{:?}", left.keys());
}

#[test]
fn no_two_types_have_one_name() {
    let source = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let definition =
        regex_lite::Regex::new(r"(?m)^(?:pub\S* )?(?:struct|enum|trait) (\w+)").unwrap();
    let mut homes = BTreeMap::new();
    for entry in walkdir::WalkDir::new(source) {
        let file = entry.unwrap().into_path();
        // The two platforms have the same items on purpose.
        if file.is_dir() || file.parent().unwrap().ends_with("platform/browser") {
            continue;
        }
        for found in definition.captures_iter(&std::fs::read_to_string(&file).unwrap()) {
            assert_eq!(
                homes.insert(found[1].to_owned(), file.clone()),
                None,
                "{} in {file:?}",
                &found[1]
            );
        }
    }
}
