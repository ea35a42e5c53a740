//! What a tournament's organisers can do.

use std::collections::HashSet;

use downstack_protocol::tournament::*;
use downstack_protocol::{ErrorCode, SeriesEnding, ToClient, ToServer};
use downstack_server::Limits;
use downstack_tests::world::{World, ms};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Story;
use crate::cup::{Cup, secs};

#[test]
fn a_pause_lets_rounds_finish_and_stops_every_clock() {
    let mut cup = Cup::started(4, Format::SingleElimination, |it| {
        it.first_to = Some(2);
        it.show_up_s = Some(20);
    });
    let [ana, bo, cy, di] = cup.people();
    cup.world.start(&[ana, di]);
    cup.rule(Ruling::Pause { paused: true });
    cup.world.lose_round(&[di]);
    for who in [bo, cy] {
        cup.world.say(who, ToServer::ready());
    }
    cup.world.cut(di);
    cup.world.run(secs(300));
    assert_eq!((cup.world.finished.len(), cup.world.lobby.stats().rounds), (1, 0));
    assert_eq!((cup.info().matches_over, cup.next_match(bo).until_us), (0, None));

    cup.rule(Ruling::Pause { paused: false });
    cup.world.run(secs(10));
    assert_eq!(cup.world.lobby.stats().rounds, 1, "the other match waits for who is away");
    cup.world.restore(di);
    cup.world.run_until("her return", |world| world[ana].link.room()?.players.get(1).map(drop));
    cup.world.start(&[ana, di]);
    cup.world.lose_round(&[di]);
    assert_eq!(cup.info().matches[0].sides.map(|side| side.wins), [2, 0]);
}

#[test]
fn dropping_out_loses_a_series_that_waits_to_go_on_after_a_reinstatement() {
    let mut cup = Cup::started(4, Format::RoundRobin, |it| it.first_to = Some(2));
    let [ana, bo, cy, di] = cup.people();
    cup.play(bo, cy);
    cup.world.start(&[ana, di]);
    cup.world.lose_round(&[ana]);
    let player = cup.world.id(di);
    cup.rule(Ruling::Disqualify { player });
    cup.world.run(secs(3));
    cup.world.start(&[ana, cy]);
    cup.rule(Ruling::Reinstate { player });
    assert_eq!(cup.info().matches[0].state, MatchState::Waiting);
    cup.world.say(ana, ToServer::LeaveTournament { tournament: cup.code });
    let last = cup.world.finished_series.last().unwrap();
    assert_eq!((&last.over.winners, last.over.series.rated), (&vec![player], true));
}

#[test]
fn an_early_leaver_counts_for_nobody_also_when_theirs_is_the_last_match() {
    for is_awarded in [false, true] {
        let mut cup = Cup::started(4, Format::RoundRobin, |it| it.show_up_s = Some(30));
        let [ana, bo, cy, di] = cup.people();
        cup.play(di, ana);
        cup.play(bo, cy);
        cup.play(cy, ana);
        cup.world.say(bo, ToServer::ready());
        if is_awarded {
            cup.rule(Ruling::Award {
                id: cup.next_match(bo).id,
                winner: cup.world.id(bo),
                score: None,
            });
        }
        cup.play(ana, bo);
        cup.world.say(cy, ToServer::ready());
        if is_awarded {
            cup.world.say(di, ToServer::LeaveTournament { tournament: cup.code });
        }
        cup.world.run(secs(40));
        assert_eq!((cup.info().phase, cup.places()), (TournamentPhase::Finished, vec![1, 1, 1, 4]));
    }
}

#[test]
fn more_time_puts_off_a_forfeit() {
    let mut cup = Cup::started(2, Format::SingleElimination, |it| it.show_up_s = Some(10));
    cup.rule(Ruling::Extend { id: 1, seconds: 60 });
    cup.world.run(secs(68));
    assert_eq!(cup.info().phase, TournamentPhase::Running);
    cup.world.run(secs(3));
    assert_eq!((cup.info().phase, cup.info().champion()), (TournamentPhase::Finished, None));
}

