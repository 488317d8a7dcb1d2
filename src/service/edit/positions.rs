//! How many positions dials have, and what those are called.

use super::tiles::for_each_look;
use crate::{Draft, Look};

/// Names that count up go on counting. Any others are made for their number of positions, and go.
pub fn set_count(draft: &mut Draft, count: u16) {
    if draft.positions == Some(count) {
        return;
    }
    name_if_counted_from_one(draft);
    let first = first_of_run(&draft.symbols);
    draft.symbols = first.map(|first| run(first, count)).unwrap_or_default();
    keep_values_below(draft, count);
}

/// `names` are parted by spaces. With none, the positions stay as many as they are.
pub fn set_names(draft: &mut Draft, names: &str) {
    name_if_counted_from_one(draft);
    draft.symbols = names.split_whitespace().map(String::from).collect();
    if !draft.symbols.is_empty() {
        keep_values_below(draft, draft.symbols.len().try_into().unwrap_or(u16::MAX));
    }
}

pub fn set_stops(draft: &mut Draft, has_stops: bool) {
    if has_stops {
        name_if_counted_from_one(draft);
    }
    draft.has_stops = has_stops;
}

/// Dials that count from 1 show position 0 as their highest number, which would change with the number of
/// positions, and with stops. As names, the numbers stay what they are.
pub fn name_if_counted_from_one(draft: &mut Draft) {
    let Some(count) = draft.positions.filter(|_| draft.counts_from_one) else { return };
    draft.counts_from_one = false;
    draft.symbols = run(1, count);
    for_each_value(draft, |value| (value + count - 1) % count);
}

fn run(first: i32, count: u16) -> Vec<String> {
    (i64::from(first)..).take(count.into()).map(|number| number.to_string()).collect()
}

/// The first name, if the names are numbers that count up by one.
fn first_of_run(names: &[String]) -> Option<i32> {
    let first = names.first()?.parse().ok()?;
    (names == run(first, names.len().try_into().ok()?)).then_some(first)
}

/// A value that is gone becomes the last one left.
fn keep_values_below(draft: &mut Draft, count: u16) {
    draft.positions = Some(count);
    for_each_value(draft, |value| value.min(count.saturating_sub(1)));
}

fn for_each_value(draft: &mut Draft, changed: impl Fn(u16) -> u16) {
    for_each_look(draft, |look| {
        if let Look::Dial(value) = look {
            *value = changed(*value);
        }
    });
}
