//! A solution to follow move by move.

use std::io::{self, Write};

use turnwise::service::{Drawing, Narrator, effect_in_words};
use turnwise::{Answer, Game, Puzzle, Tile};

use crate::screen::Screen;

/// A numbered list of the moves in words, after an empty line.
pub fn write_in_words(
    output: &mut impl Write,
    screen: Screen,
    puzzle: &Puzzle,
    answer: &Answer,
) -> io::Result<()> {
    let groups = answer.grouped_moves();
    let digits = groups.len().to_string().len();
    let mut narrator = Narrator::new(puzzle, &[]);
    writeln!(output, "\nIn words")?;
    for (index, group) in groups.iter().enumerate() {
        let label = format!("{:>digits$}. ", index + 1);
        writeln!(output, "{}", screen.hang(&label, &narrator.say(group)))?;
    }
    Ok(())
}

/// The start, and then each move with what it drove and the board that it leaves.
pub fn write_boards(
    output: &mut impl Write,
    screen: Screen,
    puzzle: &Puzzle,
    answer: &Answer,
) -> io::Result<()> {
    output.write_all(screen.show(Drawing::new("Start", puzzle, &[])).as_bytes())?;
    write_moves(output, screen, puzzle, answer)
}

/// The same without the start.
pub fn write_moves(
    output: &mut impl Write,
    screen: Screen,
    puzzle: &Puzzle,
    answer: &Answer,
) -> io::Result<()> {
    let (mut game, length) = (Game::new(puzzle.clone()), answer.length().unwrap_or(0));
    let mut narrator = Narrator::new(puzzle, &[]);
    for next in answer.moves() {
        let effect = game.play(&next).map_err(io::Error::other)?.to_vec();
        game.forget_history();
        let number = game.moves_played();
        let (instruction, result) = (narrator.say(&next), effect_in_words(puzzle, &effect));
        let words = format!("Move {number} of {length}: {instruction}.\n{result}");
        write!(output, "\n{}", screen.wrap(&words))?;
        if !Drawing::may_fit(puzzle) {
            writeln!(output)?;
            continue;
        }
        let driven: Vec<Tile> = effect.iter().map(|&(tile, _)| tile).collect();
        let board = Drawing::new("After it (what it drove is marked)", game.now(), &driven);
        output.write_all(screen.show(board).as_bytes())?;
    }
    Ok(())
}
