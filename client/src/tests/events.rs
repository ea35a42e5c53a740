//! An arena and a weekly event, on screen.

use downstack_protocol::ToServer;
use downstack_protocol::tournament::{Format, Repeat};
use downstack_tests::world::ms;

use super::device::Files;
use super::friends::with_records;
use super::layout::{check_at, session};
use super::tournaments::Evening;

#[test]
fn an_organiser_sets_up_a_weekly_arena_that_home_then_announces() {
    let sim = with_records();
    let mut olga = sim.open(&Files::named("Olga"), "?tournaments");
    olga.click("New tournament");
    olga.fill("The tournament's name", "Friday arena");
    olga.fill("Description", "All are welcome");
    olga.click_each(&["Arena", "Start by itself at a set time"]);
    session(&mut olga, "Every week", "It keeps that time of day");
    session(&mut olga, "Create", "All are welcome");
    let settings = olga.app().tournament().unwrap().settings.clone();
    assert_eq!((settings.format, settings.repeats), (Format::Arena, Repeat::Weekly));
    assert!((1..=3600).contains(&(settings.starts_at.unwrap() - olga.app().date)));

    let mut ana = sim.open(&Files::named("Ana"), "");
    session(&mut ana, "Friday arena", "Starts ");
}

#[test]
fn a_latecomer_joins_an_arena_rests_and_is_followed_by_the_stream_when_leading() {
    let evening = Evening::new(Format::Arena, |_| {});
    evening.sim.world().keep_records();
    let (sim, bo) = (&evening.sim, evening.entrant("Bo"));
    evening.start();
    let mut stream = sim.open(&Files::default(), &format!("?stream={}", evening.code));
    stream.wait_for("Waiting for the next match");

    let mut ana = sim.open(&Files::named("Ana"), "");
    ana.click_each(&["Friday cup", "Enter the tournament"]);
    check_at(&mut ana, "Your match is due");
    sim.start_round(&mut ana, &[bo]);
    stream.wait_until("the match", |tab| tab.sees("Ana") && tab.sees("Friday cup"));
    sim.send(bo, ToServer::GiveUp);
    check_at(&mut ana, "You are 1st with 2 points");
    ana.click_each(&["Back to the tournament", "Take a rest"]);
    check_at(&mut ana, "You are resting");
    ana.run(ms(15_000));
    ana.click("Play on");
    ana.wait_for("Your match is due");
}

super::fit::also_stretched!(an_organiser_sets_up_a_weekly_arena_that_home_then_announces);
