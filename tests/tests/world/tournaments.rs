//! Entering a tournament, and being taken through it.

use std::time::Duration;

use downstack_engine::Mode;
use downstack_engine::bot::Level;
use downstack_protocol::tournament::*;
use downstack_protocol::{ErrorCode, Hello, RoomOptions, SeriesEnding, ToClient, ToServer};
use downstack_server::Limits;
use downstack_tests::world::{Stop, Who, World, ms};

use crate::cup::{Cup, secs};
use crate::{NEAR, Story, first_to};

#[test]
fn a_double_elimination_runs_by_itself_through_its_reset() {
    let mut cup = Cup::started(3, Format::DoubleElimination, |it| it.finals_first_to = Some(2));
    let [ana, bo, cy] = cup.people();
    cup.play(bo, cy);
    cup.play(ana, bo);
    cup.play(cy, bo);
    assert_eq!(cup.next_match(cy).first_to, 2);
    cup.play(cy, ana);
    assert_eq!(cup.next_match(cy).title, "Grand final reset");
    cup.play(cy, ana);

    assert_eq!(cup.info().champion().unwrap().player, cup.world.id(cy));
    assert_eq!(cup.places(), [2, 3, 1]);
    assert_eq!(cup.world.endings_heard(cy).len(), 4);
    assert!(cup.world.finished_series.iter().all(|it| it.over.series.rated));
    assert_eq!(cup.world[bo].link.tournament(cup.code), Some(cup.info()));
    cup.world.run(secs(31));
    assert_eq!((cup.world.lobby.stats().rooms, cup.world[ana].link.room()), (0, None));
}

#[test]
fn seats_are_reserved_and_anyone_may_watch() {
    let mut cup = Cup::started(2, Format::SingleElimination, |_| ());
    let ([ana, bo], stranger) = (cup.people(), cup.world.add_stamped(NEAR));
    let room = cup.world.info(ana).room;
    cup.world.send(bo, ToServer::Leave);
    assert_eq!(cup.world.refusal(stranger, ToServer::join(room)), Some(ErrorCode::RoomFull));
    assert_eq!(cup.world.refusal(stranger, ToServer::spectate(room)), None);
    assert_eq!(cup.world.refusal(ana, ToServer::Start), Some(ErrorCode::NotHost));
    assert!(cup.world[bo].link.is_seated(), "whoever wanders off is brought back");
    cup.play(ana, bo);
    assert_eq!(cup.world.refusal(bo, ToServer::ready()), Some(ErrorCode::OutOfTurn));
}

#[test]
fn the_next_match_waits_for_the_break() {
    let mut cup = Cup::started(3, Format::SingleElimination, |it| it.break_s = Some(10));
    let [ana, bo, cy] = cup.people();
    cup.play(bo, cy);
    cup.world.run(secs(9));
    assert_eq!((cup.next_match(bo).state, cup.world[ana].link.room()), (MatchState::Waiting, None));
    cup.world.run(secs(2));
    assert_eq!(cup.world.info(ana).room, cup.world.info(bo).room);
    assert_eq!(cup.world[bo].link.finished_series(), None);
}

#[test]
fn entrants_are_fetched_from_a_solo_game_a_queue_or_an_audience() {
    let mut cup = Cup::open(4, Format::SingleElimination, |_| ());
    let [ana, bo, cy, di] = cup.people();
    let solo = RoomOptions { mode: Some(Mode::Sprint), ..RoomOptions::default() };
    let room = cup.world.gather(&[ana], solo);
    cup.world.start(&[ana]);
    cup.world.say(bo, ToServer::QuickPlay);
    cup.world.say(cy, ToServer::spectate(room));
    cup.start();
    for who in [ana, bo, cy, di] {
        assert!(cup.world[who].link.is_seated());
        assert_eq!(Some(cup.world.info(who).room), cup.next_match(who).room);
        assert!(cup.notices(who).last().unwrap().contains("is due"));
    }
}

