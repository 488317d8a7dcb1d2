//! Telling apart the kinds of JSON, by the outermost keys of the first object.

use super::error::ReadError;
use super::file::keys::FACES;
use super::format::Format;
use super::hexapipes;
use super::json_scanner::{JsonScanner, Token};
use super::source::Source;

/// The format of the JSON that starts so many bytes ahead. None for a list of other than objects.
pub(super) fn json_kind(source: &mut Source, start: usize) -> Result<Option<Format>, ReadError> {
    let (mut scan, mut scanned) = (Scan::default(), start);
    loop {
        for &byte in &source.unread()[scanned..] {
            match scan.step(byte) {
                Verdict::More => {}
                Verdict::Enough => return Ok(Some(scan.format())),
                Verdict::BareList => return Ok(None),
            }
        }
        scanned = source.unread().len();
        if !source.read_more()? {
            return Ok(Some(scan.format()));
        }
    }
}

enum Verdict {
    More,
    Enough,
    BareList,
}

#[derive(Default)]
struct Scan {
    scanner: JsonScanner,
    /// That of the first object, once it has begun.
    object_depth: Option<usize>,
    last_string: Vec<u8>,
    has_face: bool,
    has_tiles: bool,
    hexapipes_keys: usize,
}

impl Scan {
    fn step(&mut self, byte: u8) -> Verdict {
        let token = self.scanner.step(byte);
        let depth = self.scanner.depth;
        match (self.object_depth, token) {
            (None, _) if byte == b'{' => self.object_depth = Some(depth),
            (None, Token::Open) if depth == 1 => {}
            (None, Token::Close) => return Verdict::Enough,
            (None, _) if byte.is_ascii_graphic() => return Verdict::BareList,
            (Some(own), Token::Close) if depth < own => return Verdict::Enough,
            (Some(_), Token::StringStart) => self.last_string.clear(),
            (Some(_), Token::InString) => self.last_string.push(byte),
            (Some(own), Token::Other) if byte == b':' && depth == own => self.note_key(),
            _ => {}
        }
        if self.has_face { Verdict::Enough } else { Verdict::More }
    }

    fn note_key(&mut self) {
        let is_key = |key: &&str| key.as_bytes() == self.last_string;
        self.has_face = FACES.iter().any(is_key);
        self.has_tiles |= is_key(&"tiles");
        self.hexapipes_keys += usize::from(hexapipes::KEYS.iter().any(is_key));
    }

    /// One key is too little, unless it is that of the tiles, which may fill the window.
    fn format(&self) -> Format {
        let ends_in_tiles = self.last_string == b"tiles";
        let is_board = self.has_tiles && self.hexapipes_keys > 1 || ends_in_tiles;
        if is_board && !self.has_face { Format::Hexapipes } else { Format::Json }
    }
}
