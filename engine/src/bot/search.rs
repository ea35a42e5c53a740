//! Choosing a placement: a beam search through the previews and hold.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::level::Skill;
use super::line::Line;
use super::{Observation, Placement, Plan, Weights, league, placements, shape};
use crate::{Clear, Grid, Kind, Piece, Rules, Spin};

pub(super) const LOSING: i32 = -1_000_000;
/// How much of a placement's worth counts, in 64ths, for each piece that it lies ahead. Plans
/// change as pieces and garbage arrive, so an attack now beats the same one later.
const DISCOUNT: i32 = 62;

#[derive(Clone, Copy)]
struct Node<L> {
    grid: Grid,
    hold: Option<Kind>,
    /// How many pieces of the queue are spent.
    used: u8,
    combo: u8,
    back_to_back: u8,
    incoming: u8,
    /// Garbage taken to have risen. Its holes are unknown, so it counts only as height.
    risen: u8,
    /// The bottom rows that hold garbage, where clearing it adds to an attack.
    garbage_rows: u8,
    /// What is remembered of the placements that led here.
    line: L,
    earned: i32,
    value: i32,
}

impl<L> Node<L> {
    fn root(observation: &Observation, line: L) -> Node<L> {
        Node {
            grid: *observation.board.grid(),
            hold: observation.hold,
            used: 0,
            combo: observation.combo.min(100) as u8,
            back_to_back: observation.back_to_back.min(100) as u8,
            incoming: observation.incoming.min(40) as u8,
            risen: 0,
            garbage_rows: observation.board.garbage_rows() as u8,
            line,
            earned: 0,
            value: 0,
        }
    }

    /// With `kind` put in hold, and the piece that comes instead counted as spent.
    fn held(self, kind: Kind) -> Node<L> {
        Node { used: self.used + 1 + u8::from(self.hold.is_none()), hold: Some(kind), ..self }
    }
}

pub(super) struct Search<'a> {
    pub rules: &'a Rules,
    pub weights: &'a Weights,
    pub skill: Skill,
    pub queue: &'a [Kind],
}

