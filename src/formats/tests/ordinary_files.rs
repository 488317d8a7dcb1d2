//! Files as people save, paste and type them.

use super::{flag, read, sample};
use crate::testing::shown;
use crate::{Format, Puzzle};

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

#[track_caller]
fn assert_reads_like(clean: &str, variant: impl AsRef<[u8]>, format: Format) {
    let as_files = |bytes: &[u8]| {
        let text = String::from_utf8_lossy(bytes);
        let puzzles = read(bytes, flag(format)).unwrap_or_else(|error| panic!("{error}\n{text}"));
        puzzles.iter().map(shown).collect::<Vec<_>>()
    };
    assert_eq!(as_files(variant.as_ref()), as_files(clean.as_bytes()));
}

#[test]
fn line_ends_encodings_and_white_space_change_nothing() {
    for &format in Format::ALL {
        let clean = sample(format);
        let windows = clean.replace('\n', "\r\n");
        let marked = format!("\u{feff}{windows}");
        let variants: [Vec<u8>; 11] = [
            windows.into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into(),
            clean.trim_end().into(),
            format!("\n \n{clean}\n\n").into(),
            each_line(&clean, |line| format!("{line} \t")).into(),
            each_line(&clean, |line| format!("{line}\u{a0}")).into(),
            each_line(&clean, |line| format!("\t \u{3000}{line}\u{200b}")).into(),
            clean.replace('\n', "\r").into(),
            // A string in JSON cannot hold a bare tab.
            clean.replace(' ', if format == Format::Json { "  " } else { "\t" }).into(),
        ];
        variants.iter().for_each(|variant| assert_reads_like(&clean, variant, format));
    }
}

#[test]
fn empty_lines_may_be_stripped_or_doubled() {
    for &format in Format::ALL {
        let clean = sample(format);
        let kept = clean.lines().filter(|line| !line.trim().is_empty());
        assert_reads_like(&clean, kept.collect::<Vec<_>>().join("\n"), format);
        assert_reads_like(&clean, clean.replace('\n', "\n\n"), format);
    }
}

#[test]
fn a_contest_file_may_be_in_lower_case_or_on_one_line() {
    for format in [Format::Hdu6341, Format::Zoj3814, Format::Luogu8549] {
        let clean = sample(format);
        assert_reads_like(&clean, clean.to_lowercase(), format);
        assert_reads_like(&clean, clean.replace('\n', " "), format);
    }
}

#[test]
fn a_single_board_needs_no_count() {
    for format in [Format::Hdu6341, Format::Zoj3814] {
        let case = format.case_text(&read(sample(format).as_bytes(), None).unwrap()[0]).unwrap();
        assert_reads_like(&format!("1\n{case}"), &case, format);
        assert_reads_like(&case, case.replace(' ', ""), format);
    }
    for (order, grid) in [(2, "2023\n3101\n1032\n3210"), (4, &sample(Format::Luogu8549)[2..])] {
        for variant in [grid.to_owned(), grid.replace('\n', " ")] {
            assert_reads_like(&format!("{order}\n{grid}"), variant, Format::Luogu8549);
        }
    }
}

#[test]
fn a_sudoku_may_have_rulers_and_gaps() {
    let clean = sample(Format::Hdu6341);
    let ruled = |(index, line): (usize, &str)| {
        let boxes: Vec<_> = line.as_bytes().chunks(4).map(String::from_utf8_lossy).collect();
        boxes.join(" | ") + if index % 4 == 0 { "\n-----+------+------+-----\n" } else { "\n" }
    };
    assert_reads_like(
        &clean,
        clean.lines().enumerate().map(ruled).collect::<String>(),
        Format::Hdu6341,
    );

    let file = |grid: &str| format!("[sudoku]\ngrid = '''\n{grid}\n'''");
    for grid in
        ["1 2 | 3 4\n3 4 | 1 2\n====+====\n2 1 | 4 3\n4 3 | 2 1", "12 34\n34 12\n\n21 43\n43 21"]
    {
        assert_reads_like(&file("1234\n3412\n2143\n4321"), file(grid), Format::Toml);
    }
}

#[test]
fn a_net_id_may_come_in_a_link() {
    assert_reads_like("2x2:3618", "https://example.org/puzzles/js/net.html#2x2:3618", Format::Net);
}

#[test]
fn sides_may_be_in_any_case_and_order_or_drawn() {
    let pipes =
        |tiles: &str| format!("[pipes]\ntiles = '''\n{tiles}'''").parse::<Puzzle>().unwrap();
    assert_eq!(pipes("dr dl\nru -"), pipes("RD LD\nUR -"));
    assert_eq!(pipes("┏╗\n╰-"), pipes("RD LD\nUR -"));
}

#[test]
fn a_pointer_to_the_schema_changes_nothing() {
    let clean = r#"{"dials": {"start": "1 2", "goal": 0}}"#;
    let pointing = clean.replacen('{', r#"{"$schema": "puzzle.schema.json", "#, 1);
    assert_reads_like(clean, pointing, Format::Json);
}
