//! A program together with every process that it starts. Dropping it ends them all.

use std::{
    io,
    process::{Child, Command},
    time::Duration,
};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// In the environment of every process that this judging has started, with the judge's own id.
const MARK: &str = "BABY_SHARK_JUDGE";

pub(super) struct ProcessTree {
    group: Box<dyn ChildWrapper>,
    _guard: Option<Child>,
}

impl ProcessTree {
    pub fn spawn(mut command: Command, limit: Duration) -> io::Result<Self> {
        // Orphans become our children instead of init's, which in a container may never wait for them.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        command.env(MARK, std::process::id().to_string());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let group = command.spawn()?;
        Ok(Self { _guard: guard(group.id(), limit), group })
    }

    /// The program itself. Asking the group whether it has ended would wait for the guard too.
    pub fn leader(&mut self) -> &mut dyn ChildWrapper {
        self.group.inner_mut()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        _ = self.group.start_kill();
        _ = self.leader().start_kill();
        _ = self.group.wait();
    }
}

/// A shell in the program's group that ends the group when we cannot: at once if we are killed,
/// which closes its input, and soon after the time limit if we are suspended.
#[cfg(unix)]
fn guard(group: u32, limit: Duration) -> Option<Child> {
    use std::{os::unix::process::CommandExt, process::Stdio};
    let script = r#"{ sleep "$1" && kill -KILL 0; } & read -r line; kill -KILL 0"#;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script, "sh", &(limit.as_secs() + 2).to_string()]);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    shell.process_group(group.try_into().ok()?).spawn().ok()
}

#[cfg(not(unix))]
fn guard(_: u32, _: Duration) -> Option<Child> {
    None
}

/// Ends the processes that left their group, known by their mark. No tree may be alive.
#[cfg(target_os = "linux")]
pub(super) fn end_strays() {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
    let mark = format!("{MARK}={}", std::process::id());
    let is_marked = |pid: &Pid| {
        let environment = std::fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|entry| entry == mark.as_bytes())
    };
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
    for stray in pids.filter(is_marked).filter(|&stray| kill_process(stray, Signal::KILL).is_ok()) {
        _ = waitpid(Some(stray), WaitOptions::empty());
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn end_strays() {}
