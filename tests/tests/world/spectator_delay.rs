//! What a delayed audience is told, and when.

use downstack_protocol::records::{NewRating, Saved};
use downstack_protocol::{ErrorCode, RoomOptions, ToClient, ToServer};
use downstack_tests::world::{Who, World, ms};

use crate::{Story, first_to, round};

fn delay(seconds: u32) -> RoomOptions {
    RoomOptions { spectator_delay_s: Some(seconds), ..RoomOptions::default() }
}

fn results_heard(world: &World, who: Who) -> usize {
    world[who].heard.iter().filter(|message| matches!(message, ToClient::RoundOver(_))).count()
}

#[test]
fn the_score_the_ratings_and_the_ending_follow_the_round_on_screen() {
    let (mut world, [ana, bo], code) = round(delay(20));
    let [watcher, stranger] = [(); 2].map(|()| world.spectator(code));
    world.say(stranger, ToServer::Leave);
    world.lose_round(&[bo]);
    let ratings = vec![NewRating { player: world.id(ana), rating: 1662, change: 162 }];
    world.save_last_round(Saved { ratings, ..Saved::default() });
    let seen = |world: &mut World, who| {
        world.say(stranger, ToServer::ListRooms { page: 0 });
        let Some(ToClient::Rooms(list)) = world[stranger].heard.last() else { panic!("no list") };
        let (rating, endings) = (world.info(who).players[0].rating, world.endings_heard(who).len());
        (world.wins(who)[0], rating.unwrap(), endings, list.items[0].wins[0])
    };
    world.run(ms(18_800));
    assert_eq!(world.refusal(watcher, ToServer::LastReplay), Some(ErrorCode::NotFound));
    assert_eq!(seen(&mut world, ana), (1, 1662, 1, 0));
    assert_eq!((seen(&mut world, watcher), results_heard(&world, watcher)), ((0, 1500, 0, 0), 0));
    world.run(ms(1_000));
    assert_eq!((seen(&mut world, watcher), results_heard(&world, watcher)), ((1, 1662, 1, 1), 1));
    assert_eq!(world.refusal(watcher, ToServer::LastReplay), None);
}

#[test]
fn spectators_get_each_result_once_however_the_delay_is_changed() {
    for (before, after) in [(12, 5), (5, 12), (12, 0), (0, 12)] {
        let (mut world, [ana, bo], code) =
            round(RoomOptions { spectator_delay_s: Some(before), ..first_to(2) });
        let watcher = world.spectator(code);
        world.run(ms(15_000));
        world.lose_round(&[bo]);
        assert_eq!(world.refusal(ana, ToServer::Configure(delay(after))), None);
        world.run(ms(u64::from(before.min(after)) * 1000));
        assert_eq!(results_heard(&world, watcher), 1, "{before} to {after}");

        world.lose_round(&[bo]);
        assert_eq!(results_heard(&world, watcher), if after == 0 { 2 } else { 1 });
        world.run(ms(u64::from(after) * 1000));
        world.check_ending(&[watcher]);
        assert_eq!((results_heard(&world, watcher), world.wins(watcher)), (2, vec![2, 0]));
        assert_eq!(world.endings_heard(watcher), world.endings_heard(ana));
    }
}

#[test]
fn spectators_hear_of_every_restart_in_a_long_delay() {
    let (mut world, [ana], code) = round(delay(120));
    let watcher = world.spectator(code);
    for _ in 0..200 {
        world.say(ana, ToServer::Restart);
    }
    world.run(ms(121_000));
    assert!(world.endings_heard(watcher).len() >= 200);
}
