//! How each language is built and started.

use std::{ffi::OsString, path::Path};

use super::{
    error::JudgeError,
    workshop::{BINARY, DEFINES, Workshop, words},
};
use crate::judge::solution::{
    java::{JavaClass, LAUNCHER},
    source::SourceLanguage,
};

const PYTHON_FILES: [(&str, &str); 4] = [
    ("wrapper.py", include_str!("../../../../../assets/judge/wrapper.py")),
    ("afresh.py", include_str!("../../../../../assets/judge/afresh.py")),
    ("watch.py", include_str!("../../../../../assets/judge/watch.py")),
    ("holders.py", include_str!("../../../../../assets/judge/holders.py")),
];

/// The words of the commands that start a built solution.
#[derive(Default)]
pub(super) struct StartCommands {
    pub once: Vec<OsString>,
    /// For many boards in one process, where starting is slow. See `screening.rs`.
    pub screening: Option<Vec<OsString>>,
}

impl From<Vec<OsString>> for StartCommands {
    fn from(once: Vec<OsString>) -> Self {
        Self { once, screening: None }
    }
}

impl Workshop {
    pub fn build(&mut self) -> Result<StartCommands, JudgeError> {
        match self.source.language {
            SourceLanguage::C | SourceLanguage::Cpp => self.c_family().map(Into::into),
            SourceLanguage::Java => self.java(),
            SourceLanguage::JavaScript => self.javascript().map(Into::into),
            SourceLanguage::Kotlin => self.kotlin().map(Into::into),
            SourceLanguage::Python => self.python(),
            SourceLanguage::Rust => self.rust().map(Into::into),
        }
    }

    fn rust(&mut self) -> Result<Vec<OsString>, JudgeError> {
        self.write("solution.rs", &self.source.text)?;
        let build = |workshop: &Self, is_at_home| {
            // Only the original has its modules beside it.
            let file = if is_at_home { &workshop.original } else { Path::new("solution.rs") };
            let options =
                words!["-O", "--edition=2021", "--crate-name=solution", "-o", BINARY, file];
            workshop.run(&["rustc"], &options)
        };
        let is_as_saved = !self.source.names_files;
        self.alone_or_at_home(build, |output| {
            is_as_saved && output.contains("file not found for module")
        })?;
        Ok(words![self.path(BINARY)])
    }

    fn python(&self) -> Result<StartCommands, JudgeError> {
        self.write("solution.py", &self.source.text)?;
        PYTHON_FILES.into_iter().try_for_each(|(name, text)| self.write(name, text))?;
        // On Windows `python3` is often a stub that only offers the Store. Asking for the
        // interpreter's own path also skips a version manager's slow shim on every run.
        let own_path = words!["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"];
        let mut working =
            ["python3", "python", "py"].into_iter().map(|tool| self.run(&[tool], &own_path));
        let found = working.find(|tried| matches!(tried, Ok(_) | Err(JudgeError::Interrupted)));
        let python = found.ok_or(JudgeError::MissingTool("python3".to_owned()))??.stdout;
        self.run(&[&python], &words!["-BES", "wrapper.py", self.home(), "check"])?;
        // With no setting from the environment, such as unbuffered output, that the real judge lacks.
        let start = |script| words![&python, "-BES", script, self.home()];
        Ok(StartCommands { once: start("wrapper.py"), screening: Some(start("afresh.py")) })
    }

    fn javascript(&self) -> Result<Vec<OsString>, JudgeError> {
        // Away from any package.json, which could make it another kind of module.
        self.write("solution.js", &self.source.text)?;
        self.write("wrapper.cjs", include_str!("../../../../../assets/judge/wrapper.cjs"))?;
        self.run(&["node"], &words!["--check", "solution.js"])?;
        Ok(words![
            "node",
            "--stack-size=65536",
            "--require",
            "./wrapper.cjs",
            "solution.js",
            self.home()
        ])
    }

    fn java(&mut self) -> Result<StartCommands, JudgeError> {
        let (class, launcher) = (JavaClass::of(&self.source.text), format!("{LAUNCHER}.java"));
        self.write(&class.file(), &self.source.text)?;
        self.write(&launcher, &class.launcher_source())?;
        let build = |workshop: &Self, is_at_home| {
            let root = workshop.home().ancestors().nth(class.depth()).filter(|_| is_at_home);
            let sources =
                words!["-sourcepath", root.unwrap_or(Path::new("none")), class.file(), &launcher];
            let options = words![
                "-J-XX:TieredStopAtLevel=1",
                "-J-Duser.language=en",
                "-encoding",
                "UTF-8",
                "-d",
                "."
            ];
            workshop.run(&["javac"], &[options, sources].concat())
        };
        self.alone_or_at_home(build, |output| {
            output.contains("cannot find symbol") || output.contains("does not exist")
        })?;
        let start = [jvm(), words!["-cp", self.folder.path()]].concat();
        let screen = words![class.launcher(), "screen", class.qualified(), self.folder.path()];
        Ok(StartCommands {
            once: [start.clone(), words![class.qualified()]].concat(),
            screening: Some([start, screen].concat()),
        })
    }

    fn kotlin(&self) -> Result<Vec<OsString>, JudgeError> {
        self.write("Solution.kt", &self.source.text)?;
        let options = words!["Solution.kt", "-nowarn", "-include-runtime", "-d", "solution.jar"];
        self.run(&["kotlinc", "kotlinc.bat"], &options)?;
        Ok([jvm(), words!["-jar", self.path("solution.jar")]].concat())
    }
}

/// The heap has 512 MB for what lasts, and 48 more for new objects.
fn jvm() -> Vec<OsString> {
    let memory = words!["java", "-Xmx560m", "-Xmn48m", "-Xss512m", "-XX:+UseSerialGC"];
    [memory, words!["-XX:-UsePerfData", DEFINES[0], DEFINES[1]]].concat()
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
