//! An arena of any size from a seed, with the same bad luck, and nobody at its controls.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use downstack_protocol::tournament::{
    Decision, Entrant, EntrantStatus, Format, MatchInfo, MatchState, TournamentCode,
    TournamentInfo, TournamentOptions, TournamentPhase,
};
use downstack_protocol::{PlayerId, ToServer};
use rand::RngExt;

use super::{Person, checks};
use crate::world::{Stop, World, ms};

const LONGEST_WAIT: Duration = Duration::from_secs(20);
const STARTS_AFTER: i64 = 5;

/// What happened, to show that a run was not a quiet one.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub played: usize,
    pub restarts: u32,
    pub rests: usize,
    /// Of two who were free and could have met.
    pub longest_wait: Duration,
}

/// Panics if it starts or ends late, keeps anyone waiting, or counts a match wrongly.
pub fn run(seed: u64, size: usize, minutes: u32) -> Report {
    let mut world = World::new(seed);
    world.first_date = Some(1_800_000_000);
    let starts_at = world.date() + STARTS_AFTER;
    let code = world.open_arena(starts_at, minutes);
    let ends_at = starts_at + 60 * i64::from(minutes);
    let mut people: Vec<Person> = (0..size / 2).map(|number| world.enter(code, number)).collect();
    let (mut waits, mut rested, mut has_crashed) = (Waits::default(), HashSet::new(), false);

    while world.date() < ends_at + 5 || world.machine.is_down() {
        if world.date() > starts_at {
            for _ in 0..size.div_ceil(64).min(size - people.len()) {
                people.push(world.enter(code, people.len()));
            }
        }
        for person in &mut people {
            world.behave(person, code);
            world.rest_or_return(person, code);
        }
        if world.date() > (starts_at + ends_at) / 2 && !std::mem::replace(&mut has_crashed, true) {
            world.restart_server(Stop::Crash, ms(1000));
        }
        world.run_a_turn(10 + size as u32);
        let Some(info) = world.lobby.describe_tournament(code) else { continue };
        checks::nobody_is_in_two_matches(&info);
        let is_late = |due: i64, phase| world.date() > due + 4 && info.phase == phase;
        assert!(
            !is_late(starts_at, TournamentPhase::Open)
                && !is_late(ends_at, TournamentPhase::Running)
        );
        waits.note(&world, &people, &info);
        rested.extend(
            info.entrants
                .iter()
                .filter(|it| it.status == EntrantStatus::Resting)
                .map(|it| it.player),
        );
    }

    for person in &people {
        world.restore(person.who);
    }
    let is_called = |world: &World| {
        world
            .lobby
            .describe_tournament(code)
            .is_none_or(|it| it.matches.iter().any(|it| it.room.is_some()))
    };
    while is_called(&world) {
        assert!(world.date() < ends_at + 300, "a match is stuck");
        for person in &people {
            world.reload_if_failed(person.who);
            world.play(person.who);
        }
        world.run(ms(250));
    }
    let info = world.lobby.describe_tournament(code).expect("it is still there");
    checks::results_agree_with_series(&info, &world.finished_series);
    points_agree_with_results(&info);
    assert!(waits.longest <= LONGEST_WAIT, "someone waited for {:?}", waits.longest);
    let was_played = |it: &&MatchInfo| it.decided_by == Some(Decision::Play);
    Report {
        played: info.matches.iter().filter(was_played).count(),
        restarts: world.machine.starts - 1,
        rests: rested.len(),
        longest_wait: waits.longest,
    }
}

impl World {
    /// Its organiser then goes home.
    fn open_arena(&mut self, starts_at: i64, minutes: u32) -> TournamentCode {
        let organiser = self.add_sleepy("Organiser");
        let mut options = TournamentOptions::new("Friday arena", Format::Arena, 1);
        options.minutes = Some(minutes);
        options.starts_at = Some(starts_at);
        self.send(organiser, ToServer::CreateTournament(Box::new(options)));
        let code = self
            .run_until("an arena", |it| Some(it[organiser].link.tournaments().first()?.tournament));
        self.quit(organiser);
        code
    }

    fn rest_or_return(&mut self, person: &Person, tournament: TournamentCode) {
        match self.random.random_range(0..400) {
            _ if self.now < person.idle_until => {}
            0 => self.send(person.who, ToServer::LeaveTournament { tournament }),
            1..12 => self.send(person.who, ToServer::join_tournament(tournament)),
            _ => {}
        }
    }
}

/// For how long each entrant has been free while a possible opponent was too.
#[derive(Default)]
struct Waits {
    since: HashMap<PlayerId, Duration>,
    longest: Duration,
    matches_seen: usize,
    /// Who could be paired at each of the last turns.
    active_counts: VecDeque<usize>,
}

impl Waits {
    fn note(&mut self, world: &World, people: &[Person], info: &TournamentInfo) {
        let online = people.iter().filter(|it| world.is_connected(it.who));
        let online: HashSet<PlayerId> = online.filter_map(|it| world[it.who].link.me()).collect();
        let is_active =
            |it: &&Entrant| it.status == EntrantStatus::In && online.contains(&it.player);
        let mut free: HashSet<PlayerId> =
            info.entrants.iter().filter(is_active).map(|it| it.player).collect();
        let allows_rematch = free.len() == 2;
        self.active_counts.push_front(free.len());
        self.active_counts.truncate(8);

        let mut last = HashMap::new();
        for (index, it) in info.matches.iter().enumerate() {
            let [one, other] = it.sides.map(|side| side.player.expect("an arena's match has two"));
            let before = [last.insert(one, other), last.insert(other, one)];
            let is_rematch = before[0] == Some(other) || before[1] == Some(one);
            let were_alone = self.active_counts.iter().any(|&count| count <= 2);
            assert!(!is_rematch || index < self.matches_seen || were_alone, "a rematch: {it:?}");
            if it.state != MatchState::Over {
                free.remove(&one);
                free.remove(&other);
            }
        }
        self.matches_seen = info.matches.len();

        let have_met =
            |one, other| last.get(&one) == Some(&other) || last.get(&other) == Some(&one);
        let has_opponent = |own: &PlayerId| {
            free.contains(own)
                && free.iter().any(|it| it != own && (allows_rematch || !have_met(*own, *it)))
        };
        self.since
            .retain(|player, _| has_opponent(player) && info.phase == TournamentPhase::Running);
        for &player in free.iter().filter(|it| has_opponent(it)) {
            self.longest =
                self.longest.max(world.now - *self.since.entry(player).or_insert(world.now));
        }
    }
}

fn points_agree_with_results(info: &TournamentInfo) {
    for entrant in &info.entrants {
        let theirs =
            info.matches.iter().filter(|it| !it.annulled && it.side_of(entrant.player).is_some());
        let wins: Vec<bool> = theirs.map(|it| it.winner == Some(entrant.player)).collect();
        let doubled = wins.windows(3).filter(|three| **three == [true; 3]).count();
        let points = 2 * (wins.iter().filter(|&&won| won).count() + doubled);
        assert_eq!(entrant.points as usize, points, "{entrant:?} with {wins:?}");
        let is_beaten = info.entrants.iter().any(|it| it.points > entrant.points);
        assert!(entrant.place != 1 || !is_beaten, "{entrant:?}");
    }
}
