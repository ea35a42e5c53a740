//! Rooms with the league's rules, and clients from before them.

use downstack_engine::{Preset, RuleSet, Setting};
use downstack_link::{Failure, Status};
use downstack_protocol::{ErrorCode, Features, RoomCode, RoomOptions, ToClient, ToServer};
use downstack_tests::world::lag::{network, typist};
use downstack_tests::world::{Network, Who, World, ms};

use crate::{Story, room_with};

const UPDATE: Option<ErrorCode> = Some(ErrorCode::UnsupportedProtocol);

fn league() -> RoomOptions {
    RoomOptions::of_rule_set(RuleSet::League)
}

fn pair(options: RoomOptions) -> (World, [Who; 2], RoomCode) {
    room_with(World::add_fine, network(100), RoomOptions { seats: Some(3), ..options })
}

/// It fails on hearing the word from anything but an error.
fn old_client(world: &mut World) -> Who {
    let who = world.add_stamped(Network::default());
    world[who].tamper_heard = Some(Box::new(|text| {
        assert!(text.contains(r#""type":"error""#) || !text.contains("league"), "{text}");
        Some(text)
    }));
    world.run(ms(200));
    who
}

#[test]
fn a_league_duel_is_rated_and_predicted_exactly_and_one_with_other_changes_is_not_rated() {
    let (mut world, players, _) = pair(league());
    (0..).zip(players).for_each(|(seed, who)| world[who].typist = Some(typist(seed)));
    world.start(&players);
    world.run_until("the end", |world| world.finished.first().map(drop));
    world.run(ms(2000));
    world.check_ending(&players);
    let round = &world.finished[0];
    assert_eq!((round.rated, round.replay.setup().rule_set()), (true, RuleSet::League));
    assert_eq!(players.map(|who| world[who].link.corrections()), [0, 0]);

    let changes = Some([(Setting::League, 1), (Setting::Previews, 3)].into());
    let (mut world, players, _) = pair(RoomOptions { changes, ..RoomOptions::default() });
    world.start(&players);
    world.lose_round(&players[..1]);
    assert!(!world.finished[0].rated);
}

#[test]
fn an_old_client_is_not_shown_a_league_room_and_is_told_to_update_if_it_asks() {
    let (mut world, [ana, _], code) = pair(league());
    let old = old_client(&mut world);
    for (who, listed) in [(ana, 1), (old, 0)] {
        world.say(who, ToServer::ListRooms { page: 0 });
        let Some(ToClient::Rooms(page)) = world[who].heard.last() else { panic!("no list") };
        assert_eq!(page.items.len(), listed);
    }
    for ask in [ToServer::join(code), ToServer::spectate(code), ToServer::CreateRoom(league())] {
        assert_eq!(world.refusal(old, ask), UPDATE);
    }
    assert_eq!((world[old].link.status(), world.lobby.census().rooms), (&Status::Online, 1));
}

#[test]
fn a_room_cannot_turn_to_the_league_while_an_old_client_is_in_it() {
    let switched_off = Some([(Setting::League, 0)].into());
    let (mut world, [ana, _], code) = pair(RoomOptions { changes: switched_off, ..league() });
    let old = old_client(&mut world);
    assert_eq!(world.refusal(old, ToServer::spectate(code)), None);
    assert_eq!(world.refusal(ana, ToServer::Configure(league())), Some(ErrorCode::NotAllowed));
    world.say(old, ToServer::Leave);
    assert_eq!(world.refusal(ana, ToServer::Configure(league())), None);

    let classic = RoomOptions { rules: Some(Preset::Classic), ..RoomOptions::default() };
    assert_eq!(world.refusal(ana, ToServer::Configure(classic)), Some(ErrorCode::OutOfRange));
}

#[test]
fn an_old_client_cannot_take_over_a_league_seat_but_may_replace_a_spectator() {
    let (mut world, [ana, bo], code) = pair(league());
    let cy = world.add_fine(Network::default());
    world.say(cy, ToServer::spectate(code));
    [bo, cy].into_iter().for_each(|who| world.restart_with(who, Features::default()));
    world.run(ms(1000));
    let Status::Failed(Failure::Refused(refusal)) = world[bo].link.status() else {
        panic!("it was let in")
    };
    assert_eq!((Some(refusal.code), world.info(ana).players.len()), (UPDATE, 2));
    assert_eq!((world[cy].link.status(), world[cy].link.has_place()), (&Status::Online, false));
}

#[test]
fn a_league_round_with_fine_seats_goes_on_after_a_restart() {
    let (mut world, players, code) = pair(league());
    (0..).zip(players).for_each(|(seed, who)| world[who].typist = Some(typist(seed)));
    world.start(&players);
    world.run(ms(5000));
    world.restart_server(downstack_tests::world::Stop::Clean, ms(1000));
    world.run(ms(10_000));
    let player = world.truth(code).seats()[0].player();
    assert!(player.has_fine_handling() && player.totals().placed > 20, "{player:?}");
    world.lose_round(&players[..1]);
    world.run(ms(500));
    world.check_ending(&players);
    assert!(world.finished[0].rated);
}
