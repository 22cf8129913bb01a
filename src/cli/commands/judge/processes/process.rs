//! Runs a program once, within limits, and leaves none of its processes behind.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    process::{Command, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use super::{error::JudgeError, gauge::Gauge, process_tree::ProcessTree};
use crate::{
    encoding::decode,
    judge::{Exit, Run, solution::hints::ran_out_of_memory, watching::told::CUT},
};

pub(super) const MAX_OUTPUT: usize = 8 << 20;
/// Of standard error: the first meals are at its start, and the error is at its end.
const KEPT_FIRST: usize = 16 << 20;
const KEPT_LAST: usize = 1 << 16;
/// How long the output may stay open after the program ends, in the hands of a stray process.
const OUTPUT_GRACE: Duration = Duration::from_millis(200);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl+C fail every run, so that the judge unwinds and cleans up instead of dying.
pub(super) fn catch_interrupts() {
    _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

pub(super) struct Finished {
    pub run: Run,
    pub took: Duration,
    pub code: Option<i32>,
}

#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub time: Duration,
    pub bytes: u64,
}

/// A file, not a pipe, as on the real judge: some programs ask for its size.
pub(super) fn input_file(text: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// A run that is no longer wanted ends as a time-out.
pub(super) fn run_while(
    mut command: Command,
    input: File,
    Allowance { time: limit, bytes: most_bytes }: Allowance,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Finished, JudgeError> {
    let started = Instant::now();
    let name = command.get_program().to_string_lossy().into_owned();
    command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut tree = ProcessTree::spawn(command, limit).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => JudgeError::MissingTool(name),
        _ => JudgeError::Io(error),
    })?;
    let child = tree.leader();
    let stdout = Drain::new(child.stdout().take(), MAX_OUTPUT + 1);
    let stderr = Drain::new(child.stderr().take(), KEPT_FIRST);
    let (mut gauge, mut code) = (Gauge::new(child.id())?, None);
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
        } else if stdout.kept().first.len() > MAX_OUTPUT {
            break Exit::TooMuchOutput;
        } else if gauge.bytes() > most_bytes {
            break Exit::TooMuchMemory;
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
    let is_too_much = stdout.len() > MAX_OUTPUT;
    let [stdout, stderr] = [stdout, stderr].map(|bytes| decode(&bytes).into_marked_text());
    let exit = match exit {
        _ if is_too_much => Exit::TooMuchOutput,
        Exit::Crashed(_) if ran_out_of_memory(&stderr) => Exit::TooMuchMemory,
        exit => exit,
    };
    Ok(Finished { run: Run { exit, stdout, stderr }, took, code })
}

#[derive(Default)]
struct Drained {
    first: Vec<u8>,
    last: Vec<u8>,
}

/// Empties a pipe as it fills, so that the program never waits, and keeps both ends of it.
struct Drain {
    kept: Arc<Mutex<Drained>>,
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
                let (first, last) = chunk[..length].split_at(length.min(keep - kept.first.len()));
                kept.first.extend(first);
                kept.last.extend(last);
                let excess = kept.last.len().saturating_sub(KEPT_LAST);
                kept.last.drain(..excess);
            }
        });
        drain
    }

    fn kept(&self) -> std::sync::MutexGuard<'_, Drained> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn finish(self) -> Vec<u8> {
        _ = self.closed.recv_timeout(OUTPUT_GRACE);
        let Drained { first, last } = std::mem::take(&mut *self.kept());
        if last.is_empty() { first } else { [first, CUT.into(), last].concat() }
    }
}
