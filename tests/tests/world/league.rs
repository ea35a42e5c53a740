//! Rooms with the league's rules.

use downstack_engine::{RuleSet, Setting};
use downstack_protocol::{RoomCode, RoomOptions, ToClient, ToServer};
use downstack_tests::world::lag::{network, typist};
use downstack_tests::world::{Network, Who, World, ms};

use crate::{Story, room_with};

fn league() -> RoomOptions {
    RoomOptions::of_rule_set(RuleSet::League)
}

fn pair(options: RoomOptions) -> (World, [Who; 2], RoomCode) {
    room_with(World::add_fine, network(100), RoomOptions { seats: Some(3), ..options })
}

#[test]
fn a_league_duel_is_rated_and_predicted_exactly_and_one_with_other_changes_is_not_rated() {
    let (mut world, players, _) = pair(league());
    for (seed, who) in (0..).zip(players) {
        world[who].typist = Some(typist(seed));
    }
    world.start(&players);
    world.run_until("the end", |world| world.finished.first().map(drop));
    world.run(ms(2000));
    world.check_ending(&players);
    let round = &world.finished[0];
    assert_eq!((round.rated, round.replay.setup().rule_set), (true, RuleSet::League));
    assert_eq!(players.map(|who| world[who].link.corrections()), [0, 0]);

    let changes = Some([(Setting::Previews, 3)].into());
    let (mut world, players, _) = pair(RoomOptions { changes, ..league() });
    world.start(&players);
    world.lose_round(&players[..1]);
    assert!(!world.finished[0].rated);
}

#[test]
fn a_client_with_no_features_is_shown_a_league_room_enters_it_and_blocks_no_change_of_rules() {
    let (mut world, [ana, _], code) = pair(league());
    let cy = world.add_stamped(Network::default());
    world.say(cy, ToServer::ListRooms { page: 0 });
    let Some(ToClient::Rooms(page)) = world[cy].heard.last() else { panic!("no list") };
    assert_eq!(page.items.len(), 1);
    assert_eq!(world.refusal(cy, ToServer::join(code)), None);
    for rules in [RuleSet::Classic, RuleSet::League] {
        world.say(ana, ToServer::Configure(RoomOptions::of_rule_set(rules)));
        assert_eq!(world.info(cy).settings.rules, rules);
    }
}

#[test]
fn a_league_round_with_fine_seats_goes_on_after_a_restart() {
    let (mut world, players, code) = pair(league());
    for (seed, who) in (0..).zip(players) {
        world[who].typist = Some(typist(seed));
    }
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
