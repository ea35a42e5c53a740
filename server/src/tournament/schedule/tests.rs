//! Properties of every format, at every size.

use std::collections::HashSet;

use downstack_protocol::tournament::{Decision, Format, MAX_ENTRANTS, NO_PLACE, Section};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    Field, MatchIndex, Outcome, Redraw, Schedule, SeedIndex, SideIndex, Slot, Source, Standing,
};

const SIZES: std::ops::RangeInclusive<usize> = 2..=MAX_ENTRANTS;
/// An arena has no draw, and is tested in the simulated world.
const DRAWN: &[Format] =
    &[Format::SingleElimination, Format::DoubleElimination, Format::RoundRobin];
const ELIMINATIONS: [(Format, u32); 2] =
    [(Format::SingleElimination, 1), (Format::DoubleElimination, 2)];

impl Schedule {
    fn is_finished(&self) -> bool {
        self.matches().all(|index| self.outcome(index).is_some())
    }
}

fn drawn(format: Format, entrants: usize) -> Option<Schedule> {
    Schedule::new(format, Field { entrants, late_places: Vec::new() })
}

fn won_by(side: SideIndex) -> Option<Outcome> {
    let mut score = [0; 2];
    score[side] = 1;
    Some(Outcome::won(side, score, Decision::Play))
}

fn better_seed(seeds: [SeedIndex; 2]) -> SideIndex {
    (seeds[1] < seeds[0]).into()
}

fn standings(schedule: &Schedule) -> Vec<Standing> {
    schedule.standings(|_| 1, |_| false, false)
}

fn places(schedule: &Schedule) -> Vec<u32> {
    standings(schedule).iter().map(|standing| standing.place).collect()
}

fn assert_nobody_twice(schedule: &Schedule, matches: &[MatchIndex]) {
    let seeds: HashSet<SeedIndex> =
        matches.iter().flat_map(|&index| schedule.entrants(index).unwrap()).collect();
    assert_eq!(seeds.len(), 2 * matches.len(), "someone is in two matches at once");
}

/// Decides all that can be played at once, wave by wave.
fn played(
    format: Format,
    size: usize,
    mut winner: impl FnMut([SeedIndex; 2]) -> SideIndex,
) -> Schedule {
    let mut schedule = drawn(format, size).unwrap();
    while !schedule.is_finished() {
        let wave = schedule.playable();
        assert!(!wave.is_empty(), "{format:?} of {size} is stuck");
        assert_nobody_twice(&schedule, &wave);
        for index in wave {
            schedule.decide(index, won_by(winner(schedule.entrants(index).unwrap())));
        }
    }
    schedule
}

#[test]
fn there_are_from_2_to_256_entrants() {
    for &format in DRAWN {
        assert!([0, 1, 257].iter().all(|&size| drawn(format, size).is_none()));
    }
}

#[test]
fn everyone_but_the_champion_is_out_after_exactly_one_or_two_losses() {
    let mut resets = 0;
    for (size, (format, lives)) in SIZES.flat_map(|size| ELIMINATIONS.map(|it| (size, it))) {
        let mut random = ChaCha8Rng::seed_from_u64(size as u64);
        let schedule = played(format, size, |_| random.random_range(0..2));
        let (out, left): (Vec<Standing>, _) = standings(&schedule).iter().partition(|it| it.is_out);
        let [champion] = left[..] else { panic!("{format:?} of {size} left {left:?}") };
        assert!(out.iter().all(|it| it.losses == lives && it.place > 1), "{format:?} of {size}");
        assert!(champion.losses < lives && champion.place == 1);
        assert_eq!(
            schedule.matches().len(),
            lives as usize * (size - 1) + champion.losses as usize
        );
        for Standing { place, .. } in &out {
            assert_eq!(*place as usize, 2 + out.iter().filter(|it| it.place < *place).count());
        }
        resets += champion.losses;
    }
    assert!((80..175).contains(&resets), "{resets} of 255 had a reset");
}