#[test]
fn a_match_in_play_can_be_started_again_or_awarded() {
    let mut cup = Cup::started(2, Format::SingleElimination, |it| it.first_to = Some(2));
    let [ana, bo] = cup.people();
    cup.world.start(&[ana, bo]);
    cup.world.lose_round(&[bo]);
    cup.rule(Ruling::Replay { id: 1 });
    assert_eq!(cup.world.endings_heard(ana)[0].reason, SeriesEnding::Stopped);
    cup.world.run(secs(2));
    cup.world.start(&[ana, bo]);
    assert_eq!(cup.world.wins(ana), [0, 0]);

    cup.rule(Ruling::Award { id: 1, winner: cup.world.id(bo), score: None });
    assert_eq!((cup.places(), cup.info().matches[0].remark()), (vec![2, 1], Some("awarded")));
    assert!(!cup.world.finished.last().unwrap().rated);
    assert!(cup.notices(ana).last().unwrap().starts_with("An organiser gave the match to"));
}

#[test]
fn a_correction_warns_of_what_it_undoes_and_changes_nothing_until_that_is_accepted() {
    let mut cup = Cup::started(4, Format::DoubleElimination, |_| ());
    let ([ana, bo, cy, di], tournament) = (cup.people(), cup.code);
    cup.play(ana, di);
    cup.play(bo, cy);
    cup.play(cy, di);
    cup.world.run(secs(2));
    cup.world.start(&[ana, bo]);
    let before = cup.info().clone();
    let ruling = Ruling::Award { id: 1, winner: cup.world.id(di), score: Some([0, 1]) };
    for undoes in [vec![], vec![3]] {
        cup.world.say(cup.organiser, ToServer::Referee { tournament, ruling, undoes });
        let Some(ToClient::RulingWarning(warning)) = cup.world[cup.organiser].heard.last() else {
            panic!("no warning")
        };
        assert_eq!(
            (warning.ruling, &warning.undoes[..], cup.info()),
            (ruling, &[3, 4][..], &before)
        );
    }
    cup.world.say(cup.organiser, ToServer::Referee { tournament, ruling, undoes: vec![3, 4] });
    assert_eq!(cup.info().matches_over, 2);
    cup.play(di, bo);
    cup.play(ana, cy);
    assert_eq!(cup.places()[2], 4);
}

#[test]
fn a_finished_tournament_can_be_corrected() {
    let mut cup = Cup::started(2, Format::SingleElimination, |_| ());
    let [ana, bo] = cup.people();
    cup.play(ana, bo);
    cup.rule(Ruling::Replay { id: 1 });
    assert_eq!(cup.info().phase, TournamentPhase::Running);
    cup.play(bo, ana);
    assert_eq!(cup.places(), [2, 1]);
}

#[test]
fn the_disqualified_lose_what_is_left_come_last_and_can_be_reinstated() {
    let mut cup = Cup::started(3, Format::RoundRobin, |_| ());
    let [ana, bo, cy] = cup.people();
    let player = cup.world.id(bo);
    cup.play(bo, cy);
    cup.rule(Ruling::Disqualify { player });
    assert_eq!((cup.places()[1], cup.info().matches_over), (3, 2));
    assert_eq!(cup.world.refusal(bo, ToServer::join_tournament(cup.code)), Some(ErrorCode::Kicked));
    cup.rule(Ruling::Reinstate { player });
    cup.play(ana, cy);
    cup.play(bo, ana);
    assert_eq!(cup.places(), [2, 1, 3]);
}

