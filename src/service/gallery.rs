//! The games to start from.

use serde::{Deserialize, Serialize};

use super::edit;
use super::failure::Failure;
use super::form::{Form, SizeControl};
use super::request::Call;
use super::scan::is_scannable;
use super::wire::{SceneJson, file_text};
use crate::render::Scene;
use crate::{Example, Format};

/// What most people are stuck on, and the puzzles of contests. Each is shown in this order.
const COMMON: [&str; 4] = ["lights-out", "lock", "net", "genshin-cubes"];
const CONTEST: [&str; 2] = ["rocket", "sudoku"];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gallery {
    examples: Vec<Exhibit>,
    formats: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Exhibit {
    name: &'static str,
    title: String,
    summary: &'static str,
    shelf: Shelf,
    /// Other names that someone would search for.
    keywords: &'static str,
    text: &'static str,
    /// The puzzle file of an empty board.
    empty: String,
    /// The main ones, for the empty board.
    sizes: Vec<SizeControl>,
    scene: SceneJson,
    is_scannable: bool,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Shelf {
    Common,
    Contest,
    More,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListExamples {}

pub fn gallery(_: ListExamples, _: Call) -> Result<Gallery, Failure> {
    let mut examples = Vec::new();
    for (shelf, names) in [(Shelf::Common, &COMMON[..]), (Shelf::Contest, &CONTEST[..])] {
        for example in names.iter().filter_map(|name| Example::find(name)) {
            examples.push(Exhibit::of(example, shelf)?);
        }
    }
    for &example in Example::ALL {
        if examples.iter().all(|shown| shown.name != example.name) {
            examples.push(Exhibit::of(example, Shelf::More)?);
        }
    }
    Ok(Gallery { examples, formats: Format::ALL.iter().map(|format| format.name()).collect() })
}

impl Exhibit {
    fn of(example: Example, shelf: Shelf) -> Result<Self, Failure> {
        let Example { name, summary, keywords, text } = example;
        let puzzle = example.puzzle()?;
        let empty = edit::emptied(&puzzle)?;
        let mut sizes = Form::of(&empty)?.sizes;
        sizes.retain(|size| size.is_main);
        Ok(Self {
            name,
            title: puzzle.title().unwrap_or(name).to_owned(),
            summary,
            shelf,
            keywords,
            text,
            empty: file_text(&empty)?,
            sizes,
            scene: SceneJson::of(Scene::new(&puzzle))?,
            is_scannable: is_scannable(&puzzle),
        })
    }
}
