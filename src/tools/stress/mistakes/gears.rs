//! The usual mistakes in ZOJ 3814, by breadth-first search over the turns of the nine tiles.

use super::Found;
use crate::puzzle::Side;
use crate::tools::stress::cases::Case;
use crate::tools::stress::sawtooth::{Piece, Sawtooth, TILES, neighbour};

/// Each tile's clockwise quarter turns, from 0 to 3.
type Turned = [u8; TILES];

const CLOCKWISE: u8 = 1;
const COUNTERCLOCKWISE: u8 = 3;

const TOP_ROW: u64 = 0xff;
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    OtherDirection,
    EitherDirection,
    PicturesTurnBackwards,
    TeethTurnBackwards,
    TeethStayPut,
    /// The chosen tile turns before its mesh is judged, or every tile that drives does.
    MeshAfterChosenTurn,
    MeshAfterEachTurn,
    /// Either tile's tooth is enough, or that of the one that drives.
    OneToothMeshes,
    DrivingToothMeshes,
    DrivenTurnAlike,
    OnlyNeighboursDriven,
    OnlyRightAndDownDriven,
    OnlyFirstFit,
    OnlyLastFit,
    MisfitIsFree,
    MisfitStaysUnturned,
    /// These cells are left out when pictures are compared.
    Overlooks(u64),
}

impl Mistake {
    /// Those with the same words stand together.
    pub const ALL: &[Self] = &[
        Self::OtherDirection,
        Self::EitherDirection,
        Self::PicturesTurnBackwards,
        Self::TeethTurnBackwards,
        Self::TeethStayPut,
        Self::MeshAfterChosenTurn,
        Self::MeshAfterEachTurn,
        Self::OneToothMeshes,
        Self::DrivingToothMeshes,
        Self::DrivenTurnAlike,
        Self::OnlyNeighboursDriven,
        Self::OnlyRightAndDownDriven,
        Self::OnlyFirstFit,
        Self::OnlyLastFit,
        Self::MisfitIsFree,
        Self::MisfitStaysUnturned,
        Self::Overlooks(TOP_ROW),
        Self::Overlooks(TOP_ROW << 56),
        Self::Overlooks(LEFT_COLUMN),
        Self::Overlooks(LEFT_COLUMN << 7),
        Self::Overlooks(1),
        Self::Overlooks(1 << 63),
    ];

