//! Runs a program once, within limits, and leaves none of its processes behind.

use std::{
    io::{self, Read, Write},
    process::{Command, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use super::{error::JudgeError, process_tree::ProcessTree};
use crate::{
    encoding::decode,
    judge::{Exit, Run},
};

pub(super) const MAX_OUTPUT: usize = 8 << 20;
const STDERR_KEPT: usize = 1 << 20;
/// How long the output may stay open after the program ends, in the hands of a stray process.
const OUTPUT_GRACE: Duration = Duration::from_millis(200);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl+C fail every run, so that the judge unwinds and cleans up instead of dying.
pub(super) fn catch_interrupts() {
    _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

pub(super) struct Finished {
    /// With only the end of standard error.
    pub run: Run,
    pub took: Duration,
    pub code: Option<i32>,
}

pub(super) fn run(command: Command, input: &str, limit: Duration) -> Result<Finished, JudgeError> {
    run_while(command, input, limit, &|| true)
}

/// A run that is no longer wanted ends as a time-out.
pub(super) fn run_while(
    mut command: Command,
    input: &str,
    limit: Duration,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Finished, JudgeError> {
    let started = Instant::now();
    let name = command.get_program().to_string_lossy().into_owned();
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut tree = ProcessTree::spawn(command, limit).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => JudgeError::MissingTool(name),
        _ => JudgeError::Io(error),
    })?;
    let child = tree.leader();
    let stdout = Drain::new(child.stdout().take(), MAX_OUTPUT + 1);
    let stderr = Drain::new(child.stderr().take(), STDERR_KEPT);
    // A legal board fits in a pipe's buffer, so this cannot block; it fails if the program is gone.
    _ = child.stdin().take().map(|mut stdin| stdin.write_all(input.as_bytes()));

    let mut code = None;
    let exit = loop {
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(JudgeError::Interrupted);
        } else if let Some(status) = child.try_wait()? {
            code = status.code();
            break match code {
                Some(0) => Exit::Finished,
                // Its guard ended it while we were suspended.
                None if started.elapsed() > limit => Exit::TimedOut,
                _ => Exit::Crashed(Some(status.to_string())),
            };
        } else if stdout.bytes().len() > MAX_OUTPUT {
            break Exit::TooMuchOutput;
        } else if started.elapsed() > limit || !is_wanted() {
            break Exit::TimedOut;
        }
        thread::sleep(
            (started.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(10)),
        );
    };
    let took = started.elapsed();
    drop(tree);
    let (stdout, stderr) = (stdout.finish(), stderr.finish());
    let exit = if stdout.len() > MAX_OUTPUT { Exit::TooMuchOutput } else { exit };
    let text = |bytes: Vec<u8>| decode(&bytes).into_marked_text();
    Ok(Finished { run: Run { exit, stdout: text(stdout), stderr: text(stderr) }, took, code })
}

/// Empties a pipe as it fills, so that the program never waits, and keeps the last bytes of it.
struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    closed: std::sync::mpsc::Receiver<()>,
}

impl Drain {
    fn new(pipe: Option<impl Read + Send + 'static>, keep: usize) -> Self {
        let (open, closed) = std::sync::mpsc::channel();
        let drain = Self { kept: Arc::default(), closed };
        let kept = drain.kept.clone();
        thread::spawn(move || {
            let (_open, mut pipe, mut chunk) = (open, pipe, [0; 1 << 16]);
            while let Some(Ok(length @ 1..)) = pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(&chunk[..length]);
                let excess = kept.len().saturating_sub(keep);
                kept.drain(..excess);
            }
        });
        drain
    }

    fn bytes(&self) -> std::sync::MutexGuard<'_, Vec<u8>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn finish(self) -> Vec<u8> {
        _ = self.closed.recv_timeout(OUTPUT_GRACE);
        std::mem::take(&mut self.bytes())
    }
}
