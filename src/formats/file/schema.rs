//! How the tables of a puzzle file make a puzzle.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::cell;
use super::document::{FORMAT, Node};
use super::fault::Fault;
use super::field::Field;
use super::keys::{self, DRIVES, FACES};
use super::tiles::find_tile;
use super::{dials, drives, pattern, picture, pipes, refusal, sudoku, words};
use crate::puzzle::{Draft, Mechanism, Pattern, Puzzle, Shape, Turns};

pub(super) fn puzzle(document: &Node) -> Result<Puzzle, Fault> {
    let root = Field::root(document);
    check_format(&root)?;
    keys::check(&root)?;

    let face = at_most_one(&root, &FACES, "face")?.ok_or_else(|| {
        root.fault("the puzzle has no face: expected a table sudoku, picture, dials or pipes")
    })?;
    let drive = at_most_one(&root, &DRIVES, "drive")?;
    let shape = shape(&root)?;
    let mut sudoku_grid = None;
    let mut draft = match face.key {
        "sudoku" => {
            let (draft, grid) = sudoku::read(&face)?;
            sudoku_grid = Some(grid);
            draft
        }
        "picture" => picture::read(&face, shape)?,
        "dials" => dials::read(&root, &face, shape)?,
        // Pipes in centred rows are read as squares, so that validation gets to say what is wrong.
        "pipes" => pipes::read(&face, if shape.is_centred() { Shape::Square } else { shape })?,
        key => unreachable!("the face {key} has no reader"),
    };
    draft.shape = shape;
    match drive {
        Some(table) if table.key == "gears" => drives::read_gears(&table, &mut draft)?,
        Some(table) if table.key == "links" => drives::read_links(&table, &mut draft)?,
        Some(table) => unreachable!("the drive {} has no reader", table.key),
        None => {}
    }
    if let Some(start) = face.get("start").or_else(|| face.get("tiles")) {
        refuse_row_or_column(&start, &draft)?;
    }
    read_top_level(&root, &mut draft)?;
    if let Some(table) = root.get("words") {
        words::read(&table, &mut draft)?;
    }

    let is_stated = |key: &str| root.follow(key).is_some();
    draft.build_with_sudoku(sudoku_grid, &is_stated).map_err(|why| refusal::locate(&root, &why))
}

fn check_format(root: &Field) -> Result<(), Fault> {
    // A later format may have keys that this one lacks, so its number is the better complaint.
    if let Some(format) = root.get("format")
        && format.integer()? != FORMAT
    {
        let fault = format.fault(format!("this release reads only format {FORMAT}"));
        return Err(fault.with_help("a higher number needs a newer release of Turnwise"));
    }
    if keys::is_foreign(root)? {
        let fault =
            root.fault("this looks like another program's file: it has none of a puzzle's keys");
        return Err(fault.with_help(
            "a puzzle has a table sudoku, picture, dials or pipes; \
             or save just the grid, and name its rules as in --like lights-out",
        ));
    }
    Ok(())
}

fn read_top_level(root: &Field, draft: &mut Draft) -> Result<(), Fault> {
    draft.title = root.optional_string("title")?;
    draft.notes = root.optional_string("notes")?;
    if let Some(field) = root.get("turns") {
        draft.turns = field.choice(Turns::ALL, Turns::name)?;
    }
    if let Some(field) = root.get("locked") {
        for name in field.list()? {
            let tile = find_tile(&field, draft, name)?;
            draft.piece_mut(tile).into_iter().for_each(|piece| piece.is_locked = true);
        }
    }
    Ok(())
}

/// Strings in an array are rows, so `["R", "L"]` is a column, though it looks like a row. That is
/// refused wherever the two would have different answers.
pub(super) fn refuse_row_or_column(start: &Field, draft: &Draft) -> Result<(), Fault> {
    let is_one_word = |item: &Node| item.text().is_some_and(|text| cell::words(text).count() == 1);
    let is_flat = start.node.items().is_some_and(|items| items.iter().all(is_one_word));
    let is_column = draft.rows.len() > 1 && draft.rows.iter().all(|row| row.len() == 1);
    let has_directions = match &draft.mechanism {
        Mechanism::Gears | Mechanism::Pattern(Pattern::Drawn(_)) => true,
        Mechanism::Free | Mechanism::Pattern(_) | Mechanism::Named(_) | Mechanism::OnTiles(_) => {
            draft.objective.pipe_rule().is_some()
        }
    };
    if is_flat && is_column && has_directions {
        let help = "write [[\"a\", \"b\"]] for a row, and [[\"a\"], [\"b\"]] for a column";
        return Err(start.fault("this list may be one row, or one column").with_help(help));
    }
    Ok(())
}

/// The key `shape` gives it, or a pattern that centres the rows.
fn shape(root: &Field) -> Result<Shape, Fault> {
    let pattern = root.follow("links.pattern");
    let implied = pattern.as_ref().map(pattern::read).transpose()?.map(|(_, shape)| shape);
    match (root.get("shape"), implied.filter(|shape| shape.is_centred())) {
        (Some(field), Some(centred)) => {
            let name = centred.name();
            let fault =
                field.fault(format!("the pattern {name} gives the board a shape of its own"));
            Err(fault.with_help("leave out shape, or write pattern = \"cross\""))
        }
        (Some(field), None) => field.choice(Shape::NAMED, Shape::name),
        (None, centred) => Ok(centred.unwrap_or_default()),
    }
}

fn at_most_one<'a>(
    root: &Field<'a>,
    tables: &[&str],
    kind: &str,
) -> Result<Option<Field<'a>>, Fault> {
    let mut found = root.fields()?.filter(|field| tables.contains(&field.key));
    match (found.next(), found.next()) {
        (Some(first), Some(second)) => {
            let (one, other) = (first.key, second.key);
            let message = format!("a puzzle has one {kind}, but this has {one} and {other}");
            Err(second.fault_at_key(message))
        }
        (first, _) => Ok(first),
    }
}
