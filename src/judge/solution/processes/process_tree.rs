//! A program together with every process that it starts. Dropping it ends them all.

use std::{
    io,
    process::{Child, Command},
    sync::{Mutex, PoisonError},
    time::Duration,
};

/// How many trees are alive. It is locked while one is being started or ended.
static ALIVE: Mutex<usize> = Mutex::new(0);

pub(super) struct ProcessTree {
    pub leader: Child,
    guard: Option<Child>,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command, limit: Duration) -> io::Result<Self> {
        let mut alive = ALIVE.lock().unwrap_or_else(PoisonError::into_inner);
        #[cfg(target_os = "linux")]
        {
            // Orphans now become our children instead of init's, where `end_strays` finds them.
            _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        }
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let leader = command.spawn()?;
        *alive += 1;
        Ok(Self { guard: guard(&leader, limit), leader })
    }
}

/// A shell in the program's group that ends the group when we cannot: at once if we are killed,
/// which closes its input, and soon after the time limit if we are suspended.
#[cfg(unix)]
fn guard(leader: &Child, limit: Duration) -> Option<Child> {
    use std::{os::unix::process::CommandExt, process::Stdio};
    let script = r#"{ sleep "$1" && kill -KILL 0; } & read -r line; kill -KILL 0"#;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script, "sh", &(limit.as_secs() + 2).to_string()]);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    shell.process_group(leader.id().try_into().ok()?).spawn().ok()
}

#[cfg(not(unix))]
fn guard(_: &Child, _: Duration) -> Option<Child> {
    None
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        }
        #[cfg(windows)]
        if let Ok(None) = self.leader.try_wait() {
            _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &self.leader.id().to_string()])
                .output();
        }
        _ = self.leader.kill();
        _ = self.leader.wait();
        _ = self.guard.as_mut().map(Child::wait);
        #[cfg(target_os = "linux")]
        {
            // The group's orphans are our children now, and would pile up unless they were waited for.
            use rustix::process::{Pid, WaitOptions, waitpgid};
            while waitpgid(Pid::from_child(&self.leader), WaitOptions::empty()).is_ok() {}
        }
        let mut alive = ALIVE.lock().unwrap_or_else(PoisonError::into_inner);
        *alive -= 1;
        #[cfg(target_os = "linux")]
        if *alive == 0 {
            end_strays();
        }
    }
}

/// Ends the processes that left their group. With no tree alive, every child of ours is one.
#[cfg(target_os = "linux")]
fn end_strays() {
    use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, wait, waitpid};
    let is_our_child = |pid: &Pid| {
        let status = std::fs::read(format!("/proc/{pid}/status")).unwrap_or_default();
        String::from_utf8_lossy(&status).contains(&format!("\nPPid:\t{}\n", getpid()))
    };
    // Waiting fails once there are no children left.
    while let Ok(reaped) = wait(WaitOptions::NOHANG) {
        if reaped.is_some() {
            continue;
        }
        let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let pids =
            entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
        let ended: Vec<_> = pids
            .filter(is_our_child)
            .filter(|&stray| kill_process(stray, Signal::KILL).is_ok())
            .collect();
        if ended.is_empty() {
            return;
        }
        for stray in ended {
            _ = waitpid(Some(stray), WaitOptions::empty());
        }
    }
}
