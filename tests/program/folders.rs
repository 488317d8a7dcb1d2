//! What `generate --out-dir` does to the files that are already there.

use std::fs;
use std::path::Path;

use crate::{Run, run_with};

fn generate(words: &str, folder: &Path) -> Run {
    let words = format!("generate {words} --seed 1 --out-dir");
    run_with(&words.split(' ').chain(folder.to_str()).collect::<Vec<_>>(), "")
}

fn names_in(folder: &Path) -> Vec<String> {
    let names = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn only_a_file_that_differs_is_kept_as_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let text = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let again = || generate("dials --cases 2", folder.path());
    again();
    let same = again();
    assert_eq!((same.code, &*same.err), (0, ""));
    assert_eq!(names_in(folder.path()), ["01.toml", "02.toml"]);

    let made = text("02.toml");
    let of_equal_length = made.to_uppercase();
    for (edit, backup) in [("# mine", "02.toml.1.bak"), (&*of_equal_length, "02.toml.2.bak")] {
        fs::write(folder.path().join("02.toml"), edit).unwrap();
        let run = again();
        assert!(run.code == 0 && run.err.contains(backup), "{}", run.err);
        assert_eq!([text("02.toml"), text(backup)], [&*made, edit]);
    }
    assert_eq!(names_in(folder.path()), ["01.toml", "02.toml", "02.toml.1.bak", "02.toml.2.bak"]);
}

#[test]
fn a_run_that_fails_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let first = folder.path().join("01.toml");
    fs::write(&first, "# mine").unwrap();

    // One dial has no par above 3.
    assert_eq!(generate("dials --size 1x1 --par 2..4", folder.path()).code, 3);
    assert_eq!(generate("dials --size 1x1 --par 2..4", &folder.path().join("new")).code, 3);
    assert_eq!(names_in(folder.path()), ["01.toml"]);

    fs::create_dir(folder.path().join("03.toml")).unwrap();
    assert_eq!(generate("dials --cases 3", folder.path()).code, 2);
    assert_eq!(names_in(folder.path()), ["01.toml", "03.toml"]);
    assert_eq!(fs::read_to_string(first).unwrap(), "# mine");
}

#[test]
fn appending_numbers_on_and_repeats_nothing() {
    let folder = tempfile::tempdir().unwrap();
    generate("pipes --size 3..4", folder.path());
    fs::write(folder.path().join("2024.txt"), "notes").unwrap();
    let appended = generate("pipes --size 3..4 --append", folder.path());
    assert_eq!((appended.code, &*appended.err), (0, ""));
    let names = names_in(folder.path());
    assert_eq!(names, ["01.toml", "02.toml", "03.toml", "04.toml", "2024.txt"]);
    let text = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(names.iter().map(text).collect::<std::collections::HashSet<_>>().len(), 5);
}

#[test]
fn a_start_that_may_not_be_the_hardest_is_written_with_its_par() {
    let folder = tempfile::tempdir().unwrap();
    let run = generate("dials --size 5x5 --par max", folder.path());
    assert_eq!((run.code, names_in(folder.path())), (3, vec!["01.toml".to_owned()]));
    let par =
        run_with(&["solve", "--judge", folder.path().join("01.toml").to_str().unwrap()], "").out;
    assert!(run.err.contains(&format!("reached par {}.", par.trim())), "{}", run.err);
}
