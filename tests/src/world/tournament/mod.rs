//! A tournament of up to 64 from a seed. People come late, fail to turn up, drop out, lose their
//! connections and reload. The organiser pauses it, and disqualifies and reinstates. The server is
//! stopped and killed, most often just as a match ends.

pub mod arena;
mod checks;

use std::time::Duration;

use downstack_link::Status;
use downstack_protocol::tournament::{
    Decision, EntrantStatus, Format, Ruling, Seeding, TournamentCode, TournamentInfo,
    TournamentOptions, TournamentPhase,
};
use downstack_protocol::{Hello, Phase, ToServer};
use rand::RngExt;

use super::{Network, Stop, Who, World, ms};

const ON_TIME: usize = 60;
const LATE: usize = 4;
const TURN: Duration = Duration::from_millis(250);
const LONGEST: Duration = Duration::from_hours(3);

/// What happened, to show that a run was not a quiet one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    pub played: usize,
    pub forfeits: usize,
    pub no_shows: usize,
    pub walkovers: usize,
    pub latecomers: usize,
    pub restarts: u32,
    pub minutes: u64,
}

struct Person {
    who: Who,
    /// They do nothing until then.
    idle_until: Duration,
    /// Their connection comes back then.
    cut_until: Option<Duration>,
}

/// Panics if the tournament sticks, loses or repeats a match, or is shown wrongly to anyone.
pub fn run(seed: u64) -> Report {
    let mut world = World::new(seed);
    // A round robin of 64 has 2,016 matches, so it comes up less often.
    let format = match seed % 20 {
        19 => Format::RoundRobin,
        number if number % 2 == 0 => Format::DoubleElimination,
        _ => Format::SingleElimination,
    };
    let organiser = world.add_sleepy("Organiser");
    let code = world.open_tournament(organiser, format);
    let mut people: Vec<Person> = (0..ON_TIME).map(|number| world.enter(code, number)).collect();
    world.run_until("the entries", |world| {
        world[organiser].link.tournament(code).filter(|it| it.entrants.len() == ON_TIME).map(drop)
    });
    world.send(organiser, ToServer::StartTournament { tournament: code });
    world.run(ms(1000));

    let view = |world: &World| world[organiser].link.tournament(code).cloned();
    let mut ruled_at = world.now;
    let is_over = |info: TournamentInfo| {
        info.phase == TournamentPhase::Finished
            && info.entrants.iter().all(|it| it.status != EntrantStatus::Disqualified)
    };
    while !view(&world).is_some_and(is_over) || world.now < ruled_at + Duration::from_secs(10) {
        if people.len() < ON_TIME + LATE && world.random.random_ratio(1, 8) {
            people.push(world.enter(code, people.len()));
        }
        if let Some(ruling) = view(&world).and_then(|info| world.ruling_for(&info)) {
            world.send(organiser, ToServer::referee(code, ruling));
            ruled_at = world.now;
        }
        assert!(world.now < LONGEST, "the tournament is stuck: {:#?}", view(&world));
        for person in &mut people {
            world.behave(person, code);
        }
        world.run_a_turn(25);
        if let Some(info) = view(&world) {
            checks::nobody_is_in_two_matches(&info);
        }
    }
    for person in &people {
        world.restore(person.who);
    }
    for _ in 0..3 {
        world.run(Duration::from_secs(15));
        for person in &people {
            world.reload_if_failed(person.who);
        }
    }
    let whole = world.lobby.describe_tournament(code).expect("it is still there");
    let has_entered =
        |&who: &Who| world[who].link.me().is_some_and(|me| whole.entrant(me).is_some());
    let entrants: Vec<Who> = people.iter().map(|person| person.who).filter(has_entered).collect();
    world.check_views(code, entrants.into_iter().chain([organiser]));
    checks::results_agree_with_series(&whole, &world.finished_series);
    checks::standings_agree_with_results(&whole);
    checks::places_are_earned(&whole);
    world.report(&whole)
}

impl World {
    fn add_sleepy(&mut self, name: &str) -> Who {
        let network = Network { round_trip: ms(self.random.random_range(0..200)), jitter: ms(0) };
        let who = self.add(Hello::new(name), network, 1.0);
        self[who].frame_scale = 15;
        self[who].rating = self.random.random_range(1000..2000);
        who
    }

    fn open_tournament(&mut self, organiser: Who, format: Format) -> TournamentCode {
        let longest = if format == Format::RoundRobin { 1 } else { 2 };
        let first_to = self.random.random_range(1..=longest);
        let mut options = TournamentOptions::new("Friday cup", format, first_to);
        options.finals_first_to = Some(first_to + 1);
        options.show_up_s = Some(15);
        options.break_s = Some(self.random.random_range(0..3));
        options.seeding =
            Some(if self.random.random() { Seeding::Rating } else { Seeding::Random });
        self.send(organiser, ToServer::CreateTournament(Box::new(options)));
        self.run_until("a tournament", |it| {
            Some(it[organiser].link.tournaments().first()?.tournament)
        })
    }

