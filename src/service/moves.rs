//! A list with one entry for each move. A few counts can stand for more moves than would fit in
//! memory, or than there is time to write.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::sync::Arc;

use serde::ser::{Serialize, SerializeMap, SerializeSeq, Serializer};

use crate::puzzle::{Answer, Limit};

/// Is told before each move how many bytes the list has so far, and may name a limit to end it.
pub type Watch = Arc<dyn Fn(usize) -> Option<Limit> + Send + Sync>;

/// The keys `moves` and `cut_off` of a reply. The default has neither.
#[derive(Clone, Default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Moves<'a> {
    /// The best solution found, with one entry for each move.
    #[cfg_attr(test, ts(rename = "moves", as = "Option<Vec<String>>", optional))]
    pub answer: Option<Cow<'a, Answer>>,
    /// The limit that left `moves` just a beginning.
    #[cfg_attr(test, ts(rename = "cut_off", as = "Option<Limit>", optional))]
    pub watch: Option<Watch>,
}

impl fmt::Debug for Moves<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.answer.fmt(f)
    }
}

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut keys = serializer.serialize_map(None)?;
        if let Some(answer) = self.answer.as_deref().filter(|answer| answer.length().is_some()) {
            let list = List { answer, watch: self.watch.as_ref(), cut_off: Cell::new(None) };
            keys.serialize_entry("moves", &list)?;
            if let Some(limit) = list.cut_off.get() {
                keys.serialize_entry("cut_off", &limit)?;
            }
        }
        keys.end()
    }
}

struct List<'a> {
    answer: &'a Answer,
    watch: Option<&'a Watch>,
    cut_off: Cell<Option<Limit>>,
}

impl Serialize for List<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        const QUOTES_AND_COMMA: usize = 3;
        let mut list = serializer.serialize_seq(None)?;
        // Moves come in runs, and spelling one costs more than writing it.
        let (mut previous, mut spelling, mut bytes) = (None, String::new(), 0);
        for next in self.answer.moves() {
            if let Some(limit) = self.watch.and_then(|watch| watch(bytes)) {
                self.cut_off.set(Some(limit));
                break;
            }
            if previous.as_ref() != Some(&next) {
                spelling = next.to_string();
                previous = Some(next);
            }
            list.serialize_element(&spelling)?;
            bytes += spelling.len() + QUOTES_AND_COMMA;
        }
        list.end()
    }
}
