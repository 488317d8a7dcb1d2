//! `stress` with real processes: shell scripts that go wrong in one way each.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::{PROGRAM, Run, finish, run, run_with, send, start};

/// `$0` is a right solver.
fn stress(flags: &str, script: &str) -> Run {
    let flags: Vec<&str> = flags.split_whitespace().collect();
    run_with(&[&["stress"], &flags[..], &["--", "sh", "-c", script, PROGRAM]].concat(), "")
}

#[test]
fn a_right_program_passes_in_every_format() {
    for format in ["hdu6341", "zoj3814", "luogu8549", "luogu4003"] {
        let script = format!("echo chatter >&2; \"$0\" solve --judge --from {format}");
        let passed = stress(&format!("{format} --json --runs 15 --time-limit 60"), &script);
        assert_eq!(passed.code, 0, "{}{}", passed.out, passed.err);
        assert_eq!(
            (&passed.json()["status"], &passed.json()["runs"]),
            (&"passed".into(), &15.into())
        );
        assert!(passed.json()["input"].is_null());
    }
}

#[test]
fn a_wrong_answer_is_shown_explained_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("bad.in");
    let script = "\"$0\" solve --judge --turns counterclockwise";
    let told = stress(&format!("zoj3814 --out {}", saved.display()), script);
    assert_eq!(told.code, 1);
    for words in [
        "Goal",
        "Move 1 of 1",
        "Expected: 1\n  Got:      3",
        "Likely mistake: the program turns the chosen tile in the other direction",
    ] {
        assert!(told.out.contains(words), "{}", told.out);
    }

    let reply = stress("zoj3814 --json", script).json();
    assert_eq!(reply["status"], "wrong-answer");
    assert_eq!((&reply["expected"], &reply["got"]), (&"1\n".into(), &"3\n".into()));
    assert_eq!(reply["input"], fs::read_to_string(saved).unwrap());
    assert_eq!(run("check --strict -", reply["input"].as_str().unwrap()).code, 0);
}

#[test]
fn a_crash_and_a_time_out_are_told_apart() {
    let crashed = stress("hdu6341 --time-limit 60", "printf 'oh \\033[2Jno' >&2; kill -SEGV $$");
    assert_eq!(crashed.code, 1);
    assert!(
        crashed.out.contains("Crash on an input of 1 case") && crashed.out.contains("SIGSEGV"),
        "{}",
        crashed.out
    );
    assert!(crashed.out.contains("  oh ") && !crashed.out.contains('\x1b'));

    let status = |flags: &str, script| {
        stress(&format!("hdu6341 --json {flags}"), script).json()["status"].clone()
    };
    assert_eq!(status("--time-limit 60", "\"$0\" solve --judge; exit 3"), "crash");
    assert_eq!(status("--time-limit 0.05", "sleep 600"), "timeout");
}

#[test]
fn endless_output_is_a_wrong_answer() {
    let flooded = stress("hdu6341 --time-limit 60", "yes 0");
    assert!(
        flooded.out.contains("printing too much") && flooded.out.len() < 5000,
        "{}",
        flooded.out
    );
}

fn assert_all_are_gone(list: &Path) {
    let numbers = fs::read_to_string(list).unwrap();
    assert!(!numbers.is_empty());
    for number in numbers.split_whitespace() {
        let probe = std::process::Command::new("sh")
            .args(["-c", &format!("kill -0 {number} 2>/dev/null")])
            .status();
        assert!(!probe.unwrap().success(), "{number} still runs");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("started");
    let spawn = format!(
        "sleep 600 & echo $! >> '{0}'; setsid sleep 600 & echo $! >> '{0}'",
        list.display()
    );
    assert_eq!(
        stress("hdu6341 --runs 3 --time-limit 60", &format!("{spawn}; \"$0\" solve --judge")).code,
        0
    );
    assert_eq!(stress("hdu6341 --time-limit 0.2", &format!("{spawn}; wait")).code, 1);
    assert_all_are_gone(&list);
}

#[test]
fn a_signal_stops_the_program_too() {
    for (signal, code) in [("INT", 130), ("TERM", 143), ("HUP", 130), ("QUIT", 130)] {
        let folder = tempfile::tempdir().unwrap();
        let list = folder.path().join("started");
        let script =
            format!("echo $$ > '{0}.new'; mv '{0}.new' '{0}'; exec sleep 600", list.display());
        let mut child =
            start(&["stress", "zoj3814", "--time-limit", "0", "--", "sh", "-c", &script]);
        while !list.exists() {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(10));
        }
        send(signal, &child);
        assert_eq!(finish(child, "").code, code);
        assert_all_are_gone(&list);
    }
}

#[test]
fn bad_usage_is_refused_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("mine.sh");
    fs::write(&script, "echo 7").unwrap();
    for (words, message) in [
        ("stress zoj3814 -- ./no-such-program", "cannot run ./no-such-program"),
        ("stress zoj3814 -- README.md", "write ./README.md"),
        ("stress zoj3814 -- ./README.md", "Compile it first"),
        ("stress zoj3814 --turns either -- true", "--turns"),
        (&format!("stress zoj3814 --out {0} -- sh {0}", script.display()), "would replace"),
        ("stress zoj3814 --out no-such-folder/bad.in -- sleep 600", "cannot write"),
        ("stress net -- true", "hdu6341, zoj3814, luogu8549"),
    ] {
        let refused = run(words, "");
        assert!(refused.code == 2 && refused.err.contains(message), "{words}: {}", refused.err);
    }
    assert_eq!(fs::read_to_string(script).unwrap(), "echo 7");
}

#[test]
fn a_process_that_was_there_before_is_spared() {
    let folder = tempfile::tempdir().unwrap();
    let script = "mkfifo pipe; cat pipe & exec \"$0\" stress hdu6341 --runs 2 --time-limit 60 -- \"$0\" solve --judge > pipe";
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, PROGRAM]).current_dir(&folder).output().unwrap();
    assert!(output.stdout.starts_with(b"Passed: 2 cases"), "{output:?}");
}

#[test]
fn another_layout_passes_with_a_remark() {
    let passed = stress("hdu6341 --runs 5 --time-limit 60", "\"$0\" solve --judge | tr '\\n' ' '");
    assert!(passed.code == 0 && passed.out.contains("another layout"), "{}", passed.out);
}

#[test]
fn pipes_shrink_to_two_tiles() {
    let script = "\"$0\" solve --judge --from luogu4003 --turns clockwise";
    let reply = stress("luogu4003 --json --time-limit 60", script).json();
    let input = reply["input"].as_str().unwrap();
    assert_eq!(input.split_whitespace().count(), 4, "{input}");
    assert_eq!(run("check --strict --from luogu4003 -", input).code, 0);
    assert_eq!(reply["likely_mistakes"], serde_json::json!(["turns a pipe in only one direction"]));
}
