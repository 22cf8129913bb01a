//! The folder in which a copy of a solution is built, with the user's own tools.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use tempfile::TempDir;

use super::{
    error::JudgeError,
    process::{self, Allowance},
};
use crate::judge::{
    Exit, Run,
    solution::{
        edit::{EditKind, SourceEdit},
        hints::refused_line,
        prepared::{BuildNotes, PreparedSource},
    },
};

const FOR_BUILDING: Allowance = Allowance { time: Duration::from_secs(300), bytes: u64::MAX };
pub(super) const BINARY: &str = if cfg!(windows) { "solution.exe" } else { "solution" };
pub(super) const DEFINES: [&str; 2] = ["-DONLINE_JUDGE=1", "-DBOJ=1"];

macro_rules! words {
    ($($word:expr),*) => { Vec::from([$(std::ffi::OsString::from($word)),*]) };
}
pub(super) use words;

/// Tools are given names inside the folder, because MinGW cannot write to a path with Hangul in it.
pub(super) struct Workshop {
    pub folder: TempDir,
    /// Absolute, so that no file's name can be taken for an option.
    pub original: PathBuf,
    pub source: PreparedSource,
    pub notes: BuildNotes,
}

impl Workshop {
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn home(&self) -> &Path {
        self.original.parent().unwrap_or(&self.original)
    }

    pub fn write(&self, name: &str, text: &str) -> std::io::Result<()> {
        fs::write(self.path(name), text)
    }

    /// Builds it alone, as the real judge would, and failing that with the files beside it. `build`
    /// is told which, and `may_help` whether those errors are worth the second try.
    pub fn alone_or_at_home<T>(
        &mut self,
        build: impl Fn(&Self, bool) -> Result<T, JudgeError>,
        may_help: impl Fn(&str) -> bool,
    ) -> Result<T, JudgeError> {
        match build(self, false) {
            Err(JudgeError::BuildFailed { output, .. }) if may_help(&output) => {
                let built = build(self, true)?;
                let line = refused_line(&output).unwrap_or(1);
                self.notes.edits.push(SourceEdit { kind: EditKind::LocalSource, line });
                Ok(built)
            }
            outcome => outcome,
        }
    }

    /// Runs the first of `tools` that is installed.
    pub fn run(&self, tools: &[&str], arguments: &[OsString]) -> Result<Run, JudgeError> {
        for tool in tools {
            let mut command = Command::new(tool);
            command.args(arguments).current_dir(self.folder.path());
            if ["gcc", "g++"].contains(tool) {
                // Its words are read for their line and their cause, so they must be in English.
                command
                    .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")))
                    .env("LANGUAGE", "en");
            }
            let finished =
                process::run_while(command, process::input_file("")?, FOR_BUILDING, &|| true);
            match finished.map(|finished| finished.run) {
                Err(JudgeError::MissingTool(_)) => {}
                Ok(run) if run.exit != Exit::Finished => {
                    let tool =
                        Path::new(tool).file_name().unwrap_or_default().display().to_string();
                    return Err(JudgeError::BuildFailed { tool, output: run.stderr });
                }
                run => return run,
            }
        }
        Err(JudgeError::MissingTool(tools[0].to_owned()))
    }
}