#[test]
fn a_disqualification_that_is_taken_back_leaves_the_match_as_it_was() {
    for format in [Format::SingleElimination, Format::DoubleElimination, Format::RoundRobin] {
        let mut cup = Cup::started(4, format, |it| it.first_to = Some(2));
        let [ana, bo, cy, di] = cup.people();
        cup.play(bo, cy);
        cup.world.start(&[ana, di]);
        cup.world.lose_round(&[ana]);
        let (player, before) = (cup.world.id(di), cup.info().entrants.clone());
        cup.rule(Ruling::Disqualify { player });
        let award =
            ToServer::referee(cup.code, Ruling::Award { id: 1, winner: player, score: None });
        assert_eq!(cup.world.refusal(cup.organiser, award), Some(ErrorCode::OutOfTurn));
        cup.world.run(secs(5));
        cup.rule(Ruling::Reinstate { player });
        assert_eq!(cup.info().entrants, before, "{format:?}");
        assert_eq!(cup.info().matches[0].state, MatchState::Called);
        cup.world.run(secs(1));
        cup.world.start(&[ana, di]);
        cup.world.lose_round(&[ana]);
        assert_eq!(
            (cup.info().matches[0].winner, cup.info().matches[0].remark()),
            (Some(player), None)
        );
        let (stopped, won) =
            (&cup.world.finished_series[1], cup.world.finished_series.last().unwrap());
        assert_eq!((won.key, won.seeds.len(), won.over.series.rated), (stopped.key, 2, true));
    }
}

#[test]
fn reinstating_says_so_when_a_later_match_has_begun() {
    let mut cup = Cup::started(4, Format::SingleElimination, |_| ());
    let [ana, bo, cy, di] = cup.people();
    cup.play(bo, cy);
    let player = cup.world.id(di);
    cup.rule(Ruling::Disqualify { player });
    cup.world.run(secs(3));
    cup.world.start(&[ana, bo]);
    cup.rule(Ruling::Reinstate { player });
    assert!(cup.notices(cup.organiser)[0].starts_with("Match 1 stays lost"));
    assert_eq!(cup.world.lobby.stats().rounds, 1);
}

#[test]
fn cancelling_or_staying_away_earns_no_place() {
    let mut cup = Cup::started(4, Format::SingleElimination, |_| ());
    let [ana, _, _, di] = cup.people();
    cup.play(ana, di);
    cup.rule(Ruling::Cancel);
    assert_eq!((cup.places(), cup.info().winners().len()), (vec![0, 0, 0, 3], 0));

    for &format in Format::ALL {
        let mut cup = Cup::started(3, format, |it| {
            it.show_up_s = Some(10);
            it.minutes = Some(1);
        });
        cup.world.run(secs(90));
        assert_eq!((cup.info().phase, cup.places()), (TournamentPhase::Finished, vec![0; 3]));
    }
}

#[test]
fn a_watcher_can_be_muted_in_the_tournament_and_in_its_matches() {
    let mut cup = Cup::started(2, Format::SingleElimination, |_| ());
    let (tournament, heckler) =
        (cup.code, cup.world.spectator(cup.info().matches[0].room.unwrap()));
    cup.world.say(heckler, ToServer::WatchTournament { tournament: Some(tournament) });
    let text = String::from("boo");
    let lines =
        [ToServer::Chat { text: text.clone() }, ToServer::TournamentChat { tournament, text }];
    for (muted, answer) in [(true, Some(ErrorCode::NotAllowed)), (false, None)] {
        cup.rule(Ruling::Mute { player: cup.world.id(heckler), muted });
        assert_eq!(lines.clone().map(|line| cup.world.refusal(heckler, line)), [answer; 2]);
    }
}

