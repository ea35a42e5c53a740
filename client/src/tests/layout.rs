//! Every screen and state, at every size, with the longest names and the fullest rooms.

use std::time::Duration;

use downstack_engine::{Mode, Setting};
use downstack_protocol::{RoomCode, RoomOptions, SeatChange, ToServer};
use downstack_tests::world::{Stop, Who, ms};

use super::device::{Files, SERVER};
use super::fit::check;
use super::importing::custom_file;
use super::stored::{WIDEST_NAME, replay_with_attacks};
use super::tab::Tab;
use super::test_world::TestWorld;

pub const PICTURED_NAME: &str = "山田山田山田山田山田山田山田山田山田山田山田🎉🎉";

#[track_caller]
pub fn check_at(tab: &mut Tab, sign: &str) {
    tab.wait_for(sign);
    check(tab);
}

#[track_caller]
pub fn session(tab: &mut Tab, button: &str, sign: &str) {
    tab.click(button);
    check_at(tab, sign);
}

fn crowd(
    sim: &TestWorld,
    count: usize,
    code: RoomCode,
    request: fn(RoomCode) -> ToServer,
) -> Vec<Who> {
    let person = |index: usize| {
        let who = sim.person([WIDEST_NAME, PICTURED_NAME][index % 2]);
        sim.world().send(who, request(code));
        who
    };
    (0..count).map(person).collect()
}

/// On the room screen, as its host.
fn host(sim: &TestWorld, options: RoomOptions) -> (Tab, RoomCode) {
    let mut tab = sim.open(&Files::named(WIDEST_NAME), "");
    tab.click("Join");
    tab.click("Open a new room");
    tab.wait_for("seats taken");
    // A private room has the longer code.
    tab.send(ToServer::Configure(RoomOptions { private: Some(true), ..options }));
    tab.send(ToServer::NameRoom { name: "W".repeat(40) });
    let code = tab.app().frame_state.room.as_ref().unwrap().room;
    (tab, code)
}

#[test]
fn the_menus_fit() {
    let sim = TestWorld::with_records();
    let (regular, files) = sim.regular(WIDEST_NAME);
    sim.solo(regular, Mode::Sprint20, ms(120_000));
    sim.world().quit(regular);
    for index in 0..22 {
        let host = sim.person([WIDEST_NAME, PICTURED_NAME][index % 2]);
        let code = sim.room_of(
            host,
            RoomOptions { seats: Some(2 + index as u32 % 2 * 98), ..Default::default() },
        );
        crowd(&sim, 1, code, ToServer::join);
        sim.send(host, ToServer::NameRoom { name: "W".repeat(40) });
    }
    let spare =
        format!("[tokens]\n\"{SERVER}\" = \"{:032}\"\n\"other.example:1\" = \"{:032}\"", 1, 2);
    let mut tab = sim.open(&files.with("accounts-2.toml", &spare), "");
    check_at(&mut tab, "45 online");
    for (button, sign) in [
        ("Rename", "Your rating stays yours"),
        ("Change", "Recent servers"),
        ("Join", "Public rooms"),
        ("Solo", "Your best"),
        ("Bots", "0 of 10 beaten"),
        ("Replays", "drop its file"),
    ] {
        session(&mut tab, button, sign);
        tab.click("Back");
    }
    tab.outside().has_pad = true;
    session(&mut tab, "Settings", "DAS");
    tab.fill("DAS in ms", "5.5");
    check_at(&mut tab, "DAS must be");
    session(&mut tab, "Import from TETR.IO", "drop it on the game");
    tab.drop_file(&"W".repeat(200), "");
    check_at(&mut tab, "Nothing was changed");
    tab.drop_file("config.ttc", custom_file());
    check_at(&mut tab, "Not taken");
    tab.click("Undo");
    tab.app().settings.vsync = false;
    for (button, sign) in [
        ("Keys", "Pad left bumper"),
        ("Look", "Ghost piece"),
        ("My own", "Green"),
        ("Figures", "Finesse faults"),
        ("Sound", "Moves and drops"),
        ("Account", "player #1"),
    ] {
        session(&mut tab, button, sign);
    }
    tab.click("Back");
    tab.outside().guests = 99;
    session(&mut tab, "Quit", "Close the server too?");
}

