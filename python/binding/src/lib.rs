//! The binding: `agent_arcade._native`. It converts values, and decides nothing.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::rc::Rc;

use agent_arcade::Message;
use agent_arcade::python::{self as core, Arrays, Caller, Request};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use pythonize::pythonize;
use serde_json::Value;

fn refuse(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Holds the first exception, until Rust has stopped and it can be raised.
#[derive(Default)]
struct Interpreter {
    /// What answers for each seat.
    players: BTreeMap<String, Py<PyAny>>,
    raised: RefCell<Option<PyErr>>,
}

impl Interpreter {
    fn attempt<T>(&self, work: impl FnOnce(Python) -> PyResult<T>) -> Option<T> {
        if self.raised.borrow().is_some() {
            return None;
        }
        Python::attach(work).map_err(|error| self.raised.replace(Some(error))).ok()
    }

    fn finish<T>(&self, result: Result<T, Message>) -> PyResult<T> {
        self.raised.take().map_or_else(|| result.map_err(refuse), Err)
    }
}

impl Caller for Interpreter {
    fn ask(&self, player: &str, request: &Value) -> Vec<String> {
        let ask = &self.players[player];
        self.attempt(|py| ask.call1(py, (pythonize(py, request)?,))?.extract(py))
            .unwrap_or_default()
    }

    fn goes_on(&self) -> bool {
        self.attempt(|py| py.check_signals()).is_some()
    }
}

/// The request and the result are JSON.
#[pyfunction]
fn run(kind: &str, request: &str, players: BTreeMap<String, Py<PyAny>>) -> PyResult<String> {
    let request: Request = serde_json::from_str(request).map_err(refuse)?;
    let interpreter = Rc::new(Interpreter { players, ..Interpreter::default() });
    let run = match kind {
        "play" => core::play,
        "evaluate" => core::evaluate,
        _ => core::check,
    };
    Ok(interpreter.finish(run(&request, interpreter.clone()))?.to_string())
}

#[pyfunction]
fn describe(replay: &str) -> PyResult<String> {
    Ok(core::describe(replay).map_err(refuse)?.to_string())
}

#[pyfunction]
fn link(replay: &str) -> PyResult<String> {
    core::link(replay).map_err(refuse)
}

#[pyfunction]
fn command_line(py: Python, arguments: Vec<OsString>, executable: PathBuf, package: PathBuf) -> u8 {
    py.detach(|| core::command_line(arguments, executable, package))
}

#[pyclass(unsendable, module = "agent_arcade._native")]
struct Environments {
    games: Box<dyn core::Environments>,
    #[pyo3(get)]
    count: usize,
    #[pyo3(get)]
    shape: Vec<usize>,
    #[pyo3(get)]
    actions: Vec<&'static str>,
}

#[pymethods]
impl Environments {
    #[new]
    fn new(game: &str, options: Vec<(String, String)>, count: &str) -> PyResult<Self> {
        let options: Vec<_> = options.iter().map(|(name, value)| (&**name, &**value)).collect();
        let games = core::environments(game, &options, count).map_err(refuse)?;
        let core::Layout { count, shape, actions } = games.layout();
        Ok(Self { games, count, shape, actions: actions.to_vec() })
    }

    fn reset(&mut self, seed: &str) -> PyResult<()> {
        let interpreter = Interpreter::default();
        interpreter.finish(self.games.reset(seed, &|| interpreter.goes_on()))
    }

    fn step(&mut self, actions: &[u8], restarts: bool) -> PyResult<()> {
        let interpreter = Interpreter::default();
        interpreter.finish(self.games.step(actions, restarts, &|| interpreter.goes_on()))
    }

    /// One new buffer, with the rewards, observations, masks, terminations and truncations in turn.
    fn observe<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let (count, size, choices) =
            (self.count, self.shape.iter().product::<usize>(), self.actions.len());
        PyByteArray::new_with(py, count * (8 + size + choices + 2), |buffer| {
            let (rewards, rest) = buffer.split_at_mut(8 * count);
            let (observations, rest) = rest.split_at_mut(count * size);
            let (masks, rest) = rest.split_at_mut(count * choices);
            let (terminated, truncated) = rest.split_at_mut(count);
            self.games.observe(Arrays { observations, masks, rewards, terminated, truncated });
            Ok(())
        })
    }

    fn check(&self, action: u8) -> PyResult<()> {
        self.games.check(action).map_err(refuse)
    }

    fn mover(&self) -> usize {
        self.games.mover()
    }

    fn replay(&self, index: usize) -> String {
        self.games.replay(index)
    }

    fn render<'py>(&self, py: Python<'py>, index: usize) -> (u32, u32, Bound<'py, PyByteArray>) {
        let (width, height, pixels) = self.games.render(index);
        (width, height, PyByteArray::new(py, &pixels))
    }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Environments, command_line, describe, link, run};
}
