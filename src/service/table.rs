//! Every request that a shell can make in JSON, by its name.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::failure::Failure;
use super::host::Host;
use super::request::{Call, Handler, validate_options};
use super::{
    analyze, apply, check, edit, gallery, generate, hint, impasse, levels, play, read, save, scan,
    solve, view,
};

macro_rules! requests {
    (commands { $($command:literal: $run:path,)* } app { $($name:literal: $handler:path,)* }) => {
        impl Host {
            /// Answers the request of this name. `bytes` is a file or a picture that goes with it.
            pub fn answer(&mut self, name: &str, json: &str, bytes: &[u8]) -> Result<String, Failure> {
                let call = Call { host: self, bytes };
                match name {
                    $($command => answer($run, json, call),)*
                    $($name => answer($handler, json, call),)*
                    _ => Err(Failure::new(format!("there is no request {name}"))),
                }
            }
        }

        #[cfg(test)]
        pub(super) fn declare_all(types: &mut super::tests::typescript::Declarations) {
            $(types.request($name, $handler);)*
        }
    };
}

requests! {
    commands {
        "solve": solve::solve,
        "hint": hint::hint,
        "check": check::check,
        "analyze": analyze::analyze,
        "apply": apply::apply,
        "generate": generate::generate,
        "render": save::render,
        "convert": save::convert,
        "validateOptions": validate_options,
    }
    app {
        "solveInWords": solve::solve_in_words,
        "hintInWords": hint::hint_in_words,
        "survey": analyze::survey,
        "gallery": gallery::gallery,
        "read": read::read,
        "decode": read::decode,
        "save": save::save,
        "admit": scan::admit,
        "scan": scan::scan,
        "view": view::show,
        "follow": view::follow,
        "edit": view::change,
        "wiring": edit::try_handle,
        "play": play::play,
        "impasse": impasse::impasse,
        "level": levels::new_level,
    }
}

fn answer<R: DeserializeOwned, T: Serialize>(
    handler: Handler<R, T>,
    json: &str,
    call: Call,
) -> Result<String, Failure> {
    let reply = handler(serde_json::from_str(json)?, call)?;
    Ok(serde_json::to_string(&reply)?)
}
