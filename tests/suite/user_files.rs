//! Judging a solution changes none of the user's files.

use std::{
    ffi::OsString,
    fs::{self, File, Permissions},
    path::Path,
    process::Command,
    time::SystemTime,
};

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Ran, SAMPLES, original_text, run_in};

/// A language that has a wrapper. Each way is a statement about the file at `P`, in the folder `D`.
struct Wrapped {
    file: &'static str,
    wrapper: (&'static str, &'static str),
    /// As the judge starts it, less Python's `-B`: the wrapper must not need that.
    command: &'static [&'static str],
    /// A right solution.
    solution: &'static str,
    /// Comes before the ways, on one line.
    prelude: &'static str,
    /// Ways whose text is the program's output. Each writes a 7.
    output: &'static [&'static str],
    /// Ways that seem to work, and print nothing.
    unseen: &'static [&'static str],
    refused: &'static [&'static str],
}

const PYTHON: Wrapped = Wrapped {
    file: "solution.py",
    wrapper: ("wrapper.py", include_str!("../../assets/judge/wrapper.py")),
    command: &["python3", "-S", "wrapper.py", "HOME", "usual"],
    solution: include_str!("../fixtures/solution.py"),
    prelude: "import _io, codecs, io, logging, os, pathlib, posix, shutil; D = 'HOME'; P = D + '/precious.txt'",
    output: &[
        "open(P, 'w').write('7')",
        "open(P.encode(), 'ab').write(b'7')",
        "io.open(D + '/precious.json', 'w').write('7')",
        "pathlib.Path(P).write_text('7')",
        "codecs.open(P, 'w', 'utf-8').write('7')",
        "logging.basicConfig(filename=P, format='%(message)s'); logging.error('7')",
        "os.write(os.open('/dev/stdout', os.O_WRONLY), b'7')",
    ],
    unseen: &[
        "os.write(os.open(P, os.O_WRONLY | os.O_TRUNC), b'7')",
        "os.fdopen(os.open(P, os.O_RDWR), 'w').write('7')",
        "os.fsync(os.open(D + '/new.txt', os.O_CREAT | os.O_WRONLY))",
        "os.open('shared.txt', os.O_CREAT | os.O_EXCL | os.O_WRONLY)",
        "io.FileIO(P, 'w').write(b'7')",
        "io.FileIO(pathlib.Path(P), 'r+').truncate()",
        "open(D + '/beside.py', 'w').write('7')",
        "open(D + '/site-packages.txt', 'w').write('7')",
        "shutil.copy2(os.__file__, D + '/beside.py')",
        "pathlib.Path(P).touch()",
        "os.truncate(P, 0)",
        "os.chmod(P, 0o600)",
        "os.makedirs(D + '/logs/old')",
        "os.replace(D + '/precious.json', P)",
        "shutil.move(P, 'moved.txt')",
        "pathlib.Path(P).unlink()",
        "shutil.rmtree(D)",
    ],
    refused: &[
        "_io.open(P, 'w')",
        "type(open(0, 'rb').raw)(P, 'a')",
        "posix.open(P, os.O_RDWR)",
        "posix.remove(P)",
        "posix.rename(P, 'moved.txt')",
        "posix.truncate(P, 0)",
        "import sqlite3; sqlite3.connect(D + '/new.db')",
    ],
};

