//! Turnwise for Python: the library's service, in JSON. The functions that users call are in `turnwise/`.

mod episode;
mod outcome;
mod quick;
mod requests;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::episode::Episode;
    #[pymodule_export]
    use super::requests::answer_all;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