#[test]
fn a_series_against_someone_else_is_not_broken_off() {
    let mut cup = Cup::open(2, Format::SingleElimination, |_| ());
    let ([ana, _], friend) = (cup.people(), cup.world.add_stamped(NEAR));
    let room = cup.world.gather(&[ana, friend], first_to(1));
    cup.world.start(&[ana, friend]);
    cup.start();
    cup.world.run(secs(2));
    assert_eq!(cup.world.info(ana).room, room);
    assert_eq!(cup.notices(ana).iter().filter(|it| it.contains("Finish or leave")).count(), 1);
    cup.world.say(friend, ToServer::GiveUp);
    cup.world.run(secs(1));
    assert_eq!(Some(cup.world.info(ana).room), cup.next_match(ana).room);
}

#[test]
fn whoever_is_not_ready_in_time_forfeits_and_a_late_reload_does_not_count() {
    let mut cup = Cup::started(4, Format::SingleElimination, |it| it.show_up_s = Some(20));
    let [_, _, _, di] = cup.people();
    cup.world.say(di, ToServer::ready());
    cup.world.run(secs(17));
    cup.world.restart(di);
    cup.world.run(secs(1));
    assert_eq!(cup.next_match(di).state, MatchState::Called);
    cup.world.run(secs(3));
    let results: Vec<_> = cup.info().matches.iter().map(|it| (it.winner, it.remark())).collect();
    let di = Some(cup.world.id(di));
    assert_eq!(
        results,
        [(di, Some("no-show")), (None, Some("neither came")), (di, Some("walkover"))]
    );
    assert_eq!(cup.places(), [3, 3, 3, 1]);
}

#[test]
fn after_two_misses_nobody_else_waits_and_coming_back_restores_the_rest() {
    let mut cup = Cup::started(4, Format::RoundRobin, |it| it.show_up_s = Some(10));
    let [ana, bo, cy, di] = cup.people();
    cup.world.quit(di);
    cup.world.say(ana, ToServer::ready());
    cup.play(bo, cy);
    cup.play(ana, cy);
    cup.world.say(bo, ToServer::ready());
    cup.world.run(secs(8));
    assert_eq!(cup.info().entrants[3].status, EntrantStatus::Withdrawn);
    assert_eq!(cup.info().matches_over, 5);

    let mut hello = Hello::stamped("Di");
    hello.token = cup.world[di].link.welcome().map(|it| it.token.clone());
    let back = cup.world.add(hello, NEAR, 1.0);
    cup.world.run(secs(1));
    cup.world.say(back, ToServer::join_tournament(cup.code));
    cup.play(back, cy);
    assert_eq!((cup.info().entrants[3].wins, cup.info().entrants[3].losses), (1, 2));
}

#[test]
fn dropping_out_in_a_round_loses_it_for_the_rating_too() {
    let mut cup = Cup::started(2, Format::DoubleElimination, |it| it.first_to = Some(3));
    let [ana, bo] = cup.people();
    cup.world.start(&[ana, bo]);
    cup.world.say(ana, ToServer::LeaveTournament { tournament: cup.code });
    let round = cup.world.finished.last().unwrap();
    assert!(round.rated && round.over.winners == [cup.world.id(bo)]);
    assert_eq!(cup.world.endings_heard(bo)[0].reason, SeriesEnding::Forfeit);
    assert_eq!((cup.info().phase, cup.places()), (TournamentPhase::Finished, vec![2, 1]));
}

#[test]
fn dropping_out_of_ones_last_chance_is_simply_being_out() {
    let mut cup = Cup::started(4, Format::SingleElimination, |_| ());
    cup.world.say(cup.entrants[0], ToServer::LeaveTournament { tournament: cup.code });
    assert_eq!((cup.info().entrants[0].status, cup.places()[0]), (EntrantStatus::Out, 3));
}

#[test]
fn a_drawn_round_is_played_again() {
    let mut cup = Cup::started(2, Format::SingleElimination, |_| ());
    let [ana, bo] = cup.people();
    cup.world.start(&[ana, bo]);
    cup.world.lose_round(&[ana, bo]);
    assert!(cup.world.finished[0].over.winners.is_empty() && cup.world.info(ana).in_series);
    cup.world.lose_round(&[ana]);
    assert_eq!(cup.places(), [2, 1]);
}

