//! The requests and their replies.

mod editing;
mod forms;
mod gallery;
mod levels;
mod reading;
mod refusals;
mod replies;
mod requests;
pub(super) mod typescript;

use serde_json::Value;

use super::Host;

/// Takes the request's name from its key `ask`.
fn ask(request: Value) -> Result<Value, String> {
    ask_about(request, &[])
}

fn ask_about(request: Value, bytes: &[u8]) -> Result<Value, String> {
    let name = request["ask"].as_str().unwrap();
    let reply = Host::new(Default::default).answer(name, &request.to_string(), bytes);
    Ok(serde_json::from_str(&reply.map_err(|failure| failure.message)?).unwrap())
}
