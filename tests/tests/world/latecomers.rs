//! Entering a tournament after its start.

use downstack_protocol::tournament::*;
use downstack_protocol::{ErrorCode, ToServer};
use downstack_tests::world::{Stop, Who, ms};

use crate::cup::{Cup, secs};
use crate::{NEAR, Story};

fn latecomer(cup: &mut Cup) -> Who {
    let who = cup.world.add_stamped(NEAR);
    cup.world.say(who, ToServer::AskToEnter { tournament: cup.code, password: None });
    assert!(cup.notices(cup.organiser).last().unwrap().ends_with("asks to enter the tournament."));
    who
}

#[test]
fn a_latecomer_takes_a_bye_while_other_matches_go_on() {
    let mut cup = Cup::started(3, Format::SingleElimination, |_| ());
    let [ana, bo, cy] = cup.people();
    cup.world.start(&[bo, cy]);
    let (di, ed) = (latecomer(&mut cup), latecomer(&mut cup));
    cup.rule(Ruling::Admit { player: cup.world.id(di), admitted: true });
    let own_match = cup.world[bo].link.tournament_match().unwrap().id;
    assert_eq!(
        (own_match, cup.next_match(bo).id, cup.next_match(bo).state),
        (2, 2, MatchState::Playing)
    );

    let admit =
        ToServer::referee(cup.code, Ruling::Admit { player: cup.world.id(ed), admitted: true });
    assert_eq!(cup.world.refusal(cup.organiser, admit), Some(ErrorCode::RoomFull));
    cup.rule(Ruling::Admit { player: cup.world.id(ed), admitted: false });
    assert_eq!(cup.notices(ed), ["An organiser could not let you in. You can still watch."]);

    cup.world.restart_server(Stop::Clean, ms(0));
    cup.world.run(secs(5));
    cup.world.lose_round(&[cy]);
    cup.play(di, ana);
    cup.play(di, bo);
    assert_eq!(cup.places(), [3, 2, 3, 1]);
}

#[test]
fn a_latecomer_joins_a_round_robin_and_a_ring_shares_first_place() {
    let mut cup = Cup::started(2, Format::RoundRobin, |_| ());
    let [ana, bo] = cup.people();
    cup.world.start(&[ana, bo]);
    let cy = latecomer(&mut cup);
    cup.rule(Ruling::Admit { player: cup.world.id(cy), admitted: true });
    cup.world.lose_round(&[bo]);
    cup.play(bo, cy);
    cup.play(cy, ana);
    assert_eq!((cup.places(), cup.info().champion()), (vec![1; 3], None));
}

#[test]
fn the_start_can_be_taken_back_until_a_match_has_begun() {
    let mut cup = Cup::started(3, Format::SingleElimination, |_| ());
    let [_, bo, leaver] = cup.people();
    cup.world.say(leaver, ToServer::LeaveTournament { tournament: cup.code });
    let cy = latecomer(&mut cup);
    cup.rule(Ruling::TakeBackStart);
    let info = cup.info();
    assert_eq!(
        (info.phase, info.entrants.len(), info.matches.len()),
        (TournamentPhase::Open, 3, 0)
    );

    cup.start();
    cup.world.run(secs(2));
    cup.world.start(&[bo, cy]);
    let again = ToServer::referee(cup.code, Ruling::TakeBackStart);
    assert_eq!(cup.world.refusal(cup.organiser, again), Some(ErrorCode::OutOfTurn));
}
