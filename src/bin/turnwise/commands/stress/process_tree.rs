//! Starting a program so that all that it starts can be stopped with it.
//!
//! On Unix it leads a process group. On Linux, processes that leave the group are caught too: they become our own children
//! when their parents die.

use std::io;
use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{self, Pid, Signal};

/// It is stopped when this is dropped.
pub struct ProcessTree {
    pub root: Child,
    /// Children that we had before, such as the `tee` that a shell has put on our output.
    #[cfg(target_os = "linux")]
    strangers: Vec<Pid>,
}

impl ProcessTree {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        // Where that is refused, there is still the group.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Ok(Self {
            #[cfg(target_os = "linux")]
            strangers: children(),
            root: command.spawn()?,
        })
    }

    /// Each that dies may leave orphans of its own.
    #[cfg(target_os = "linux")]
    fn stop_orphans(&self) {
        while let Some(orphan) =
            children().into_iter().find(|child| !self.strangers.contains(child))
        {
            if process::kill_process(orphan, Signal::KILL).is_err() {
                return;
            }
            _ = process::waitpid(Some(orphan), process::WaitOptions::empty());
        }
    }
}

impl Drop for ProcessTree {
    /// Errors only say that there is nothing left to stop.
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = process::kill_process_group(Pid::from_child(&self.root), Signal::KILL);
        _ = self.root.kill();
        _ = self.root.wait();
        #[cfg(target_os = "linux")]
        self.stop_orphans();
    }
}

#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    let list = std::fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
    list.split_whitespace().filter_map(|number| Pid::from_raw(number.parse().ok()?)).collect()
}