#[test]
fn records_and_replays_fit() {
    let sim = TestWorld::with_records();
    let ((regular, files), other) = (sim.regular(WIDEST_NAME), sim.person(WIDEST_NAME));
    sim.duel(other, regular, 21);
    sim.solo(regular, Mode::Sprint20, ms(120_000));
    sim.solo(regular, Mode::Sprint, ms(3000));
    sim.solo(regular, Mode::Marathon, ms(20_000));
    let mut tab = sim.open(&files, "");
    session(&mut tab, "Records", "Not finished");
    for (button, sign) in [
        ("Series", "first to 21"),
        ("Leaders", "1662"),
        ("Marathon", "Score"),
        ("Recent", "first to 21"),
    ] {
        session(&mut tab, button, sign);
    }
    session(&mut tab, "Rounds", "Round 21");
    tab.press("Escape");
    tab.click("Find");
    tab.fill("Part of a name", "W");
    session(&mut tab, "Search", "1 rated game");
    session(&mut tab, WIDEST_NAME, "Personal bests");
    let mut tab = sim.open(&Files::default(), "");
    tab.drop_file("duel.dsreplay", replay_with_attacks(&sim));
    check_at(&mut tab, "Step back");
    session(&mut tab, "Result", "APM");
    check_at(&mut sim.open(&Files::default(), "?replay=500"), "No replay to show");
}

#[test]
fn the_way_in_and_what_goes_wrong_fit() {
    let sim = TestWorld::new();
    let bo = sim.person(WIDEST_NAME);
    let code =
        sim.room_of(bo, RoomOptions { password: Some("sesame".into()), ..Default::default() });
    let files = Files::default();
    let mut tab = sim.open(&files, &format!("?join={code}"));
    check_at(&mut tab, "What is your name?");
    session(&mut tab, "Play", "at least one visible character");
    tab.fill("Your name", WIDEST_NAME);
    session(&mut tab, "Play", "Password needed");
    tab.fill("Password", "sesame");
    tab.click("Go in");
    tab.wait_for("seats taken");
    let mut second = sim.open(&files, "");
    check_at(&mut second, "You are already playing");
    session(&mut second, "Home", "Move the game here");
    check_at(&mut sim.open(&files, "?join=x"), "not complete");
    let mut forgotten = sim.open(&files, "");
    forgotten.wait_for("You are already playing");
    let mut further = sim.open(&files, "");
    further.wait_for("You are already playing");
    further.click("Play as a second player");
    further.wait_for("What is your name?");
    session(&mut further, "Home", "Back to my own account");

    sim.world().lobby.announce("An announcement that goes on for a while. ".repeat(7));
    sim.world().cut(second.who());
    check_at(&mut tab, "An announcement");
    check_at(&mut second, "Connection lost");
    sim.world().cut(tab.who());
    tab.run(Duration::from_secs(45));
    sim.world().restore(tab.who());
    check_at(&mut tab, "You were away too long");
    check_at(&mut forgotten, "Go on here");
    tab.click("Home");
    session(&mut tab, "Quick play", "only one waiting");
    check_at(&mut tab, "Play a bot");
    sim.send(sim.bot(&"W".repeat(24)), ToServer::StandBy);
    check_at(&mut tab, "Play that one");
    sim.world().restart_server(Stop::Crash, Duration::from_secs(600));
    check_at(&mut sim.open(&files, "?watch=BADAK"), "Cannot connect");
    check_at(&mut sim.open(&Files::default(), ""), "No server answers");
}

