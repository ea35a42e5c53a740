//! Creating a tournament, within the server's limits.

use downstack_protocol::tournament::{TournamentCode, TournamentOptions, TournamentSettings};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, Watcher};
use rand::RngExt;

use super::requests::Sender;
use super::{LiveTournament, PER_ACCOUNT};
use crate::limits::{Address, spoken};
use crate::lobby::Lobby;
use crate::tournament::Tournament;

impl Lobby {
    pub(super) fn create_tournament(
        &mut self,
        sender: &Sender,
        options: &TournamentOptions,
    ) -> Result<(), Refusal> {
        let (Sender { connection, person }, now) = (sender, self.context.now);
        TournamentSettings::default().with(options)?;
        self.require_space_for_tournament(person.address)?;
        self.require_few_tournaments(person.id)?;
        if !self.tournaments.creations.spend(now, person.address) {
            let message = "Too many tournaments were created from your address in the last hour.";
            return Err(Refusal::new(ErrorCode::TooFast, message));
        }
        self.make_way_for_tournament();
        let code = self.unused_tournament_code();
        let organiser = Watcher { player: person.id, name: person.name.clone() };
        let tournament =
            Tournament::new(code, organiser, person.address, options, &mut self.context.random)?;
        self.tournaments.live.insert(code, LiveTournament::new(tournament, now));
        self.change_tournament(code, |lobby, live| {
            lobby.add_to_audience(live, person.id, Some(*connection));
            Ok(())
        })
    }

    /// For one more that is not finished.
    pub(super) fn require_space_for_tournament(
        &self,
        maker: Option<Address>,
    ) -> Result<(), Refusal> {
        let (unfinished, limits) = (|| self.tournaments.unfinished(), &self.limits);
        let from_there = unfinished().filter(|it| maker.is_some() && it.maker() == maker);
        let message = if self.context.closing {
            let message = "The server is shutting down and opens no new tournaments.";
            return Err(Refusal::new(ErrorCode::ServerClosing, message));
        } else if unfinished().count() >= limits.tournaments as usize {
            let most = spoken(limits.tournaments, "tournament");
            format!("This server runs at most {most} at once. Try again when one has finished.")
        } else if from_there.count() >= limits.tournaments_per_address as usize {
            let most = spoken(limits.tournaments_per_address, "tournament");
            format!(
                "One address can run {most} at once, and yours does. Finish or cancel one first."
            )
        } else {
            return Ok(());
        };
        Err(Refusal::new(ErrorCode::ServerFull, message))
    }

    pub(super) fn require_few_tournaments(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.tournaments.unfinished().filter(|it| it.involves(player)).count() < PER_ACCOUNT {
            return Ok(());
        }
        let message =
            format!("You are in {PER_ACCOUNT} tournaments already. Leave or cancel one first.");
        Err(Refusal::new(ErrorCode::ServerFull, message))
    }

    /// Finished ones stay in memory only while there is room.
    fn make_way_for_tournament(&mut self) {
        let finished = self.tournaments.live.iter().filter(|(_, it)| it.tournament.is_finished());
        let oldest = finished.min_by_key(|(_, live)| live.changed_at).map(|(&code, _)| code);
        let is_full = self.tournaments.live.len() >= self.limits.tournaments as usize;
        oldest.filter(|_| is_full).into_iter().for_each(|code| self.close_tournament(code));
    }

    fn unused_tournament_code(&mut self) -> TournamentCode {
        loop {
            let number = self.context.random.random_range(0..TournamentCode::COUNT);
            let code = TournamentCode::numbered(number);
            if self.tournament(code).is_none() && !self.has_closed_tournament(code) {
                return code;
            }
        }
    }
}
