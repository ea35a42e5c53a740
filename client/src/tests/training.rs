//! The figures that players train by.

use downstack_engine::Diagram;
use downstack_protocol::records::{Query, Saved};
use downstack_protocol::{RoomOptions, ToServer};
use downstack_tests::world::ms;
use serde_json::json;

use super::fit::check;
use super::league::into_the_well;
use super::test_world::TestWorld;
use crate::draw::{RED, TEAL};

#[test]
fn keys_faults_and_garbage_show_in_play_and_on_the_result() {
    let sim = TestWorld::new();
    let (mut ana, bo, _) = sim.ana_with_bo(RoomOptions::default());
    let own = Diagram::new(&"LLLLLLLLL. ".repeat(5)).queue("I").garbage(7, 0);
    sim.world().start_from(&[bo, ana.who()], [Diagram::default(), own]);
    ana.wait_until_playing();
    ana.press_each(&["Left", "Right"]);
    into_the_well(&mut ana);
    // Turning and one slide would have done.
    for figure in ["APP\n4.00", "KPP\n8.00", "FAULTS\n5", "RECEIVED\n7", "CANCELLED\n4"] {
        assert!(ana.sees(figure), "{figure} in {}", ana.text());
    }
    check(&mut ana);
    sim.send(bo, ToServer::GiveUp);
    ana.wait_for("Training");
    for row in [
        "Attack a piece\n4.00",
        "Keys a piece\n8.00\n–",
        "Finesse faults\n5",
        "Garbage received\n7\n0",
        "Garbage cancelled\n4\n0",
    ] {
        assert!(ana.sees(row), "{row} in {}", ana.text());
    }
}

#[test]
fn a_sprint_is_timed_against_the_best_before_it_which_is_asked_for_only_when_it_changes() {
    let sim = TestWorld::new();
    let mut bests = [[1, 6000, 7000, 8000], [600, 700, 800, 900]].into_iter();
    sim.world().look_up = Box::new(move |request| {
        let ToServer::Query(Query::Splits { rules, .. }) = request else { return None };
        let ticks = bests.next().expect("it is asked for twice");
        Some(json!({"type": "answer", "for": "splits", "rules": rules, "ticks": ticks}).to_string())
    });
    let mut tab = sim.ana_alone("League", "40-line sprint");
    let twenty_lines = || Diagram::new(&"LLLLLLLLL. ".repeat(20)).queue("IIIII");
    sim.play_from(&mut tab, twenty_lines());
    for _ in 0..5 {
        into_the_well(&mut tab);
    }
    assert_eq!(
        [tab.colour_of("+"), tab.colour_of("−9")],
        [Some(RED), Some(TEAL)],
        "{}",
        tab.text()
    );
    check(&mut tab);

    tab.run(ms(200));
    tab.send(ToServer::GiveUp);
    tab.run(ms(200));
    sim.world().save_last_round(Saved { new_best: true, ..Saved::default() });
    tab.wait_for("To your best");
    assert!(tab.sees("20 lines") && tab.sees("−9") && !tab.sees("30 lines"), "{}", tab.text());
    check(&mut tab);

    sim.world().start_from(&[tab.who()], [twenty_lines()]);
    tab.run(ms(200));
    for _ in 0..3 {
        into_the_well(&mut tab);
    }
    assert!(tab.sees("10\n−"), "{}", tab.text());
}