#[test]
fn top_seeds_meet_last_and_get_the_byes() {
    for (size, (format, _)) in SIZES.flat_map(|size| ELIMINATIONS.map(|it| (size, it))) {
        let schedule = played(format, size, better_seed);
        let is_upper = |&index: &MatchIndex| {
            matches!(schedule.pairing(index).section, Section::Main | Section::Winners)
        };
        let full = size.next_power_of_two();
        for index in schedule.matches().filter(is_upper) {
            let left = full >> (schedule.pairing(index).round - 1);
            let [one, other] = schedule.entrants(index).unwrap();
            assert_eq!(one + other, left - 1, "match {index} in {format:?} of {size}");
        }
        assert_eq!(places(&schedule)[..2], [1, 2]);
    }
}

#[test]
fn the_first_losers_to_drop_meet_nobody_that_they_have_played() {
    for size in 8..=MAX_ENTRANTS {
        let mut random = ChaCha8Rng::seed_from_u64(size as u64);
        let schedule = played(Format::DoubleElimination, size, |_| random.random_range(0..2));
        let mut met = HashSet::new();
        for index in schedule.matches() {
            let [one, other] = schedule.entrants(index).unwrap();
            let is_new = met.insert((one.min(other), one.max(other)));
            let is_first_drop = matches!(schedule.pairing(index).sources[0],
                Source::Loser(feeder) if schedule.pairing(feeder).round <= 2 && schedule.pairing(feeder).section == Section::Winners);
            assert!(is_new || !is_first_drop, "match {index} of {size}");
        }
    }
}

#[test]
fn in_a_round_robin_everyone_meets_once_and_the_top_seeds_last() {
    for size in SIZES {
        let schedule = drawn(Format::RoundRobin, size).unwrap();
        let matches: Vec<MatchIndex> = schedule.matches().collect();
        let round = |index: MatchIndex| schedule.pairing(index).round;
        let rounds: Vec<_> = matches.chunk_by(|&one, &other| round(one) == round(other)).collect();
        assert_eq!(rounds.len(), size.next_multiple_of(2) - 1);
        assert_eq!(schedule.playable(), rounds[0]);

        let mut met = vec![false; size * size];
        for matches in &rounds {
            let mut plays = vec![false; size];
            for [one, other] in matches.iter().map(|&index| schedule.entrants(index).unwrap()) {
                assert!(one < other && !std::mem::replace(&mut met[one * size + other], true));
                assert!([one, other].iter().all(|&it| !std::mem::replace(&mut plays[it], true)));
            }
        }
        assert_eq!(matches.len(), size * (size - 1) / 2);
        assert_eq!(schedule.entrants(rounds[rounds.len() - 1][0]), Some([0, 1]));
    }
}

#[test]
fn a_round_robin_of_any_size_is_ranked_by_its_rule() {
    for size in SIZES {
        let mut random = ChaCha8Rng::seed_from_u64(size as u64);
        let mut schedule = drawn(Format::RoundRobin, size).unwrap();
        let (mut beat, mut difference) = (vec![Vec::new(); size], vec![0; size]);
        for index in schedule.matches() {
            let (side, seeds) = (random.random_range(0..2), schedule.entrants(index).unwrap());
            let mut score = [random.random_range(0..2); 2];
            score[side] = 2;
            schedule.set_outcome(index, Some(Outcome::won(side, score, Decision::Play)));
            beat[seeds[side]].push(seeds[1 - side]);
            difference[seeds[side]] += 2 - score[1 - side] as i32;
            difference[seeds[1 - side]] -= 2 - score[1 - side] as i32;
        }
        let merit = |seed: usize| {
            let level = beat[seed].iter().filter(|&&it| beat[it].len() == beat[seed].len());
            (beat[seed].len(), level.count(), difference[seed])
        };
        let merits: Vec<_> = (0..size).map(merit).collect();
        let with_last_meetings = |seed: usize| {
            (merits[seed], beat[seed].iter().filter(|&&it| merits[it] == merits[seed]).count())
        };
        let merits: Vec<_> = (0..size).map(with_last_meetings).collect();
        let place = |own| 1 + merits.iter().filter(|&other| other > own).count() as u32;
        assert_eq!(places(&schedule), merits.iter().map(place).collect::<Vec<_>>(), "of {size}");
    }
}

