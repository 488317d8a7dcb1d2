//! One offline page that plays a solution.

use std::io::{self, Write};

use super::markup::escaped;
use super::notes::Notes;
use super::scene::Scene;
use super::svg;
use crate::puzzle::{Answer, Puzzle};

/// The page, with a `{name}` wherever something is filled in, and no other braces.
const TEMPLATE: &str = include_str!("page.html");

const STYLES: [&str; 4] = [
    svg::STYLE,
    include_str!("../player/theme.css"),
    include_str!("../player/player.css"),
    include_str!("page.css"),
];

/// Each after those that it imports. They are joined into one module, so no two may use one name.
const MODULES: [&str; 15] = [
    include_str!("../player/dom.js"),
    include_str!("../player/scene.js"),
    include_str!("../player/tiles.js"),
    include_str!("../player/rulers.js"),
    include_str!("../player/gestures.js"),
    include_str!("../player/beyond.js"),
    include_str!("../player/keypad.js"),
    include_str!("../player/clock.js"),
    include_str!("../player/board-view.js"),
    include_str!("../player/goal-switch.js"),
    include_str!("../player/playback.js"),
    include_str!("../player/step-list.js"),
    include_str!("../player/controls.js"),
    include_str!("../player/player.js"),
    include_str!("page.js"),
];

impl Puzzle {
    /// Writes an HTML page, needing no other file, that shows `answer` and plays its moves. The look may
    /// change. It makes many small writes, so `output` should be buffered. To stop it, let a write or a
    /// flush fail: it flushes now and then while it replays moves that take long and add little to the page.
    ///
    /// A move that is not legal here gives an error that wraps its [`IllegalMove`](crate::IllegalMove).
    pub fn write_html(&self, answer: &Answer, mut output: impl Write) -> io::Result<()> {
        Page { puzzle: self, answer }.write(&mut output)
    }
}

struct Page<'a> {
    puzzle: &'a Puzzle,
    answer: &'a Answer,
}

impl Page<'_> {
    fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        for piece in TEMPLATE.split('}') {
            let (text, name) = piece.split_once('{').unwrap_or((piece, ""));
            output.write_all(text.as_bytes())?;
            self.fill(name, output)?;
        }
        Ok(())
    }

    fn fill(&self, name: &str, output: &mut dyn Write) -> io::Result<()> {
        let Self { puzzle, answer } = *self;
        let mut put = |text: &str| output.write_all(text.as_bytes());
        match name {
            "title" => put(&escaped(puzzle.title().unwrap_or("Turnwise puzzle"))),
            "style" => STYLES.into_iter().try_for_each(put),
            "script" => {
                let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
                lines.filter(|line| !line.starts_with("import ")).try_for_each(put)
            }
            "notes" => {
                let Notes { lead, rest } = Notes::of(puzzle);
                let [lead, rest] = [lead, rest].map(|text| escaped_lines(&text));
                match rest.is_empty() {
                    true => put(&format!("<p class='notes'>{lead}</p>")),
                    false => put(&format!(
                        "<details class='notes'><summary>{lead}</summary>{rest}</details>"
                    )),
                }
            }
            "status" => put(&answer.status().to_string()),
            "proof" => put(if answer.limit().is_none() { "Proven" } else { "Not proven" }),
            "verdict" => put(&escaped(&answer.to_string())),
            "why" => answer.proof().map_or(Ok(()), |proof| {
                let proof = escaped(proof);
                put(&format!(
                    "<details><summary>The proof</summary><p>Proof: {proof}.</p></details>"
                ))
            }),
            "scene" => {
                let scene = Scene::new(puzzle).with_moves(answer.grouped_moves());
                scene.with_wrong_tiles(answer.suspects()).write_json(InScript(output))
            }
            _ => Ok(()),
        }
    }
}

fn escaped_lines(text: &str) -> String {
    text.lines().map(escaped).collect::<Vec<_>>().join("\n")
}

/// Passes on JSON with no `<` in it, so that nothing can end the element that holds it.
struct InScript<'a>(&'a mut dyn Write);

impl Write for InScript<'_> {
    fn write(&mut self, json: &[u8]) -> io::Result<usize> {
        for piece in json.split_inclusive(|&byte| byte == b'<') {
            match piece.strip_suffix(b"<") {
                Some(before) => {
                    self.0.write_all(before)?;
                    self.0.write_all(br"\u003c")?;
                }
                None => self.0.write_all(piece)?,
            }
        }
        Ok(json.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
