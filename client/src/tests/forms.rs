//! A form applies all or nothing, and stays open to say why.

use downstack_link::Destination;
use downstack_protocol::tournament::{Format, Ruling};
use downstack_protocol::{RoomOptions, ToServer};
use downstack_tests::world::ms;

use super::device::Files;
use super::test_world::TestWorld;
use super::tournaments::Evening;

#[test]
fn the_rules_form_changes_nothing_in_a_round_and_keeps_what_was_typed() {
    let sim = TestWorld::new();
    let mut ana = sim.open(&Files::named("Ana"), "");
    ana.click_each(&["Join", "Open a new room", "Just watch"]);
    let code = ana.app().frame_state.room.as_ref().unwrap().room;
    let [bo, cy] = ["Bo", "Cy"].map(|name| sim.person(name));
    for who in [bo, cy] {
        sim.send(who, ToServer::join(code));
    }
    ana.wait_for("2 of 2 seats");
    ana.click("Rules and seats");
    ana.fill("The room's name", "Ours");
    ana.click_each(&["Private: not listed, and with a new, longer code", "Ask for a password"]);
    ana.fill("Password", "sesame");
    sim.world().start(&[bo, cy]);
    let settings = || {
        let settings = sim.room_seen_by(bo).settings;
        (settings.name, settings.private, settings.has_password)
    };

    ana.click("Apply");
    ana.wait_for("Nothing was changed: that has to wait until the round is over.");
    assert_eq!(settings(), (String::new(), false, false));

    sim.send(bo, ToServer::GiveUp);
    ana.run(ms(200));
    ana.click("Apply");
    ana.wait_until("the form to close", |tab| !tab.sees("Apply"));
    assert_eq!(settings(), ("Ours".into(), true, true));
}

#[test]
fn a_guest_who_is_offline_while_the_room_becomes_private_comes_back_to_it() {
    let sim = TestWorld::new();
    let bo = sim.person("Bo");
    let listed = sim.room_of(bo, RoomOptions::default());
    let mut ana = sim.open(&Files::named("Ana"), &format!("?join={listed}"));
    ana.wait_for("2 of 2 seats");
    sim.world().cut(ana.who());
    sim.send(
        bo,
        ToServer::Configure(RoomOptions { private: Some(true), ..RoomOptions::default() }),
    );
    ana.run(ms(6000));
    sim.world().restore(ana.who());
    let code = sim.room_seen_by(bo).room;
    ana.wait_for(&code.to_string());
    assert!(code != listed && ana.sees("2 of 2 seats"));
    assert_eq!(ana.app().address, Some(Destination::Join(code)));
}

#[test]
fn a_tournaments_form_stays_open_when_it_has_started_meanwhile() {
    let evening = Evening::new(Format::SingleElimination, |_| ());
    let mut ana = evening.open(&Files::named("Ana"));
    ana.wait_for("Friday cup");
    evening.rule(Ruling::CoOrganiser { player: ana.id(), organises: true });
    ana.click_each(&["Edit", "Ask entrants for a password"]);
    ana.fill("Password", "sesame");
    for name in ["Bo", "Cy"] {
        evening.entrant(name);
    }
    ana.click("Apply");
    ana.click("Edit");
    evening.start();
    ana.click("Apply");
    ana.wait_for("The tournament has started, so its settings cannot change.");
    assert!(ana.sees("Apply") && evening.info().settings.has_password);
}
