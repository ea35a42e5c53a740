//! Tournaments that start by themselves, and that repeat.

use downstack_protocol::tournament::*;
use downstack_protocol::{ErrorCode, ToServer};
use downstack_tests::world::Stop;

use crate::Story;
use crate::cup::{Cup, FIRST_DATE, secs};

const START: i64 = FIRST_DATE + 3600;
const WEEK: i64 = 7 * 86_400;

fn scheduled(size: usize) -> Cup {
    Cup::open(size, Format::SingleElimination, |it| it.starts_at = Some(START))
}

fn weekly(size: usize) -> Cup {
    Cup::open(size, Format::SingleElimination, |it| {
        it.starts_at = Some(START);
        it.repeats = Some(Repeat::Weekly);
        it.time_zone = Some("Europe/Berlin".into());
    })
}

impl Cup {
    /// By the lasting link.
    fn go_to_current_edition(&mut self, event: TournamentCode) {
        self.world.say(self.organiser, ToServer::WatchTournament { tournament: Some(event) });
        self.code = self.world[self.organiser].link.tournament(event).unwrap().tournament;
    }
}

#[test]
fn it_starts_on_time_with_those_who_are_there() {
    let mut cup = scheduled(3);
    let [ana, bo, cy] = cup.people();
    cup.world.quit(bo);
    cup.skip_to(START - 3);
    assert_eq!((cup.info().phase, cup.info().entrants.len()), (TournamentPhase::Open, 3));
    cup.world.run(secs(3));
    assert_eq!((cup.info().phase, cup.info().entrants.len()), (TournamentPhase::Running, 2));
    cup.play(cy, ana);
    assert_eq!(cup.info().champion().unwrap().player, cup.world.id(cy));
}

#[test]
fn after_a_restart_over_its_start_it_waits_for_entrants_to_be_back() {
    let mut cup = scheduled(3);
    let [.., cy] = cup.people::<3>();
    cup.skip_to(START - 3);
    cup.world.stall(cy, secs(13));
    cup.world.restart_server(Stop::Crash, secs(5));
    cup.world.run(secs(25));
    assert_eq!((cup.info().phase, cup.info().entrants.len()), (TournamentPhase::Running, 3));
}

#[test]
fn a_bracket_waits_a_quarter_of_an_hour_for_a_second_entrant() {
    for (late_by, phase) in [(890, TournamentPhase::Running), (900, TournamentPhase::Finished)] {
        let mut cup = scheduled(1);
        cup.skip_to(START + late_by);
        cup.world.say(cup.organiser, ToServer::join_tournament(cup.code));
        assert_eq!((cup.info().phase, cup.info().cancelled), (phase, late_by == 900));
    }
}

#[test]
fn a_start_that_is_taken_back_does_not_happen_again_by_itself() {
    let mut cup = scheduled(2);
    cup.skip_to(START);
    cup.rule(Ruling::TakeBackStart);
    cup.skip_to(START + 3600);
    assert_eq!(cup.info().phase, TournamentPhase::Open);
}

#[test]
fn a_bad_time_or_zone_changes_nothing() {
    let mut cup = scheduled(0);
    let changes: [fn(&mut TournamentOptions); 6] = [
        |it| it.starts_at = Some(FIRST_DATE - 3600),
        |it| it.starts_at = Some(1000 * START),
        |it| it.starts_at = Some(i64::MIN),
        |it| it.time_zone = Some("../../etc/passwd".into()),
        |it| (it.starts_at, it.repeats) = (Some(0), Some(Repeat::Daily)),
        |it| it.description = Some("x".repeat(501)),
    ];
    for change in changes {
        let (before, mut options) = (cup.info().clone(), Box::<TournamentOptions>::default());
        change(&mut options);
        let request = ToServer::ConfigureTournament { tournament: cup.code, options };
        assert_eq!(cup.world.refusal(cup.organiser, request), Some(ErrorCode::OutOfRange));
        assert_eq!(*cup.info(), before);
    }
}

#[test]
fn one_link_leads_to_each_edition_at_the_same_local_time_through_crashes() {
    let mut cup = weekly(2);
    let ([ana, bo], event) = (cup.people(), cup.info().event.unwrap());
    for start in [START, START + WEEK, START + 2 * WEEK - 3600] {
        cup.go_to_current_edition(event);
        assert_eq!(cup.info().settings.starts_at, Some(start));
        for who in [ana, bo] {
            cup.world.say(who, ToServer::join_tournament(event));
        }
        cup.skip_to(start);
        cup.play(ana, bo);
        assert!(cup.info().next_edition.is_some());
        cup.world.restart_server(Stop::Crash, secs(1));
        cup.world.run(secs(20));
    }
}

#[test]
fn a_correction_opens_no_second_sequel() {
    let mut cup = weekly(2);
    let [ana, bo] = cup.people();
    cup.start();
    cup.play(ana, bo);
    let next = cup.info().next_edition.unwrap();
    cup.rule(Ruling::Replay { id: 1 });
    cup.play(bo, ana);
    assert_eq!(cup.info().next_edition, Some(next));
    let sequel = cup.world.lobby.describe_tournament(next).unwrap();
    assert_eq!(
        sequel.settings.starts_at,
        Some(START + WEEK),
        "an early start is still that edition"
    );
}

#[test]
fn an_event_outlasts_empty_evenings_but_not_two_months_of_them_or_a_cancellation() {
    let mut cup = weekly(0);
    let (event, mut editions) = (cup.info().event.unwrap(), 0);
    while cup.info().phase == TournamentPhase::Open {
        cup.skip_to(cup.info().settings.starts_at.unwrap() + 900);
        cup.go_to_current_edition(event);
        editions += 1;
    }
    assert_eq!(editions, 9);

    let mut cup = weekly(0);
    cup.rule(Ruling::Cancel);
    assert_eq!((cup.info().cancelled, cup.info().next_edition), (true, None));
}

#[test]
fn a_daily_event_that_is_made_weekly_keeps_its_present_weekday() {
    let mut cup = Cup::open(0, Format::SingleElimination, |it| {
        it.starts_at = Some(START);
        it.repeats = Some(Repeat::Daily);
    });
    let event = cup.info().event.unwrap();
    cup.skip_to(START + 900);
    cup.go_to_current_edition(event);
    let options = TournamentOptions { repeats: Some(Repeat::Weekly), ..Default::default() };
    cup.world.say(
        cup.organiser,
        ToServer::ConfigureTournament { tournament: event, options: options.into() },
    );
    cup.skip_to(START + 86_400 + 900);
    cup.go_to_current_edition(event);
    assert_eq!(cup.info().settings.starts_at, Some(START + 86_400 + WEEK));
}
