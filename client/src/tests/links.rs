//! Links to what has closed, and links that are opened during a game.

use downstack_engine::RuleSet;
use downstack_protocol::tournament::Format;
use downstack_protocol::{RoomCode, RoomOptions, ToServer};
use downstack_tests::world::{Who, ms};

use super::club::Club;
use super::device::{Files, Outside};
use super::practice::{in_browser, link_to, seen};
use super::tab::Tab;
use super::tournaments::Evening;

fn closed_room(club: &Club) -> RoomCode {
    let host = club.person("Cy");
    let code = club.room_of(host, RoomOptions::default());
    club.send(host, ToServer::Leave);
    code
}

/// Ana's tab, in a round against Bo.
fn in_a_duel(club: &Club, files: &Files) -> (Tab, Who) {
    let bo = club.person("Bo");
    let code = club.room_of(bo, RoomOptions::default());
    let mut tab = in_browser(club, files, &format!("?join={code}"), Outside::default());
    tab.wait_for("seats taken");
    club.start_round(&mut tab, &[bo]);
    (tab, bo)
}

/// In the same tab, which keeps what it has stored.
fn go_to(club: &Club, files: &Files, tab: Tab, link: &str) -> Tab {
    let kept_over_reload = tab.outside().kept_over_reload.clone();
    drop(tab);
    in_browser(club, files, link, Outside { kept_over_reload, ..Outside::default() })
}

fn win_and_leave(club: &Club, tab: &mut Tab, bo: Who) {
    club.send(bo, ToServer::GiveUp);
    tab.wait_until("a result", |tab| tab.app().now.has_result());
    tab.press("Escape");
}

#[test]
fn a_link_to_what_has_closed_says_so_and_asks_nothing() {
    let club = Club::new();
    let code = closed_room(&club);
    for (link, said) in [
        (format!("?join={code}"), format!("Room {code} has closed")),
        (format!("?watch={code}"), format!("Room {code} has closed")),
        ("?tournament=BADAKOLI".into(), "There is no tournament BADAKOLI".into()),
        ("?projector=BADAKOLI".into(), "There is no tournament BADAKOLI".into()),
    ] {
        club.open(&Files::default(), &link).wait_until(&said, |tab| {
            assert!(!tab.sees("invited") && !tab.sees("your name"), "{link}");
            tab.sees(&said)
        });
    }
}

#[test]
fn a_link_to_a_closed_room_does_not_offer_to_move_another_tabs_game() {
    let (club, files) = (Club::new(), Files::named("Ana"));
    let link = format!("?join={}", closed_room(&club));
    let (mut playing, _) = in_a_duel(&club, &files);
    in_browser(&club, &files, &link, Outside::default()).wait_for("No such room");
    playing.run(ms(200));
    assert!(playing.app().now.is_in_play());
}

#[test]
fn a_board_that_is_opened_during_a_game_waits_for_it_even_over_a_reload() {
    let (club, files) = (Club::new(), Files::named("Ana"));
    let (tab, bo) = in_a_duel(&club, &files);
    let mut tab = go_to(&club, &files, tab, &link_to(&["GG........"], "S", RuleSet::League));
    tab.wait_for("You are still in this game. Leave it to open the board.");
    tab.wait_until_playing();
    let address = tab.outside().address.unwrap();
    let mut tab = go_to(&club, &files, tab, &address.query());
    tab.wait_until_playing();
    win_and_leave(&club, &mut tab, bo);
    tab.wait_for("gravity off");
    assert!(seen(&mut tab).0 == ["GG........"] && tab.sees("League"));

    tab.app().leave();
    let mut tab = go_to(&club, &files, tab, "");
    tab.wait_for("online");
    tab.run(ms(1000));
    assert!(tab.app().visit.is_none(), "it opens only once");
}

#[test]
fn an_invitation_waits_for_a_game_that_was_moved_from_another_tab() {
    let (club, files) = (Club::new(), Files::named("Ana"));
    let code = club.room_of(club.person("Cy"), RoomOptions::default());
    let (_playing, bo) = in_a_duel(&club, &files);
    let mut tab = in_browser(&club, &files, &format!("?join={code}"), Outside::default());
    tab.click("Move the game here");
    tab.wait_for(&format!("Leave it to open room {code}."));
    win_and_leave(&club, &mut tab, bo);
    tab.wait_for(&format!("Room {code}"));
}

#[test]
fn a_link_to_a_closed_room_does_not_cost_the_game_that_it_was_opened_in() {
    let (club, files) = (Club::new(), Files::named("Ana"));
    let link = format!("?join={}", closed_room(&club));
    let (tab, bo) = in_a_duel(&club, &files);
    let mut tab = go_to(&club, &files, tab, &link);
    tab.wait_until_playing();
    win_and_leave(&club, &mut tab, bo);
    tab.wait_for("No such room");
}

#[test]
fn a_replay_waits_for_the_tournament_match_that_it_was_opened_in() {
    let (evening, files) = (Evening::new(Format::SingleElimination, |_| ()), Files::named("Ana"));
    let (mut tab, bo) = (evening.entered(&files), evening.entrant("Bo"));
    evening.start();
    tab.wait_until("a seat", |tab| tab.app().now.is_seated);
    evening.club.start_round(&mut tab, &[bo]);
    let mut tab = go_to(&evening.club, &files, tab, "?replay=404");
    tab.wait_for("Leave it to open the replay.");
    win_and_leave(&evening.club, &mut tab, bo);
    tab.wait_for("No replay to show");
}
