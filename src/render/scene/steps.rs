//! A solution as data: what each step turns, and the words for it.
//!
//! A step is a move with its count. It is played in stages: one for each turn of a gear, since the
//! mesh changes, and otherwise just one. A stage lists places with their steps, or gives the number
//! of an earlier list, so that the data does not grow with moves times tiles. Phrases are shared likewise.

use std::io::{self, Write};

use serde_json::json;

use super::controls::Press;
use crate::puzzle::{Effect, Move, Place, Position, Puzzle};
use crate::render::instruction::{Instruction, Narrator};
use crate::render::numbering::Numbering;

/// How many tiles are turned between two flushes, at which the writer can call a halt.
const TURNS_TO_A_FLUSH: usize = 1 << 18;

pub(super) fn write(output: &mut dyn Write, puzzle: &Puzzle, moves: &[Move]) -> io::Result<()> {
    let mut stages =
        Stages { position: puzzle.start(), listed: Numbering::new(), turns_since_flush: 0 };
    let (mut phrases, mut narrator) = (Numbering::new(), Narrator::new(puzzle, &[]));
    output.write_all(br#"{"steps":["#)?;
    for (index, step) in moves.iter().enumerate() {
        let Instruction { object, phrase } = narrator.instruction(step);
        let Press { chosen, count, sign } = Press::of(puzzle, step);
        let shared = (phrase, sign);
        let phrase = phrases.find(&shared).map(|number| json!(number)).unwrap_or_else(|| {
            let (phrase, sign) = shared.clone();
            phrases.add(shared, 1);
            json!({ "setup": phrase.setup, "verb": phrase.verb, "how": phrase.how, "sign": sign })
        });
        let (notation, object) = (json!(step.to_string()), json!(object));
        let moves = puzzle.turns().moves_in(count);
        let comma = if index == 0 { "" } else { "," };
        write!(output, "{comma}[{notation},{object},{phrase},{chosen},{count},{moves},[")?;
        stages.write(output, step)?;
        output.write_all(b"]]")?;
    }
    write!(
        output,
        r#"],"isInAnyOrder":{},"route":{}}}"#,
        puzzle.has_free_order(),
        json!(route(&stages.position)),
    )
}

/// The pipes that carry a solved path, each as its place and the sides that it had at the start.
fn route(end: &Position) -> Vec<(Place, u8)> {
    if end.puzzle.face().path().is_none() || !end.is_solved() {
        return Vec::new();
    }
    end.pipes_on_route().into_iter().map(|pipe| (pipe.place, pipe.sides.0)).collect()
}

struct Stages<'a> {
    position: Position<'a>,
    listed: Numbering<Effect>,
    turns_since_flush: usize,
}

impl Stages<'_> {
    /// Plays a step, and writes for each stage what one clockwise step of it turns.
    fn write(&mut self, output: &mut dyn Write, step: &Move) -> io::Result<()> {
        let puzzle = self.position.puzzle;
        let (stages, steps) = puzzle.drive().stages(step.steps());
        let stage = step.with_steps(steps);
        // A move of no steps is played too, to be refused.
        for index in 0..stages.max(1) {
            let turned = &self.position.turned;
            let effect =
                puzzle.handle_of(step).map(|at| puzzle.drive().effect(puzzle.board(), turned, at));
            self.position.play(&stage).map_err(io::Error::other)?;
            output.write_all(if index == 0 { b"" } else { b"," })?;
            self.write_effect(output, effect.unwrap_or_default())?;
        }
        Ok(())
    }

    fn write_effect(&mut self, output: &mut dyn Write, effect: Effect) -> io::Result<()> {
        let tiles = effect.len();
        self.turns_since_flush += tiles;
        if self.turns_since_flush >= TURNS_TO_A_FLUSH {
            output.flush()?;
            self.turns_since_flush = 0;
        }
        if let Some(number) = self.listed.find(&effect) {
            return write!(output, "{number}");
        }
        serde_json::to_writer(&mut *output, &effect)?;
        self.listed.add(effect, tiles);
        Ok(())
    }
}
