//! Arenas: points, pairing, resting and the end.

use downstack_protocol::ToServer;
use downstack_protocol::tournament::*;
use downstack_tests::world::{Stop, Who};

use crate::cup::{Cup, secs};
use crate::{NEAR, Story};

fn arena(size: usize) -> Cup {
    Cup::started(size, Format::Arena, |it| it.minutes = Some(10))
}

impl Cup {
    fn entrant(&self, who: Who) -> &Entrant {
        self.info().entrant(self.world.id(who)).unwrap()
    }
}

#[test]
fn a_win_is_two_points_and_four_after_two_in_a_row() {
    let mut cup = arena(2);
    let [ana, bo] = cup.people();
    let points = [true, true, true, true, false, true].map(|wins| {
        if wins {
            cup.play(ana, bo)
        } else {
            cup.play(bo, ana)
        }
        (cup.entrant(ana).points, cup.entrant(ana).on_streak)
    });
    assert_eq!(points, [(2, false), (4, true), (8, true), (12, true), (12, false), (14, false)]);
    assert_eq!(cup.places(), [1, 2]);
}

#[test]
fn it_runs_with_nobody_and_a_latecomer_needs_no_organiser() {
    let mut cup = arena(0);
    assert_eq!(cup.info().phase, TournamentPhase::Running);
    cup.world.restart_server(Stop::Crash, secs(1));
    cup.world.run(secs(5));
    let [ana, bo] = [(); 2].map(|()| cup.world.add_stamped(NEAR));
    cup.world.run(secs(1));
    cup.world.say(ana, ToServer::join_tournament(cup.code));
    cup.world.say(bo, ToServer::AskToEnter { tournament: cup.code, password: None });
    cup.play(bo, ana);
    assert_eq!(cup.places(), [2, 1]);
}

#[test]
fn with_three_whoever_waited_plays_next() {
    let mut cup = arena(3);
    let [ana, bo, cy] = cup.people();
    cup.world.run(secs(10));
    cup.play(ana, bo);
    cup.play(cy, bo);
    cup.play(cy, ana);
    assert_eq!([ana, bo, cy].map(|it| cup.entrant(it).points), [2, 0, 4]);
}

#[test]
fn a_rest_lets_the_match_finish_and_is_no_way_to_dodge_one() {
    let mut cup = arena(2);
    let ([ana, bo], rest) = (cup.people(), ToServer::LeaveTournament { tournament: cup.code });
    cup.world.start(&[ana, bo]);
    cup.world.say(ana, rest.clone());
    cup.world.lose_round(&[bo]);
    cup.world.run(secs(30));
    assert_eq!((cup.entrant(ana).points, cup.entrant(ana).status), (2, EntrantStatus::Resting));
    assert_eq!(cup.info().match_count, 1);

    cup.world.say(ana, ToServer::join_tournament(cup.code));
    cup.world.run(secs(3));
    cup.world.say(ana, rest);
    cup.world.say(bo, ToServer::ready());
    cup.world.run(secs(31));
    assert_eq!((cup.entrant(bo).points, cup.entrant(ana).losses), (2, 1));
}

#[test]
fn whoever_misses_a_match_rests_and_whoever_is_away_is_not_paired() {
    let mut cup = arena(3);
    let [ana, bo, cy] = cup.people();
    cup.world.quit(cy);
    cup.world.say(ana, ToServer::ready());
    cup.world.run(secs(60));
    assert_eq!(
        [ana, bo].map(|it| cup.entrant(it).status),
        [EntrantStatus::In, EntrantStatus::Resting]
    );
    assert_eq!(cup.info().match_count, 1);
}

#[test]
fn a_match_that_is_on_at_the_end_is_played_out_and_rated_but_does_not_count() {
    let mut cup = arena(4);
    let [ana, bo, cy, _] = cup.people();
    cup.world.start(&[ana, bo]);
    cup.skip_to(cup.info().ends_at.unwrap());
    assert_eq!(cup.info().phase, TournamentPhase::Finished);
    assert!(cup.notices(cy).contains(&"The arena's time is up."));
    cup.world.restart_server(Stop::Clean, secs(1));
    cup.world.run(secs(10));
    cup.world.lose_round(&[bo]);
    assert!(cup.world.finished_series[0].over.series.rated);
    assert!(cup.info().matches.iter().all(|it| it.annulled && it.state == MatchState::Over));
    assert_eq!((cup.entrant(ana).points, cup.places()), (0, vec![NO_PLACE; 4]));
    let again = ToServer::referee(cup.code, Ruling::Replay { id: 1 });
    assert!(cup.world.refusal(cup.organiser, again).is_some());
    let player = cup.world.id(cy);
    cup.rule(Ruling::Disqualify { player });
    cup.rule(Ruling::Reinstate { player });
    cup.world.run(secs(10));
    assert!(cup.info().matches.iter().all(|it| it.state == MatchState::Over));
}

#[test]
fn a_disqualified_entrant_is_paired_no_more_until_reinstated() {
    let mut cup = arena(2);
    let [ana, bo] = cup.people();
    let player = cup.world.id(bo);
    cup.rule(Ruling::Disqualify { player });
    assert!(cup.world.refusal(bo, ToServer::join_tournament(cup.code)).is_some());
    cup.world.run(secs(20));
    assert_eq!((cup.info().match_count, cup.entrant(ana).points), (1, 2));
    cup.rule(Ruling::Reinstate { player });
    cup.play(bo, ana);
    assert_eq!([ana, bo].map(|it| cup.entrant(it).points), [0, 2]);
}
