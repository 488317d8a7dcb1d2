//! The pieces of pipework that are known to be joined: a union-find that can be taken back.

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    /// At a root: the piece's pipes, and its openings that are not yet joined to anything.
    pipes: u32,
    loose_ends: u32,
}

pub(super) struct Pieces(Vec<Node>);

/// What it takes to undo a joint: the two roots, which are the same if it closed a loop.
#[derive(Clone, Copy)]
pub(super) struct Joint {
    pub root: u32,
    absorbed: u32,
}

impl Joint {
    pub fn closes_loop(self) -> bool {
        self.root == self.absorbed
    }
}

impl Pieces {
    /// One piece for each tile, with so many openings.
    pub fn new(openings: impl Iterator<Item = usize>) -> Self {
        let node = |(parent, ends)| Node { parent, pipes: 1, loose_ends: ends as u32 };
        Self((0..).zip(openings).map(node).collect())
    }

    /// One more piece. Gives its node.
    pub fn add(&mut self, pipes: u32, loose_ends: u32) -> u32 {
        let parent = self.0.len() as u32;
        self.0.push(Node { parent, pipes, loose_ends });
        parent
    }

    pub fn root(&self, mut node: u32) -> u32 {
        while self.0[node as usize].parent != node {
            node = self.0[node as usize].parent;
        }
        node
    }

    pub fn pipes(&self, root: u32) -> u32 {
        self.0[root as usize].pipes
    }

    pub fn loose_ends(&self, root: u32) -> u32 {
        self.0[root as usize].loose_ends
    }

    /// The count of loose ends wraps where the board has run into a contradiction.
    pub fn join(&mut self, one: u32, other: u32) -> Joint {
        let (one, other) = (self.root(one), self.root(other));
        let (root, absorbed) =
            if self.pipes(one) < self.pipes(other) { (other, one) } else { (one, other) };
        let gain = self.gain(Joint { root, absorbed });
        self.0[absorbed as usize].parent = root;
        let node = &mut self.0[root as usize];
        node.pipes += gain.0;
        node.loose_ends = node.loose_ends.wrapping_add(gain.1);
        Joint { root, absorbed }
    }

    /// Undoes the latest joint.
    pub fn split(&mut self, joint: Joint) {
        let gain = self.gain(joint);
        self.0[joint.absorbed as usize].parent = joint.absorbed;
        let node = &mut self.0[joint.root as usize];
        node.pipes -= gain.0;
        node.loose_ends = node.loose_ends.wrapping_sub(gain.1);
    }

    /// The pipes and the loose ends that a joint adds to its root.
    fn gain(&self, joint: Joint) -> (u32, u32) {
        let Node { pipes, loose_ends, .. } = self.0[joint.absorbed as usize];
        let (pipes, loose_ends) = if joint.closes_loop() { (0, 0) } else { (pipes, loose_ends) };
        (pipes, loose_ends.wrapping_sub(2))
    }
}
