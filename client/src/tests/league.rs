//! The league's rules in menus and in play.

use downstack_engine::{Diagram, RuleSet};
use downstack_protocol::RoomOptions;

use super::device::Files;
use super::fit::check;
use super::tab::Tab;
use super::test_world::TestWorld;
use crate::sound::Sound;

/// Puts an I down the right wall.
pub fn into_the_well(tab: &mut Tab) {
    tab.press_each(&["X", "Right", "Right", "Right", "Right", "Space"]);
}

#[test]
fn a_chain_shows_its_charge_and_its_end_is_a_surge_only_in_the_league() {
    for (rules, is_league) in [("League", true), ("Modern", false)] {
        let sim = TestWorld::new();
        let mut tab = sim.ana_alone(rules, "Practice");
        let five_quads = "LLLLLLLLL. ".repeat(20);
        sim.play_from(&mut tab, Diagram::new(&format!("{five_quads} LLLL..LLLL")).queue("IIIIIO"));
        for _ in 0..5 {
            assert!(!tab.sees("CHARGE"));
            into_the_well(&mut tab);
        }
        assert_eq!((tab.sees("CHARGE 4"), tab.sees("B2B ×4")), (is_league, true));
        check(&mut tab);
        tab.press("Space");
        assert_eq!(
            (tab.sees("SURGE 4"), tab.sees("SINGLE"), tab.sees("CHARGE")),
            (is_league, true, false)
        );
        let sounds = tab.outside().sounds.clone();
        assert_eq!([Sound::Charged, Sound::Surge].map(|it| sounds.contains(&it)), [is_league; 2]);
    }
}

#[test]
fn a_spectator_on_a_phone_is_told_of_the_charge_and_the_surge() {
    let sim = TestWorld::new();
    let bo = sim.world().add_fine(Default::default());
    let duel = RoomOptions { seats: Some(2), ..RoomOptions::of_rule_set(RuleSet::League) };
    let code = sim.world().gather(&[bo], duel);
    let mut ana = sim.open(&Files::named("Ana"), &format!("?join={code}"));
    ana.wait_for(&format!("Room {code}"));
    let mut phone = sim.open(&Files::named("Cy"), &format!("?watch={code}"));
    phone.resize(egui::vec2(390.0, 664.0));
    phone.wait_for(&format!("Room {code}"));
    let five_quads = "LLLLLLLLL. ".repeat(20);
    let own = Diagram::new(&format!("{five_quads} LLLL..LLLL")).queue("IIIIIO");
    sim.world().start_from(&[bo, ana.who()], [Diagram::default(), own]);
    ana.wait_until_playing();
    for _ in 0..5 {
        into_the_well(&mut ana);
    }
    phone.wait_for("CHARGE 4");
    assert!(!phone.sees("HOLD"), "there is room for a panel, so this shows nothing");
    ana.press("Space");
    phone.wait_for("SURGE 4");
}

#[test]
fn a_spin_is_named_for_its_piece() {
    let sim = TestWorld::new();
    let mut tab = sim.ana_alone("League", "Practice");
    tab.app().settings.keys.bind(crate::controls::Action::SonicDrop, "Q");
    sim.play_from(&mut tab, Diagram::new("......L... LLLL..LLLL LLL..LLLLL").queue("S"));
    tab.press_each(&["Z", "Right", "Q", "Z", "Space"]);
    assert!(tab.sees("MINI\nS-SPIN\nDOUBLE"), "{}", tab.text());
}

#[test]
fn the_host_turns_a_room_to_the_league_and_back_and_it_is_no_changed_rule() {
    let (sim, files) = (TestWorld::new(), Files::named("Ana"));
    let mut tab = sim.open(&files, "");
    tab.click_each(&["Join", "Open a new room"]);
    for rules in [RuleSet::League, RuleSet::Classic] {
        let name = crate::words::rule_set(rules);
        tab.click_each(&["Rules and seats", name]);
        assert!(!tab.sees("Lock delay"));
        tab.click("Change single rules");
        tab.fill("Preset name", "Ours");
        tab.click_each(&["Save preset", "Apply"]);
        let settings = tab.app().frame_state.room.as_ref().unwrap().settings.clone();
        assert_eq!((settings.rules, settings.has_changed_rules()), (rules, false));
        assert!(tab.sees(name) && !tab.sees("(changed)"));
        assert!(files.text("rule-presets.toml").starts_with("version = 2"));
    }
}
