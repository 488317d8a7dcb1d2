//! Writing a user's text so that it cannot steer a terminal, and reads back as it was.

use std::fmt::Write;

use crate::puzzle::{is_gap, is_printable};

/// Reading a file makes plain spaces of the unusual ones.
pub(super) fn needs_escape(c: char) -> bool {
    !matches!(c, ' ' | '\n') && (!is_printable(c) || is_gap(c))
}

/// TOML or JSON with the escapes that their writers leave out. Such characters can only be in strings.
pub(super) fn with_all_escapes(text: String) -> String {
    if !text.contains(needs_escape) {
        return text;
    }
    let mut escaped = String::new();
    for c in text.chars() {
        if needs_escape(c) {
            // All of them lie below U+10000, and a string takes whatever is written.
            let _ = write!(escaped, "\\u{:04X}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}
