//! Putting users' words into messages safely.

/// `text` with every control character replaced, so that it cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let replace = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if is_printable(c) => c,
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(replace).collect()
}

pub(crate) fn is_printable(c: char) -> bool {
    let reorders_text = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    !c.is_control() && !reorders_text && !matches!(c, '\u{FFFE}' | '\u{FFFF}')
}

/// A short, printable stretch of `text` in quotation marks.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 32;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}…\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// `1 row`, `2 rows`.
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a, b and c`. Of a long list, the first few are named and the rest are counted.
pub(crate) fn listed(names: &[String], most_named: usize) -> String {
    match names {
        _ if names.len() > most_named + 1 => {
            format!("{} and {} more", names[..most_named].join(", "), names.len() - most_named)
        }
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// `cubes`, `boxes`, `pulleys`, `lilies`.
pub(crate) fn plural(noun: &str) -> String {
    let ends_in_a_hiss = ["s", "x", "z", "ch", "sh"].iter().any(|end| noun.ends_with(end));
    match noun.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if ends_in_a_hiss => format!("{noun}es"),
        _ => format!("{noun}s"),
    }
}

/// White space, and the invisible characters that come along when text is pasted.
#[inline]
pub(crate) fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}')
}
