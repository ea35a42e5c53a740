//! How long the largest tournaments hold the lobby, and so every other game, in one turn.

use std::time::{Duration, Instant};

use downstack_protocol::tournament::{
    Format, MAX_ENTRANTS, Ruling, TournamentCode, TournamentOptions, TournamentPhase,
};
use downstack_protocol::{Hello, PlayerId, ToClient, ToServer};
use downstack_server::Limits;
use downstack_server::lobby::{Account, Arrival, ConnectionId, Effect, Lobby, Outgoing};

const ORGANISER: u64 = 1000;
const ENTRANTS: u64 = MAX_ENTRANTS as u64;

struct Evening {
    lobby: Lobby,
    now: Duration,
    code: Option<TournamentCode>,
    /// As the saver does, it holds the last copy.
    stored: Option<Effect>,
    longest: Duration,
    total: Duration,
}

impl Evening {
    fn started(format: Format, entrants: u64) -> Evening {
        let lobby = Lobby::new(Limits::default(), [0; 32]).keeping_rooms(Duration::ZERO);
        let [now, longest, total] = [Duration::ZERO; 3];
        let mut evening = Evening { lobby, now, code: None, stored: None, longest, total };
        evening.connect(ORGANISER);
        let mut options = TournamentOptions::new("Cup", format, 1);
        options.show_up_s = Some(10);
        options.break_s = Some(0);
        evening.send(ORGANISER, ToServer::CreateTournament(options.into()));
        let tournament = evening.code.expect("it was created");
        for player in 1..=entrants {
            evening.connect(player);
            evening.send(player, ToServer::join_tournament(tournament));
        }
        evening.send(ORGANISER, ToServer::StartTournament { tournament });
        evening.wait(1);
        evening
    }

    fn turn(&mut self, call: impl FnOnce(&mut Lobby, Duration)) {
        let began = Instant::now();
        call(&mut self.lobby, self.now);
        let effects: Vec<Effect> = std::iter::from_fn(|| self.lobby.next_effect()).collect();
        self.longest = self.longest.max(began.elapsed());
        self.total += began.elapsed();
        for effect in effects {
            match effect {
                Effect::SaveTournament(_) => self.stored = Some(effect),
                Effect::To(_, Outgoing::Frame(frame)) if self.code.is_none() => {
                    if let Ok(ToClient::Tournament(it)) =
                        ToClient::decode(&String::from_utf8_lossy(&frame))
                    {
                        self.code = Some(it.info.tournament);
                    }
                }
                _ => {}
            }
        }
    }

    fn connect(&mut self, player: u64) {
        let account = Account::rated(PlayerId(player), "token", 1500);
        let arrival = Arrival::new(account, Hello::new(format!("Player {player}")), None);
        self.turn(|lobby, now| lobby.connect(now, ConnectionId(player), arrival));
    }

    fn send(&mut self, player: u64, message: ToServer) {
        self.turn(|lobby, now| lobby.receive(now, ConnectionId(player), message));
    }

    fn everyone_sends(&mut self, message: &ToServer) {
        for player in 1..=ENTRANTS {
            self.send(player, message.clone());
        }
    }

    fn wait(&mut self, seconds: u64) {
        let until = self.now + Duration::from_secs(seconds);
        while self.now < until {
            self.now = self.lobby.next_tick_at();
            self.turn(Lobby::advance);
        }
    }

    fn phase(&self) -> Option<TournamentPhase> {
        Some(self.lobby.describe_tournament(self.code?)?.phase)
    }

    fn report(&mut self, what: &str) {
        let [longest, total] = [&mut self.longest, &mut self.total].map(std::mem::take);
        println!("  {what:44} longest turn {longest:>8.1?}, all turns {total:>8.1?}");
    }
}

fn main() {
    for format in [Format::RoundRobin, Format::DoubleElimination] {
        println!("{format:?}");
        let mut evening = Evening::started(format, ENTRANTS);
        evening.report("entering and starting");
        for player in 1..=ENTRANTS {
            evening.turn(|lobby, now| lobby.disconnect(now, ConnectionId(player)));
        }
        while evening.phase() == Some(TournamentPhase::Running) {
            evening.wait(10);
        }
        evening.report("everyone goes home");

        let mut evening = Evening::started(format, ENTRANTS);
        let tournament = evening.code.expect("it was created");
        let rounds = if format == Format::RoundRobin { 200 } else { 2 };
        for _ in 0..rounds {
            evening.everyone_sends(&ToServer::ready());
            evening.wait(1);
            evening.everyone_sends(&ToServer::GiveUp);
            evening.wait(3);
        }
        evening.report(&format!("{rounds} rounds in which all finish together"));
        evening.everyone_sends(&ToServer::LeaveTournament { tournament });
        evening.report("everyone drops out at once");

        let mut evening = Evening::started(format, ENTRANTS - 1);
        let tournament = evening.code.expect("it was created");
        evening.connect(ENTRANTS);
        evening.send(ENTRANTS, ToServer::AskToEnter { tournament, password: None });
        evening.longest = Duration::ZERO;
        evening.total = Duration::ZERO;
        let admit = Ruling::Admit { player: PlayerId(ENTRANTS), admitted: true };
        evening.send(ORGANISER, ToServer::referee(tournament, admit));
        evening.report("admitting a latecomer");
        evening.send(ORGANISER, ToServer::referee(tournament, Ruling::Cancel));
        evening.report("cancelling");
    }
}