#[test]
fn someone_removed_before_the_start_stays_out_of_it_and_its_chats() {
    let mut cup = Cup::open(3, Format::SingleElimination, |_| ());
    let ([ana, ..], tournament) = (cup.people::<3>(), cup.code);
    cup.rule(Ruling::Disqualify { player: cup.world.id(ana) });
    cup.world.say(ana, ToServer::LeaveTournament { tournament });
    assert_eq!(
        cup.world.refusal(ana, ToServer::join_tournament(tournament)),
        Some(ErrorCode::Kicked)
    );
    cup.start();
    assert_eq!(cup.info().entrants.len(), 2);
    cup.world.say(ana, ToServer::spectate(cup.info().matches[0].room.unwrap()));
    let text = String::from("rude words");
    for chat in
        [ToServer::Chat { text: text.clone() }, ToServer::TournamentChat { tournament, text }]
    {
        assert_eq!(cup.world.refusal(ana, chat), Some(ErrorCode::NotAllowed));
    }
}

#[test]
fn a_co_organiser_referees_but_cannot_remove_the_founder_or_stop_their_own_round() {
    let mut cup = Cup::started(2, Format::SingleElimination, |it| it.first_to = Some(2));
    let ([ana, bo], code) = (cup.people(), cup.code);
    let (player, founder) = (cup.world.id(ana), cup.world.id(cup.organiser));
    let try_to = |cup: &mut Cup, ruling| cup.world.refusal(ana, ToServer::referee(code, ruling));
    assert_eq!(try_to(&mut cup, Ruling::Feature { id: Some(1) }), Some(ErrorCode::NotHost));
    cup.rule(Ruling::CoOrganiser { player, organises: true });
    assert_eq!(try_to(&mut cup, Ruling::Feature { id: Some(1) }), None);
    assert_eq!(cup.info().featured, Some(1));

    cup.world.start(&[ana, bo]);
    for ruling in [
        Ruling::CoOrganiser { player: founder, organises: false },
        Ruling::Replay { id: 1 },
        Ruling::Award { id: 1, winner: player, score: None },
        Ruling::Disqualify { player: cup.world.id(bo) },
        Ruling::Cancel,
    ] {
        assert_eq!(try_to(&mut cup, ruling), Some(ErrorCode::NotAllowed), "{ruling:?}");
    }
    cup.rule(Ruling::CoOrganiser { player, organises: false });
    assert_eq!(try_to(&mut cup, Ruling::Pause { paused: true }), Some(ErrorCode::NotHost));
}

#[test]
fn rulings_that_make_no_sense_are_refused() {
    let mut cup = Cup::started(3, Format::SingleElimination, |_| ());
    let [ana, bo, _] = cup.people().map(|who| cup.world.id(who));
    for (ruling, code) in [
        (Ruling::Replay { id: 0 }, ErrorCode::NotFound),
        (Ruling::Feature { id: Some(3) }, ErrorCode::NotFound),
        (Ruling::Replay { id: 2 }, ErrorCode::OutOfTurn),
        (Ruling::Extend { id: 2, seconds: 60 }, ErrorCode::OutOfTurn),
        (Ruling::Extend { id: 1, seconds: u32::MAX }, ErrorCode::OutOfRange),
        (Ruling::Award { id: 1, winner: ana, score: None }, ErrorCode::NoSuchPlayer),
        (Ruling::Award { id: 1, winner: bo, score: Some([0, 1]) }, ErrorCode::OutOfRange),
        (Ruling::Award { id: 1, winner: bo, score: Some([2, 0]) }, ErrorCode::OutOfRange),
        (Ruling::Seed { player: bo, seed: 1 }, ErrorCode::OutOfTurn),
    ] {
        let refusal = cup.world.refusal(cup.organiser, ToServer::referee(cup.code, ruling));
        assert_eq!(refusal, Some(code), "{ruling:?}");
    }
}

#[test]
fn cancelling_stops_every_match() {
    let mut cup = Cup::started(2, Format::SingleElimination, |_| ());
    let people = cup.people::<2>();
    cup.world.start(&people);
    cup.rule(Ruling::Cancel);
    assert!(cup.info().cancelled && cup.info().champion().is_none());
    cup.world.run(secs(31));
    assert_eq!(cup.world.lobby.stats().rooms, 0);
}

