//! Builds a copy of a solution with the user's own tools.

use std::{ffi::OsString, fs, path::Path, process::Command, time::Duration};

use super::{error::JudgeError, java_class::java_main_class, process};
use crate::judge::{Exit, solution::source::SourceLanguage};

const BUILD_LIMIT: Duration = Duration::from_secs(300);
/// A compiler's first errors are the ones that matter.
const ERROR_LINES: usize = 30;
const BINARY: &str = if cfg!(windows) { "solution.exe" } else { "solution" };
const DEFINES: [&str; 2] = ["-DONLINE_JUDGE=1", "-DBOJ=1"];
/// The commonest first. A global called `size` or `data` needs 14.
const CPP_STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++14", "-std=gnu++20"];

macro_rules! words {
    ($($word:expr),*) => { Vec::from([$(OsString::from($word)),*]) };
}

/// Tools are given names inside the folder, because MinGW cannot write to a path with Hangul in it.
pub(super) struct Workshop<'a> {
    pub folder: &'a Path,
    pub original: &'a Path,
    pub source: &'a str,
    /// Whether `source` is just what the original holds.
    pub is_as_saved: bool,
}

impl Workshop<'_> {
    /// Returns the words of the command that runs it.
    pub fn build(&self, language: SourceLanguage) -> Result<Vec<OsString>, JudgeError> {
        match language {
            SourceLanguage::C => self.c(),
            SourceLanguage::Cpp => self.cpp(),
            SourceLanguage::Java => self.java(),
            SourceLanguage::JavaScript => self.javascript(),
            SourceLanguage::Kotlin => self.kotlin(),
            SourceLanguage::Python => self.python(),
            SourceLanguage::Rust => self.rust(),
        }
    }

    fn c(&self) -> Result<Vec<OsString>, JudgeError> {
        self.write("solution.c", self.source)?;
        let options = [self.c_options(), words!["solution.c", "-lm"]].concat();
        self.run(&["gcc", "cc", "clang"], &options)?;
        Ok(words![self.folder.join(BINARY)])
    }

    fn cpp(&self) -> Result<Vec<OsString>, JudgeError> {
        self.write("solution.cpp", self.source)?;
        fs::create_dir_all(self.folder.join("spare/bits"))?;
        self.write("spare/bits/stdc++.h", include_str!("../../../../../assets/judge/stdc++.h"))?;
        let compile = |standard: &str| {
            let own = words![standard, "-idirafter", "spare", "solution.cpp"];
            self.run(&["g++", "c++", "clang++"], &[self.c_options(), own].concat())
        };
        let [usual, others @ ..] = CPP_STANDARDS;
        let mut outcome = compile(usual);
        for other in others {
            // The usual standard's errors are the ones to show.
            if let Err(JudgeError::BuildFailed { .. }) = outcome
                && let again @ (Ok(_) | Err(JudgeError::Interrupted)) = compile(other)
            {
                outcome = again;
            }
        }
        outcome?;
        Ok(words![self.folder.join(BINARY)])
    }

    fn c_options(&self) -> Vec<OsString> {
        words!["-O2", DEFINES[0], DEFINES[1], "-iquote", self.home(), "-o", BINARY]
    }

    fn rust(&self) -> Result<Vec<OsString>, JudgeError> {
        self.write("solution.rs", self.source)?;
        // The original can have modules beside it.
        let file = if self.is_as_saved { self.original } else { Path::new("solution.rs") };
        let options = words!["-O", "--edition=2021", "--crate-name=solution", "-o", BINARY, file];
        self.run(&["rustc"], &options)?;
        Ok(words![self.folder.join(BINARY)])
    }

    fn python(&self) -> Result<Vec<OsString>, JudgeError> {
        self.write("solution.py", self.source)?;
        self.write("wrapper.py", include_str!("../../../../../assets/judge/wrapper.py"))?;
        // On Windows `python3` is often a stub that only offers the Store. Asking for the
        // interpreter's own path also skips a version manager's slow shim on every run.
        let own_path = words!["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"];
        let mut working =
            ["python3", "python", "py"].into_iter().map(|tool| self.run(&[tool], &own_path));
        let found = working.find(|tried| matches!(tried, Ok(_) | Err(JudgeError::Interrupted)));
        let python = found.ok_or(JudgeError::MissingTool("python3".to_owned()))??;
        self.run(&[&python], &words!["-B", "wrapper.py", "--check"])?;
        Ok(words![python, "-B", "-S", "wrapper.py", self.home()])
    }

    fn javascript(&self) -> Result<Vec<OsString>, JudgeError> {
        // Away from any package.json, which could make it another kind of module.
        self.write("solution.js", self.source)?;
        self.write("wrapper.cjs", include_str!("../../../../../assets/judge/wrapper.cjs"))?;
        self.run(&["node"], &words!["--check", "solution.js"])?;
        Ok(words!["node", "--require", "./wrapper.cjs", "solution.js"])
    }

    fn java(&self) -> Result<Vec<OsString>, JudgeError> {
        let class = java_main_class(self.source);
        let file = format!("{}.java", class.name);
        self.write(&file, self.source)?;
        self.run(&["javac"], &words!["-encoding", "UTF-8", "-d", ".", file])?;
        Ok([jvm(), words!["-cp", self.folder, class.qualified]].concat())
    }

    fn kotlin(&self) -> Result<Vec<OsString>, JudgeError> {
        self.write("Solution.kt", self.source)?;
        let options = words!["Solution.kt", "-nowarn", "-include-runtime", "-d", "solution.jar"];
        self.run(&["kotlinc", "kotlinc.bat"], &options)?;
        Ok([jvm(), words!["-jar", self.folder.join("solution.jar")]].concat())
    }

    fn home(&self) -> &Path {
        self.original.parent().unwrap_or(self.original)
    }

    fn write(&self, name: &str, text: &str) -> std::io::Result<()> {
        fs::write(self.folder.join(name), text)
    }

    /// Runs the first of `tools` that is installed, and returns what it printed.
    fn run(&self, tools: &[&str], arguments: &[OsString]) -> Result<String, JudgeError> {
        for tool in tools {
            let mut command = Command::new(tool);
            command.args(arguments).current_dir(self.folder);
            if ["gcc", "g++"].contains(tool) {
                command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
            }
            match process::run(command, "", BUILD_LIMIT).map(|finished| finished.run) {
                Err(JudgeError::MissingTool(_)) => {}
                Ok(run) if run.exit != Exit::Finished => {
                    return Err(JudgeError::BuildFailed {
                        tool: Path::new(tool).file_name().unwrap_or_default().display().to_string(),
                        output: run.stderr.lines().take(ERROR_LINES).collect::<Vec<_>>().join("\n"),
                    });
                }
                run => return Ok(run?.stdout),
            }
        }
        Err(JudgeError::MissingTool(tools[0].to_owned()))
    }
}

fn jvm() -> Vec<OsString> {
    words!["java", "-Xmx512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", DEFINES[0], DEFINES[1]]
}

impl SourceLanguage {
    pub fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension.to_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "java" => Self::Java,
            "js" => Self::JavaScript,
            "kt" => Self::Kotlin,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }
}