#[test]
fn a_match_that_everyone_drops_from_goes_on_at_its_score() {
    let mut cup = Cup::started(2, Format::SingleElimination, |it| it.first_to = Some(2));
    let [ana, bo] = cup.people();
    cup.world.start(&[ana, bo]);
    cup.world.lose_round(&[ana]);
    for who in [ana, bo] {
        cup.world.cut(who);
    }
    cup.world.run(secs(50));
    assert_eq!(cup.next_match(ana).state, MatchState::Called);
    for who in [ana, bo] {
        cup.world.restore(who);
    }
    cup.world.run(secs(10));
    cup.world.start(&[ana, bo]);
    cup.world.lose_round(&[ana]);
    assert_eq!(cup.info().matches[0].sides.map(|side| side.wins), [0, 2]);
    assert_eq!(cup.info().phase, TournamentPhase::Finished);
}

#[test]
fn a_restart_keeps_the_bracket_the_score_and_the_time_to_show_up() {
    for stop in [Stop::Clean, Stop::Crash] {
        let mut cup = Cup::started(4, Format::SingleElimination, |it| {
            it.first_to = Some(2);
            it.show_up_s = Some(30);
        });
        let [ana, bo, cy, di] = cup.people();
        cup.world.start(&[ana, di]);
        cup.world.lose_round(&[ana]);
        cup.world.restart_server(stop, secs(120));
        cup.world.run(secs(125));
        cup.world.lose_round(&[ana]);
        cup.play(cy, bo);
        cup.play(di, cy);
        assert_eq!(cup.places(), [3, 3, 2, 1]);
        assert_eq!(cup.world.finished_series.len(), 3);
    }
}

#[test]
fn bots_fill_places_and_play_each_other_to_a_result() {
    let mut cup = Cup::open(0, Format::SingleElimination, |_| ());
    cup.rule(Ruling::AddBots { level: Level::try_from(1).unwrap(), count: 3 });
    cup.start();
    let (code, organiser) = (cup.code, cup.organiser);
    cup.world
        .run_until("a champion", |it| it[organiser].link.tournament(code)?.champion().map(drop));
    assert!(cup.info().matches.iter().all(|it| it.decided_by == Some(Decision::Play)));
    assert_eq!((cup.world.finished_series.len(), cup.world.lobby.stats().rooms), (2, 0));
}

#[test]
fn matches_wait_while_the_server_has_no_bots_or_rooms_to_spare() {
    for (bots, rooms) in [(5, 100), (100, 2)] {
        let limits = Limits { bots, rooms, ..Limits::default() };
        let mut cup =
            Cup::in_world(World::with_limits(1, limits), 0, Format::SingleElimination, |_| ());
        cup.rule(Ruling::AddBots { level: Level::try_from(1).unwrap(), count: 8 });
        cup.start();
        assert_eq!(cup.info().matches.iter().filter(|it| it.room.is_some()).count(), 2);
    }
}

#[test]
fn seeding_is_by_rating_at_random_or_by_hand() {
    let order = |cup: &Cup| cup.info().entrants.iter().map(|it| it.player.0).collect::<Vec<_>>();
    let mut cup = Cup::open(8, Format::SingleElimination, |_| ());
    let strong = cup.world.add_stamped(NEAR);
    cup.world[strong].rating = 2500;
    cup.world.run(ms(500));
    cup.world.say(strong, ToServer::join_tournament(cup.code));
    assert_eq!(order(&cup), [10, 2, 3, 4, 5, 6, 7, 8, 9]);
    cup.rule(Ruling::Seed { player: cup.world.id(cup.entrants[7]), seed: 2 });
    cup.start();
    assert_eq!(order(&cup), [10, 9, 2, 3, 4, 5, 6, 7, 8]);

    let drawn = Cup::started(8, Format::SingleElimination, |it| it.seeding = Some(Seeding::Random));
    assert!(!order(&drawn).is_sorted() && order(&drawn).len() == 8);
}

