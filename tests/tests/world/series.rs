//! What people do between the rounds of a series.

use downstack_engine::bot::Level;
use downstack_engine::{Changes, RuleSet, Setting};
use downstack_protocol::ErrorCode::{NotAllowed, OutOfTurn};
use downstack_protocol::{
    RoomOptions, SeatChange, SeriesEnding, SeriesOver, ToClient, ToServer, Unrated,
};
use downstack_tests::world::{Network, World, ms};

use crate::{Story, first_to, room, round};

fn score(over: &SeriesOver) -> Vec<u32> {
    over.series.score.iter().map(|side| side.wins).collect()
}

fn rated(world: &World) -> Vec<bool> {
    world.finished.iter().map(|round| round.rated).collect()
}

#[test]
fn a_series_ends_after_its_last_round_and_everyone_hears_the_same() {
    let (mut world, [ana, bo], code) = round(first_to(2));
    let watcher = world.spectator(code);
    for loser in [bo, ana, bo] {
        world.lose_round(&[loser]);
    }
    let over = &world.finished_series[0].over;
    assert_eq!(
        (over.reason, score(over), &over.winners),
        (SeriesEnding::Won, vec![2, 1], &vec![world.id(ana)])
    );
    for who in [ana, bo, watcher] {
        assert_eq!(world.endings_heard(who), [over]);
        let mut backwards = world[who].heard.iter().rev();
        let last =
            backwards.find(|it| matches!(it, ToClient::RoundOver(_) | ToClient::SeriesOver(_)));
        assert!(matches!(last, Some(ToClient::SeriesOver(_))));
    }
}

#[test]
fn whoever_stays_wins_at_once_however_the_other_goes() {
    for (is_leader, watches) in [(false, false), (false, true), (true, false)] {
        let (mut world, [ana, bo], code) = round(first_to(2));
        world.lose_round(&[bo]);
        let [leaver, stayer] = if is_leader { [ana, bo] } else { [bo, ana] };
        world.say(leaver, if watches { ToServer::spectate(code) } else { ToServer::Leave });
        let [over] = world.endings_heard(stayer)[..] else { panic!("not one ending") };
        assert_eq!(
            (over.reason, score(over), &over.winners),
            (SeriesEnding::Forfeit, vec![1, 0], &vec![world.id(stayer)])
        );
        assert!(world.finished_series[0].over.series.rated && !world.info(stayer).in_series);
    }
}

#[test]
fn leaving_in_the_first_round_loses_the_series() {
    let (mut world, [_, bo], _) = round(first_to(3));
    world.say(bo, ToServer::Leave);
    world.run(ms(300));
    let series = &world.finished_series[0];
    assert_eq!((series.over.reason, series.over.series.rated), (SeriesEnding::Forfeit, true));
    assert_eq!(series.absent, [], "he knows that he left");
    assert_eq!(rated(&world), [true]);
}

#[test]
fn giving_up_on_any_tick_around_the_start_loses_the_round() {
    for wait in (2_900..3_050).step_by(10) {
        let (mut world, [ana, bo], _) = room(first_to(1));
        for who in [ana, bo] {
            world.send(who, ToServer::ready());
        }
        world.run(ms(wait));
        world.say(bo, ToServer::GiveUp);
        world.run(ms(500));
        let winners: Vec<_> = world.endings_heard(ana).iter().map(|over| &over.winners).collect();
        assert_eq!(winners, [&[world.id(ana)]], "after {wait} ms");
    }
}

#[test]
fn those_who_sit_down_in_a_series_wait_for_the_next() {
    let (mut world, [ana, bo, cy], code) = round(RoomOptions { seats: Some(5), ..first_to(2) });
    let dee = world.add_stamped(Network::default());
    world.lose_round(&[bo, cy]);
    world.say(cy, ToServer::spectate(code));
    for who in [cy, dee] {
        world.say(who, ToServer::join(code));
        world.say(who, ToServer::ready());
    }
    world.say(ana, ToServer::AddBot { level: Level::LOWEST, pieces_per_minute: None });
    world.lose_round(&[bo]);
    assert_eq!(world.finished[1].over.results.len(), 2);
    assert_eq!(score(world.endings_heard(dee)[0]), [2, 0, 0]);

    world.start(&[ana, bo, cy, dee]);
    assert_eq!((world.truth(code).seats().len(), world.wins(ana)), (5, vec![0; 5]));
}

