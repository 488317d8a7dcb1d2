//! A file of tricky cases has to fail the programs that contestants get subtly wrong. The solvers
//! here share no code with Turnwise, and each can make one slip from a list.

mod gears;
mod hunts;
mod pictures;
mod sudoku;

use std::fmt::Debug;

use crate::run;

const CASES: usize = 60;
const SEEDS: [u64; 2] = [1, 2];

/// One case of a contest problem.
trait Case: Sized {
    type Slip: Copy + Debug + 'static;

    const SLIPS: &[Self::Slip];

    fn read<'a>(words: &mut impl Iterator<Item = &'a str>) -> Self;

    /// The fewest moves, as a program with this slip finds them.
    fn solve(&self, slip: Option<Self::Slip>) -> Option<u32>;
}

fn read_cases<C: Case>(file: &str) -> Vec<C> {
    let mut words = file.split_whitespace();
    let count: usize = words.next().unwrap().parse().unwrap();
    let cases = (0..count).map(|_| C::read(&mut words)).collect();
    assert_eq!(words.next(), None);
    cases
}

fn judged_answers(file: &str) -> Vec<Option<u32>> {
    let judged = run("solve --judge", file);
    let answer = |line: &str| (line != "-1").then(|| line.parse().expect(&judged.err));
    judged.out.lines().map(answer).collect()
}

fn assert_every_slip_is_caught<C: Case>(kind: &str, format: &str) {
    let mut survivors = Vec::new();
    for seed in SEEDS {
        let command =
            format!("generate {kind} --tricky --cases {CASES} --to {format} --seed {seed}");
        let generated = run(&command, "");
        assert_eq!(generated.code, 0, "{}", generated.err);
        let cases: Vec<C> = read_cases(&generated.out);
        assert_eq!(cases.len(), CASES);

        let answers: Vec<_> = cases.iter().map(|case| case.solve(None)).collect();
        assert_eq!(answers, judged_answers(&generated.out), "{command}");

        for &slip in C::SLIPS {
            let is_right = |(case, answer): (&C, &Option<u32>)| case.solve(Some(slip)) == *answer;
            if cases.iter().zip(&answers).all(is_right) {
                survivors.push(format!("{slip:?} with seed {seed}"));
            }
        }
    }
    assert!(survivors.is_empty(), "no case catches:\n{}", survivors.join("\n"));
}

#[test]
fn tricky_gears_catch_every_wrong_solver() {
    assert_every_slip_is_caught::<gears::Gears>("gears", "zoj3814");
}

#[test]
fn tricky_sudokus_catch_every_wrong_solver() {
    assert_every_slip_is_caught::<sudoku::Sudoku>("sudoku", "hdu6341");
}
