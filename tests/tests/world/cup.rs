//! A tournament in the simulated world, for the stories about them.

use std::time::Duration;

use downstack_protocol::tournament::*;
use downstack_protocol::{ToClient, ToServer};
use downstack_tests::world::{Who, World, ms};

use crate::{NEAR, Story};

pub fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// Friday 19 March 2027, 18:00 UTC. Europe's clocks go forward nine days later.
pub const FIRST_DATE: i64 = 1_805_479_200;

pub struct Cup {
    pub world: World,
    pub code: TournamentCode,
    pub organiser: Who,
    /// By seed.
    pub entrants: Vec<Who>,
}

type Change = fn(&mut TournamentOptions);

impl Cup {
    /// First to 1 and with no breaks, unless `change` says otherwise.
    pub fn in_world(mut world: World, size: usize, format: Format, change: Change) -> Cup {
        world.first_date = Some(FIRST_DATE);
        let mut options = TournamentOptions::new("Friday cup", format, 1);
        options.break_s = Some(0);
        change(&mut options);
        let organiser = world.add_stamped(NEAR);
        world[organiser].address = Some(std::net::IpAddr::from([192, 0, 2, 1]).into());
        let entrants: Vec<Who> = (0..size).map(|_| world.add_stamped(NEAR)).collect();
        world.run(ms(500));
        world.say(organiser, ToServer::CreateTournament(Box::new(options)));
        let code = world[organiser].link.tournaments()[0].tournament;
        for &who in &entrants {
            world.say(who, ToServer::join_tournament(code));
        }
        Cup { world, code, organiser, entrants }
    }

    pub fn open(size: usize, format: Format, change: Change) -> Cup {
        Cup::in_world(World::new(1), size, format, change)
    }

    pub fn started(size: usize, format: Format, change: Change) -> Cup {
        let mut cup = Cup::open(size, format, change);
        cup.start();
        cup
    }

    pub fn start(&mut self) {
        self.world.say(self.organiser, ToServer::StartTournament { tournament: self.code });
    }

    pub fn people<const N: usize>(&self) -> [Who; N] {
        self.entrants.clone().try_into().unwrap()
    }

    /// As the organiser sees it.
    pub fn info(&self) -> &TournamentInfo {
        self.world[self.organiser].link.tournament(self.code).unwrap()
    }

    /// By seed.
    pub fn places(&self) -> Vec<u32> {
        self.info().entrants.iter().map(|entrant| entrant.place).collect()
    }

    pub fn next_match(&self, who: Who) -> &MatchInfo {
        self.info().next_match_of(self.world.id(who)).unwrap()
    }

    #[track_caller]
    pub fn rule(&mut self, ruling: Ruling) {
        assert_eq!(self.world.refusal(self.organiser, ToServer::referee(self.code, ruling)), None);
    }

    /// Waits until the two are called to a match, and plays it out.
    pub fn play(&mut self, winner: Who, loser: Who) {
        self.world.run_until("their match", |world| {
            let (link, room) = (&world[winner].link, world[loser].link.room()?);
            let is_on = !link.tournament_match()?.over;
            (is_on && link.room()?.room == room.room).then_some(())
        });
        self.world.start(&[winner, loser]);
        for _ in 0..self.world.info(winner).settings.first_to {
            self.world.lose_round(&[loser]);
        }
    }

    /// The calendar moves on, with no time passing for the rooms.
    pub fn skip_to(&mut self, date: i64) {
        self.world.first_date = Some(date - self.world.now().as_secs() as i64);
        self.world.run(secs(1));
    }

    pub fn notices(&self, who: Who) -> Vec<&str> {
        let heard = self.world[who].heard.iter();
        heard
            .filter_map(|it| {
                if let ToClient::Notice { message, .. } = it { Some(&**message) } else { None }
            })
            .collect()
    }
}
