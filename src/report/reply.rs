//! The keys of each command's reply, in their order.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::field::Field;
use super::line;
use super::moves::Moves;
use crate::formats::Format;
use crate::puzzle::{Answer, Limit, Move, Puzzle};
use crate::tools::{Analysis, Check, Distances, DistancesError, Hint, Reasoning};

/// The object that a command prints under `--json`, for any serde serializer.
///
/// Its keys stay as they are in later releases, and new ones may appear. A list of moves is
/// serialized one move at a time, and never held.
///
/// ```
/// use turnwise::{Puzzle, Reply, Solver};
///
/// let puzzle: Puzzle = "2x1:24".parse()?;
/// let answer = Solver::new().solve(&puzzle);
/// assert_eq!(
///     serde_json::to_string(&Reply::solve(&answer).case(1))?,
///     r#"{"case":1,"status":"optimal","length":1,"lower_bound":1,"moves":["r1c1"]}"#
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Reply<'a> {
    file: Option<Field<'a>>,
    case: Option<Field<'a>>,
    fields: Vec<(&'static str, Field<'a>)>,
    /// The answer whose moves come last.
    moves: Option<&'a Answer>,
}

impl<'a> Reply<'a> {
    /// The reply of `solve`, to an answer from [`Solver::solve`](crate::Solver::solve).
    pub fn solve(answer: &'a Answer) -> Self {
        Self::empty()
            .with("status", Field::shown(answer.status()))
            .with_any("length", answer.length())
            .with_any("lower_bound", answer.lower_bound())
            .with_any("reason", answer.reason())
            .with_reason_tiles(answer)
            .with_any("limit", answer.limit().map(Field::shown))
            .with_moves(answer)
    }

    /// The reply of `check`.
    pub fn check(check: &'a Check) -> Self {
        Self::empty()
            .with("solved", check.is_complete.then_some(check.solved))
            .with("length", check.length)
            .with("par", check.best.par())
            .with("wrong", check.is_complete.then(|| Field::tiles(&check.wrong)))
            .with("illegal_move", check.illegal_move.as_ref().map(|illegal| illegal.number()))
            .with_limit(check.limit)
    }

    /// Adds a judge's verdict to a reply of `check`.
    pub fn accepted(self, is_accepted: Option<bool>) -> Self {
        self.with("accepted", is_accepted)
    }

    /// The reply of `check` without moves, which looks at the start and does not search.
    pub fn validation(puzzle: &Puzzle) -> Self {
        let wrong = puzzle.start().wrong_tiles();
        Self::empty()
            .with("solved", wrong.is_empty())
            .with("length", 0)
            .with("par", Field::Null)
            .with("wrong", Field::tiles(wrong))
            .with("illegal_move", Field::Null)
            .with_limit(None)
    }

    /// The reply of `hint`.
    pub fn hint(hint: &'a Hint) -> Self {
        Self::empty()
            .with("status", Field::shown(hint.rest.status()))
            .with("next", hint.next_move().map(Field::shown))
            .with("remaining", hint.rest.par())
            .with("first_mistake", hint.mistake.as_ref().map(|mistake| mistake.number))
            .with("astray", hint.astray.as_deref().map(Field::tiles))
            .with("reason", hint.rest.reason())
            .with_reason_tiles(&hint.rest)
            .with_limit(hint.limit)
            .with_moves(&hint.rest)
    }

    /// The reply of `analyze`, with the distances if they were asked for.
    pub fn analyze(
        analysis: &'a Analysis,
        distances: Option<&'a Result<Distances, DistancesError>>,
    ) -> Self {
        let unfinished = distances.and_then(|result| result.as_ref().err());
        let reply = Self::empty()
            .with("solvable", analysis.is_solvable())
            .with("par", analysis.answer.par())
            .with("solutions", analysis.solutions)
            .with("solutions_exact", analysis.solutions_exact)
            .with("ambiguous", Field::tiles(&analysis.ambiguous))
            .with("reasoning", analysis.reasoning.map(Reasoning::name))
            .with("reason", analysis.answer.reason())
            .with_reason_tiles(&analysis.answer)
            .with_limit(analysis.limit.or(unfinished.map(limit_of)));
        let Some(distances) = distances else { return reply };
        let distances = distances.as_ref().ok();
        reply
            .with("distances", distances.map(|all| Field::Numbers(&all.counts)))
            .with("farthest", distances.and_then(|all| document(all.farthest.as_ref()?)))
    }

