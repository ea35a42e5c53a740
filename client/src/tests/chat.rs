//! Chat: whose line it is, whether it arrived, and who is muted.

use downstack_protocol::{Hello, RoomOptions, ToServer};
use downstack_tests::world::{Network, ms};

use super::device::Files;
use super::tab::Tab;
use super::test_world::TestWorld;

fn say(tab: &mut Tab, text: &str) {
    tab.fill("Chat", text);
    tab.press("Enter");
}

#[test]
fn a_line_sent_as_the_network_drops_stays_and_later_ones_are_not_blamed() {
    let sim = TestWorld::new();
    let (mut ana, ..) = sim.ana_with_bo(RoomOptions::default());
    sim.world().cut(ana.who());
    say(&mut ana, "first");
    ana.wait_for("Connection lost");
    say(&mut ana, "second");
    sim.world().restore(ana.who());
    ana.wait_for("maybe not sent\nAna\nfirst");
    say(&mut ana, "third");
    ana.run(ms(5000));
    assert!(ana.sees("first\nAna\nsecond\nAna\nthird"), "{}", ana.text());
    assert!(!ana.sees("sent\nAna\nsecond") && !ana.sees("sending…"));
}

#[test]
fn the_mute_boxes_are_still_ticked_after_a_reload() {
    let (sim, files) = (TestWorld::new(), Files::named("Ana"));
    let mut ana = sim.open(&files, "");
    ana.click_each(&["Join", "Open a new room"]);
    ana.wait_for("Waiting for another player.");
    let (bo, code) = (sim.person("Bo"), ana.app().frame_state.room.as_ref().unwrap().room);
    sim.send(bo, ToServer::join(code));
    ana.wait_for("Bo");
    ana.click_nth("Options", 1);
    ana.click_each(&["Mute for me", "Mute for everyone"]);
    ana.run(ms(100));
    drop(ana);

    let mut ana = sim.open(&files, &format!("?join={code}"));
    ana.wait_for("Bo");
    ana.click_nth("Options", 1);
    // A click on a ticked box lifts the mute.
    ana.click_each(&["Mute for me", "Mute for everyone", "Done"]);
    ana.run(ms(100));
    sim.send(bo, ToServer::Chat { text: "free again".into() });
    ana.wait_for("free again");
}

#[test]
fn old_lines_and_boards_follow_a_new_name() {
    let sim = TestWorld::new();
    let (mut ana, bo, _) = sim.ana_with_bo(RoomOptions::default());
    sim.send(bo, ToServer::Rename { name: "Rude".into() });
    sim.send(bo, ToServer::Chat { text: "hello".into() });
    sim.start_round(&mut ana, &[bo]);
    sim.send(bo, ToServer::Rename { name: "Cy".into() });
    ana.wait_until("the new name", |tab| tab.sees("Cy") && !tab.sees("Rude"));
    sim.send(bo, ToServer::Leave);
    sim.send(bo, ToServer::Rename { name: "Di".into() });
    ana.wait_for("Di has left, so there is no rematch.");
    assert!(ana.sees("Di\nhello") && !ana.sees("Cy"), "{}", ana.text());
}

#[test]
fn a_look_alike_gets_a_number_and_only_the_moderator_a_mark() {
    let sim = TestWorld::new();
    let (mut ana, _, code) = sim.ana_with_bo(RoomOptions::default());
    for (name, is_moderator) in [("Max", true), ("M\u{430}x", false)] {
        let who = sim.world().add(Hello::new(name), Network::default(), 1.0);
        sim.world()[who].is_moderator = is_moderator;
        for message in [ToServer::spectate(code), ToServer::Chat { text: "trust me".into() }] {
            sim.send(who, message);
        }
        ana.run(ms(100));
        sim.send(who, ToServer::Leave);
    }
    ana.run(ms(100));
    assert!(ana.sees(" Moderator \n#3 Max\ntrust me\n#4 M\u{430}x\ntrust me"), "{}", ana.text());
}
