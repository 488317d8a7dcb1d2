//! Every request that a shell can make in JSON, by its name.

use super::failure::Failure;
use super::host::Host;
use super::request::{Call, Request};
use super::{analyze, check, edit, files, hint, levels, play, scan, solve, view};

macro_rules! requests {
    ($($name:literal: $request:ty,)*) => {
        impl Host {
            /// Answers the request of this name. `bytes` is a file or a picture that goes with it.
            pub fn answer(&mut self, name: &str, json: &str, bytes: &[u8]) -> Result<String, Failure> {
                let call = Call { host: self, bytes };
                match name {
                    $($name => answer::<$request>(json, call),)*
                    _ => Err(Failure::new(format!("there is no request {name}"))),
                }
            }
        }

        #[cfg(test)]
        pub(super) fn declare_all(types: &mut super::tests::typescript::Declarations) {
            $(types.request::<$request>($name);)*
        }
    };
}

requests! {
    "solve": solve::Solve,
    "hint": hint::Hint,
    "check": check::Check,
    "analyze": analyze::Analyze,
    "solveInWords": solve::SolveInWords,
    "hintInWords": hint::HintInWords,
    "survey": analyze::Survey,
    "gallery": files::ListExamples,
    "read": files::Read,
    "save": files::Save,
    "admit": scan::Admit,
    "scan": scan::Scan,
    "view": view::Show,
    "follow": view::Follow,
    "edit": view::Change,
    "wiring": edit::TryHandle,
    "play": play::Play,
    "isDeadEnd": play::IsDeadEnd,
    "level": levels::NewLevel,
}

fn answer<R: Request>(json: &str, call: Call) -> Result<String, Failure> {
    let request: R = serde_json::from_str(json)?;
    Ok(serde_json::to_string(&request.answer(call)?)?)
}
