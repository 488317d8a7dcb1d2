//! Ctrl-C and SIGTERM: a search ends with its best answer, and a wait on a stream ends the program.

use std::ffi::c_int;
use std::io::{self, Read, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Arc, OnceLock};
use std::thread::sleep;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::exit::Exit;

const SIGNALS: [(c_int, Exit); 2] = [(SIGINT, Exit::Interrupted), (SIGTERM, Exit::Terminated)];

/// Long enough for a search to stop and write its answer.
const GRACE: Duration = Duration::from_millis(350);

const POLL: Duration = Duration::from_millis(40);

static CAUGHT: OnceLock<Caught> = OnceLock::new();
static READS: Calls = Calls::new();
static WRITES: Calls = Calls::new();

#[derive(Default)]
struct Caught {
    has_come: Arc<AtomicBool>,
    /// The number of the latest signal.
    signal: Arc<AtomicUsize>,
    /// Whether one more signal ends the program at once.
    is_impatient: Arc<AtomicBool>,
}

/// The stop signal that Ctrl-C and SIGTERM raise. Until this is called, they end the program.
pub fn catch() -> Arc<AtomicBool> {
    let mut is_new = false;
    let caught = CAUGHT.get_or_init(|| {
        is_new = true;
        Caught::default()
    });
    if is_new {
        // Where no handler can be set, the signals still end the program.
        _ = caught.install();
    }
    caught.has_come.clone()
}

/// For a command that has to clean up even after Ctrl-\, or when its terminal is closed.
pub fn catch_all() {
    let _has_come = catch();
    #[cfg(unix)]
    for signal in [signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT] {
        _ = flag::register(signal, _has_come.clone());
    }
}

pub fn has_come() -> bool {
    CAUGHT.get().is_some_and(|caught| caught.has_come.load(Relaxed))
}

/// How the program has to end, if a signal has come.
pub fn exit() -> Option<Exit> {
    let latest = CAUGHT.get()?.signal.load(Relaxed);
    SIGNALS.into_iter().find(|&(signal, _)| signal as usize == latest).map(|(_, exit)| exit)
}

impl Caught {
    fn install(&'static self) -> io::Result<()> {
        std::thread::Builder::new().spawn(|| self.end_if_stuck())?;
        for (signal, exit) in SIGNALS {
            flag::register_conditional_shutdown(
                signal,
                exit.code().into(),
                self.is_impatient.clone(),
            )?;
            flag::register_usize(signal, self.signal.clone(), signal as usize)?;
            flag::register(signal, self.has_come.clone())?;
        }
        Ok(())
    }

    /// Waits for a signal, and ends the program if it then hangs on its input or its output.
    fn end_if_stuck(&self) {
        while !self.has_come.load(Relaxed) {
            sleep(POLL);
        }
        // `timeout` sends its one signal twice, to the program and to its group.
        sleep(POLL);
        self.is_impatient.store(true, Relaxed);
        sleep(GRACE - 2 * POLL);
        loop {
            let write = WRITES.in_progress();
            sleep(POLL);
            let is_write_stuck = write.is_some() && write == WRITES.in_progress();
            if is_write_stuck || READS.in_progress().is_some() {
                std::process::exit(exit().unwrap_or(Exit::Interrupted).code().into());
            }
        }
    }
}

/// Counts the beginnings and the ends of calls that come one at a time, so it is odd during a call.
struct Calls(AtomicU64);

impl Calls {
    const fn new() -> Self {
        Self(AtomicU64::new(0))
    }

    fn count<T>(&self, call: impl FnOnce() -> T) -> T {
        self.0.fetch_add(1, Relaxed);
        let result = call();
        self.0.fetch_add(1, Relaxed);
        result
    }

    /// A number that tells the current call from all others.
    fn in_progress(&self) -> Option<u64> {
        Some(self.0.load(Relaxed)).filter(|count| count % 2 == 1)
    }
}

/// A stream that lets a signal end the program while it is being waited for.
pub struct Abandonable<S>(pub S);

impl<R: Read> Read for Abandonable<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        READS.count(|| self.0.read(buffer))
    }
}

impl<W: Write> Write for Abandonable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        WRITES.count(|| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        WRITES.count(|| self.0.flush())
    }
}