    pub fn words(self) -> &'static str {
        match self {
            Self::OtherDirection => {
                "turns the chosen tile in the other direction, counterclockwise"
            }
            Self::EitherDirection => "lets a move turn either way, and not only clockwise",
            Self::PicturesTurnBackwards => {
                "turns pictures in the other direction, counterclockwise, and teeth clockwise"
            }
            Self::TeethTurnBackwards => {
                "turns teeth in the other direction, counterclockwise, and pictures clockwise"
            }
            Self::TeethStayPut => "leaves the teeth where they are when a tile turns",
            Self::MeshAfterChosenTurn | Self::MeshAfterEachTurn => {
                "judges the mesh after the turn, and not before it"
            }
            Self::OneToothMeshes | Self::DrivingToothMeshes => {
                "lets two tiles mesh where only one of them has teeth"
            }
            Self::DrivenTurnAlike => "turns a driven tile the same way as the one that drives it",
            Self::OnlyNeighboursDriven => {
                "drives only the chosen tile's neighbours, and not theirs"
            }
            Self::OnlyRightAndDownDriven => "drives tiles only to the right and downwards",
            Self::OnlyFirstFit | Self::OnlyLastFit => {
                "takes only one fitting turn for a symmetric tile"
            }
            Self::MisfitIsFree | Self::MisfitStaysUnturned => {
                "does not answer -1 when a tile fits its goal no way up"
            }
            Self::Overlooks(_) => "leaves out cells at a tile's edge when it compares pictures",
        }
    }

    pub(super) fn answer(self, case: &Case) -> Found {
        let Some(board) = Sawtooth::of(&case.puzzle) else { return Found::Unknown };
        let fits = board.0.map(|piece| self.fitting_turns(piece));
        if fits.contains(&[false; 4]) {
            return Found::NoSolution;
        }
        let is_solved =
            |turned: &Turned| (0..TILES).all(|tile| fits[tile][usize::from(turned[tile])]);
        let number =
            |turned: &Turned| turned.iter().fold(0, |number, &each| 4 * number + usize::from(each));

        let mut is_seen = vec![false; 1 << (2 * TILES)];
        let mut layer = vec![[0; TILES]];
        let mut moves = 0;
        while !layer.iter().any(is_solved) {
            let successors = layer.iter().flat_map(|turned| self.successors(&board, *turned));
            layer = successors
                .filter(|next| !std::mem::replace(&mut is_seen[number(next)], true))
                .collect();
            if layer.is_empty() {
                return Found::NoSolution;
            }
            moves += 1;
        }
        Found::Moves(moves)
    }

    /// After each number of turns, whether the tile passes for its goal.
    fn fitting_turns(self, piece: Piece) -> [bool; 4] {
        let overlooked = if let Self::Overlooks(cells) = self { cells } else { 0 };
        let fits = piece.differences().map(|cells| cells & !overlooked == 0);
        let only = |wanted: Option<usize>| std::array::from_fn(|turns| Some(turns) == wanted);
        match self {
            Self::PicturesTurnBackwards => [fits[0], fits[3], fits[2], fits[1]],
            Self::OnlyFirstFit => only(fits.iter().position(|&fits| fits)),
            Self::OnlyLastFit => only(fits.iter().rposition(|&fits| fits)),
            Self::MisfitIsFree if piece.misfit() > 0 => [true; 4],
            Self::MisfitStaysUnturned if piece.misfit() > 0 => only(Some(0)),
            _ => fits,
        }
    }

    fn successors(self, board: &Sawtooth, turned: Turned) -> impl Iterator<Item = Turned> {
        let steps: &[u8] = match self {
            Self::OtherDirection => &[COUNTERCLOCKWISE],
            Self::EitherDirection => &[CLOCKWISE, COUNTERCLOCKWISE],
            _ => &[CLOCKWISE],
        };
        let moves =
            (0..TILES).flat_map(move |chosen| steps.iter().map(move |&step| (chosen, step)));
        moves.map(move |(chosen, step)| {
            let mut steps = [0; TILES];
            steps[chosen] = step;
            self.drive(board, &turned, chosen, chosen, &mut steps);
            std::array::from_fn(|tile| (turned[tile] + steps[tile]) % 4)
        })
    }

    /// Gives a step to each tile that `driver` sets going.
    fn drive(
        self,
        board: &Sawtooth,
        turned: &Turned,
        chosen: usize,
        driver: usize,
        steps: &mut Turned,
    ) {
        let turns_first = self == Self::MeshAfterEachTurn
            || self == Self::MeshAfterChosenTurn && driver == chosen;
        let turns_of_driver = turned[driver] + if turns_first { steps[driver] } else { 0 };
        let sides = if self == Self::OnlyRightAndDownDriven {
            &Side::SQUARE[2..]
        } else {
            &Side::SQUARE[..]
        };
        for &side in sides {
            let Some(driven) = neighbour(driver, side).filter(|&tile| steps[tile] == 0) else {
                continue;
            };
            let points = self.has_tooth(board.0[driver], turns_of_driver, side);
            let points_back = self.has_tooth(board.0[driven], turned[driven], side.opposite());
            let meshes = match self {
                Self::OneToothMeshes => points || points_back,
                Self::DrivingToothMeshes => points,
                _ => points && points_back,
            };
            if !meshes {
                continue;
            }
            steps[driven] =
                if self == Self::DrivenTurnAlike { steps[driver] } else { 4 - steps[driver] };
            if self != Self::OnlyNeighboursDriven {
                self.drive(board, turned, chosen, driven, steps);
            }
        }
    }

    fn has_tooth(self, piece: Piece, turns: u8, side: Side) -> bool {
        let turns = match self {
            Self::TeethStayPut => 0,
            Self::TeethTurnBackwards => COUNTERCLOCKWISE * turns,
            _ => turns,
        };
        piece.teeth.turned(u16::from(turns % 4)).has(side)
    }
}
