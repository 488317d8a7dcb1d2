//! Output that cannot be written is never a success.

use std::fs::File;
use std::process::Command;

use crate::{PROGRAM, project, run_unread};

#[test]
fn every_output_fails_on_a_full_disk() {
    for words in [
        "--help",
        "-h",
        "help solve",
        "scan --help",
        "--version",
        "man",
        "completions bash",
        "example",
        "example net",
        "solve examples/lock.toml",
        "solve examples/lock.toml --json",
        "solve examples/lock.toml --judge",
        "check examples/lock.toml --json",
        "hint examples/lock.toml",
        "analyze examples/genshin-cubes.toml",
        "convert examples/lock.toml --to json",
        "generate dials --seed 1",
        "scan tests/pictures/net.png --like net",
    ] {
        let mut command = Command::new(PROGRAM);
        command.args(words.split(' ')).current_dir(project());
        let full_disk = File::options().write(true).open("/dev/full").unwrap();
        let output = command.stdout(full_disk).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{words}");
        assert!(complaint.contains("cannot write the output"), "{words}: {complaint}");
    }
}

#[test]
fn help_that_nobody_reads_is_no_failure() {
    let help = run_unread(&["--help"], "");
    assert_eq!((help.code, help.err.as_str()), (0, ""));
}