/// Each result is a winner, a loser and the loser's rounds, in a first to 3.
fn round_robin_of(size: usize, results: &[(SeedIndex, SeedIndex, u32)]) -> Vec<u32> {
    places(&round_robin_with(size, results))
}

fn round_robin_with(size: usize, results: &[(SeedIndex, SeedIndex, u32)]) -> Schedule {
    let mut schedule = drawn(Format::RoundRobin, size).unwrap();
    for &(winner, loser, rounds) in results {
        let seeds = Some([winner.min(loser), winner.max(loser)]);
        let index = schedule.matches().find(|&index| schedule.entrants(index) == seeds).unwrap();
        let (side, score) = if winner < loser { (0, [3, rounds]) } else { (1, [rounds, 3]) };
        schedule.decide(index, Some(Outcome::won(side, score, Decision::Play)));
    }
    schedule
}

#[test]
fn ties_go_to_the_meeting_then_the_rounds_and_are_then_shared() {
    let narrow_win_over_the_favourite =
        [(1, 0, 2), (0, 2, 0), (0, 3, 0), (1, 2, 2), (3, 1, 0), (2, 3, 2)];
    assert_eq!(round_robin_of(4, &narrow_win_over_the_favourite), [2, 1, 3, 4]);
    assert_eq!(round_robin_of(3, &[(0, 1, 2), (1, 2, 1), (2, 0, 0)]), [3, 1, 2]);
    assert_eq!(round_robin_of(3, &[(1, 0, 1), (2, 1, 1), (0, 2, 1)]), [1, 1, 1]);
}

#[test]
fn someone_who_leaves_a_round_robin_before_half_of_it_counts_for_nobody() {
    // With the last seed's matches, the second seed would be level on wins and ahead on rounds.
    let others = [(0, 1, 2), (0, 2, 2), (0, 3, 2), (1, 2, 0), (1, 3, 0), (2, 3, 0), (4, 0, 0)];
    let mut schedule = round_robin_with(5, &others);
    schedule.withdraw(4);
    let table: Vec<_> =
        standings(&schedule).iter().map(|it| (it.place, it.wins, it.losses)).collect();
    assert_eq!(table, [(1, 3, 0), (2, 2, 1), (3, 1, 2), (4, 0, 3), (5, 0, 0)]);

    let mut schedule = round_robin_with(5, &[&others[..], &[(3, 4, 0)]].concat());
    schedule.withdraw(4);
    let wins: Vec<u32> = standings(&schedule).iter().map(|it| it.wins).collect();
    assert_eq!(wins, [3, 3, 2, 1, 1], "half is enough");
}

#[test]
fn when_nobody_turns_up_nobody_has_a_place() {
    for (size, &format) in (2..=9).flat_map(|size| DRAWN.iter().map(move |it| (size, it))) {
        let mut schedule = drawn(format, size).unwrap();
        while let Some(&next) = schedule.playable().first() {
            schedule.decide(next, Some(schedule.missed_by_both(next, [0; 2], Decision::NoShow)));
        }
        assert_eq!(places(&schedule), vec![NO_PLACE; size], "{format:?}");
    }
}

#[test]
fn cancelling_leaves_only_the_places_of_those_who_were_out() {
    for (format, wanted) in
        [(Format::SingleElimination, [0, 0, 0, 3]), (Format::RoundRobin, [0; 4])]
    {
        let mut schedule = drawn(format, 4).unwrap();
        schedule.decide(0, won_by(0));
        let standings = schedule.standings(|_| 1, |_| false, true);
        assert_eq!(standings.iter().map(|it| it.place).collect::<Vec<_>>(), wanted);
    }
}