#[test]
fn the_sides_and_the_rules_cannot_change_in_the_pause() {
    let (mut world, [ana, bo, cy, dee], _) = round(RoomOptions { teams: Some(2), ..first_to(2) });
    world.lose_round(&[bo, dee]);
    let seat = SeatChange { player: world.id(cy), ..SeatChange::default() };
    for (who, request) in [
        (cy, ToServer::SetSeat(SeatChange { team: Some(1), ..seat.clone() })),
        (ana, ToServer::SetSeat(SeatChange { attack_percent: Some(50), ..seat })),
        (ana, ToServer::Configure(first_to(1))),
        (ana, ToServer::Configure(RoomOptions { teams: Some(0), ..RoomOptions::default() })),
        (ana, ToServer::Configure(RoomOptions { rules: Some(RuleSet::Classic), ..first_to(2) })),
    ] {
        assert_eq!(world.refusal(who, request), Some(OutOfTurn));
    }
    world.say(cy, ToServer::Leave);
    world.lose_round(&[bo, dee]);
    let over = world.endings_heard(bo)[0];
    assert_eq!((score(over), &over.winners), (vec![2, 0], &vec![world.id(ana), world.id(cy)]));
}

#[test]
fn saying_not_ready_in_the_pause_does_not_unrate_the_rest() {
    let (mut world, [ana, bo], _) = round(first_to(3));
    world.lose_round(&[bo]);
    world.say(ana, ToServer::Ready { ready: false, handling: None });
    for _ in 0..3 {
        world.lose_round(&[ana]);
    }
    assert_eq!(rated(&world), [true; 4]);
}

#[test]
fn a_host_cannot_win_by_kicking() {
    let (mut world, [ana, bo], _) = round(first_to(2));
    world.lose_round(&[ana]);
    assert_eq!(world.refusal(ana, ToServer::Kick { player: world.id(bo) }), Some(NotAllowed));

    let (mut world, [ana, bo], _) = room(first_to(2));
    world.say(ana, ToServer::Start);
    world.lose_round(&[ana]);
    world.say(ana, ToServer::Kick { player: world.id(bo) });
    let over = world.endings_heard(ana)[0];
    assert_eq!((over.reason, over.winners.len()), (SeriesEnding::Stopped, 0));
}

#[test]
fn kicking_the_leader_leaves_nobody_to_win_by_forfeit() {
    let (mut world, [ana, bo, cy], _) = round(first_to(2));
    world.lose_round(&[ana, cy]);
    world.say(ana, ToServer::Kick { player: world.id(bo) });
    world.say(cy, ToServer::Leave);
    assert_eq!(world.endings_heard(ana)[0].reason, SeriesEnding::Stopped);
}

#[test]
fn a_series_that_both_walk_away_from_ends_unrated() {
    let (mut world, [ana, _], _) = round(first_to(3));
    world.run(ms(600_000));
    let [over] = world.endings_heard(ana)[..] else { panic!("not one ending") };
    assert_eq!(
        (over.reason, over.series.unrated, rated(&world)),
        (SeriesEnding::Abandoned, Some(Unrated::NoRoundCounted), vec![false])
    );
}

#[test]
fn the_players_are_told_at_the_start_whether_it_is_rated_and_why_not() {
    let changes = Some(Changes::from([(Setting::Previews, 2)]));
    let changed = ToServer::Configure(RoomOptions { changes, ..RoomOptions::default() });
    let player = downstack_protocol::PlayerId(2);
    let handicap = SeatChange { player, attack_percent: Some(50), ..SeatChange::default() };
    for (request, unrated) in [
        (ToServer::ready(), None),
        (changed, Some(Unrated::ChangedRules)),
        (ToServer::SetSeat(handicap), Some(Unrated::Handicap)),
        (ToServer::Start, Some(Unrated::NotReady)),
        (
            ToServer::AddBot { level: Level::LOWEST, pieces_per_minute: None },
            Some(Unrated::NotADuel),
        ),
    ] {
        let (mut world, [ana, bo], _) = room(RoomOptions { seats: Some(3), ..first_to(2) });
        world.say(ana, request);
        for who in [ana, bo] {
            world.say(who, ToServer::ready());
        }
        let series = world[bo].link.series().unwrap();
        assert!(world[bo].link.countdown().is_some());
        assert_eq!((series.rated, series.unrated), (unrated.is_none(), unrated));
    }
}
