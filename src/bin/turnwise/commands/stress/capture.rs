//! Reading a program's stream on another thread, so that it never waits for room in its pipe.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Once the program is gone its streams end at once, unless a process that could not be stopped holds them.
const WAIT_FOR_THE_END: Duration = Duration::from_millis(500);

/// What to keep of a stream that has more than so many bytes.
#[derive(Clone, Copy)]
pub enum Keep {
    /// A little more than that, after which the stream is closed.
    Start(usize),
    End(usize),
}

pub struct Capture {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    /// Nothing is sent. It is closed when the reading ends.
    ending: Receiver<()>,
}

fn locked(bytes: &Mutex<VecDeque<u8>>) -> MutexGuard<'_, VecDeque<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Capture {
    pub fn start(stream: Option<impl Read + Send + 'static>, keep: Keep) -> io::Result<Self> {
        let mut stream = stream.ok_or(io::ErrorKind::BrokenPipe)?;
        let (bytes, (sender, ending)) = (Arc::<Mutex<_>>::default(), channel());
        let shared = bytes.clone();
        std::thread::Builder::new().spawn(move || {
            let _sender = sender;
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = stream.read(&mut buffer) {
                let mut bytes = locked(&shared);
                bytes.extend(&buffer[..length]);
                match (keep, bytes.len()) {
                    (Keep::Start(most), held) if held > most => return,
                    (Keep::End(most), held) if held > most => drop(bytes.drain(..held - most)),
                    (Keep::Start(_) | Keep::End(_), _) => {}
                }
            }
        })?;
        Ok(Self { bytes, ending })
    }

    pub fn bytes_so_far(&self) -> usize {
        locked(&self.bytes).len()
    }

    pub fn finish(self) -> Vec<u8> {
        _ = self.ending.recv_timeout(WAIT_FOR_THE_END);
        std::mem::take(&mut *locked(&self.bytes)).into()
    }
}
