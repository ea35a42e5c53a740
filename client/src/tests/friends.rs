//! Challenges, following, blocking and reports, from a player's side and a moderator's.

use downstack_protocol::moderation::{Act, OpenReport, Overview, ReportReason, Said};
use downstack_protocol::{PlayerId, RoomOptions, ToClient, ToServer, Watcher};
use downstack_tests::world::{Who, ms};

use super::device::{Files, Outside};
use super::layout::{check_at, session};
use super::moments::wells;
use super::practice::in_browser;
use super::stored::WIDEST_NAME;
use super::tab::Tab;
use super::test_world::{TestWorld, first_to};

pub fn with_records() -> TestWorld {
    let sim = TestWorld::new();
    sim.world().keep_records();
    sim
}

fn challenge(sim: &TestWorld, from: Who, to: &mut Tab) {
    let player = to.id();
    sim.send(from, ToServer::challenge(player, first_to(3)));
}

/// The number of the last challenge that they were told of.
fn challenge_heard_by(sim: &TestWorld, who: Who) -> u64 {
    sim.world().run(ms(100));
    let offer = |it: &ToClient| match it {
        ToClient::Challenge(it) | ToClient::ChallengeSent(it) => Some(it.challenge),
        _ => None,
    };
    sim.world()[who].heard.iter().filter_map(offer).next_back().unwrap()
}

#[test]
fn a_name_on_home_leads_to_following_and_to_a_challenge_that_seats_both() {
    let sim = with_records();
    let bo = sim.person(WIDEST_NAME);
    let mut ana = sim.open(&Files::named("Ana"), "");
    session(&mut ana, &format!("2 online: you, {WIDEST_NAME}."), "You have not played a duel");
    ana.click("Follow");
    check_at(&mut ana, "Unfollow");
    ana.run(ms(1100));
    session(&mut ana, "Back", "Challenge");
    session(&mut ana, "Challenge", "Rounds to win");
    session(&mut ana, "Send the challenge", "has your challenge");
    ana.click("Withdraw");
    ana.wait_until("no challenge", |tab| !tab.sees("has your challenge"));

    ana.click_each(&["Challenge", "League", "Send the challenge", "Settings"]);
    sim.send(
        bo,
        ToServer::AnswerChallenge { challenge: challenge_heard_by(&sim, bo), accept: true },
    );
    ana.wait_for("League · first to 2");
    ana.wait_for("2 of 2 seats taken");
    sim.start_round(&mut ana, &[bo]);
}

#[test]
fn a_challenge_is_answered_from_a_menu_another_room_or_the_queue() {
    let sim = with_records();
    let bo = sim.person(WIDEST_NAME);
    let mut ana = sim.open(&Files::named("Ana"), "");
    ana.wait_for("2 online");
    ana.click("Settings");
    challenge(&sim, bo, &mut ana);
    check_at(&mut ana, "challenges you · Modern · first to 3");
    ana.click_each(&["Decline", "Back"]);

    for (button, sign) in [("Host", "seats taken"), ("Quick play", "Finding an opponent")] {
        ana.click(button);
        ana.wait_for(sign);
        challenge(&sim, bo, &mut ana);
        ana.click("Accept");
        ana.wait_for("2 of 2 seats taken");
        assert_eq!(ana.app().frame_state.room.as_ref().unwrap().room, sim.room_seen_by(bo).room);
        ana.press("Escape");
    }
}

#[test]
fn in_play_a_challenge_moves_no_board_and_waits_for_a_duels_end() {
    let sim = with_records();
    let cy = sim.person("Cy");
    let (mut ana, bo, _) = sim.ana_with_bo(RoomOptions::default());
    sim.start_round(&mut ana, &[bo]);
    let before = wells(&ana);
    challenge(&sim, cy, &mut ana);
    ana.wait_for("Cy challenges you");
    assert!(wells(&ana) == before && !ana.sees("Accept"));
    sim.send(bo, ToServer::GiveUp);
    check_at(&mut ana, "Victory");
    let sentence = ana.text().lines().find(|it| it.starts_with("Ana wins")).unwrap().to_owned();
    ana.click(&sentence);
    ana.wait_for("Head to head: you 1, they 0");
    ana.click("Accept");
    ana.wait_for("first to 3");

    let mut di = in_browser(&sim, &Files::named("Di"), "", Outside::default());
    di.click_each(&["Solo", "40-line sprint"]);
    di.wait_until_playing();
    challenge(&sim, bo, &mut di);
    check_at(&mut di, "Accept");
    di.click("Accept");
    di.wait_for("2 of 2 seats taken");
}

#[test]
fn a_name_in_the_chat_leads_to_a_report_and_a_block() {
    let sim = with_records();
    let (mut ana, bo, code) =
        sim.ana_with_bo(RoomOptions { seats: Some(3), ..RoomOptions::default() });
    let cy = sim.person("Cy");
    sim.send(cy, ToServer::join(code));
    sim.send(cy, ToServer::Chat { text: "rude words".into() });
    sim.send(cy, ToServer::Leave);
    ana.wait_for("rude words");
    ana.click("Cy");
    session(&mut ana, "Report", "The moderators also get");
    ana.click("Send the report");
    ana.wait_for("with the recent chat");
    session(&mut ana, "Block", "A game under way still counts");
    ana.click("Yes, block");
    ana.wait_for("Unblock");

    ana.click("Back");
    sim.send(cy, ToServer::join(code));
    for (who, text) in [(cy, "more of it"), (bo, "hello")] {
        sim.send(who, ToServer::Chat { text: text.into() });
    }
    ana.wait_for("hello");
    assert!(!ana.sees("more of it"));
    ana.press("Escape");
    session(&mut ana, "Manage", "You have blocked");
    ana.click_each(&["Appear offline", "Unblock"]);
    ana.run(ms(1100));
    assert!(!ana.sees("You have blocked"));
    ana.click("Back");
    ana.wait_for("You appear offline");
}

#[test]
fn a_moderator_reads_a_report_and_closes_it() {
    let who = |number| Watcher { player: PlayerId(number), name: WIDEST_NAME.into() };
    let line = Said { at: 0, player: PlayerId(9), name: WIDEST_NAME.into(), text: "W".repeat(200) };
    let report = OpenReport {
        report: 7,
        at: 0,
        reporter: who(8),
        reported: who(9),
        reason: ReportReason::Chat,
        note: "See this".into(),
        chat: vec![line],
        has_replay: true,
    };
    let overview = Overview { reports: vec![report], report_count: 1, ..Overview::default() };
    let (mut tab, acts) = TestWorld::new().moderator(overview);
    session(&mut tab, "Moderate", "See this");
    tab.click("Close the report");
    assert_eq!(*acts.borrow(), [Act::CloseReport { report: 7 }]);
}

super::fit::also_stretched!(
    a_challenge_is_answered_from_a_menu_another_room_or_the_queue,
    a_name_in_the_chat_leads_to_a_report_and_a_block
);
