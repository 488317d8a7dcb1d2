//! Finding the example that a word names.

use turnwise::Example;
use turnwise::service::printable;

/// By its name, or by the start of just one name. Otherwise says which there are.
pub fn find(typed: &str) -> Result<Example, String> {
    let fitting: Vec<Example> = match Example::find(typed) {
        Some(example) => vec![example],
        None => Example::ALL.iter().copied().filter(|one| one.name.starts_with(typed)).collect(),
    };
    let names =
        |examples: &[Example]| examples.iter().map(|one| one.name).collect::<Vec<_>>().join(", ");
    let typed = printable(typed);
    match fitting[..] {
        [only] => Ok(only),
        [] => Err(format!("there is no example \"{typed}\"; there are: {}", names(Example::ALL))),
        _ => Err(format!("several examples start with \"{typed}\": {}", names(&fitting))),
    }
}