#[test]
fn latecomers_change_no_result_and_play_a_whole_tournament() {
    let mut admitted = 0;
    for (size, &format) in (2..=40).flat_map(|size| DRAWN.iter().map(move |it| (size, it))) {
        let mut random = ChaCha8Rng::seed_from_u64(size as u64);
        let mut schedule = drawn(format, size).unwrap();
        let mut latecomers = 3;
        while !schedule.is_finished() {
            let playable = schedule.playable();
            let next = playable[random.random_range(0..playable.len())];
            if latecomers == 0 || random.random_ratio(2, 3) {
                schedule.decide(next, won_by(random.random_range(0..2)));
                continue;
            }
            latecomers -= 1;
            let Some(Redraw { schedule: new, moved }) = schedule.with_latecomer(|it| it == next)
            else {
                assert_ne!(format, Format::RoundRobin);
                continue;
            };
            for index in
                schedule.matches().filter(|&it| it == next || schedule.outcome(it).is_some())
            {
                let now = moved[index].unwrap();
                assert_eq!(
                    (new.entrants(now), new.outcome(now)),
                    (schedule.entrants(index), schedule.outcome(index))
                );
            }
            schedule = new;
            admitted += usize::from(format != Format::RoundRobin);
        }
        let (standings, lives) =
            (standings(&schedule), ELIMINATIONS.iter().find(|it| it.0 == format));
        let has_played_all = |it: &Standing| match lives {
            Some(&(_, lives)) => it.losses == lives || it.place == 1,
            None => (it.wins + it.losses) as usize == standings.len() - 1,
        };
        assert!(standings.iter().all(has_played_all), "{format:?} of {size}");
        assert!(lives.is_none() || standings.iter().filter(|it| it.place == 1).count() == 1);
    }
    assert!(admitted > 100, "only {admitted} took a bye");
}

#[test]
fn a_latecomer_takes_a_higher_seeds_bye_when_the_lowest_has_been_used() {
    let schedule = drawn(Format::SingleElimination, 5).unwrap();
    let meets_last_seed = |redraw: Redraw| {
        let schedule = redraw.schedule;
        schedule
            .matches()
            .filter_map(|index| schedule.entrants(index))
            .find(|it| it[1] == 5)
            .unwrap()[0]
    };
    assert_eq!(schedule.entrants(2), Some([1, 2]));
    assert_eq!(schedule.with_latecomer(|_| false).map(meets_last_seed), Some(2));
    assert_eq!(schedule.with_latecomer(|index| index == 2).map(meets_last_seed), Some(0));
    assert!(drawn(Format::SingleElimination, 4).unwrap().with_latecomer(|_| false).is_none());
}

#[test]
fn any_mix_of_results_corrections_and_withdrawals_ends_with_sound_standings() {
    for (size, &format) in (2..=40).flat_map(|size| DRAWN.iter().map(move |it| (size, it))) {
        let mut random = ChaCha8Rng::seed_from_u64(size as u64);
        let (mut schedule, mut upsets) = (drawn(format, size).unwrap(), size);
        while !schedule.is_finished() {
            let playable = schedule.playable();
            assert_nobody_twice(&schedule, &playable);
            let next = playable[random.random_range(0..playable.len())];
            assert!(schedule.entrants(next).unwrap().iter().all(|&it| !schedule.has_withdrawn(it)));
            let (seed, any) =
                (random.random_range(0..size), random.random_range(schedule.matches()));
            let step = random.random_range(if upsets > 0 { 0..12 } else { 5..12 });
            upsets -= usize::from(step < 5);
            match step {
                0 => schedule.withdraw(seed),
                1 => _ = schedule.reinstate(seed, |_| false, |_| false),
                2 => schedule.decide(any, None),
                3 if schedule.entrants(any).is_some() => schedule.decide(any, won_by(seed % 2)),
                4 => schedule
                    .decide(next, Some(schedule.missed_by_both(next, [0; 2], Decision::NoShow))),
                _ => schedule.decide(next, won_by(seed % 2)),
            }
            let is_sound = |index| {
                schedule.outcome(index).is_none() || !schedule.slots(index).contains(&Slot::Unknown)
            };
            assert!(schedule.matches().all(is_sound), "{format:?} of {size}");
        }
        let standings = standings(&schedule);
        if let Some(&(_, lives)) = ELIMINATIONS.iter().find(|it| it.0 == format) {
            assert!(
                standings.iter().filter(|it| it.place == 1).count() <= 1,
                "{format:?} of {size}"
            );
            assert!(standings.iter().all(|it| it.is_out == (it.losses == lives)), "{standings:?}");
        }
    }
}

