//! Who meets whom. Stored results are kept by their match's position, so the order here is a
//! stored format.

use downstack_protocol::tournament::{Format, Section};

use super::{MatchIndex, SeedIndex};

/// Where one side of a match comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Seed(SeedIndex),
    Winner(MatchIndex),
    Loser(MatchIndex),
}

#[derive(Clone, Copy, Debug)]
pub struct Pairing {
    pub section: Section,
    /// From 1 in each section.
    pub round: u32,
    pub sources: [Source; 2],
}

impl Pairing {
    /// `None` if a side comes from another match.
    pub fn seeds(&self) -> Option<[SeedIndex; 2]> {
        match self.sources {
            [Source::Seed(one), Source::Seed(other)] => Some([one, other]),
            _ => None,
        }
    }
}

/// `None` is a bye.
type Line = Vec<Option<Source>>;

/// Every match comes after those that feed it. A bye is not a match. In an elimination, the last
/// seeds have the `late_places`, which were byes.
pub fn draw(format: Format, entrants: usize, late_places: &[usize]) -> Vec<Pairing> {
    let mut draw = Draw(Vec::new());
    match format {
        Format::DoubleElimination => draw.double_elimination(&seeded_line(entrants, late_places)),
        Format::RoundRobin => draw.round_robin(entrants),
        Format::SingleElimination => draw.single_elimination(seeded_line(entrants, late_places)),
    }
    draw.0
}

struct Draw(Vec<Pairing>);

impl Draw {
    /// Pairs neighbours, and returns the winners and the losers.
    fn round(&mut self, section: Section, line: &[Option<Source>]) -> (Line, Line) {
        let last = self.0.iter().rfind(|pairing| pairing.section == section);
        let round = last.map_or(1, |last| last.round + 1);
        let pair = |&[one, other]: &[Option<Source>; 2]| {
            let Some(sources) = one.zip(other) else { return (one.or(other), None) };
            let index = self.0.len();
            self.0.push(Pairing { section, round, sources: sources.into() });
            (Some(Source::Winner(index)), Some(Source::Loser(index)))
        };
        line.as_chunks().0.iter().map(pair).unzip()
    }

    fn single_elimination(&mut self, mut line: Line) {
        while line.len() > 1 {
            line = self.round(Section::Main, &line).0;
        }
    }

    fn double_elimination(&mut self, line: &[Option<Source>]) {
        let (mut winners, mut losers) = self.round(Section::Winners, line);
        let mut drops = 0;
        while winners.len() > 1 {
            let dropped;
            losers = self.round(Section::Losers, &losers).0;
            (winners, dropped) = self.round(Section::Winners, &winners);
            let meetings = crossed(dropped, drops).into_iter().zip(losers);
            let line: Line = meetings.flat_map(<[_; 2]>::from).collect();
            losers = self.round(Section::Losers, &line).0;
            drops += 1;
        }
        let (winner, loser) = self.round(Section::GrandFinal, &[winners[0], losers[0]]);
        // The reset is played only if the first side lost, so this keeps the sides in place.
        self.round(Section::GrandFinal, &[loser[0], winner[0]]);
    }

    /// The top seed stays put while the others turn around it, and meets the second seed last.
    fn round_robin(&mut self, entrants: usize) {
        let places = entrants.next_multiple_of(2);
        let mut circle: Vec<SeedIndex> = (0..places).collect();
        self.0.reserve(entrants * (entrants - 1) / 2);
        for round in 1..places as u32 {
            for place in 0..places / 2 {
                let (one, other) = (circle[place], circle[places - 1 - place]);
                if one.max(other) < entrants {
                    let sources = [Source::Seed(one.min(other)), Source::Seed(one.max(other))];
                    self.0.push(Pairing { section: Section::Main, round, sources });
                }
            }
            circle[1..].rotate_right(1);
        }
    }
}

fn source_of(seed: SeedIndex, entrants: usize) -> Option<Source> {
    (seed < entrants).then_some(Source::Seed(seed))
}

/// In every round the best seed left would meet the worst, so the top seeds also get the byes.
fn seeded_line(entrants: usize, late_places: &[usize]) -> Line {
    let on_time = entrants - late_places.len();
    let mut seeds = vec![0];
    while seeds.len() < on_time {
        let worst = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, worst - seed]).collect();
    }
    let late =
        |place| late_places.iter().position(|&it| it == place).map(|it| Source::Seed(on_time + it));
    seeds.into_iter().map(|place| source_of(place, on_time).or_else(|| late(place))).collect()
}

/// Each wave of losers lands in another quarter of the losers' bracket, which puts rematches off.
fn crossed(mut dropped: Line, earlier_drops: usize) -> Line {
    let half = dropped.len() / 2;
    if matches!(earlier_drops % 4, 0 | 1) {
        dropped.reverse();
    }
    if matches!(earlier_drops % 4, 1 | 2) {
        dropped.rotate_left(half);
    }
    dropped
}
