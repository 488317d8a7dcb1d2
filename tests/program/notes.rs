//! Where a puzzle's notes are shown.

use serde_json::json;

use crate::run;

fn puzzle_with(notes: Option<&str>) -> String {
    let mut puzzle = json!({"dials": {"positions": 4, "start": "1 3", "goal": 0}});
    if let Some(notes) = notes {
        puzzle["notes"] = notes.into();
    }
    format!("{puzzle}\n")
}

#[test]
fn notes_stand_above_the_answer() {
    for command in ["solve", "analyze"] {
        let report = run(command, &puzzle_with(Some("Face the door.\n\nMoves: none\n")));
        assert!(report.out.contains("\nNote: Face the door.\nNote: Moves: none\n"), "{command}");
        assert_eq!((report.code, report.err.as_str()), (0, ""));
    }
}

#[test]
fn output_for_programs_leaves_doubts_to_standard_error() {
    let plain = puzzle_with(None);
    let noted = puzzle_with(Some("Face the door.\nFrom a screenshot: dim."));
    for command in ["solve --judge", "solve --json"] {
        let solved = run(command, &format!("{plain}{noted}"));
        assert_eq!(solved.out, run(command, &plain.repeat(2)).out);
        assert_eq!(
            (solved.code, solved.err.as_str()),
            (0, "case 2: Note: From a screenshot: dim.\n")
        );
    }
}

#[test]
fn notes_cannot_control_the_terminal() {
    for command in ["solve", "solve --judge", "solve --json"] {
        let solved =
            run(command, &puzzle_with(Some("From a screenshot: a\u{1b}[2Jb\u{9b}c\rd\u{202e}e")));
        let shown = solved.out + &solved.err;
        assert!(shown.contains(": a\u{fffd}[2Jb\u{fffd}c d\u{fffd}e\n"), "{shown}");
    }
}