#[test]
fn a_correction_undoes_what_followed_from_it_and_nothing_else() {
    let mut schedule = played(Format::SingleElimination, 8, better_seed);
    assert_eq!(schedule.undone_by(0, won_by(0)), [0usize; 0], "the same winner");
    assert_eq!(schedule.undone_by(0, won_by(1)), [4, 6]);
    schedule.decide(0, won_by(1));
    assert_eq!((schedule.playable(), schedule.entrants(4)), (vec![4], Some([7, 3])));
    assert!(schedule.outcome(5).is_some());
}

#[test]
fn when_both_miss_a_match_the_next_opponent_walks_over() {
    let mut schedule = drawn(Format::SingleElimination, 4).unwrap();
    schedule.decide(0, Some(schedule.missed_by_both(0, [0; 2], Decision::NoShow)));
    schedule.decide(1, won_by(1));
    assert!(schedule.is_finished());
    assert_eq!(places(&schedule), [3, 3, 1, 3]);
}

#[test]
fn those_below_someone_disqualified_move_up() {
    let schedule = played(Format::SingleElimination, 4, better_seed);
    for (cheat, wanted) in [(0, [4, 1, 2, 2]), (1, [1, 4, 2, 2]), (2, [1, 2, 4, 3])] {
        let standings = schedule.standings(|_| 1, |seed| seed == cheat, false);
        assert_eq!(standings.iter().map(|it| it.place).collect::<Vec<_>>(), wanted);
    }
}

#[test]
fn someone_who_comes_back_gets_the_walkovers_that_nothing_was_built_on() {
    let mut schedule = drawn(Format::SingleElimination, 4).unwrap();
    schedule.withdraw(0);
    schedule.decide(1, won_by(0));
    assert_eq!(schedule.entrants(2), Some([3, 1]));
    let mut too_late = schedule.clone();
    assert_eq!(too_late.reinstate(0, |_| false, |index| index == 2).kept, [0]);
    assert_eq!(too_late.playable(), [2]);
    schedule.reinstate(0, |_| false, |_| false);
    assert_eq!(schedule.playable(), [0]);
}

#[test]
fn a_round_robins_schedule_agrees_with_a_search_of_every_match() {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    for size in 2..=12 {
        let mut quick = drawn(Format::RoundRobin, size).unwrap();
        let mut plain = quick.clone().without_index();
        for _ in 0..300 {
            let (index, seed) =
                (random.random_range(quick.matches()), random.random_range(0..size));
            let (step, side) = (random.random_range(0..8), random.random_range(0..2));
            for schedule in [&mut quick, &mut plain] {
                match step {
                    0 => schedule.withdraw(seed),
                    1 | 2 => _ = schedule.reinstate(seed, |_| false, |_| false),
                    3 => schedule.decide(index, None),
                    _ => schedule.decide(index, won_by(side)),
                }
            }
            assert!(quick.changed_since(&plain).is_empty());
            assert_eq!(quick.playable(), plain.playable());
        }
    }
}
