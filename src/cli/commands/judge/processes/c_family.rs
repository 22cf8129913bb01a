//! Builds C and C++ with the original judge's flags.

use std::{ffi::OsString, fs, path::Path};

use super::{
    error::JudgeError,
    workshop::{BINARY, DEFINES, Workshop, words},
};
use crate::judge::{
    Run,
    solution::{
        edit::EditKind,
        hints::{self, Hint},
        source::SourceLanguage,
    },
    watching::instrument::instrumented,
};

/// The commonest first. A global called `size` or `data` needs 14.
const CPP_STANDARDS: [u32; 3] = [17, 14, 20];
/// The original judge's gcc only warns of these, and newer compilers refuse them.
const OLD_C: [&str; 6] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-declaration-missing-parameter-type",
];
const WATCHED_BINARY: &str = if cfg!(windows) { "watched.exe" } else { "watched" };

impl Workshop {
    pub fn c_family(&mut self) -> Result<Vec<OsString>, JudgeError> {
        self.write(&self.named("solution"), &self.source.text)?;
        fs::create_dir_all(self.path("spare/bits"))?;
        self.write("spare/bits/stdc++.h", include_str!("../../../../../assets/judge/stdc++.h"))?;
        let options =
            [words!["-O2", "-o", BINARY, self.named("solution")], self.linking()].concat();
        let (standard, built) = self.alone_or_at_home(
            |workshop, is_at_home| workshop.by_any_standard(is_at_home, &options),
            |output| hints::for_build(output) == Some(Hint::MissingHeader),
        )?;
        self.notes.standard = Some(standard).filter(|&standard| standard != CPP_STANDARDS[0]);
        self.notes.missing_return = hints::missing_return(&built.stderr).filter(|_| self.is_cpp());
        Ok(words![self.path(BINARY)])
    }

    /// A second build, with the watcher in it.
    pub fn watched_c_family(&self) -> Result<Vec<OsString>, JudgeError> {
        let [solution, watcher] = ["watched", "watch"].map(|stem| self.named(stem));
        self.write(&solution, &instrumented(&self.source.text))?;
        self.write(&watcher, include_str!("../../../../../assets/judge/watch.c"))?;
        self.write("watch.h", include_str!("../../../../../assets/judge/watch.h"))?;
        let is_at_home = self.notes.edits.iter().any(|edit| edit.kind == EditKind::LocalSource);
        let options = words!["-w", "-include", "watch.h", "-o", WATCHED_BINARY, solution, watcher];
        self.compile(self.notes.standard.unwrap_or(CPP_STANDARDS[0]), is_at_home, &options)?;
        Ok(words![self.path(WATCHED_BINARY)])
    }

    /// If none builds it, the errors are of the one that it came nearest to.
    fn by_any_standard(
        &self,
        is_at_home: bool,
        options: &[OsString],
    ) -> Result<(u32, Run), JudgeError> {
        let mut refusals = Vec::new();
        for standard in CPP_STANDARDS.into_iter().take(if self.is_cpp() { 3 } else { 1 }) {
            match self.compile(standard, is_at_home, options) {
                Err(JudgeError::BuildFailed { tool, output }) => refusals.push((tool, output)),
                outcome => return outcome.map(|run| (standard, run)),
            }
        }
        let nearest =
            refusals.into_iter().min_by_key(|(_, output)| output.matches("error").count());
        let (tool, output) = nearest.unwrap_or_default();
        // An older gcc remarks on the flags that are meant for a newer one.
        let lines = output.lines().filter(|line| !line.starts_with("cc1: note"));
        Err(JudgeError::BuildFailed { tool, output: lines.collect::<Vec<_>>().join("\n") })
    }

    fn compile(
        &self,
        standard: u32,
        is_at_home: bool,
        options: &[OsString],
    ) -> Result<Run, JudgeError> {
        let mut words = words![DEFINES[0], DEFINES[1]];
        if self.is_cpp() {
            words.extend(words![format!("-std=gnu++{standard}"), "-idirafter", "spare"]);
        } else {
            words.push("-std=gnu11".into());
            words.extend(OLD_C.map(OsString::from));
        }
        if is_at_home {
            words.extend(words!["-iquote", self.home()]);
        }
        self.run(self.compilers(), &[words, options.to_vec(), words!["-lm"]].concat())
    }

    /// Elsewhere than on Linux, the stack's size is set here.
    fn linking(&self) -> Vec<OsString> {
        let library = if self.is_cpp() { "libstdc++.a" } else { "libc.a" };
        let has = |library: &str| {
            let found = self.run(self.compilers(), &words![format!("-print-file-name={library}")]);
            found.is_ok_and(|run| Path::new(run.stdout.trim()).is_absolute())
        };
        match std::env::consts::OS {
            "windows" => words!["-Wl,--stack,0x10000000"],
            "macos" => words!["-Wl,-stack_size,0x10000000"],
            _ if has("libc.a") && has(library) => words!["-static"],
            _ => Vec::new(),
        }
    }

    fn is_cpp(&self) -> bool {
        self.source.language == SourceLanguage::Cpp
    }

    fn compilers(&self) -> &'static [&'static str] {
        if self.is_cpp() { &["g++", "c++", "clang++"] } else { &["gcc", "cc", "clang"] }
    }

    fn named(&self, stem: &str) -> String {
        format!("{stem}.{}", if self.is_cpp() { "cpp" } else { "c" })
    }
}
