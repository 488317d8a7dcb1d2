//! How a cluster holds together in each of its states. A search meets few states, so each is worked out when it does.

use super::layers::{ClusterState, MOST_LAX_UNITS, MOST_UNITS, Subset, View, height_in};
use super::prices::Price;

pub(super) const LAX_SUBSETS: usize = 1 << MOST_LAX_UNITS;

#[derive(Clone, Copy, Default)]
pub(super) struct Inside {
    /// The search that this holds for.
    search: u32,
    /// For each unit, itself and those that it meshes with; where no fault is allowed, its whole group.
    meshed: [Subset; MOST_UNITS],
    /// Where faults are allowed: for each subset, the price of what it leaves behind, and its first piece.
    pub cuts: [Price; LAX_SUBSETS],
    pub first_pieces: [Subset; LAX_SUBSETS],
}

impl Inside {
    fn of(view: &View, state: ClusterState, search: u32) -> Self {
        let mut inside =
            Self { search, meshed: std::array::from_fn(|unit| 1 << unit), ..Self::default() };
        for tie in &view.ties {
            let [one, other] = tie.ends;
            let price = tie.prices[4 * height_in(state, one) + height_in(state, other)];
            inside.meshed[one] |= Subset::from(price > 0) << other;
            inside.meshed[other] |= Subset::from(price > 0) << one;
            for (subset, cut) in inside.cuts.iter_mut().enumerate() {
                *cut += price * (((subset >> one) ^ (subset >> other)) & 1) as Price;
            }
        }
        if view.allows_faults {
            let is_meshed = |one: usize, other: usize| (inside.meshed[one] >> other) & 1;
            let pattern = is_meshed(0, 1) | (is_meshed(0, 2) << 1) | (is_meshed(1, 2) << 2);
            inside.first_pieces = FIRST_PIECES[usize::from(pattern)];
        } else {
            // Warshall's closure.
            for via in 0..MOST_UNITS {
                let beyond = inside.meshed[via];
                inside.meshed =
                    inside.meshed.map(|meshed| meshed | (((meshed >> via) & 1) * beyond));
            }
        }
        inside
    }

    /// Where no fault is allowed.
    #[inline]
    pub fn group_of(&self, unit: usize) -> Subset {
        self.meshed[unit]
    }
}

/// Those of a subset that hold together with its first unit.
const fn first_piece(meshed: &[Subset], subset: Subset) -> Subset {
    let (mut piece, mut done) = (subset & subset.wrapping_neg(), 0);
    while piece != done {
        let unit = (piece ^ done).trailing_zeros() as usize;
        done |= 1 << unit;
        piece |= meshed[unit] & subset;
    }
    piece
}

/// For three units, by whether 0 and 1, 0 and 2, and 1 and 2 mesh, and then by subset.
const FIRST_PIECES: [[Subset; LAX_SUBSETS]; 8] = {
    let (mut table, mut index) = ([[0; LAX_SUBSETS]; 8], 0);
    while index < 8 * LAX_SUBSETS {
        let (pattern, subset) = (index / LAX_SUBSETS, index % LAX_SUBSETS);
        let [first, second, third] =
            [pattern as u8 & 1, (pattern as u8 >> 1) & 1, pattern as u8 >> 2];
        let meshed = [(first << 1) | (second << 2), first | (third << 2), second | (third << 1)];
        table[pattern][subset] = first_piece(&meshed, subset as Subset);
        index += 1;
    }
    table
};

#[derive(Default)]
pub(super) struct Insides {
    search: u32,
    by_state: Vec<Inside>,
}

impl Insides {
    /// Forgets the last cluster.
    pub fn begin(&mut self, view: &View) {
        self.search += 1;
        self.by_state.resize(self.by_state.len().max(view.states()), Inside::default());
    }

    #[inline]
    pub fn at(&mut self, view: &View, state: ClusterState) -> &Inside {
        let inside = &mut self.by_state[state];
        if inside.search != self.search {
            *inside = Inside::of(view, state, self.search);
        }
        inside
    }
}
