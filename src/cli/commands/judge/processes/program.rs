//! A solution that is ready to run.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::{
    confinement,
    error::JudgeError,
    process::{self, Allowance, Finished, MAX_OUTPUT},
    toolchains::StartCommands,
    workshop::Workshop,
};
use crate::{
    encoding::decode,
    judge::{
        Case,
        solution::{
            prepared::{BuildNotes, PreparedSource},
            source::{self, INPUT_FILE, OUTPUT_FILE, OutsidePath, SourceLanguage},
        },
        tester::Manner,
    },
};

const COMMAND_LIMIT: Duration = Duration::from_secs(2);
const MOST_BYTES: u64 = 512 << 20;
/// A JVM keeps its heap to the limit by itself, and needs room for its stack and its own work.
const MOST_JVM_BYTES: u64 = 3 * MOST_BYTES;

pub(crate) enum Solution {
    File(PathBuf),
    /// A line for the user's shell, run in the present folder.
    Command(String),
}

pub(super) enum Program {
    Shell(String),
    Built(Box<BuiltProgram>),
}

pub(super) struct BuiltProgram {
    pub workshop: Workshop,
    pub commands: StartCommands,
    /// The build with the watcher in it, once there is one.
    watched: Option<Vec<OsString>>,
    is_confined: bool,
}

impl Solution {
    /// A command's is that of a file that it names.
    pub fn language(&self) -> Option<SourceLanguage> {
        let of = |file: &Path| SourceLanguage::of_extension(&file.extension()?.to_string_lossy());
        match self {
            Self::File(file) => of(file),
            Self::Command(line) => shlex::split(line)?.iter().find_map(|word| of(word.as_ref())),
        }
    }
}

impl Program {
    pub fn build(solution: &Solution) -> Result<Self, JudgeError> {
        let file = match solution {
            Solution::File(file) => file,
            Solution::Command(line) => return Ok(Self::Shell(line.clone())),
        };
        let bytes = fs::read(file).map_err(|error| JudgeError::Unreadable(file.clone(), error))?;
        let language =
            solution.language().ok_or_else(|| JudgeError::UnknownLanguage(file.clone()))?;
        let source = PreparedSource::new(language, &decode(&bytes).text);
        let is_confined = confinement::is_offered();
        if !is_confined
            && !language.has_wrapper()
            && let Some(OutsidePath { line, path }) = source::outside_path(&source.text)
        {
            return Err(JudgeError::OutsidePath { file: file.clone(), line, path });
        }
        let mut workshop = Workshop {
            folder: tempfile::tempdir()?,
            original: std::path::absolute(file)?,
            notes: BuildNotes { edits: source.edits.clone(), ..BuildNotes::default() },
            source,
        };
        let commands = workshop.build()?;
        Ok(Self::Built(Box::new(BuiltProgram { workshop, commands, watched: None, is_confined })))
    }

    pub fn built(&self) -> Option<&BuiltProgram> {
        match self {
            Self::Shell(_) => None,
            Self::Built(built) => Some(built),
        }
    }

    pub fn usual_limit(&self) -> Duration {
        self.built().map_or(COMMAND_LIMIT, |built| built.workshop.source.language.usual_limit())
    }

    /// Gets ready for [`Manner::Watched`], and returns whether there is a watcher.
    pub fn add_watcher(&mut self) -> Result<bool, JudgeError> {
        let Self::Built(built) = self else { return Ok(false) };
        let language = built.workshop.source.language;
        if matches!(language, SourceLanguage::C | SourceLanguage::Cpp) && built.watched.is_none() {
            built.watched = match built.workshop.watched_c_family() {
                Err(JudgeError::BuildFailed { .. }) => Some(built.commands.once.clone()),
                words => Some(words?),
            };
        }
        Ok(built.watched.is_some() || language == SourceLanguage::Python)
    }

    pub fn run(
        &self,
        case: &Case,
        manner: Manner,
        limit: Duration,
        is_wanted: &(dyn Fn() -> bool + Sync),
    ) -> Result<Finished, JudgeError> {
        match self {
            Self::Shell(line) => {
                let allowance = Allowance { time: limit, bytes: MOST_BYTES };
                process::run_while(
                    shell(line),
                    process::input_file(case.input())?,
                    allowance,
                    is_wanted,
                )
            }
            Self::Built(built) => built.run(case, manner, limit, is_wanted),
        }
    }
}

impl BuiltProgram {
    fn run(
        &self,
        case: &Case,
        manner: Manner,
        limit: Duration,
        is_wanted: &(dyn Fn() -> bool + Sync),
    ) -> Result<Finished, JudgeError> {
        let source = &self.workshop.source;
        let watched = self.watched.as_ref().filter(|_| manner == Manner::Watched);
        let mut command = self.command(watched.unwrap_or(&self.commands.once));
        // A digit for each cell, by which a watcher knows the fish.
        command
            .env("BABY_SHARK_BOARD", case.input().split_whitespace().skip(1).collect::<String>());
        if source.language.has_wrapper() {
            command.arg(manner.name());
        }
        if !source.names_files {
            return self.start(command, case.input(), limit, is_wanted);
        }
        let own = tempfile::tempdir_in(&self.workshop.folder)?;
        command.current_dir(own.path());
        if manner == Manner::Submitted {
            return self.start(command, case.input(), limit, is_wanted);
        }
        fs::write(own.path().join(INPUT_FILE), case.input())?;
        let mut finished = self.start(command, case.input(), limit, is_wanted)?;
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

    pub fn command(&self, words: &[OsString]) -> Command {
        let mut command = within_limits(words);
        command.current_dir(self.workshop.folder.path()).env("TMPDIR", self.workshop.folder.path());
        command
    }

    pub fn start(
        &self,
        command: Command,
        input: &str,
        time: Duration,
        is_wanted: &(dyn Fn() -> bool + Sync),
    ) -> Result<Finished, JudgeError> {
        let bytes = match self.workshop.source.language {
            SourceLanguage::Java | SourceLanguage::Kotlin => MOST_JVM_BYTES,
            _ => MOST_BYTES,
        };
        let input = process::input_file(input)?;
        let run = || process::run_while(command, input, Allowance { time, bytes }, is_wanted);
        if self.is_confined {
            confinement::confined(self.workshop.folder.path(), run)?
        } else {
            run()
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
    // With half of the memory for its stack, endless recursion is a crash and not an MLE.
    // The shell only sets the limits; the program's words reach it as arguments, never as script.
    let limits = r#"ulimit -c 0; { ulimit -S -s 262144 || ulimit -S -s "$(ulimit -H -s)"; } 2>/dev/null; exec "$@""#;
    let mut command = Command::new("/bin/sh");
    command.args(["-c", limits, "sh"]).args(words);
    command
}
