//! Choosing handling and keys, and timing them in play.

use std::time::Duration;

use downstack_engine::{Board, RuleSet};
use downstack_protocol::{RoomOptions, ToServer};
use downstack_tests::world::ms;

use super::device::Files;
use super::tab::Tab;
use super::test_world::TestWorld;
use crate::controls::Action;

fn das_ms(tab: &mut Tab) -> u32 {
    tab.app().settings.handling.das_ms
}

#[test]
fn handling_is_typed_in_either_unit_and_a_bad_value_is_refused_by_name() {
    let (sim, files) = (TestWorld::new(), Files::named("Ana"));
    let mut tab = sim.open(&files, "");
    tab.click("Settings");
    tab.fill("DAS in frames", "5.5");
    tab.wait_for("\n92\n");
    tab.fill("DAS in ms", "100");
    tab.wait_for("\n6\n");
    tab.press("Enter");
    assert!(!tab.app().is_typing);
    tab.fill("DAS in ms", "5.5");
    tab.wait_for("DAS must be from 1 to 20 frames, or 17 to 333 ms, not 5.5 ms.");
    assert!(files.text("settings.toml").contains("das_ms = 100"));

    tab.fill("ARR in ms", "8");
    tab.type_keys("00");
    assert_eq!((das_ms(&mut tab), tab.app().settings.handling.arr_ms), (100, 33));

    tab.drop_file("config.ttc", r#"{"handling": {"arr": 1}}"#);
    tab.click("Keep them");
    assert!(tab.sees("\n17\n") && !tab.sees("must be from"), "{}", tab.text());
}

#[test]
fn cancel_das_and_the_wasd_keys_reach_the_server() {
    let sim = TestWorld::new();
    let mut tab = sim.open(&Files::named("Ana"), "");
    for button in [
        "Settings",
        "Cancel DAS on changing direction",
        "Keys",
        "Use WASD",
        "Back",
        "Solo",
        "Practice",
    ] {
        tab.click(button);
    }
    tab.wait_until_playing();
    tab.press_each(&["A", "S"]);
    tab.run(ms(500));
    let code = tab.app().frame_state.room.as_ref().unwrap().room;
    let player = sim.world().truth(code).seats()[0].player().clone();
    assert_eq!(serde_json::json!(player.state_knowing(0))["fine"]["cancel_das"], true);
    assert_eq!((player.totals().placed, player.totals().keys), (1, 2));
    let keys = &tab.app().settings.keys;
    assert!(Action::ALL.iter().all(|&it| it == Action::SonicDrop || !keys.of(it).is_empty()));
}

/// Each slide is within 4 ms of going one cell further or less far.
fn stack_at(frames_per_second: u32, has_times: bool) -> Board {
    let sim = TestWorld::new();
    let mut tab = sim.ana_alone("Modern", "Practice");
    let start = tab.app().time + 0.1;
    let strokes = (0..8).flat_map(|piece| {
        let (at, held) = (0.317 * f64::from(piece), 0.163 + 0.008 * f64::from(piece % 2));
        let key = if piece % 4 < 2 { "Left" } else { "Right" };
        [
            (at, key, true),
            (at + held, key, false),
            (at + 0.25, "Space", true),
            (at + 0.26, "Space", false),
        ]
    });
    let mut strokes = strokes.peekable();
    let frame = Duration::from_secs(1) / frames_per_second;
    while strokes.peek().is_some() {
        let app = tab.app();
        while let Some((at, key, is_down)) =
            strokes.next_if(|it| start + it.0 <= app.time + frame.as_secs_f64())
        {
            app.controls.strokes.event_time = has_times.then_some(start + at);
            if is_down {
                app.controls.press(&app.settings.keys, key.into())
            } else {
                app.controls.release(key)
            }
        }
        tab.step_by(frame);
    }
    tab.run(ms(500));
    let code = tab.app().frame_state.room.as_ref().unwrap().room;
    sim.world().truth(code).seats()[0].player().board().clone()
}

#[test]
fn with_the_events_own_times_twenty_frames_a_second_play_like_two_hundred_and_forty() {
    let fast = stack_at(240, true);
    assert_eq!((stack_at(20, true), fast.grid().filled_cells()), (fast.clone(), 32));
    assert_ne!(stack_at(20, false), fast, "these keys would show no difference");
}

#[test]
fn a_hold_key_that_comes_up_under_classic_is_not_held_in_the_next_game() {
    let sim = TestWorld::new();
    let mut tab = sim.ana_alone("Modern", "Practice");
    let change_to = |tab: &mut Tab, rules| {
        tab.send(ToServer::GiveUp);
        tab.run(ms(200));
        tab.send(ToServer::Configure(RoomOptions { rules: Some(rules), ..Default::default() }));
        tab.send(ToServer::ready());
        tab.run(ms(200));
        tab.wait_until_playing();
        assert_eq!(tab.app().frame_state.round.as_ref().unwrap().info.rule_set, rules);
    };
    tab.set_key("C", true);
    tab.step();
    change_to(&mut tab, RuleSet::Classic);
    tab.set_key("C", false);
    tab.step();
    change_to(&mut tab, RuleSet::Modern);
    tab.run(ms(200));
    assert_eq!(tab.app().frame_state.own_board().unwrap().hold, None);
}
