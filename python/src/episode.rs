//! The game behind the Gymnasium environment. A step has no time for JSON.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use turnwise::{Format, service};

#[pyclass(module = "turnwise._native")]
pub struct Episode(service::Episode);

fn bad_input(why: impl Display) -> PyErr {
    PyValueError::new_err(why.to_string())
}

#[pymethods]
impl Episode {
    #[new]
    fn new(like: &str) -> PyResult<Self> {
        service::read_model(like).and_then(service::Episode::new).map(Self).map_err(bad_input)
    }

    fn restart(&mut self, puzzle: &str) -> PyResult<()> {
        self.0.restart(puzzle.parse().map_err(bad_input)?).map_err(bad_input)
    }

    fn moves(&self) -> Vec<String> {
        self.0.actions().iter().map(ToString::to_string).collect()
    }

    fn ranges(&self) -> Vec<u16> {
        self.0.ranges()
    }

    fn observe(&self) -> Vec<u16> {
        self.0.observe().collect()
    }

    fn play(&mut self, action: usize) -> bool {
        self.0.play(action)
    }

    fn mask(&self) -> Vec<bool> {
        self.0.mask()
    }

    fn is_solved(&self) -> bool {
        self.0.game().is_solved()
    }

    fn drawing(&self) -> String {
        service::Drawing::new("", self.0.game().now(), &[]).to_string()
    }

    fn puzzle(&self) -> PyResult<String> {
        Format::Json.case_text(self.0.game().now()).map_err(bad_input)
    }
}