#[test]
fn a_password_guards_entering_and_the_chat_but_not_watching() {
    let mut cup = Cup::open(0, Format::RoundRobin, |it| it.password = Some("sesame".into()));
    let (tournament, ana) = (cup.code, cup.world.add_stamped(NEAR));
    let chat = || ToServer::TournamentChat { tournament, text: "hello".into() };
    let join =
        |password: &str| ToServer::JoinTournament { tournament, password: Some(password.into()) };
    let lines = |cup: &Cup, who: Who| {
        cup.world[who]
            .heard
            .iter()
            .filter(|it| matches!(it, ToClient::TournamentChat { .. }))
            .count()
    };
    cup.world.run(ms(500));
    cup.world.say(ana, ToServer::WatchTournament { tournament: Some(tournament) });
    assert!(cup.world[ana].link.tournament(tournament).unwrap().settings.has_password);
    assert_eq!(cup.world.refusal(ana, join("open")), Some(ErrorCode::WrongPassword));
    assert_eq!(cup.world.refusal(ana, chat()), Some(ErrorCode::NotAllowed));
    cup.world.say(cup.organiser, chat());
    assert_eq!(lines(&cup, ana), 0);
    assert_eq!(cup.world.refusal(ana, join("sesame")), None);
    cup.world.say(ana, chat());
    assert_eq!((lines(&cup, ana), lines(&cup, cup.organiser)), (1, 2));
}

#[test]
fn requests_that_do_not_fit_are_refused_with_their_cause() {
    let mut cup = Cup::open(1, Format::SingleElimination, |_| ());
    let ([ana], tournament, organiser) = (cup.people(), cup.code, cup.organiser);
    let create = |change: fn(&mut TournamentOptions)| {
        let mut options = TournamentOptions::new("Cup", Format::RoundRobin, 2);
        change(&mut options);
        ToServer::CreateTournament(Box::new(options))
    };
    let start = || ToServer::StartTournament { tournament };
    let bots = |count| {
        ToServer::referee(tournament, Ruling::AddBots { level: Level::try_from(1).unwrap(), count })
    };
    for (who, message, code) in [
        (ana, create(|it| it.name = Some(" \u{200B}".into())), ErrorCode::BadName),
        (ana, create(|it| it.first_to = Some(0)), ErrorCode::OutOfRange),
        (ana, create(|it| it.finals_first_to = Some(1)), ErrorCode::OutOfRange),
        (ana, ToServer::join_tournament("BADAKOLI".parse().unwrap()), ErrorCode::NotFound),
        (ana, start(), ErrorCode::NotHost),
        (ana, bots(1), ErrorCode::NotHost),
        (organiser, start(), ErrorCode::NotAllowed),
        (organiser, bots(256), ErrorCode::RoomFull),
    ] {
        assert_eq!(cup.world.refusal(who, message.clone()), Some(code), "{message:?}");
    }
    cup.world.say(organiser, bots(1));
    cup.start();
    for message in [start(), bots(1), ToServer::join_tournament(tournament)] {
        assert_eq!(cup.world.refusal(organiser, message), Some(ErrorCode::OutOfTurn));
    }
}

#[test]
fn tournaments_are_limited_per_address_and_in_all() {
    let limits = Limits {
        tournaments: 3,
        tournaments_per_address: 2,
        tournament_idle_hours: 1,
        ..Limits::default()
    };
    let mut world = World::with_limits(1, limits);
    let [ana, bo] = [1, 2].map(|number| {
        let who = world.add_stamped(NEAR);
        world[who].address = Some(std::net::IpAddr::from([192, 0, 2, number]).into());
        who
    });
    world.run(ms(500));
    let create = || {
        ToServer::CreateTournament(Box::new(TournamentOptions::new("Cup", Format::RoundRobin, 1)))
    };
    let full = Some(ErrorCode::ServerFull);
    let answers = [ana, ana, ana, bo, bo].map(|who| world.refusal(who, create()));
    assert_eq!(answers, [None, None, full, None, full]);

    let first = world[ana].link.tournaments()[0].tournament;
    world.say(ana, ToServer::referee(first, Ruling::Cancel));
    assert_eq!(world.refusal(bo, create()), None);
    assert!(world.lobby.describe_tournament(first).is_none());

    let forgotten = world[ana].link.tournaments()[0].tournament;
    world.quit(ana);
    world.run(Duration::from_mins(62));
    assert!(world.lobby.describe_tournament(forgotten).is_none());
    assert_eq!(
        world.refusal(bo, ToServer::ListTournaments { page: 0 }),
        None,
        "waiting is not idling"
    );
}

