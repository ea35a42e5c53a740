//! Watch, the stream view, and keeping a room's code off the screen.

use downstack_protocol::{RoomCode, RoomOptions, ToServer};
use downstack_tests::world::{Who, ms};

use super::device::{Files, Outside};
use super::friends::with_records;
use super::layout::{check_at, session};
use super::practice::in_browser;
use super::stored::WIDEST_NAME;
use super::tab::Tab;
use super::test_world::{TestWorld, first_to};

fn duel(sim: &TestWorld, names: [&str; 2], options: RoomOptions) -> ([Who; 2], RoomCode) {
    let players = names.map(|name| sim.person(name));
    let code = sim.world().gather(&players, RoomOptions { seats: Some(2), ..options });
    sim.world().start(&players);
    (players, code)
}

fn private() -> RoomOptions {
    RoomOptions { private: Some(true), ..RoomOptions::default() }
}

fn copied_link(tab: &mut Tab) -> String {
    tab.click("Copy link");
    tab.outside().copied.clone()
}

#[test]
fn watch_shows_the_stakes_and_moves_on_to_the_next_game() {
    let sim = with_records();
    let mut tab = sim.open(&Files::named("Eve"), "");
    tab.wait_for("No game is on just now");
    session(&mut tab, "Watch", "The next one shows here by itself");
    let ([ana, _], _) = duel(&sim, ["Ana", WIDEST_NAME], RoomOptions::default());
    check_at(&mut tab, "1500 (+162 / −162)");
    assert!(tab.sees("0–0") && tab.sees("their first duel"));

    duel(&sim, ["Cy", "Di"], first_to(3));
    tab.run(ms(3000));
    assert!(tab.sees("Ana"));
    sim.send(ana, ToServer::GiveUp);
    tab.wait_for("1338");
    tab.wait_for("head to head 0–1");
    tab.wait_for("Di");
    tab.click("Chat");
    tab.wait_for("Cy 1500 (+162 / −162) · Di 1500");
    tab.click_each(&["Leave (Esc)", "Back"]);
    tab.wait_for("Quick play");
    tab.run(ms(500));
    assert!(tab.app().frame_state.room.is_none());
}

#[test]
fn a_players_own_stream_follows_them_into_private_rooms_with_no_code_and_no_controls() {
    let sim = with_records();
    let mut ana = in_browser(&sim, &Files::named("Ana"), "?friends", Outside::default());
    session(&mut ana, "Stream my games", "Keep the link to yourself");
    ana.outside().is_browser = true;
    ana.click("Transparent background");
    let link = copied_link(&mut ana);
    let mut stream = sim.open(&Files::default(), &link);
    let mut stranger = sim.open(&Files::default(), link.split_once('#').unwrap().0);
    check_at(&mut stream, "Waiting for their next game");
    assert!(stream.app().is_transparent() && link.ends_with(&stream.outside().query()));
    ana.click_each(&["Done", "Back"]);

    for name in ["Bo", "Cy"] {
        let other = sim.person(name);
        let (options, player) =
            (RoomOptions { password: Some("a b".into()), ..private() }, ana.id());
        sim.send(other, ToServer::challenge(player, options));
        ana.click("Accept");
        ana.wait_for("2 of 2 seats taken");
        sim.start_round(&mut ana, &[other]);
        stream.wait_until("the game", |tab| tab.sees(name) && tab.sees("0–0"));
        assert!(!stream.sees(&sim.room_seen_by(other).room.to_string()));
        assert_eq!(crate::ui::touch::clickable_rects(&stream.harness.ctx), []);
        stranger.run(ms(2500));
        assert!(stranger.sees("Waiting for their next game"));
        sim.send(other, ToServer::GiveUp);
        ana.wait_for("Victory");
    }
}

#[test]
fn a_rooms_stream_link_carries_its_password_and_a_refusal_has_no_code() {
    let sim = with_records();
    let mut ana = sim.open(&Files::named("Ana"), "");
    ana.click_each(&["Host", "Rules and seats", "Ask for a password"]);
    ana.fill("Password", "é &#");
    ana.fill("Seats", "3");
    ana.click_each(&["Apply", "Add a bot", "Add a bot"]);
    ana.outside().is_browser = true;
    ana.click("Stream view");
    let link = copied_link(&mut ana);
    ana.click("Done");
    let mut stream = sim.open(&Files::default(), &link);
    check_at(&mut stream, "Waiting for Ana");
    sim.start_round(&mut ana, &[]);
    check_at(&mut stream, "Ana 0 · ");

    let mut without = sim.open(&Files::default(), link.split_once('#').unwrap().0);
    without.wait_for("this link cannot open it");
    assert!(!without.sees(&ana.app().frame_state.room.as_ref().unwrap().room.to_string()));
}

#[test]
fn a_hidden_code_stays_so_when_the_room_gets_a_new_one() {
    let sim = with_records();
    let (mut ana, bo, _) = sim.ana_with_bo(RoomOptions::default());
    ana.click("Hide the room's code on my screen");
    sim.send(bo, ToServer::Configure(private()));
    ana.wait_for("Older links");
    assert!(!ana.sees(&sim.room_seen_by(bo).room.to_string()));
}

#[test]
fn a_private_rooms_code_is_on_no_spectators_screen_nor_a_players_who_hides_it() {
    let sim = with_records();
    let (mut ana, bo, code) = sim.ana_with_bo(private());
    let shown = code.to_string();
    let mut eve = sim.open(&Files::named("Eve"), &format!("?watch={code}"));
    eve.wait_for("Room •••••");
    assert!(!eve.sees(&shown));

    ana.outside().is_browser = true;
    ana.run(ms(50));
    ana.click("Hide the room's code on my screen");
    assert!(!ana.sees(&shown), "{}", ana.text());
    assert_eq!(ana.outside().query(), "");
    assert!(copied_link(&mut ana).ends_with(&shown));
    sim.start_round(&mut ana, &[bo]);
    eve.wait_for("their first duel");
    sim.send(bo, ToServer::GiveUp);
    ana.wait_for("Victory");
    sim.send(bo, ToServer::Kick { player: ana.id() });
    ana.wait_for("You were removed");
    assert!(!ana.sees(&shown) && !eve.sees(&shown));
    assert_eq!(ana.outside().query(), "");
}
