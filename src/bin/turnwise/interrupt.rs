//! Ctrl-C: a search ends with its best answer, and a wait for input ends the program.

use std::io::{self, Read};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::exit::Exit;

static SIGNAL: OnceLock<Arc<AtomicBool>> = OnceLock::new();
static IS_READING: AtomicBool = AtomicBool::new(false);

/// Long enough for a search to stop and write its answer.
const GRACE: Duration = Duration::from_millis(400);

/// The stop signal that Ctrl-C raises. A second Ctrl-C ends the program at once.
pub fn catch() -> Arc<AtomicBool> {
    let install = || {
        let signal = Arc::new(AtomicBool::new(false));
        let raised = signal.clone();
        // Where no handler can be set, Ctrl-C still ends the program.
        _ = ctrlc::set_handler(move || {
            if raised.swap(true, Relaxed) {
                quit();
            }
            std::thread::spawn(|| {
                std::thread::sleep(GRACE);
                while !IS_READING.load(Relaxed) {
                    std::thread::sleep(GRACE / 8);
                }
                quit();
            });
        });
        signal
    };
    SIGNAL.get_or_init(install).clone()
}

fn quit() -> ! {
    std::process::exit(Exit::Interrupted.code().into())
}

pub fn has_come() -> bool {
    SIGNAL.get().is_some_and(|signal| signal.load(Relaxed))
}

/// Input that lets Ctrl-C end the program while it is being waited for.
pub struct Abandonable<R>(pub R);

impl<R: Read> Read for Abandonable<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        IS_READING.store(true, Relaxed);
        let result = self.0.read(buffer);
        IS_READING.store(false, Relaxed);
        result
    }
}
