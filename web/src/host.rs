//! What the JavaScript side lends to a call: a clock, and an ear for news.

use std::cell::RefCell;
use std::time::Duration;

use turnwise::Limits;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    /// Any object with a method `hear`.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn hear(this: &Listener, json: &str);
}

thread_local! {
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

pub fn set_listener(listener: Option<Listener>) {
    LISTENER.set(listener);
}

/// Tells the listener of the call in progress, if it has one.
pub fn announce(json: &str) {
    LISTENER.with_borrow(|listener| listener.iter().for_each(|listener| listener.hear(json)));
}

/// The time on the host's clock.
pub fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

/// The default limits with this time, on the host's clock.
pub fn limits(time: Option<Duration>) -> Limits {
    let limits = Limits::new().time(time);
    // Tests run natively, where there is no host to ask.
    if cfg!(target_arch = "wasm32") { limits.clock(now) } else { limits }
}
