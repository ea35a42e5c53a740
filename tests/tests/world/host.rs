//! What a host can do about people, and what happens to one who goes quiet.

use downstack_engine::bot::Level;
use downstack_protocol::ErrorCode::{
    BadName, Kicked, NoSuchPlayer, NotAllowed, NotHost, OutOfTurn, RoomFull,
};
use downstack_protocol::{Phase, RoomOptions, ToClient, ToServer};
use downstack_tests::world::ms;

use crate::{Story, first_to, room};

#[test]
fn the_host_seats_and_unseats_but_not_in_a_series() {
    let (mut world, [ana, bo], code) = room(first_to(2));
    let cy = world.spectator(code);
    let [seat_cy, unseat_cy, unseat_bo] = [(cy, true), (cy, false), (bo, false)]
        .map(|(who, seated)| ToServer::Seat { player: world.id(who), seated });
    assert_eq!(world.refusal(bo, seat_cy.clone()), Some(NotHost));
    assert_eq!(world.refusal(ana, seat_cy.clone()), Some(RoomFull));
    assert_eq!([unseat_bo, seat_cy].map(|it| world.refusal(ana, it)), [None, None]);
    assert!(world[cy].link.is_seated() && !world[bo].link.is_seated());

    world.start(&[ana, cy]);
    world.lose_round(&[ana]);
    assert_eq!(world.refusal(ana, unseat_cy), Some(OutOfTurn));
}

#[test]
fn the_role_passes_to_a_person_and_to_no_bot() {
    let (mut world, [ana, bo], _) = room(RoomOptions { seats: Some(3), ..first_to(1) });
    world.say(ana, ToServer::AddBot { level: Level::LOWEST, pieces_per_minute: None });
    let [to_bo, to_bot] =
        [1, 2].map(|seat| ToServer::PassHost { player: world.info(ana).players[seat].player });
    let answers = [to_bot, to_bo.clone(), to_bo].map(|it| world.refusal(ana, it));
    assert_eq!(
        (answers, world.info(ana).host),
        ([Some(NotAllowed), None, Some(NotHost)], world.id(bo))
    );
}

#[test]
fn a_kicked_player_is_listed_and_can_be_let_back() {
    let (mut world, [ana, bo], code) = room(RoomOptions::default());
    let player = world.id(bo);
    world.say(ana, ToServer::Kick { player });
    assert_eq!(world.refusal(bo, ToServer::join(code)), Some(Kicked));
    assert_eq!(world[ana].link.room().unwrap().kicked[0].name, "Player 2");
    let answers = [(); 2].map(|()| world.refusal(ana, ToServer::Unkick { player }));
    assert_eq!(answers, [None, Some(NoSuchPlayer)]);
    assert_eq!(world.refusal(bo, ToServer::join(code)), None);
}

#[test]
fn a_rooms_name_is_checked_listed_and_kept_through_other_changes() {
    let (mut world, [ana, bo], _) = room(RoomOptions::default());
    let name = |name: &str| ToServer::NameRoom { name: name.into() };
    assert_eq!(world.refusal(bo, name("Mine")), Some(NotHost));
    for bad in ["\u{200B}", &"x".repeat(41)] {
        assert_eq!(world.refusal(ana, name(bad)), Some(BadName));
    }
    world.say(ana, name(" Friday\u{202E}\nclub "));
    world.say(ana, ToServer::Configure(first_to(2)));
    world.say(bo, ToServer::ListRooms { page: 0 });
    let Some(ToClient::Rooms(list)) = world[bo].heard.last() else { panic!("no list") };
    assert_eq!(list.items[0].settings.name, "Friday club");
    world.say(ana, name(""));
    assert_eq!(world.info(bo).settings.name, "");
}

#[test]
fn a_quiet_host_is_warned_and_then_the_others_play_without_them() {
    let (mut world, [ana, bo, cy], _) = room(RoomOptions::default());
    world.run(ms(300_000));
    for who in [bo, cy] {
        world.say(who, ToServer::ready());
    }
    world.run(ms(100_000));
    assert!(matches!(world[ana].heard.last(), Some(ToClient::Notice { .. })));
    world.say(ana, ToServer::Chat { text: "one moment".into() });
    world.run(ms(119_000));
    assert_eq!(world.info(bo).host, world.id(ana));
    world.run(ms(2_500));
    assert_eq!((world.info(bo).host, world.info(bo).phase), (world.id(bo), Phase::Countdown));
    assert!(world[ana].link.room().is_some() && !world[ana].link.is_seated());
}

#[test]
fn a_host_who_only_watches_or_keeps_only_bots_waiting_stays_host() {
    let (mut world, [ana, bo, _], code) = room(RoomOptions { seats: Some(4), ..first_to(1) });
    world.say(ana, ToServer::AddBot { level: Level::LOWEST, pieces_per_minute: None });
    world.run(ms(200_000));
    world.say(ana, ToServer::spectate(code));
    world.say(bo, ToServer::ready());
    world.run(ms(200_000));
    assert_eq!(world.info(bo).host, world.id(ana));
}
