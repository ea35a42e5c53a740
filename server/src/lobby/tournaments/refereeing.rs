//! An organiser's rulings, as far as they depend on more than the tournament.

use downstack_protocol::tournament::{MatchId, Ruling, RulingWarning, TournamentCode};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, ToClient, Watcher};

use super::LiveTournament;
use super::requests::Sender;
use crate::lobby::{Client, Lobby};

impl Lobby {
    /// For a moderator. Returns its name.
    pub(crate) fn take_charge(
        &mut self,
        code: TournamentCode,
        moderator: Watcher,
    ) -> Result<String, Refusal> {
        self.change_tournament(code, |lobby, live| {
            let player = moderator.player;
            live.tournament.put_in_charge(moderator);
            lobby.add_to_audience(live, player, None);
            Ok(())
        })?;
        Ok(self.tournament(code).map(|it| it.settings().name.clone()).unwrap_or_default())
    }

    /// For a moderator. Returns the old name, if the tournament is in memory.
    pub(crate) fn rename_tournament(
        &mut self,
        code: TournamentCode,
        name: &str,
    ) -> Option<Result<String, Refusal>> {
        self.in_tournament(code, |lobby, live| {
            let old = live.tournament.fix_name(name)?;
            live.note_change();
            // Also those whose matches are over. Each is named after it.
            let rooms = lobby.rooms.iter().filter(|(_, it)| it.room.tournament() == Some(code));
            let rename = |room: &str| room.replacen(&old, &live.tournament.settings().name, 1);
            for (room, name) in
                rooms.map(|(&code, it)| (code, rename(it.room.name()))).collect::<Vec<_>>()
            {
                lobby.rename_room(room, name);
            }
            Ok(old)
        })
    }

    pub(super) fn referee(
        &mut self,
        live: &mut LiveTournament,
        Sender { connection, person }: &Sender,
        ruling: Ruling,
        may_undo: &[MatchId],
    ) -> Result<(), Refusal> {
        // A ruling takes each match as it stands now.
        self.follow_rooms(live);
        let consequences = live.tournament.weigh(person.id, ruling)?;
        let can_reopen = matches!(
            ruling,
            Ruling::Replay { .. }
                | Ruling::Award { .. }
                | Ruling::Reinstate { .. }
                | Ruling::TakeBackStart
        );
        if can_reopen && live.tournament.is_finished() {
            self.require_space_for_tournament(live.tournament.maker())?;
        }
        // A stopped series is unrated, so an organiser must not be able to stop one that they are losing.
        if self.called_room_of(live, person.id).is_some_and(|(index, code)| {
            let room = &self.rooms[&code].room;
            let is_rated = room.unfinished_series().is_some_and(|series| series.info().rated);
            consequences.stopped.contains(&index) && (is_rated || room.recorder().is_some())
        }) {
            let message =
                "That would stop your own match. Play it out, drop out, or ask a co-organiser.";
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        } else if !consequences.undone.iter().all(|id| may_undo.contains(id)) {
            let warning = RulingWarning::new(live.tournament.code(), ruling, consequences.undone);
            self.context.effects.send(*connection, &ToClient::RulingWarning(warning));
            return Ok(());
        } else if matches!(ruling, Ruling::AddBots { .. })
            && self.limits.bots.min(self.limits.bots_per_address) < 2
        {
            let message = "This server runs too few bots for a tournament to have any.";
            return Err(Refusal::new(ErrorCode::ServerFull, message));
        }
        let is_named = |client: &&Client| matches!(ruling, Ruling::CoOrganiser { player, .. } if player == client.person.id);
        let name = self
            .followers(live)
            .find(is_named)
            .filter(|it| !it.is_projector)
            .map(|it| it.person.name.clone());
        let waiting: Vec<PlayerId> = live.tournament.latecomers().collect();
        if let Some(message) = live.tournament.rule(self.context.now, person.id, ruling, name)? {
            self.context.effects.send(*connection, &ToClient::notice(message));
        }
        tracing::info!(tournament = %live.tournament.code(), organiser = %person.id, ?ruling, "ruling");
        live.note_change();
        for player in
            waiting.into_iter().filter(|&it| !live.tournament.is_latecomer(it)).collect::<Vec<_>>()
        {
            if live.tournament.involves(player) {
                self.add_to_audience(live, player, None);
            } else {
                self.tell_follower(
                    live,
                    player,
                    "An organiser could not let you in. You can still watch.",
                );
            }
        }
        match ruling {
            Ruling::CoOrganiser { player, organises: true } => {
                self.add_to_audience(live, player, None)
            }
            Ruling::Admit { .. } => self.relabel_rooms(live),
            _ => {}
        }
        Ok(())
    }
}
