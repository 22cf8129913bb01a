//! Builds a solution with the user's own toolchain, and makes the command that runs it.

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
    process::{self, Exit},
};

const BUILD_LIMIT: Duration = Duration::from_secs(120);
/// A compiler's first errors are the ones that matter.
const ERROR_LINES: usize = 30;
/// Generous, because runtimes such as Java's count much that they never touch.
pub(super) const MEMORY_KIB: u32 = 2 << 20;

pub(crate) enum Solution {
    File(PathBuf),
    /// A line for the user's shell, run in the present folder.
    Command(String),
}

pub(super) struct Program {
    arguments: Vec<OsString>,
    /// Where it was built, and runs.
    folder: Option<TempDir>,
}

macro_rules! arguments {
    ($($argument:expr),*) => { vec![$(OsString::from($argument)),*] };
}

impl Program {
    pub fn build(solution: &Solution) -> Result<Self, JudgeError> {
        let file = match solution {
            Solution::File(file) => file,
            Solution::Command(line) if cfg!(windows) => {
                return Ok(Self { arguments: arguments!["cmd", "/C", line], folder: None });
            }
            Solution::Command(line) => {
                return Ok(Self { arguments: arguments!["/bin/sh", "-c", line], folder: None });
            }
        };
        let source = fs::read(file).map_err(|error| JudgeError::Unreadable(file.clone(), error))?;
        // Absolute, so that no file's name can be taken for an option.
        let path = std::path::absolute(file)?;
        let folder = tempfile::tempdir()?;
        let binary = folder.path().join(format!("solution{}", std::env::consts::EXE_SUFFIX));
        let build = |tools: &[&str], arguments| build_with(tools, arguments, folder.path());

        let arguments = match file
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
            .as_str()
        {
            "c" => build(&["gcc", "cc", "clang"], arguments!["-O2", "-o", &binary, &path, "-lm"])
                .map(|_| arguments![binary])?,
            "cpp" | "cc" | "cxx" => build(
                &["g++", "c++", "clang++"],
                arguments!["-O2", "-std=gnu++17", "-o", &binary, &path],
            )
            .map(|_| arguments![binary])?,
            "rs" => build(
                &["rustc"],
                arguments!["-O", "--edition=2021", "--crate-name=solution", "-o", &binary, &path],
            )
            .map(|_| arguments![binary])?,
            "py" => {
                // Asking for the interpreter's own path skips a version manager's slow shim on every run.
                let check = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); sys.stdout.buffer.write(sys.executable.encode())";
                arguments![
                    build(&["python3", "python", "py"], arguments!["-c", check, &path])?,
                    "-B",
                    path
                ]
            }
            "js" => {
                // Away from any package.json, which could make it another kind of module.
                fs::write(folder.path().join("solution.js"), source)?;
                build(&["node"], arguments!["--check", "solution.js"])
                    .map(|_| arguments!["node", "solution.js"])?
            }
            "java" => {
                // javac refuses a byte order mark, and comments in an older encoding.
                let source = String::from_utf8_lossy(&source).replace('\u{FEFF}', "");
                let (class, qualified) = java_main_class(&source);
                let copy = format!("{class}.java");
                fs::write(folder.path().join(&copy), source)?;
                build(&["javac"], arguments!["-encoding", "UTF-8", "-d", ".", copy])?;
                arguments![
                    "java",
                    "-Xmx512m",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-cp",
                    ".",
                    qualified
                ]
            }
            _ => return Err(JudgeError::UnknownLanguage(file.clone())),
        };
        Ok(Self { arguments, folder: Some(folder) })
    }

    pub fn command(&self) -> Command {
        // The shell only sets the limits; the program's words reach it as arguments, never as script.
        let limits = format!("ulimit -c 0; ulimit -d {MEMORY_KIB} 2>/dev/null; exec \"$@\"");
        let wrapper =
            if cfg!(unix) { arguments!["/bin/sh", "-c", limits, "sh"] } else { Vec::new() };
        let words = [wrapper, self.arguments.clone()].concat();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

/// Runs the first of `tools` that is installed, and returns what it printed.
fn build_with(
    tools: &[&str],
    arguments: Vec<OsString>,
    folder: &Path,
) -> Result<String, JudgeError> {
    for tool in tools {
        let mut command = Command::new(tool);
        command.args(&arguments).current_dir(folder);
        match process::run(command, "", BUILD_LIMIT) {
            Err(JudgeError::MissingTool(_)) => {}
            Ok(run) if !matches!(run.exit, Exit::Ended(status) if status.success()) => {
                return Err(JudgeError::BuildFailed {
                    tool: (*tool).to_owned(),
                    output: run.stderr.lines().take(ERROR_LINES).collect::<Vec<_>>().join("\n"),
                });
            }
            run => return Ok(run?.stdout),
        }
    }
    Err(JudgeError::MissingTool(tools[0].to_owned()))
}

/// The top-level class that holds `main`, and its name with its package. Java wants the file named after it.
fn java_main_class(source: &str) -> (String, String) {
    let code = source
        .lines()
        .map(|line| line.split("//").next().unwrap_or_default())
        .collect::<Vec<_>>()
        .join("\n");
    let code: String = code
        .split("/*")
        .map(|part| part.split_once("*/").map_or(part, |(_, after)| after))
        .collect();
    let code = code.replace('{', " { ").replace('}', " } ");
    let words: Vec<_> = code
        .split(|c: char| !c.is_alphanumeric() && !"_$.{}".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let (mut depth, mut class, mut package) = (0, "Main", String::new());
    for pair in words.windows(2) {
        match *pair {
            ["{", _] => depth += 1,
            ["}", _] => depth -= 1,
            ["package", name] if depth == 0 => package = format!("{name}."),
            ["class", name] if depth == 0 => class = name,
            ["void", "main"] => break,
            _ => {}
        }
    }
    (class.to_owned(), package + class)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_java_class_is_the_top_level_one_that_holds_main() {
        let source = "package week.one; // class A\n/* class B */ class Fish {} public class Shark { static class Cell {} public static void main(String[] a) {} }";
        assert_eq!(super::java_main_class(source), ("Shark".into(), "week.one.Shark".into()));
    }
}