#[test]
fn reopening_a_finished_tournament_counts_against_the_limits() {
    let limits = Limits { tournaments: 5, tournaments_per_address: 1, ..Limits::default() };
    let mut cup =
        Cup::in_world(World::with_limits(1, limits), 2, Format::SingleElimination, |_| ());
    cup.start();
    cup.rule(Ruling::Award { id: 1, winner: cup.world.id(cup.entrants[0]), score: None });
    let next = TournamentOptions::new("Next", Format::RoundRobin, 1);
    assert_eq!(cup.world.refusal(cup.organiser, ToServer::CreateTournament(Box::new(next))), None);
    let replay = ToServer::referee(cup.code, Ruling::Replay { id: 1 });
    assert_eq!(cup.world.refusal(cup.organiser, replay), Some(ErrorCode::ServerFull));
}

/// Any act on any match or entrant, with whatever it undoes accepted.
fn random_ruling(cup: &Cup, random: &mut ChaCha8Rng) -> ToServer {
    let info = cup.info();
    let it = &info.matches[random.random_range(0..info.matches.len())];
    let (id, player) = (it.id, info.entrants[random.random_range(0..info.entrants.len())].player);
    let winner = it.sides[random.random_range(0..2)].player.unwrap_or(player);
    let ruling = match random.random_range(0..10) {
        0 | 1 => Ruling::Replay { id },
        2..=4 => Ruling::Award { id, winner, score: None },
        5 => Ruling::Disqualify { player },
        6 | 7 => Ruling::Reinstate { player },
        8 => Ruling::Extend { id, seconds: 5 },
        _ => Ruling::Pause { paused: random.random_ratio(1, 3) },
    };
    ToServer::Referee { tournament: cup.code, ruling, undoes: (1..=info.match_count).collect() }
}

#[test]
fn no_run_of_rulings_breaks_a_tournament_or_keeps_it_from_ending() {
    for seed in 0..60 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (size, format) = (random.random_range(2..7), Format::ALL[seed as usize % 3]);
        let mut cup = Cup::in_world(World::new(seed), size, format, |it| {
            it.show_up_s = Some(10);
            it.first_to = Some(2);
        });
        cup.start();
        for _ in 0..150 {
            let (who, tournament) = (cup.entrants[random.random_range(0..size)], cup.code);
            match random.random_range(0..20) {
                0..4 => cup.world.send(cup.organiser, random_ruling(&cup, &mut random)),
                4 => cup.world.send(who, ToServer::LeaveTournament { tournament }),
                5 | 6 => cup.world.send(who, ToServer::join_tournament(tournament)),
                7..10 => cup.world.send(who, ToServer::GiveUp),
                _ => cup.world.send(who, ToServer::ready()),
            }
            cup.world.run(ms(150));
            let truth =
                cup.world.lobby.describe_tournament(tournament).expect("it has not panicked");
            let called = truth.matches.iter().filter(|it| it.room.is_some());
            let busy: Vec<_> =
                called.flat_map(|it| it.sides.map(|side| side.player.unwrap())).collect();
            assert_eq!(busy.iter().collect::<HashSet<_>>().len(), busy.len(), "seed {seed}");
            assert!(cup.world.lobby.stats().rounds <= busy.len() / 2, "seed {seed}");
            for room in cup.entrants.iter().filter_map(|&who| cup.world[who].link.round()) {
                assert_eq!(
                    room.info.seats.len(),
                    2,
                    "a series has other players than its match, in seed {seed}"
                );
            }
        }
        cup.rule(Ruling::Pause { paused: false });
        while cup.info().phase != TournamentPhase::Finished {
            assert!(cup.world.now() < secs(600), "seed {seed} is stuck: {:#?}", cup.info());
            cup.world.send(cup.entrants[random.random_range(0..size)], ToServer::GiveUp);
            cup.world.run(ms(500));
        }
    }
}
