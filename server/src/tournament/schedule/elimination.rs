//! Out after one loss, or after two.

use downstack_protocol::tournament::Section;
use downstack_protocol::{Phrase, phrase};

use super::{Field, MatchIndex, Pairing, PairingSystem, Schedule, Source, Standing};

/// `None` is a bye.
type Line = Vec<Option<Source>>;

pub enum Elimination {
    Single,
    Double,
}

impl PairingSystem for Elimination {
    fn first_pairings(&self, field: &Field) -> Vec<Pairing> {
        let (mut draw, line) = (Draw(Vec::new()), seeded_line(field.entrants, &field.late_places));
        match self {
            Elimination::Single => draw.single_elimination(line),
            Elimination::Double => draw.double_elimination(&line),
        }
        draw.0
    }

    /// The grand final's reset, if its unbeaten side has lost it.
    fn next_pairings(&self, schedule: &Schedule) -> Vec<Pairing> {
        let last = schedule.matches().end - 1;
        let Pairing { section, round, .. } = *schedule.pairing(last);
        let winner = schedule.outcome(last).and_then(|outcome| outcome.winner);
        if (section, round, winner) != (Section::GrandFinal, 1, Some(1)) {
            return Vec::new();
        }
        // This keeps the sides in place.
        let sources = [Source::Loser(last), Source::Winner(last)];
        vec![Pairing { section, round: 2, sources, is_conditional: true }]
    }

    /// They take the bye of the lowest seed who has not yet made use of it.
    fn with_latecomer(&self, Field { entrants, late_places }: &Field) -> Vec<Field> {
        let on_time = entrants - late_places.len();
        let byes = (on_time..on_time.next_power_of_two()).filter(|it| !late_places.contains(it));
        let taking = |bye| Field {
            entrants: entrants + 1,
            late_places: [&late_places[..], &[bye]].concat(),
        };
        byes.map(taking).collect()
    }

    fn title(&self, schedule: &Schedule, index: MatchIndex) -> Phrase {
        let Pairing { section, round, .. } = *schedule.pairing(index);
        let last = schedule.pairings().iter().rfind(|pairing| pairing.section == section);
        match (section, last.map_or(0, |last| last.round - round)) {
            (Section::Winners, 0) => phrase!("winners-final"),
            (Section::Winners, _) => phrase!("winners-round", round = round),
            (Section::Losers, 0) => phrase!("losers-final"),
            (Section::Losers, _) => phrase!("losers-round", round = round),
            (Section::GrandFinal, _) if round == 1 => phrase!("grand-final"),
            (Section::GrandFinal, _) => phrase!("grand-final-reset"),
            (Section::Main, 0) => phrase!("final"),
            (Section::Main, 1) => phrase!("semi-final"),
            (Section::Main, 2) => phrase!("quarter-final"),
            (Section::Main, _) => phrase!("round-title", round = round),
        }
    }

    fn is_final(&self, schedule: &Schedule, index: MatchIndex) -> bool {
        match self {
            Elimination::Single => index == schedule.matches().end - 1,
            Elimination::Double => schedule.pairing(index).section == Section::GrandFinal,
        }
    }

    fn puts_loser_out(&self, schedule: &Schedule, index: MatchIndex) -> bool {
        let last = schedule.pairing(schedule.matches().end - 1);
        schedule.pairing(index).section != Section::Winners
            && !last.sources.contains(&Source::Loser(index))
    }

    /// Those who go out in one round share the best place that is left, which is known at once.
    /// Whoever was below someone who is disqualified moves up.
    fn place(&self, schedule: &Schedule, standings: &mut [Standing], disqualified: &[bool]) {
        let stage = |index| (schedule.pairing(index).section, schedule.pairing(index).round);
        let is_knockout = |&index: &MatchIndex| self.puts_loser_out(schedule, index);
        let mut knockouts: Vec<_> = schedule.matches().filter(is_knockout).map(stage).collect();
        knockouts.sort_unstable();
        for (index, outcome) in schedule.decided().filter(|(index, _)| is_knockout(index)) {
            let later = knockouts.len() - knockouts.partition_point(|&other| other <= stage(index));
            for (side, slot) in schedule.slots(index).into_iter().enumerate() {
                if let Some(seed) = slot.entrant().filter(|_| outcome.winner != Some(side)) {
                    standings[seed].place = later as u32 + 2;
                    standings[seed].is_out = true;
                }
            }
        }
        let vacated = standings.iter().zip(disqualified).filter(|it| *it.1).map(|it| it.0.place);
        let vacated: Vec<u32> = vacated.collect();
        for Standing { place, .. } in standings {
            let above = vacated.iter().filter(|&other| other < place).count();
            *place = place.saturating_sub(above as u32).max(1);
        }
    }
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
            self.0.push(Pairing::new(section, round, sources.into()));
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
        self.round(Section::GrandFinal, &[winners[0], losers[0]]);
    }
}

/// In every round the best seed left would meet the worst, so the top seeds also get the byes.
fn seeded_line(entrants: usize, late_places: &[usize]) -> Line {
    let on_time = entrants - late_places.len();
    let mut seeds = vec![0];
    while seeds.len() < on_time {
        let worst = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, worst - seed]).collect();
    }
    let seed_at = |place| {
        let late = late_places.iter().position(|&it| it == place).map(|it| on_time + it);
        if place < on_time { Some(place) } else { late }
    };
    seeds.into_iter().map(|place| seed_at(place).map(Source::Seed)).collect()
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
