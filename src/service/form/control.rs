//! One setting, as a field, a switch or a choice.

use serde::Serialize;

use crate::service::edit::Setting;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Control {
    label: String,
    /// As it is now. An edit sends it back with another value: a flag, a number or text.
    setting: Setting,
    /// The least and the greatest, if it is a number.
    range: Option<(usize, usize)>,
    /// Each with its label, if it is a choice.
    choices: Vec<(Setting, String)>,
    /// Whether it is one of the game's own few.
    is_main: bool,
}

impl Control {
    pub fn new(label: &str, setting: Setting) -> Self {
        Self { label: label.to_owned(), setting, range: None, choices: Vec::new(), is_main: false }
    }

    pub fn number(label: &str, setting: Setting, range: (usize, usize)) -> Self {
        Self { range: Some(range), ..Self::new(label, setting) }
    }

    pub fn choice(label: &str, setting: Setting, choices: Vec<(Setting, String)>) -> Self {
        Self { choices, ..Self::new(label, setting) }
    }

    pub fn main_if(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }
}
