//! `scan`, on pictures of the examples: one with a palette, one in grey, a JPEG and a lossy WebP.

use std::fs;

use crate::{Run, project, run, run_with};

fn example_as_json(name: &str) -> String {
    run(&format!("convert examples/{name}.toml --to json"), "").out
}

fn scan_bytes(bytes: &[u8]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    run_with(&["scan", file.path().to_str().unwrap(), "--like", "net"], "")
}

fn assert_refused(run: &Run, cause: &str) {
    assert_eq!((run.code, run.out.as_str()), (2, ""), "{}", run.err);
    assert!(run.err.contains(cause), "{}", run.err);
}

/// A white picture. It is cut off before its pixels unless it is to be whole.
fn white_png(side: u32, is_whole: bool) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, side, side).write_header().unwrap();
    if is_whole {
        writer.write_image_data(&vec![u8::MAX; (side * side) as usize]).unwrap();
    }
    drop(writer);
    bytes
}

#[test]
fn a_picture_gives_its_puzzle_and_says_what_was_read() {
    for (picture, game, size) in [
        ("net.png", "net", "7x7"),
        ("net.jpg", "net", "7x7"),
        ("net.webp", "net", "7x7"),
        ("lights-out.png", "lights-out", "5x5"),
    ] {
        let goal = if game == "net" { "" } else { "--goal dark" };
        let scan = run(&format!("scan tests/pictures/{picture} --like {game} {goal} --json"), "");
        assert_eq!((scan.code, scan.out), (0, example_as_json(game)), "{picture}");
        assert!(scan.err.starts_with(&format!("Read with --size {size} --box ")), "{}", scan.err);
        assert!(scan.err.contains("Doubtful: none"), "{}", scan.err);
    }
}

#[test]
fn a_lossless_webp_with_alpha_is_read() {
    let png = fs::read(project().join("tests/pictures/net.png")).unwrap();
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    let png::OutputInfo { width, height, .. } = reader.next_frame(&mut rgba).unwrap();

    let mut webp = Vec::new();
    let encoder = image_webp::WebPEncoder::new(&mut webp);
    encoder.encode(&rgba, width, height, image_webp::ColorType::Rgba8).unwrap();
    assert_eq!(run("convert --to json", &scan_bytes(&webp).out).out, example_as_json("net"));
}

#[test]
fn a_rough_box_will_do() {
    let scan =
        run("scan tests/pictures/net.png --like net --json --size 7x7 --box 14,166,362,338", "");
    assert_eq!(scan.out, example_as_json("net"));
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    for picture in ["net.png", "net.jpg", "net.webp"] {
        let bytes = fs::read(project().join("tests/pictures").join(picture)).unwrap();
        for length in [20, bytes.len() / 2, bytes.len() * 9 / 10] {
            assert_refused(&scan_bytes(&bytes[..length]), "damaged or cut short");
        }
    }
}

#[test]
fn what_is_no_picture_of_a_board_is_refused() {
    assert_refused(&scan_bytes(b""), "not a PNG, a JPEG or a WebP");
    assert_refused(&scan_bytes(&white_png(30_000, false)), "at most 40 million");
    assert_refused(&scan_bytes(&white_png(100, true)), "no board was found");
    assert_refused(&run("scan tests/pictures/net.png", ""), "--like");
    assert_refused(
        &run("scan tests/pictures/net.png --like sudoku", ""),
        "only lights, and square tiles with one pipe each",
    );
}

/// `net.jpg` with these fields of Exif data.
fn jpeg_with_exif(fields: &[&[u8; 12]]) -> Vec<u8> {
    let mut exif = b"Exif\0\0MM\0\x2a\0\0\0\x08".to_vec();
    exif.extend((fields.len() as u16).to_be_bytes());
    exif.extend(fields.iter().copied().flatten());
    exif.extend([0; 4]);
    let length = (exif.len() as u16 + 2).to_be_bytes();
    let jpeg = fs::read(project().join("tests/pictures/net.jpg")).unwrap();
    [&jpeg[..2], b"\xff\xe1", &length, &exif, &jpeg[2..]].concat()
}

#[test]
fn a_picture_is_read_the_way_up_that_viewers_show_it() {
    // Orientation 6 is a quarter turn clockwise, which brings the lower left piece to the upper left.
    let orientation = b"\x01\x12\0\x03\0\0\0\x01\0\x06\0\0";
    let location_out_of_bounds = b"\x88\x25\0\x04\0\0\0\x01\0\0\x40\0";
    let maker_out_of_bounds = b"\x01\x0f\0\x02\0\0\0\x20\0\0\x40\0";
    for fields in [
        &[orientation][..],
        &[orientation, location_out_of_bounds],
        &[maker_out_of_bounds, orientation],
    ] {
        let scan = scan_bytes(&jpeg_with_exif(fields));
        let mut rows = scan.out.lines().skip_while(|line| !line.starts_with("tiles")).skip(1);
        let first_row: Vec<_> = rows.next().unwrap().split_whitespace().collect();
        assert_eq!(first_row, ["U", "R", "LD", "R", "UD", "LUD", "D"], "{fields:?}");
    }
}

#[test]
fn a_format_without_notes_leaves_doubts_to_standard_error() {
    // A part of the board has loose ends.
    let scan =
        run("scan tests/pictures/net.png --like net --size 5x5 --box 20,160,250,250 --to net", "");
    assert_eq!(scan.code, 3, "{}", scan.err);
    assert!(scan.out.starts_with("5x5:"), "{}", scan.out);
    assert!(scan.err.contains("unsolvable") && scan.err.contains("has no notes"), "{}", scan.err);
}
