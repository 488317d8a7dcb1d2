//! Turnwise for WebAssembly. A call takes JSON and gives JSON, and none depends on an earlier one.

mod host;
mod package;

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers a request of the app. `bytes` is a file or a picture that goes with it. A failure is thrown
/// as the JSON of a `Failure`.
#[wasm_bindgen]
pub fn app(
    request: &str,
    bytes: &[u8],
    listener: Option<host::Listener>,
) -> Result<String, String> {
    host::set_listener(listener);
    turnwise::service::lend(host::limits, host::announce);
    turnwise::service::answer(request, bytes)
        .map_err(|failure| serde_json::json!(failure).to_string())
}

/// Answers a call of the npm package, on the text of a puzzle and of its moves. Bad input is thrown as
/// its message.
#[wasm_bindgen]
pub fn command(request: &str, puzzle: &str, moves: &str) -> Result<String, String> {
    host::set_listener(None);
    package::answer(request, puzzle, moves).map_err(|failure| failure.message)
}
