//! How much memory a running program holds, with every process that it has started.

use std::{
    io,
    time::{Duration, Instant},
};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// No program fills its allowance sooner, and most have ended by then.
const FIRST_READING: Duration = Duration::from_millis(40);
/// Looking for its children means listing every process, which is slow.
const BETWEEN_CENSUSES: Duration = Duration::from_millis(250);

pub(super) struct Gauge {
    system: System,
    family: Vec<Pid>,
    started: Instant,
    last_census: Instant,
}

impl Gauge {
    pub fn new(process: u32) -> io::Result<Self> {
        let system = System::new().map_err(|error| io::Error::other(error.to_string()))?;
        let now = Instant::now();
        Ok(Self { system, family: vec![Pid::from_u32(process)], started: now, last_census: now })
    }

    /// Resident bytes, which is what the real judge counts.
    pub fn bytes(&mut self) -> u64 {
        if self.started.elapsed() < FIRST_READING {
            return 0;
        }
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        if self.last_census.elapsed() > BETWEEN_CENSUSES {
            self.last_census = Instant::now();
            self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
            self.find_children();
        }
        let family = ProcessesToUpdate::Some(&self.family);
        self.system.refresh_processes_specifics(family, true, nothing.with_memory());
        self.family.iter().filter_map(|&pid| self.system.process(pid)).map(|one| one.memory()).sum()
    }

    fn find_children(&mut self) {
        self.family.truncate(1);
        let mut searched = 0;
        while let Some(&parent) = self.family.get(searched) {
            for (&pid, process) in self.system.processes() {
                if process.parent() == Some(parent) && !self.family.contains(&pid) {
                    self.family.push(pid);
                }
            }
            searched += 1;
        }
    }
}