    /// Adds the traps to a reply of `analyze`.
    pub fn traps(mut self, traps: &'a Result<Vec<Move>, Limit>) -> Self {
        let limit = self.fields.iter_mut().find(|(key, _)| *key == "limit");
        if let (Some((_, unset @ Field::Null)), Err(limit)) = (limit, traps) {
            *unset = Field::shown(limit);
        }
        self.with("traps", traps.as_deref().ok().map(Field::Moves))
    }

    /// The reply of `render`. Only a page has an answer.
    pub fn render(file: &'a str, answer: Option<&Answer>) -> Self {
        Self::empty()
            .file(file)
            .with("status", answer.map(|answer| Field::shown(answer.status())))
            .with("length", answer.and_then(Answer::length))
            .with_limit(answer.and_then(Answer::limit))
    }

    /// The reply of `generate` for one file, and the file of its answers if it has one.
    pub fn generate(file: &'a str, cases: u64, answers: Option<&'a str>) -> Self {
        Self::empty().file(file).with("cases", cases).with("answers", answers)
    }

    /// One entry in the list of `example`.
    pub fn example(name: &'a str, title: Option<&'a str>) -> Self {
        Self::empty().with("name", name).with("title", title)
    }

    /// Names the file that the reply is about.
    pub fn file(self, name: impl Into<Cow<'a, str>>) -> Self {
        Self { file: Some(Field::Text(name.into())), ..self }
    }

    /// Names the case that the reply is about, from 1.
    pub fn case(self, number: u64) -> Self {
        Self { case: Some(number.into()), ..self }
    }

    /// Writes the reply as one line of JSON, with every control character escaped. It makes many
    /// small writes, so `output` should be buffered.
    pub fn write_line(&self, output: impl Write) -> io::Result<()> {
        line::write(self, output)
    }

    /// Like [`write_line`](Self::write_line), but ends the list of moves as soon as `limit_reached`
    /// names a limit. The line is still JSON, and gives that limit under the key `cut_off`.
    pub fn write_line_until(
        &self,
        output: impl Write,
        limit_reached: &dyn Fn() -> Option<Limit>,
    ) -> io::Result<()> {
        line::write(&Until { reply: self, limit_reached }, output)
    }

    fn empty() -> Self {
        const MOST_FIELDS: usize = 10;
        Self { file: None, case: None, fields: Vec::with_capacity(MOST_FIELDS), moves: None }
    }

    fn with(mut self, key: &'static str, value: impl Into<Field<'a>>) -> Self {
        self.fields.push((key, value.into()));
        self
    }

    /// Leaves the key out where `with` would give null.
    fn with_any(self, key: &'static str, value: Option<impl Into<Field<'a>>>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    fn with_limit(self, limit: Option<Limit>) -> Self {
        self.with("limit", limit.map(Field::shown))
    }

    fn with_reason_tiles(self, answer: &'a Answer) -> Self {
        let tiles = answer.reason_tiles();
        self.with_any("tiles", (!tiles.is_empty()).then(|| Field::tiles(tiles)))
    }

    fn with_moves(self, answer: &'a Answer) -> Self {
        Self { moves: answer.length().map(|_| answer), ..self }
    }
}

impl Serialize for Reply<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Until { reply: self, limit_reached: &|| None }.serialize(serializer)
    }
}

/// A reply whose moves end when a limit is reached.
struct Until<'a> {
    reply: &'a Reply<'a>,
    limit_reached: &'a dyn Fn() -> Option<Limit>,
}

impl Serialize for Until<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { reply, limit_reached } = *self;
        let file = reply.file.iter().map(|file| ("file", file));
        let case = reply.case.iter().map(|case| ("case", case));
        let fields = reply.fields.iter().map(|(key, value)| (*key, value));
        let mut map = serializer.serialize_map(None)?;
        for (key, value) in file.chain(case).chain(fields) {
            map.serialize_entry(key, value)?;
        }
        if let Some(answer) = reply.moves {
            let moves = Moves { answer, limit_reached, cut_off: None.into() };
            map.serialize_entry("moves", &moves)?;
            if let Some(limit) = moves.cut_off.get() {
                map.serialize_entry("cut_off", &Field::shown(limit))?;
            }
        }
        map.end()
    }
}

fn limit_of(error: &DistancesError) -> Limit {
    match error {
        DistancesError::Limit(limit) => *limit,
        DistancesError::TooLarge(_) => Limit::Memory,
    }
}

/// A puzzle as the object that its JSON file holds.
fn document(puzzle: &Puzzle) -> Option<Field<'static>> {
    let text = Format::Json.case_text(puzzle).ok()?;
    Some(Field::Document(Box::new(text.parse().ok()?)))
}
