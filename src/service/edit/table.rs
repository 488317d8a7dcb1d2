//! Tables of moves: the pattern that one follows, and what becomes of it when tiles come and go.

use std::collections::BTreeMap;

use super::tiles::names;
use crate::service::failure::Failure;
use crate::{Draft, Game, Look, Mechanism, Move, Objective, Pattern, Piece, Tile};

/// Tiles, each with its clockwise steps.
pub type Effect = Vec<(Tile, i32)>;

/// A table's pattern is judged by about so many of its moves.
const MOST_SAMPLED: usize = 64;

/// What moves turn, apart from any one board.
#[derive(PartialEq)]
pub struct Wiring {
    pub mechanism: Mechanism,
    pub wraps: bool,
}

impl Wiring {
    pub const ALONE: Self = Self { mechanism: Mechanism::Free, wraps: false };

    pub fn of(draft: &Draft) -> Self {
        Self { mechanism: draft.mechanism.clone(), wraps: draft.wraps_pattern }
    }

    /// Those that fit a board of any size, the simplest first.
    fn regular() -> impl Iterator<Item = Self> {
        let patterns = [Pattern::Cross, Pattern::Square, Pattern::Diagonal, Pattern::RowColumn];
        let with = move |wraps| {
            patterns.clone().map(|pattern| Self { mechanism: Mechanism::Pattern(pattern), wraps })
        };
        [Self::ALONE].into_iter().chain(with(false)).chain(with(true))
    }

    /// The regular wiring that the most moves of a table follow, if over half of them do. Otherwise
    /// that of tiles which turn alone.
    pub fn prevailing(board: &Draft, table: &[(Tile, Effect)]) -> Self {
        let sample = table.iter().step_by(table.len() / MOST_SAMPLED + 1);
        let (mut best, mut most_followers) = (Self::ALONE, sample.len() / 2);
        for wiring in Self::regular() {
            // Not every pattern goes on every shape.
            let Ok(wired) = wiring.on(board) else { continue };
            let followers = sample.clone().filter(|(tile, effect)| wired.has_move(*tile, effect));
            let followers = followers.count();
            if followers > most_followers {
                (best, most_followers) = (wiring, followers);
            }
        }
        best
    }

    pub fn on(&self, board: &Draft) -> Result<WiredBoard, Failure> {
        let dial = |place: &Option<Piece>| place.as_ref().map(|_| Piece::new(Look::Dial(0)));
        let rows = board.rows.iter().map(|row| row.iter().map(dial).collect()).collect();
        let mut dials = Draft::new(rows, Objective::Same);
        dials.shape = board.shape;
        dials.mechanism = self.mechanism.clone();
        dials.wraps_pattern = self.wraps;
        Ok(WiredBoard(Game::new(dials.build()?)))
    }
}

/// Plain dials in a board's places, so that no lock, stop or turn rule keeps a move from being tried.
pub struct WiredBoard(Game);

impl WiredBoard {
    /// What one clockwise step of a tile or a name turns, in reading order. Nothing, if it has no move.
    pub fn effect_of(&self, handle: &str) -> Effect {
        let chosen = self.0.now().parse_moves(handle).unwrap_or_default();
        chosen.first().map(|next| self.effect(next)).unwrap_or_default()
    }

    pub fn effect_at(&self, tile: Tile) -> Effect {
        self.effect(&Move::new(tile, 1))
    }

    fn effect(&self, next: &Move) -> Effect {
        self.0.effect(next).unwrap_or_default()
    }

    fn has_move(&self, tile: Tile, effect: &Effect) -> bool {
        self.effect_at(tile) == in_reading_order(effect)
    }

    pub fn table(&self) -> Vec<(Tile, Effect)> {
        let moves = self.0.now().tiles().map(|tile| (tile, self.effect_at(tile)));
        moves.filter(|(_, effect)| !effect.is_empty()).collect()
    }
}

pub fn in_reading_order(effect: &Effect) -> Effect {
    let mut sorted = effect.clone();
    sorted.sort_unstable();
    sorted
}

/// The regular wiring that a table spells out in full, if there is one.
pub fn spelled_out(board: &Draft, table: &[(Tile, Effect)]) -> Result<Option<Wiring>, Failure> {
    if table.len() != names(board).len() {
        return Ok(None);
    }
    let wiring = Wiring::prevailing(board, table);
    let wired = wiring.on(board)?;
    Ok(table.iter().all(|(tile, effect)| wired.has_move(*tile, effect)).then_some(wiring))
}

/// Whether a board has a pattern that could not be told from its table: a drawn one, or one that at this
/// size does the same as a simpler one.
pub fn would_hide_pattern(draft: &Draft) -> bool {
    if !matches!(draft.mechanism, Mechanism::Pattern(_)) {
        return false;
    }
    let wiring = Wiring::of(draft);
    let told = wiring.on(draft).and_then(|wired| spelled_out(draft, &wired.table()));
    told.ok().flatten() != Some(wiring)
}

/// Fits the moves to a board whose tiles are no longer those that it had `before`.
pub fn refit(draft: &mut Draft, before: &Draft) -> Result<(), Failure> {
    let tiles = names(draft);
    draft.mechanism = match &before.mechanism {
        // Nothing tells which tile a name belongs to, so it goes with any tile that it turns.
        Mechanism::Named(moves) => {
            let is_whole = |effect: &Effect| effect.iter().all(|(tile, _)| holds(&tiles, *tile));
            let kept: Vec<_> =
                moves.iter().filter(|(_, effect)| is_whole(effect)).cloned().collect();
            Mechanism::Named(unless_empty(kept)?)
        }
        Mechanism::OnTiles(table) => {
            Mechanism::OnTiles(unless_empty(refitted(table, before, draft)?)?)
        }
        Mechanism::Free | Mechanism::Gears | Mechanism::Pattern(_) => return Ok(()),
    };
    Ok(())
}

/// Without a table every tile would turn alone, which is another game.
fn unless_empty<T>(moves: Vec<T>) -> Result<Vec<T>, Failure> {
    if moves.is_empty() {
        return Err(Failure::new(
            "no move would be left: first wire one that turns only tiles which stay",
        ));
    }
    Ok(moves)
}

/// New tiles follow the prevailing wiring, and so do those that did before. The others keep their own
/// moves, less the tiles that are gone.
fn refitted(
    table: &[(Tile, Effect)],
    before: &Draft,
    after: &Draft,
) -> Result<Vec<(Tile, Effect)>, Failure> {
    let wiring = Wiring::prevailing(before, table);
    let (wired_before, wired_after) = (wiring.on(before)?, wiring.on(after)?);
    let (tiles_before, tiles_after) = (names(before), names(after));
    let own_moves: BTreeMap<Tile, &Effect> = table.iter().map(|(tile, own)| (*tile, own)).collect();

    let effect_at = |tile: Tile| match own_moves.get(&tile) {
        Some(own) if !wired_before.has_move(tile, own) => {
            own.iter().copied().filter(|(turned, _)| holds(&tiles_after, *turned)).collect()
        }
        None if holds(&tiles_before, tile) => Effect::new(),
        Some(_) | None => wired_after.effect_at(tile),
    };
    let moves = tiles_after.iter().map(|&tile| (tile, effect_at(tile)));
    Ok(moves.filter(|(_, effect)| !effect.is_empty()).collect())
}

fn holds(sorted: &[Tile], tile: Tile) -> bool {
    sorted.binary_search(&tile).is_ok()
}
