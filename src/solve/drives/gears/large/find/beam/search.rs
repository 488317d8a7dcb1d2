//! One beam search, layer by layer.

use super::history::{History, Link};
use super::layer::{Layer, Member, Shortlist, TabuList};
use super::scoring::Scorer;
use super::stalls::Stalls;
use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::gears::gear_id::GearId;
use crate::solve::drives::gears::heartbeat::Heartbeat;
use crate::solve::drives::gears::large::stamp_set::StampSet;
use crate::solve::drives::gears::large::stubborn::Stubborn;
use crate::solve::drives::gears::large::windows::Windows;
use crate::solve::drives::gears::part::{Part, Path};

/// After a stall, the search goes on from so many moves before its best state.
const MOVES_TAKEN_BACK: usize = 6;

/// What each unit of width takes in candidates and members, beside its states.
const BYTES_PER_MEMBER: usize = 320;

pub struct Beam<'a> {
    part: &'a Part,
    /// The gears in the order in which they are put right.
    sweep: Vec<GearId>,
    scorer: Scorer<'a>,
    stubborn: Stubborn<'a>,
    tabu: TabuList,
    /// The group that was last played, as a list and as a set.
    group: Vec<GearId>,
    in_group: StampSet,
    heartbeat: Heartbeat<'a>,
    budget: &'a Budget<'a>,
}

impl<'a> Beam<'a> {
    /// Each `variant` sweeps in another direction, and breaks ties in another way.
    pub fn new(part: &'a Part, windows: &'a Windows, variant: u64, budget: &'a Budget) -> Self {
        Self {
            part,
            sweep: sweep(part, variant),
            scorer: Scorer::new(part, windows, variant),
            stubborn: Stubborn::new(part),
            tabu: TabuList::default(),
            group: Vec::new(),
            in_group: StampSet::new(part.len()),
            heartbeat: Heartbeat::new(budget),
            budget,
        }
    }

    /// A solution of fewer than `to_beat` moves, if one is found within `effort` states.
    pub fn run(
        mut self,
        width: usize,
        mut effort: usize,
        to_beat: u64,
    ) -> Result<Option<Path>, Halt> {
        let part = self.part;
        // Two layers are held at a time.
        let bytes_per_member = BYTES_PER_MEMBER + 2 * size_of_val(&part.start[..]);
        let mut lease = self.budget.memory.lease(0)?;

        let rating = self.scorer.rate(&part.start);
        let mut layer = Layer::of_one(part.start.clone(), rating);
        let mut history = History::default();
        let mut stalls = Stalls::new(rating.score);
        while history.depth() as u64 + 1 < to_beat && effort > 0 && !stalls.are_too_many() {
            let width = stalls.widened(width);
            lease.resize(history.bytes() + width * bytes_per_member + self.tabu.bytes())?;
            effort = effort.saturating_sub(layer.members.len());

            self.tabu.begin_layer(history.depth());
            let members = self.best_children(&layer, width, stalls.near_gears())?;
            layer = self.next_layer(&layer, members)?;
            history.push(layer.members.iter().map(|member| member.link).collect());

            let mut states = layer.states.chunks(part.words());
            if let Some(solved) = states.position(|state| part.is_solved(state)) {
                return self.path_along(&history.way_to(history.depth(), solved)).map(Some);
            }
            if stalls.note_layer(layer.best_score(), history.depth()) {
                (history, layer) = self.back_up(&history, &mut stalls)?;
            }
        }
        Ok(None)
    }

    /// The best `width` new states one move on, among the moves of `near` gears.
    fn best_children(
        &mut self,
        layer: &Layer,
        width: usize,
        near: usize,
    ) -> Result<Vec<Member>, Halt> {
        let part = self.part;
        let mut shortlist = Shortlist::new(width);
        let parents = layer.states.chunks(part.words()).zip(&layer.members);
        for (parent, (state, member)) in (0..).zip(parents) {
            self.budget.spend(1)?;
            self.heartbeat.beat(part.len())?;
            let Some(&first_wrong) = self.sweep.iter().find(|&&id| part.is_wrong(state, id)) else {
                continue;
            };
            self.scorer.forget_parent();
            self.stubborn.choose_near(state, first_wrong, near);
            self.stubborn.each_move(state, |group, spin| {
                if let Some(rating) = self.scorer.rate_child(state, member.rating, group, spin)
                    && shortlist.has_room_for(rating)
                    && !self.tabu.contains(rating.hash)
                {
                    shortlist.push(Member { rating, link: Link { parent, gear: group[0], spin } });
                }
            });
            if shortlist.is_overfull() {
                shortlist.cut_down(&mut self.heartbeat)?;
            }
        }
        shortlist.cut_down(&mut self.heartbeat)?;
        Ok(shortlist.into_members())
    }

    /// Makes the states of the chosen children.
    fn next_layer(&mut self, parents: &Layer, members: Vec<Member>) -> Result<Layer, Halt> {
        let words = self.part.words();
        let mut states = Vec::with_capacity(members.len() * words);
        for &Member { rating, link } in &members {
            self.heartbeat.beat(words)?;
            self.tabu.insert(rating.hash);
            let start = states.len();
            states.extend_from_slice(&parents.states[link.parent as usize * words..][..words]);
            self.play(&mut states[start..], link)?;
        }
        Ok(Layer { members, states })
    }

    /// Starts again from one state, a little before the best one so far.
    fn back_up(
        &mut self,
        history: &History,
        stalls: &mut Stalls,
    ) -> Result<(History, Layer), Halt> {
        let mut way = history.way_to(stalls.record_depth(), 0);
        way.truncate(way.len().saturating_sub(MOVES_TAKEN_BACK));
        let mut state = self.part.start.clone();
        for &link in &way {
            self.play(&mut state, link)?;
        }
        let rating = self.scorer.rate(&state);
        stalls.resume_from(rating.score, way.len());
        self.tabu.clear();
        Ok((History::along(&way), Layer::of_one(state, rating)))
    }

    fn path_along(&mut self, way: &[Link]) -> Result<Path, Halt> {
        let mut state = self.part.start.clone();
        let mut path = Path::with_capacity(way.len());
        for &link in way {
            self.play(&mut state, link)?;
            path.push(self.part.step_spinning(&self.group, link.spin));
        }
        Ok(path)
    }

    fn play(&mut self, state: &mut [u64], link: Link) -> Result<(), Halt> {
        self.group.clear();
        self.in_group.clear();
        self.part.flood(state, link.gear, &mut self.group, |id| self.in_group.insert(id));
        self.part.spin(state, &self.group, link.spin);
        self.heartbeat.beat(self.group.len())
    }
}

/// The low three bits of `variant` choose rows or columns, and the corner to start from.
fn sweep(part: &Part, variant: u64) -> Vec<GearId> {
    let [by_columns, lines_reversed, within_reversed] = [1, 2, 4].map(|bit| variant & bit != 0);
    let directed =
        |coordinate: i32, is_reversed: bool| if is_reversed { -coordinate } else { coordinate };
    let mut sweep: Vec<GearId> = part.ids().collect();
    sweep.sort_by_key(|&id| {
        let (row, column) = (part[id].row, part[id].column);
        let (line, within) = if by_columns { (column, row) } else { (row, column) };
        (directed(line, lines_reversed), directed(within, within_reversed))
    });
    sweep
}
