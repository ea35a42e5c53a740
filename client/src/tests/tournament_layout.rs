//! A tournament's screens and a moderator's, at every size and with the longest names.

use downstack_engine::bot::Level;
use downstack_protocol::PlayerId;
use downstack_protocol::moderation::{Act, LogEntry, Overview, PersonStatus};
use downstack_protocol::tournament::{Format, Ruling, Seeding};

use super::device::Files;
use super::layout::{PICTURED_NAME, check_at, session};
use super::stored::WIDEST_NAME;
use super::test_world::TestWorld;
use super::tournaments::Evening;

fn crowded(format: Format, size: usize) -> Evening {
    let evening = Evening::new(format, |it| {
        it.name = Some("W".repeat(40));
        it.seeding = Some(Seeding::Manual);
    });
    for index in 0..size {
        evening.entrant([WIDEST_NAME, PICTURED_NAME][index % 2]);
    }
    evening
}

#[test]
fn an_organisers_screens_fit() {
    let evening = crowded(Format::DoubleElimination, 11);
    let mut tab = evening.open(&Files::named(WIDEST_NAME));
    check_at(&mut tab, "Enter the tournament");
    evening.rule(Ruling::CoOrganiser { player: tab.id(), organises: true });
    tab.click("Play in it too");
    session(&mut tab, "More", "Cancel the tournament");
    tab.click("Edit");
    session(&mut tab, "Change single rules (games are then unrated)", "Lock delay");
    tab.click("Cancel");
    session(&mut tab, "Options", "Co-organiser");
    tab.click("Done");
    session(&mut tab, "Warm up", "Warm up while");
    evening.start();
    check_at(&mut tab, "Your match is due");
    session(&mut tab, "Bracket", "Grand final");
    session(&mut tab, "Standings", "Place");
    tab.click("Matches");
    let label = tab.text().lines().find(|it| it.starts_with("Match 1: ")).unwrap().to_owned();
    session(&mut tab, &label, "Give two more minutes");
    session(&mut tab, "Wins", "No score is recorded");
}

#[test]
fn the_list_of_tournaments_fits() {
    let evening = crowded(Format::RoundRobin, 0);
    let mut tab = evening.entered(&Files::named(WIDEST_NAME));
    session(&mut tab, "Back", "Back to it");
    session(&mut tab, "Tournaments", "Look in");
}

#[test]
fn the_projector_fits_any_format_and_size() {
    for (format, bots) in
        [(Format::DoubleElimination, 0), (Format::SingleElimination, 244), (Format::RoundRobin, 20)]
    {
        let evening = crowded(format, 12);
        if bots > 0 {
            evening.rule(Ruling::AddBots { level: Level::try_from(1).unwrap(), count: bots });
        }
        let mut wall = evening.sim.open(&Files::default(), &format!("?projector={}", evening.code));
        check_at(&mut wall, "so far");
        evening.start();
        evening.rule(Ruling::Pause { paused: true });
        wall.wait_until("a pause", |tab| tab.sees("Paused") || tab.sees("paused"));
        super::fit::check(&mut wall);
    }
}

#[test]
fn a_moderator_acts_on_someone_from_a_screen_that_fits() {
    let person = PersonStatus {
        player: PlayerId(9),
        name: WIDEST_NAME.into(),
        online: true,
        playing: Some(downstack_protocol::moderation::Playing::Match),
        ..PersonStatus::default()
    };
    let entry =
        LogEntry { text: format!("announced “{}”", "W".repeat(300)), ..LogEntry::default() };
    let overview = Overview { people: vec![person], log: vec![entry], ..Overview::default() };
    let (mut tab, acts) = TestWorld::new().moderator(overview);
    session(&mut tab, "Moderate", "What has been done");
    tab.fill("An announcement to everyone", "Pizza");
    tab.click_each(&["Announce", "Closed to new accounts"]);
    session(&mut tab, "Options", "A mute or a new name");
    tab.fill("The reason for a kick or ban", "Spam");
    session(&mut tab, "Ban", "They are playing a tournament match, and will forfeit it.");
    assert_eq!(acts.borrow().len(), 2);
    tab.click("Yes, ban");
    assert_eq!(
        *acts.borrow(),
        [
            Act::Announce { message: "Pizza".into() },
            Act::CloseToNewAccounts { closed: true },
            Act::Ban { player: PlayerId(9), reason: "Spam".into() },
        ]
    );
}

super::fit::also_stretched!(
    an_organisers_screens_fit,
    the_list_of_tournaments_fits,
    the_projector_fits_any_format_and_size,
    a_moderator_acts_on_someone_from_a_screen_that_fits
);