    fn enter(&mut self, code: TournamentCode, number: usize) -> Person {
        let who = self.add_sleepy(&format!("Player {number}"));
        self.send(who, ToServer::AskToEnter { tournament: code, password: None });
        let has_gone_home = self.random.random_ratio(1, 10) && number > 2;
        Person {
            who,
            idle_until: if has_gone_home { Duration::MAX } else { ms(0) },
            cut_until: None,
        }
    }

    fn ruling_for(&mut self, info: &TournamentInfo) -> Option<Ruling> {
        let disqualified = info.entrants.iter().find(|it| it.status == EntrantStatus::Disqualified);
        let called = info.matches.iter().find(|it| it.room.is_some());
        Some(match self.random.random_range(0..600) {
            0 => Ruling::Pause { paused: true },
            1..=3 if disqualified.is_none() => {
                Ruling::Disqualify { player: called?.sides[0].player? }
            }
            4..30 if info.paused => Ruling::Pause { paused: false },
            30..90 => Ruling::Reinstate { player: disqualified?.player },
            90..300 => Ruling::Admit { player: info.latecomers.first()?.player, admitted: true },
            300..320 => Ruling::Admit { player: info.latecomers.first()?.player, admitted: false },
            _ => return None,
        })
    }

    fn behave(&mut self, person: &mut Person, code: TournamentCode) {
        let (who, now) = (person.who, self.now);
        self[who].heard.clear();
        if person.cut_until.take_if(|until| *until <= now).is_some() {
            self.restore(who);
        }
        self.reload_if_failed(who);
        let a_while = now + ms(self.random.random_range(1000..60_000));
        // Someone with no room has less chance of trouble, or few would be left in a long evening.
        match self.random.random_range(0..if self[who].link.is_seated() { 3000 } else { 30_000 }) {
            _ if now < person.idle_until || person.cut_until.is_some() => {}
            0 => self.send(who, ToServer::LeaveTournament { tournament: code }),
            1..=3 => self.send(who, ToServer::join_tournament(code)),
            4..=6 => self.send(who, ToServer::Leave),
            7..=12 => self.restart(who),
            13..=16 => person.idle_until = a_while,
            17..=21 => {
                self.cut(who);
                person.cut_until = Some(a_while);
            }
            _ => self.play(who),
        }
    }

    /// A link that has never been welcomed does not try again by itself.
    fn reload_if_failed(&mut self, who: Who) {
        if matches!(self[who].link.status(), Status::Failed(_)) {
            self.restart(who);
        }
    }

    fn play(&mut self, who: Who) {
        let link = &self[who].link;
        let is_playing = link.room().is_some_and(|room| room.phase == Phase::Playing);
        if link.must_get_ready() && self.random.random_ratio(1, 2) {
            self.send(who, ToServer::ready());
        } else if is_playing && self.random.random_ratio(1, 4) {
            self.send(who, ToServer::GiveUp);
        }
    }

    /// About one in `matches_per_crash` is followed by a crash.
    fn run_a_turn(&mut self, matches_per_crash: u32) {
        let (end, stored) = (self.now + TURN, self.finished_series.len());
        while self.now < end && self.finished_series.len() == stored {
            self.step(end);
        }
        let has_match_ended = self.finished_series.len() > stored;
        let odds = if has_match_ended { matches_per_crash } else { 600 };
        if !self.machine.is_down() && self.random.random_ratio(1, odds) {
            if has_match_ended {
                self.restart_server(Stop::Crash, ms(500));
            } else {
                self.restart_at_random();
            }
        }
        self.run(end.saturating_sub(self.now));
    }

    /// Checks that everyone has merged their updates into what a newcomer is sent.
    fn check_views(&mut self, code: TournamentCode, followers: impl Iterator<Item = Who>) {
        let newcomer = self.add_sleepy("Latecomer");
        self.send(newcomer, ToServer::WatchTournament { tournament: Some(code) });
        let shown =
            self.run_until("the tournament", |it| it[newcomer].link.tournament(code).cloned());
        for who in followers {
            assert_eq!(self[who].link.tournament(code), Some(&shown), "as {who:?} has it");
            assert!(self[who].link.room().is_none(), "{who:?} was left in a room");
        }
        assert_eq!(self.lobby.stats().rooms, 0, "a match's room was left open");
    }

    fn report(&self, info: &TournamentInfo) -> Report {
        let count = |by| info.matches.iter().filter(|it| it.decided_by == Some(by)).count();
        Report {
            played: count(Decision::Play),
            forfeits: count(Decision::Forfeit),
            no_shows: count(Decision::NoShow),
            walkovers: count(Decision::Walkover),
            latecomers: info.entrants.len() - ON_TIME,
            restarts: self.machine.starts - 1,
            minutes: self.now.as_secs() / 60,
        }
    }
}
