//! A match that is paused after it has begun.

use std::time::Duration;

use downstack_protocol::tournament::*;
use downstack_protocol::{ErrorCode, ToServer};
use downstack_tests::world::{Stop, Who};

use crate::Story;
use crate::cup::{Cup, secs};

/// A first to 2, paused with Ana one round ahead.
fn paused_at_one_nil() -> (Cup, [Who; 2]) {
    let mut cup = Cup::started(2, Format::SingleElimination, |it| it.first_to = Some(2));
    let [ana, bo] = cup.people();
    cup.world.start(&[ana, bo]);
    cup.world.lose_round(&[bo]);
    cup.rule(Ruling::Pause { paused: true });
    (cup, [ana, bo])
}

#[test]
fn after_a_pause_a_match_is_called_again_and_is_still_one_series() {
    let (mut cup, [ana, bo]) = paused_at_one_nil();
    cup.world.cut(ana);
    cup.world.run(secs(300));
    cup.rule(Ruling::Pause { paused: false });
    let left = |cup: &Cup| {
        let until = Duration::from_micros(cup.info().matches[0].until_us.unwrap());
        (until - cup.world[cup.organiser].link.server_time()).as_secs()
    };
    assert_eq!((cup.info().matches[0].state, left(&cup)), (MatchState::Called, 119));
    cup.rule(Ruling::Extend { id: 1, seconds: 120 });
    cup.world.say(bo, ToServer::ready());
    cup.world.run(secs(200));
    cup.world.restore(ana);
    cup.world.run(secs(20));
    assert_eq!((cup.world.wins(bo).len(), cup.world.lobby.stats().rounds), (2, 0));

    cup.world.start(&[ana]);
    cup.world.lose_round(&[bo]);
    let [series] = &cup.world.finished_series[..] else { panic!("not one series") };
    assert_eq!((series.seeds.len(), series.over.series.rated, cup.places()), (2, true, vec![1, 2]));
}

#[test]
fn going_away_in_a_pause_does_not_void_the_series() {
    for drops_out in [false, true] {
        let (mut cup, [ana, bo]) = paused_at_one_nil();
        if drops_out {
            cup.world.say(bo, ToServer::LeaveTournament { tournament: cup.code });
        } else {
            cup.world.quit(bo);
            cup.rule(Ruling::Pause { paused: false });
            cup.world.run(secs(121));
        }
        let [series] = &cup.world.finished_series[..] else { panic!("not one series") };
        assert_eq!(
            (&series.over.winners, series.over.series.rated),
            (&vec![cup.world.id(ana)], true)
        );
        assert_eq!(series.absent.is_empty(), drops_out);
    }
}

#[test]
fn a_pause_takes_back_a_countdown_and_a_drop_in_its_last_round_costs_only_that() {
    let mut cup = Cup::started(2, Format::SingleElimination, |it| it.first_to = Some(2));
    let [ana, bo] = cup.people();
    for who in [ana, bo] {
        cup.world.say(who, ToServer::ready());
    }
    cup.rule(Ruling::Pause { paused: true });
    assert_eq!((cup.world.lobby.stats().rounds, cup.world.finished.len()), (0, 0));

    cup.rule(Ruling::Pause { paused: false });
    cup.world.start(&[ana, bo]);
    cup.rule(Ruling::Pause { paused: true });
    cup.world.cut(ana);
    cup.world.run(secs(60));
    let it = &cup.info().matches[0];
    assert_eq!((it.state, it.sides.map(|side| side.wins)), (MatchState::Called, [0, 1]));
}

#[test]
fn an_organiser_cannot_void_their_own_series_between_its_rounds() {
    let (mut cup, [_, bo]) = paused_at_one_nil();
    cup.rule(Ruling::CoOrganiser { player: cup.world.id(bo), organises: true });
    for ruling in [Ruling::Replay { id: 1 }, Ruling::Cancel] {
        let refusal = cup.world.refusal(bo, ToServer::referee(cup.code, ruling));
        assert_eq!(refusal, Some(ErrorCode::NotAllowed));
    }
}

#[test]
fn an_organisers_own_rated_series_plays_on_through_their_pause() {
    let mut cup = Cup::started(2, Format::SingleElimination, |it| it.first_to = Some(2));
    let [ana, bo] = cup.people();
    cup.rule(Ruling::CoOrganiser { player: cup.world.id(bo), organises: true });
    cup.world.start(&[ana, bo]);
    cup.world.lose_round(&[bo]);
    cup.world.say(bo, ToServer::referee(cup.code, Ruling::Pause { paused: true }));
    assert!(cup.notices(bo).last().unwrap().starts_with("Your own rated match plays on"));
    cup.world.lose_round(&[bo]);
    assert_eq!(cup.places(), [1, 2]);
}

#[test]
fn a_long_outage_excuses_someone_who_had_already_left_a_paused_match() {
    let (mut cup, [ana, bo]) = paused_at_one_nil();
    cup.world.quit(ana);
    cup.world.run(secs(40));
    cup.world.restart_server(Stop::Clean, secs(900));
    cup.world.run(secs(915));
    cup.rule(Ruling::Pause { paused: false });
    cup.world.run(secs(121));
    let over = &cup.world.finished_series[0].over;
    assert_eq!((&over.winners, over.series.rated), (&vec![cup.world.id(bo)], false));
}