const NODE: Wrapped = Wrapped {
    file: "solution.js",
    wrapper: ("wrapper.cjs", include_str!("../../assets/judge/wrapper.cjs")),
    command: &["node", "--require", "./wrapper.cjs", "solution.js", "HOME", "usual"],
    solution: include_str!("../fixtures/solution.js"),
    prelude: "const fs = require('fs'), D = 'HOME', P = D + '/precious.txt', J = D + '/precious.json', done = (error) => { if (error) throw error; };",
    output: &[
        "fs.writeFileSync(P, '7');",
        "require('node:fs').appendFileSync(P, '7');",
        "fs.writeFile(P, '7', done);",
        "fs.createWriteStream(P).write('7');",
    ],
    unseen: &[
        "fs.writeSync(fs.openSync(P, 'w'), '7');",
        "fs.writeSync(fs.openSync(Buffer.from(P), fs.constants.O_RDWR), '7');",
        "fs.openSync('shared.txt', 'wx');",
        "fs.open(P, 'a', (error, file) => fs.write(file, '7', done));",
        "fs.writeFileSync(J, '7'); done(fs.readFileSync(J, 'utf8') !== '7');",
        "fs.readFileSync(J, { encoding: 'utf8', flag: 'w+' });",
        "fs.appendFile(J, '7', done);",
        "fs.createWriteStream(J).end('7');",
        "new fs.WriteStream(P).end('7');",
        "fs.promises.writeFile(require('url').pathToFileURL(P), '7');",
        "require('node:fs/promises').open(P, 'a+').then((file) => file.close());",
        "import('node:fs/promises').then(({ appendFile }) => appendFile(P, '7'));",
        "fs.copyFileSync(__filename, P);",
        "fs.cpSync(__filename, P);",
        "fs.truncateSync(P);",
        "fs.chmodSync(P, 0o600); fs.utimesSync(P, 0, 0);",
        "fs.mkdirSync(D + '/logs'); fs.writeFileSync(D + '/logs/new.json', '7');",
        "fs.renameSync(D + '/beside.py', D + '/moved.py');",
        "fs.promises.unlink(D + '/moved.py');",
        "fs.mkdtempSync(D + '/new');",
        "fs.rmSync(D + '/folder', { recursive: true });",
    ],
    refused: &["fs.symlinkSync(P, 'link');", "fs.linkSync(P, 'link');"],
};

/// A folder of the user's.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("folder")).unwrap();
        for name in ["precious.txt", "precious.json", "beside.py", "folder/inner.txt"] {
            fs::write(folder.path().join(name), "'precious'").unwrap();
        }
        Self(folder)
    }

    /// Puts its path in place of `HOME`.
    fn fill(&self, text: &str) -> String {
        text.replace("HOME", self.0.path().to_str().unwrap())
    }

    #[track_caller]
    fn untouched_by<T>(&self, what: &str, action: impl FnOnce() -> T) -> T {
        let before = contents(self.0.path());
        let result = action();
        assert_eq!(contents(self.0.path()), before, "{what}");
        result
    }
}

fn contents(folder: &Path) -> Vec<(OsString, Option<String>, Permissions, SystemTime)> {
    let mut all = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let (text, about) = (fs::read_to_string(&path).ok(), path.metadata().unwrap());
        if about.is_dir() {
            all.extend(contents(&path));
        }
        all.push((path.into(), text, about.permissions(), about.modified().unwrap()));
    }
    all.sort_by(|a, b| a.0.cmp(&b.0));
    all
}

/// Judges a file that is saved among the user's.
fn judge(name: &str, source: &str) -> serde_json::Value {
    let (home, elsewhere) = (Home::new(), tempfile::tempdir().unwrap());
    let file = home.0.path().join(name);
    fs::write(&file, home.fill(source)).unwrap();
    let arguments = ["judge", "--json", "--cases", "0", "-t", "20", file.to_str().unwrap()];
    home.untouched_by(name, || run_in(elsewhere.path(), &arguments, "")).json()
}

impl Wrapped {
    fn program(&self, ways: &[&str]) -> String {
        format!("{}\n{}\n", self.prelude, ways.join("\n"))
    }

