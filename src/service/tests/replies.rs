//! The keys of the commands.

use crate::service::{Extras, Findings, Ruling};
use crate::{Attempt, DistancesError, Limit, Puzzle, Reply, Solver};

fn line(reply: Reply<impl serde::Serialize>) -> String {
    let mut line = Vec::new();
    reply.write_line(&mut line).unwrap();
    String::from_utf8(line).unwrap().strip_suffix('\n').unwrap().to_owned()
}

fn two_dials() -> Puzzle {
    "[dials]\nstart = '2 3'\ngoal = 0".parse().unwrap()
}

#[test]
fn keys_keep_their_order() {
    let (puzzle, mut solver) = (two_dials(), Solver::new());
    let played = puzzle.parse_moves("r1c2").unwrap();
    assert_eq!(
        line(Reply::solve(&solver.solve(&puzzle)).case(2).file("a")),
        r#"{"file":"a","case":2,"status":"optimal","length":3,"lower_bound":3,"moves":["r1c1","r1c1","r1c2"]}"#
    );
    assert_eq!(
        line(Reply::check(&Ruling::of(
            &mut solver,
            &puzzle,
            &Attempt::from(played.clone()),
            false
        ))),
        r#"{"solved":false,"length":1,"par":3,"wrong":["r1c1"],"illegal_move":null,"limit":null}"#
    );
    assert_eq!(
        line(Reply::validation(&puzzle)),
        r#"{"solved":false,"length":0,"par":null,"wrong":["r1c1","r1c2"],"illegal_move":null,"limit":null}"#
    );
    assert_eq!(
        line(Reply::hint(&solver.hint(&puzzle, &played).unwrap(), None)),
        r#"{"status":"optimal","next":"r1c1","remaining":2,"first_mistake":null,"astray":[],"reason":null,"limit":null,"moves":["r1c1","r1c1"]}"#
    );
}

#[test]
fn unfinished_distances_name_their_limit() {
    let mut findings = Findings::of(&mut Solver::new(), &two_dials(), Extras::default());
    let too_large = DistancesError::TooLarge(String::new());
    for (error, limit) in [(DistancesError::Limit(Limit::Time), "time"), (too_large, "memory")] {
        let end = format!(r#""limit":"{limit}","distances":null,"farthest":null}}"#);
        findings.distances = Some(Err(error));
        assert!(line(Reply::analyze(&findings)).ends_with(&end));
    }
}

#[test]
fn no_control_character_reaches_a_terminal() {
    assert_eq!(
        line(Reply::new(serde_json::json!({ "name": "\x1b\x7f\u{9b}é", "title": null }))),
        r#"{"name":"\u001b\u007f\u009bé","title":null}"#
    );
}

#[test]
fn the_tiles_of_a_reason_stand_beside_it() {
    let stuck: Puzzle = "locked = 'r1c2'\n[dials]\nstart = '0 1'\ngoal = 0".parse().unwrap();
    let mut solver = Solver::new();
    for reply in [
        line(Reply::solve(&solver.solve(&stuck))),
        line(Reply::hint(&solver.hint(&stuck, &[]).unwrap(), None)),
        line(Reply::analyze(&Findings::of(&mut solver, &stuck, Extras::default()))),
    ] {
        let (_, from_reason) = reply.split_once(r#""reason":"#).unwrap();
        assert!(from_reason.contains(r#"","tiles":["r1c2"]"#), "{reply}");
    }
}

#[test]
fn a_copy_of_a_reply_can_be_written_on_another_thread() {
    let answer = crate::testing::solver().solve(&"2x1:24".parse().unwrap());
    let reply = Reply::solve(&answer);
    let copy = reply.clone();
    let there = std::thread::scope(|scope| scope.spawn(move || serde_json::json!(copy)).join());
    assert_eq!(there.unwrap(), serde_json::json!(reply));
}
