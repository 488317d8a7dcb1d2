//! Turnwise for WebAssembly: the library's service, with the clock and the ear of JavaScript.

use std::cell::RefCell;
use std::time::Duration;

use turnwise::Limits;
use turnwise::service::Host;
use wasm_bindgen::prelude::wasm_bindgen;

/// Less than the program allows itself, since a phone ends a page that takes much.
const APP_MEMORY: usize = 512 << 20;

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
    /// Of the app's request in progress.
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
    static PACKAGE: RefCell<Host> = RefCell::new(Host::new(now));
}

fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

fn announce(json: &str) {
    LISTENER.with_borrow(|listener| listener.iter().for_each(|listener| listener.hear(json)));
}

/// Answers a request of the app. A failure is thrown as its JSON.
#[wasm_bindgen]
pub fn app(name: &str, request: &str, bytes: &[u8], listener: Listener) -> Result<String, String> {
    LISTENER.set(Some(listener));
    let mut host = Host::new(now).within(Limits::new().memory(APP_MEMORY)).listener(announce);
    host.answer(name, request, bytes).map_err(|failure| failure.to_json())
}

/// Answers a call of the npm package. Bad input is thrown as its message.
#[wasm_bindgen]
pub fn command(name: &str, request: &str) -> Result<String, String> {
    let reply = PACKAGE.with_borrow_mut(|host| host.answer(name, request, &[]));
    reply.map_err(|failure| failure.message)
}
