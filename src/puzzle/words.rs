//! What the game calls its tiles and its moves.

use std::collections::BTreeMap;

use super::tile::Tile;

/// The words of the real game. They change what is said, as in "Pull the left lever down twice", and
/// never how a move is written.
///
/// ```
/// let mut draft = "[dials]\nstart = '0 2 0'\ngoal = 0".parse::<turnwise::Puzzle>()?.to_draft();
/// draft.words.tile = Some("cube".into());
/// draft.words.verb = Some("Hit".into());
/// let hit = turnwise::Move::new(turnwise::Tile::new(1, 2), 2);
/// assert_eq!(draft.build()?.instruction(&hit), "Hit cube 2 twice");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Words {
    /// What one tile is called, such as `wheel`.
    pub tile: Option<String>,
    /// What a player does to make a move, such as `Pull`.
    pub verb: Option<String>,
    /// The way in which the chosen tile goes to its next position, such as `down`. For a move that
    /// leaves no tile of its own turned, it is the way in which the move is listed.
    pub forwards: Option<String>,
    /// The other way.
    pub backwards: Option<String>,
    /// Tiles as the player knows them, such as `the top wheel`.
    pub tile_names: BTreeMap<Tile, String>,
    /// Named moves as the player knows them, such as `the left lever`.
    pub move_names: BTreeMap<String, String>,
}

impl Words {
    /// Whether pipes stand for the ways of a beam. Only the game's word for a tile can tell.
    pub(crate) fn are_of_mirrors(&self) -> bool {
        self.tile.as_ref().is_some_and(|word| word.eq_ignore_ascii_case("mirror"))
    }

    pub(crate) const NONE: &Self = &Self {
        tile: None,
        verb: None,
        forwards: None,
        backwards: None,
        tile_names: BTreeMap::new(),
        move_names: BTreeMap::new(),
    };

    /// The single words that are given, each with its key in a puzzle file.
    pub(crate) fn by_key(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let words = [
            ("tile", &self.tile),
            ("verb", &self.verb),
            ("forwards", &self.forwards),
            ("backwards", &self.backwards),
        ];
        words.into_iter().filter_map(|(key, word)| Some((key, word.as_deref()?)))
    }

    /// Each name with its key in a puzzle file, the tiles first.
    pub(crate) fn names(&self) -> impl Iterator<Item = (String, &str)> {
        let tiles = self.tile_names.iter().map(|(tile, name)| (tile.to_string(), name.as_str()));
        tiles.chain(self.move_names.iter().map(|(key, name)| (key.clone(), name.as_str())))
    }
}