#[test]
fn a_room_of_a_hundred_fits_with_its_forms_its_round_and_its_result() {
    let sim = TestWorld::new();
    let changes = Some([(Setting::Previews, 6)].into());
    let options = RoomOptions {
        seats: Some(100),
        teams: Some(8),
        spectator_delay_s: Some(120),
        changes,
        ..Default::default()
    };
    let (mut tab, code) = host(&sim, options);
    check_at(&mut tab, "1 of 100");
    let players = crowd(&sim, 99, code, ToServer::join);
    let watchers = crowd(&sim, 3, code, ToServer::spectate);
    tab.send(ToServer::Kick { player: sim.id(watchers[0]) });
    tab.send(ToServer::SetSeat(SeatChange {
        player: sim.id(players[0]),
        attack_percent: Some(200),
        ..Default::default()
    }));
    for (index, text) in
        ["W".repeat(300), "Hello there. ".repeat(23), "山".repeat(300)].into_iter().enumerate()
    {
        sim.send(players[index], ToServer::Chat { text });
    }
    check_at(&mut tab, "100 of 100");
    tab.click_nth("Options", 1);
    check_at(&mut tab, "Make host");
    tab.click("Done");
    tab.click("Rules and seats");
    tab.fill("Preset name", &"W".repeat(40));
    tab.click("Save preset");
    session(&mut tab, "Ask for a password", "The password is empty");
    tab.click("Cancel");

    tab.show_all_figures();
    tab.click("Start now");
    tab.wait_until_playing();
    check_at(&mut tab, "100 of 100 left");
    let team_of = |who: Who| sim.room_seen_by(who).player(sim.id(who)).unwrap().team;
    let losers: Vec<Who> = players.into_iter().filter(|&who| team_of(who) != Some(0)).collect();
    for who in losers {
        sim.world().send(who, ToServer::GiveUp);
    }
    check_at(&mut tab, "WINNER");
    check_at(&mut tab, "Team A wins");
    session(&mut tab, "Details", "APM");
}

#[test]
fn a_series_fits_for_its_players_and_its_spectators() {
    let sim = TestWorld::with_records();
    let (mut tab, code) = host(&sim, RoomOptions { first_to: Some(99), ..Default::default() });
    let other = crowd(&sim, 1, code, ToServer::join);
    let mut watcher = sim.open(&Files::default(), &format!("?watch={code}"));
    tab.show_all_figures();
    watcher.show_all_figures();
    check_at(&mut watcher, "What should the others call you?");
    tab.press("Enter");
    tab.press("T");
    sim.send(other[0], ToServer::ready());
    check_at(&mut tab, "Enter sends");
    tab.wait_until_playing();
    check_at(&mut tab, "VS SCORE");
    check_at(&mut watcher, "VS SCORE");
    session(&mut tab, "Leave", "Leave and lose");
    tab.click("Stay");
    sim.world().lobby.begin_closing(600);
    check_at(&mut tab, "The server stops");
    tab.send(ToServer::GiveUp);
    session(&mut tab, "Room", "A series is under way");
    session(&mut tab, "Leave", "Leave the series?");
    tab.click("Stay");
    sim.send(other[0], ToServer::Leave);
    session(&mut tab, "Last result", "no rematch");
    check_at(&mut watcher, "wins the series");
}

#[test]
fn solo_games_fit() {
    let sim = TestWorld::new();
    for (mode, sign) in [("40-line sprint", "Not finished"), ("Marathon", "points")] {
        let mut tab = sim.open(&Files::named(WIDEST_NAME), "");
        tab.show_all_figures();
        tab.click("Solo");
        tab.click(mode);
        tab.wait_until_playing();
        check_at(&mut tab, "SCORE");
        tab.press("Escape");
        check_at(&mut tab, sign);
        session(&mut tab, "Details", "Best combo");
    }
}

super::fit::also_stretched!(
    the_menus_fit,
    records_and_replays_fit,
    the_way_in_and_what_goes_wrong_fit,
    a_room_of_a_hundred_fits_with_its_forms_its_round_and_its_result,
    a_series_fits_for_its_players_and_its_spectators,
    solo_games_fit
);