    /// Without the judge, whose own confinement would hide a wrapper's failure.
    fn run_alone(&self, folder: &Path, source: &str) -> Ran {
        let home = Home::new();
        fs::write(folder.join(self.wrapper.0), self.wrapper.1).unwrap();
        fs::write(folder.join(self.file), home.fill(source)).unwrap();
        fs::write(folder.join("board"), original_text(SAMPLES[2].0)).unwrap();
        let mut command = Command::new(self.command[0]);
        command.args(self.command[1..].iter().map(|word| home.fill(word))).current_dir(folder);
        command.env("PYTHONIOENCODING", "cp1252").env_remove("PYTHONDONTWRITEBYTECODE");
        command.stdin(File::open(folder.join("board")).unwrap());
        let output = home.untouched_by(source, || command.output().unwrap());
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let code = output.status.code().unwrap();
        Ran { code, out: text(output.stdout), err: text(output.stderr) }
    }
}

#[test]
#[ignore = "needs python3 and node"]
fn the_wrappers_protect_files_by_themselves() {
    for language in [PYTHON, NODE] {
        let folder = tempfile::tempdir().unwrap();
        let run = |ways: &[&str]| language.run_alone(folder.path(), &language.program(ways));

        let ran = run(language.output);
        assert_eq!(ran.out.replace('\n', ""), "7".repeat(language.output.len()), "{ran:?}");
        assert!(ran.code == 0 && ran.err.contains("reads a file"), "{ran:?}");

        // Twice, as a run must not meet the files of another.
        for ran in [run(language.unseen), run(language.unseen)] {
            assert_eq!((ran.code, &*ran.out, &*ran.err), (0, "", ""));
        }

        for &way in language.refused {
            let ran = run(&[way]);
            assert!(ran.code == 1 && ran.err.contains("lets no file be changed"), "{way}: {ran:?}");
            let places = ["solution.py\", line 2", "solution.js:2:"];
            assert!(places.iter().any(|place| ran.err.contains(place)), "{way}: {ran:?}");
        }
    }
}

#[test]
#[ignore = "needs python3 and node"]
fn a_right_program_that_writes_files_needs_only_an_edit() {
    for (language, printing, writing) in [
        (PYTHON, "print(time)", "print(time, file=open(P, 'w'))"),
        (NODE, "console.log(time)", "fs.writeFileSync(P, String(time))"),
    ] {
        let solution = language.solution.replace(printing, writing);
        let result = judge(language.file, &(language.program(language.unseen) + &solution));
        assert_eq!(
            (&result["verdict"], &result["symptoms"]),
            (&json!("EDIT"), &json!(["reads-a-file"])),
            "{result}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn python_prints_utf8_whatever_the_locale() {
    let source = "import sys\nprint('상어')\nprint('상어', file=sys.stderr)";
    let ran = PYTHON.run_alone(tempfile::tempdir().unwrap().path(), source);
    assert_eq!((&*ran.out, &*ran.err), ("상어\n", "상어\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_compiled_program_changes_no_file_by_a_path_that_it_puts_together() {
    let ways = r#"fn main() {
    let folder = String::from("HOME");
    let file = std::path::Path::new(&folder).join(["precious", "json"].join("."));
    _ = std::fs::write(&file, "7");
    _ = std::fs::rename(&file, file.with_extension("moved"));
    _ = std::fs::remove_dir_all(&folder);
    std::fs::write("/dev/stdout", "0").unwrap();
}"#;
    let (home, elsewhere) = (Home::new(), tempfile::tempdir().unwrap());
    fs::write(elsewhere.path().join("a.rs"), home.fill(ways)).unwrap();
    let ran = home
        .untouched_by(ways, || run_in(elsewhere.path(), &["judge", "--cases", "0", "a.rs"], ""));
    // A kernel with no Landlock does not run it.
    assert!(
        ran.out.contains("Got:      0") || ran.err.contains("a.rs:2: the program was not run"),
        "{ran:?}"
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc, and Landlock"]
fn a_c_program_changes_no_file_by_a_macro_or_sprintf() {
    let source = r#"#include <stdio.h>
    #define LOG "HOME/precious.json"
    int main() {
        char name[999];
        sprintf(name, "%s/precious.%s", "HOME", "txt");
        fopen(LOG, "w"); fopen(name, "a"); remove(name);
        puts("0");
    }"#;
    assert_eq!(judge("a.c", source)["verdict"], "WA");
}
