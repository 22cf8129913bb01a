//! A solution that is ready to run.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use tempfile::TempDir;

use super::{
    confinement,
    error::JudgeError,
    process::{self, Finished, MAX_OUTPUT},
    toolchains::Workshop,
};
use crate::{
    encoding::decode,
    judge::{
        Case,
        boards::aimed,
        solution::source::{self, INPUT_FILE, OUTPUT_FILE, OutsidePath, SourceLanguage},
    },
};

const COMMAND_LIMIT: Duration = Duration::from_secs(2);
/// Generous, because runtimes such as Java's count much that they never touch.
const MEMORY_KIB: u32 = 2 << 20;

pub(crate) enum Solution {
    File(PathBuf),
    /// A line for the user's shell, run in the present folder.
    Command(String),
}

pub(super) struct Program {
    how: Invocation,
    pub usual_limit: Duration,
}

enum Invocation {
    Shell(String),
    Built {
        words: Vec<OsString>,
        folder: TempDir,
        /// Whether each run needs a folder of its own, with the board in a file.
        names_files: bool,
        is_confined: bool,
    },
}

impl Program {
    pub fn build(solution: &Solution) -> Result<Self, JudgeError> {
        let file = match solution {
            Solution::File(file) => file,
            Solution::Command(line) => {
                let how = Invocation::Shell(line.clone());
                return Ok(Self { how, usual_limit: COMMAND_LIMIT });
            }
        };
        let bytes = fs::read(file).map_err(|error| JudgeError::Unreadable(file.clone(), error))?;
        let language =
            SourceLanguage::of_extension(&file.extension().unwrap_or_default().to_string_lossy())
                .ok_or_else(|| JudgeError::UnknownLanguage(file.clone()))?;
        let text = decode(&bytes).text;
        let renamed = source::with_files_renamed(&text).filter(|_| !language.has_wrapper());
        let is_confined = confinement::is_offered();
        let source = renamed.as_ref().unwrap_or(&text);
        if !is_confined
            && !language.has_wrapper()
            && let Some(OutsidePath { line, path }) = source::outside_path(source)
        {
            return Err(JudgeError::OutsidePath { file: file.clone(), line, path });
        }
        let folder = tempfile::tempdir()?;
        let workshop = Workshop {
            folder: folder.path(),
            // Absolute, so that no file's name can be taken for an option.
            original: &std::path::absolute(file)?,
            source,
            is_as_saved: renamed.is_none() && text.as_bytes() == bytes,
        };
        let words = workshop.build(language)?;
        let how = Invocation::Built { words, folder, names_files: renamed.is_some(), is_confined };
        Ok(Self { how, usual_limit: language.usual_limit() })
    }

    pub fn run(
        &self,
        case: &Case,
        limit: Duration,
        is_wanted: &(dyn Fn() -> bool + Sync),
    ) -> Result<Finished, JudgeError> {
        let Invocation::Built { folder, names_files: true, .. } = &self.how else {
            return self.run_in(None, case, limit, is_wanted);
        };
        let own = tempfile::tempdir_in(folder)?;
        fs::write(own.path().join(INPUT_FILE), case.input())?;
        let mut finished = self.run_in(Some(own.path()), case, limit, is_wanted)?;
        let output = own.path().join(OUTPUT_FILE);
        if output.metadata().is_ok_and(|file| file.len() <= MAX_OUTPUT as u64) {
            let written = decode(&fs::read(output)?).into_marked_text();
            // With both, the file is a log.
            if finished.run.stdout.trim().is_empty() {
                finished.run.stdout = written;
            }
        }
        Ok(finished)
    }

    /// Whether it acts differently with only standard input and output, as on the real judge. One
    /// that opens its file under `#ifndef ONLINE_JUDGE` does not.
    pub fn needs_its_files(&self, limit: Duration) -> Result<bool, JudgeError> {
        let (Invocation::Built { names_files: true, .. }, Some(case)) =
            (&self.how, aimed::samples().nth(2))
        else {
            return Ok(false);
        };
        let with = self.run(&case, limit, &|| true)?;
        let limit = limit.min(with.took * 4 + Duration::from_secs(1));
        let without = self.run_in(None, &case, limit, &|| true)?.run;
        Ok((with.run.exit, with.run.stdout) != (without.exit, without.stdout))
    }

    fn run_in(
        &self,
        own_folder: Option<&Path>,
        case: &Case,
        limit: Duration,
        is_wanted: &(dyn Fn() -> bool + Sync),
    ) -> Result<Finished, JudgeError> {
        let run = |command| process::run_while(command, case.input(), limit, is_wanted);
        match &self.how {
            Invocation::Shell(line) => run(shell(line)),
            Invocation::Built { words, folder, is_confined, .. } => {
                let mut command = within_limits(words);
                command
                    .current_dir(own_folder.unwrap_or(folder.path()))
                    .env("TMPDIR", folder.path());
                if *is_confined {
                    confinement::confined(folder.path(), || run(command))?
                } else {
                    run(command)
                }
            }
        }
    }
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    // cmd does not undo the quoting that other programs expect.
    let mut command = Command::new("cmd");
    // It ends with 1 for a command that it cannot find, unless it is asked for the true code.
    command.raw_arg(format!("/S /C \"{line} & call exit %^ERRORLEVEL%\""));
    command
}

#[cfg(not(windows))]
fn shell(line: &str) -> Command {
    within_limits(&["/bin/sh".into(), "-c".into(), line.into()])
}

fn within_limits(words: &[OsString]) -> Command {
    if cfg!(windows) {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        return command;
    }
    // The shell only sets the limits; the program's words reach it as arguments, never as script.
    let limits = format!("ulimit -c 0; ulimit -d {MEMORY_KIB} 2>/dev/null; exec \"$@\"");
    let mut command = Command::new("/bin/sh");
    command.args(["-c", &limits, "sh"]).args(words);
    command
}