impl Search<'_> {
    /// Every placement open to the player, best first.
    pub(crate) fn rank(&self, observation: &Observation) -> Plan {
        // Each first placement, with the depth and value of the best line that starts with it.
        let mut ranked: Vec<(Placement, (usize, i32))> = Vec::new();
        let mut beam = Vec::new();
        let root = Node::root(observation, 0u16);
        self.expand(&root, Some(observation.piece), observation.can_hold, 64, |placement, node| {
            beam.push(Node { line: ranked.len() as u16, ..node });
            ranked.push((placement, (0, node.value)));
        });
        let keep_first = |first, _| first;
        self.deepen(observation, beam, keep_first, |depth, nodes| {
            for node in nodes {
                let best = &mut ranked[usize::from(node.line)].1;
                *best = (*best).max((depth, node.value));
            }
        });
        ranked.sort_by_key(|&(_, best)| Reverse(best));
        ranked.into_iter().map(|(placement, _)| placement).collect()
    }

    /// The best line of play and its value, among those that start with `first` if it is given.
    /// A line that cannot be played to the search's depth is worth [`LOSING`] at most.
    pub(crate) fn best_line(
        &self,
        observation: &Observation,
        first: Option<Placement>,
    ) -> (Line, i32) {
        let (root, mut beam) = (Node::root(observation, Line::default()), Vec::new());
        let mut start_with = |placement, node: Node<Line>| {
            beam.push(Node { line: node.line.then(placement), ..node })
        };
        match first {
            None => {
                self.expand(&root, Some(observation.piece), observation.can_hold, 64, start_with)
            }
            Some(first) if first.piece.kind == observation.piece.kind => {
                start_with(first, self.after(Node { used: 1, ..root }, first, 64));
            }
            Some(first) => {
                start_with(first, self.after(root.held(observation.piece.kind), first, 64))
            }
        }
        let best_of = |nodes: &[Node<Line>]| {
            nodes.iter().max_by_key(|node| node.value).map(|node| (node.line, node.value))
        };
        let mut best = best_of(&beam).unwrap_or((Line::default(), LOSING));
        self.deepen(observation, beam, Line::then, |_, nodes| {
            best = best_of(nodes).unwrap_or((best.0, LOSING));
        });
        (best.0, best.1.max(LOSING))
    }

    /// Plays on from the first placements in `beam`. `reached` is shown the nodes of each depth,
    /// of which none has lost.
    fn deepen<L: Copy>(
        &self,
        observation: &Observation,
        mut beam: Vec<Node<L>>,
        extend: impl Fn(L, Placement) -> L,
        mut reached: impl FnMut(usize, &[Node<L>]),
    ) {
        let (mut children, mut share) = (Vec::new(), 64);
        // Filling an empty hold spends a piece, and lines compare only at equal lengths.
        let spare = usize::from(self.rules.hold && observation.hold.is_none());
        for depth in 1..self.skill.depth.min(self.queue.len() - spare) {
            self.keep_best(&mut beam);
            share = share * DISCOUNT / 64;
            let mut worth_keeping = LOSING / 2;
            for parent in &beam {
                let kind = self.queue.get(usize::from(parent.used));
                let start = kind
                    .and_then(|&kind| self.rules.spawn_on(&parent.grid, kind, parent.combo > 0));
                self.expand(parent, start, true, share, |placement, child| {
                    if child.value > worth_keeping {
                        children.push(Node { line: extend(child.line, placement), ..child });
                    }
                });
                if children.len() > 4 * self.skill.width + 64 {
                    self.keep_best(&mut children);
                    worth_keeping =
                        children.get(self.skill.width - 1).map_or(worth_keeping, |last| last.value);
                }
            }
            reached(depth, &children);
            beam.clear();
            core::mem::swap(&mut beam, &mut children);
        }
    }

    /// Sorts best first and keeps the beam's width of different positions.
    fn keep_best<L: Copy>(&self, nodes: &mut Vec<Node<L>>) {
        let mut order: Vec<(Reverse<i32>, u32)> = nodes
            .iter()
            .enumerate()
            .map(|(index, node)| (Reverse(node.value), index as u32))
            .collect();
        order.sort_unstable();
        let mut seen = vec![0u64; (8 * self.skill.width).next_power_of_two()];
        let is_new = |node: &Node<L>| {
            let rest = u64::from(node.used) << 8 | node.hold.map_or(7, |kind| kind as u64);
            let mix = |hash: u64, &column: &u64| {
                (hash.rotate_left(23) ^ column).wrapping_mul(0x9E37_79B9_7F4A_7C15)
            };
            let hash = node.grid.columns.iter().fold(rest << 48, mix);
            let slot = (hash >> 40) as usize & (seen.len() - 1);
            core::mem::replace(&mut seen[slot], hash) != hash
        };
        *nodes = order
            .iter()
            .map(|&(_, index)| nodes[index as usize])
            .filter(is_new)
            .take(self.skill.width)
            .collect();
    }

    /// Every placement of `start`, and of the piece that hold would bring instead.
    fn expand<L: Copy>(
        &self,
        parent: &Node<L>,
        start: Option<Piece>,
        can_hold: bool,
        share: i32,
        mut found: impl FnMut(Placement, Node<L>),
    ) {
        let Some(start) = start else { return };
        let mut place_all = |piece: Piece, before: Node<L>| {
            placements(self.rules, &before.grid, piece, |placement| {
                if self.skill.attacks || is_open_to_the_sky(&before.grid, placement) {
                    found(placement, self.after(before, placement, share));
                }
            });
        };
        place_all(start, Node { used: parent.used + 1, ..*parent });

        let other = parent.hold.or(self.queue.get(usize::from(parent.used) + 1).copied());
        let other = other
            .filter(|&kind| kind != start.kind && can_hold && self.skill.holds && self.rules.hold);
        if let Some(piece) =
            other.and_then(|kind| self.rules.spawn_on(&parent.grid, kind, parent.combo > 0))
        {
            place_all(piece, parent.held(start.kind));
        }
    }

    fn after<L>(
        &self,
        mut node: Node<L>,
        Placement { piece, spin }: Placement,
        share: i32,
    ) -> Node<L> {
        let (rules, weights) = (self.rules, self.weights);
        let cleared = node.grid.place(piece);
        let (lines, dug) =
            (cleared.count_ones(), (cleared & ((1 << node.garbage_rows) - 1)).count_ones());
        node.garbage_rows -= dug as u8;
        let all_clear = lines > 0 && node.risen == 0 && node.grid.height() == 0;
        let clear = Clear {
            lines,
            spin,
            all_clear,
            combo: node.combo.into(),
            back_to_back: node.back_to_back.into(),
        };
        let attack: u32 = clear.attacks(rules, 0, 100, dug > 0).iter().sum();
        let (combo, back_to_back) = clear.streaks_after(rules);
        node.combo = combo as u8;
        node.back_to_back = back_to_back as u8;
        node.incoming -= node.incoming.min(attack.min(255) as u8);
        if lines == 0 {
            let rising = node.incoming.min(rules.garbage_cap as u8);
            node.incoming -= rising;
            node.risen += rising;
        }

        let mut worth = weights.attack * attack as i32;
        if self.skill.attacks && lines > 0 {
            worth += league::chain_value(rules, back_to_back)
                - league::chain_value(rules, clear.back_to_back);
        }
        let wasted_t = if piece.kind == Kind::T { weights.wasted_t } else { 0 };
        worth += match (lines as usize, spin) {
            (0, _) => wasted_t,
            (lines @ 1..=3, Spin::Full) => weights.spin_clear[lines - 1],
            (lines, Spin::Mini) if rules.league.all_spins => {
                league::MINI_CLEAR[lines - 1] + wasted_t
            }
            (lines, _) => weights.clear[lines - 1] + wasted_t,
        };
        node.earned += worth * share / 64;
        let middle = node.grid.columns[3..7].iter().fold(0, |any, column| any | column);
        let spawn_row = rules.spawn_place(Kind::T).lowest_row() as u32;
        if rules.locks_out(piece)
            || crate::grid::height_of(middle) + u32::from(node.risen) > spawn_row
        {
            // Still ranked among themselves: a spawn that looks blocked may not be.
            node.earned += LOSING;
        }
        node.value = node.earned + self.position_value(&node);
        node
    }

    fn position_value<L>(&self, node: &Node<L>) -> i32 {
        let weights = self.weights;
        let t_in_hold = u32::from(node.hold == Some(Kind::T));
        let t_pieces = if weights.slot == [0; 4] { 0 } else { 1 + t_in_hold };
        let threat = i32::from(node.risen) + i32::from(node.incoming);
        let held = match node.hold {
            Some(Kind::T) => weights.t_in_hold,
            Some(Kind::I) => weights.i_in_hold,
            _ => 0,
        };
        shape::value(weights, node.grid, self.rules.well_rows as i32, threat, t_pieces)
            + held
            + weights.back_to_back * i32::from(node.back_to_back > 0)
    }
}

fn is_open_to_the_sky(grid: &Grid, placement: Placement) -> bool {
    placement.spin == Spin::None
        && placement.piece.cells().iter().all(|&(x, y)| grid.columns[x as usize] >> y == 0)
}