#[test]
fn a_projector_can_only_watch() {
    let mut cup = Cup::started(2, Format::SingleElimination, |_| ());
    let mut hello = Hello::new("Rude words");
    hello.projector = true;
    let (screen, tournament) = (cup.world.add(hello, NEAR, 1.0), cup.code);
    cup.world.run(ms(500));
    let room = cup.info().matches[0].room.unwrap();
    for (message, refusal) in [
        (ToServer::WatchTournament { tournament: Some(tournament) }, None),
        (ToServer::spectate(room), None),
        (ToServer::Chat { text: "hi".into() }, Some(ErrorCode::NotAllowed)),
        (ToServer::join_tournament(tournament), Some(ErrorCode::NotAllowed)),
    ] {
        assert_eq!(cup.world.refusal(screen, message), refusal);
    }
    assert_eq!(cup.world.info(screen).audience[0].name, "Projector");
}

#[test]
fn the_largest_round_robin_lists_only_the_nearest_matches() {
    let mut cup = Cup::open(1, Format::RoundRobin, |_| ());
    cup.rule(Ruling::AddBots { level: Level::try_from(1).unwrap(), count: 255 });
    cup.world[cup.organiser].bytes_heard = 0;
    cup.start();
    assert_eq!((cup.info().match_count, cup.info().entrants.len()), (32_640, 256));
    assert!(cup.info().matches.len() <= 512 && cup.world[cup.organiser].bytes_heard < 200_000);
    assert_eq!(cup.next_match(cup.entrants[0]).state, MatchState::Called);
}

#[test]
fn nobody_forfeits_while_the_whole_club_is_offline() {
    let mut cup = Cup::started(4, Format::SingleElimination, |it| it.show_up_s = Some(30));
    let everyone: Vec<Who> = cup.entrants.iter().copied().chain([cup.organiser]).collect();
    for &who in &everyone {
        cup.world.cut(who);
    }
    cup.world.run(secs(600));
    for &who in &everyone {
        cup.world.restore(who);
    }
    cup.world.run(secs(20));
    assert_eq!(cup.info().matches_over, 0);
    cup.world.run(secs(30));
    assert_eq!(cup.info().matches_over, 3);
}

#[test]
fn after_a_long_outage_it_comes_back_paused() {
    let mut cup = Cup::started(2, Format::SingleElimination, |_| ());
    cup.world.restart_server(Stop::Clean, Duration::from_mins(31));
    cup.world.run(Duration::from_mins(36));
    assert!(cup.info().paused && cup.info().matches_over == 0);
}

#[test]
fn being_slow_to_return_after_a_restart_does_not_cost_the_match() {
    for stop in [Stop::Clean, Stop::Crash] {
        let mut cup = Cup::started(2, Format::SingleElimination, |it| it.first_to = Some(2));
        let [ana, bo] = cup.people();
        cup.world.start(&[ana, bo]);
        cup.world.lose_round(&[bo]);
        cup.world.run(secs(7));
        cup.world.cut(ana);
        cup.world.restart_server(stop, secs(1));
        cup.world.run(secs(60));
        cup.world.restore(ana);
        cup.world.run(secs(10));
        cup.world.start(&[ana, bo]);
        cup.world.lose_round(&[bo]);
        assert_eq!((cup.places(), cup.info().entrants[0].rounds_won), (vec![1, 2], 2), "{stop:?}");
        let [series] = &cup.world.finished_series[..] else { panic!("not one series") };
        let won = cup.world.finished.iter().filter(|round| !round.over.winners.is_empty());
        assert!(
            won.map(|round| round.replay.setup().seed).all(|seed| series.seeds.contains(&seed))
        );
        assert!(series.over.series.rated);
    }
}

#[test]
fn an_entrant_can_come_back_by_themselves_twice() {
    let mut cup = Cup::started(5, Format::RoundRobin, |_| ());
    let (ana, tournament) = (cup.entrants[0], cup.code);
    let answers = [(); 3].map(|()| {
        cup.world.say(ana, ToServer::LeaveTournament { tournament });
        cup.world.refusal(ana, ToServer::join_tournament(tournament))
    });
    assert_eq!(answers, [None, None, Some(ErrorCode::NotAllowed)]);
}
