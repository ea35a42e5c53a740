//! What a lobby knows and does for friends, blocks, challenges and those who look for a game to watch.

use std::time::Duration;

use downstack_protocol::social::{PlayerCard, PlayerStatus};
use downstack_protocol::{PlayerId, Refusal, RoomCode, RoomSettings, ToClient};
use serde::{Deserialize, Serialize};

use super::places::Places;
use crate::limits::Address;
use crate::room::{Password, Room};
use crate::sessions::MessageSink;
use crate::sessions::{Privacy, Session};

/// Greater is better to watch.
pub type Appeal = (usize, i32, usize);

/// Anyone may ask for the best game, and the tick waits while all rooms are ranked.
const RANKING_LASTS: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct BestGames {
    /// The best is last.
    games: Vec<(Appeal, RoomCode)>,
    until: Duration,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChallengeRoom {
    /// The challenger is first.
    pub players: [PlayerId; 2],
    pub settings: RoomSettings,
    pub password: Option<Password>,
    pub maker: Option<Address>,
}

impl Places {
    pub fn set_privacy(&mut self, player: PlayerId, privacy: &Privacy) {
        self.sessions.change_clients(player, |connection, client| {
            client.person.privacy.clone_from(privacy);
            self.matchmaking.set_blocks(connection, &privacy.blocks);
        });
        for session in self.sessions.of(player).to_vec() {
            self.in_room_of(session.id, |room, context| room.set_privacy(context, player, privacy));
        }
    }

    /// As `asker` may see it. It has no name, and is `None` for someone who seems offline.
    pub fn card_of(&self, player: PlayerId, asker: PlayerId) -> Option<PlayerCard> {
        let in_session = |session: &Session| {
            let connection =
                session.connection.filter(|&it| !self.sessions[it].person.hides_from(asker))?;
            Some(match self.room_of(session.id).filter(|room| !room.hides_rounds()) {
                Some(room) if room.holds_seat(session.id) => (PlayerStatus::Seated, Some(room)),
                Some(room) => (PlayerStatus::Watching, Some(room)),
                None if self.matchmaking.has(connection) => (PlayerStatus::Waiting, None),
                None => (PlayerStatus::Online, None),
            })
        };
        let (status, room) =
            self.sessions.of(player).iter().filter_map(in_session).max_by_key(|it| it.0)?;
        Some(PlayerCard {
            player,
            status,
            room: room.map(|it| it.listing().into()),
            ..PlayerCard::default()
        })
    }

    pub fn open_for_challenge(&mut self, wanted: ChallengeRoom) -> Result<RoomCode, Refusal> {
        let ChallengeRoom { players, settings, password, maker } = wanted;
        self.rooms.require_space(&self.context, maker)?;
        self.rooms.require_code(settings.private)?;
        let code = self.rooms.unused_code(settings.private, &mut self.context.random);
        self.rooms.insert(
            Room::for_challenge(code, self.context.now, players, settings, password),
            maker,
        );
        Ok(code)
    }

    pub fn best_game(&mut self, asker: PlayerId) -> Option<(Appeal, RoomCode)> {
        let ranked = &mut self.best_games;
        if self.context.now >= ranked.until {
            let public = self.rooms.iter().filter(|room| !room.hides_rounds());
            ranked.games = public.filter_map(|room| Some((room.appeal()?, room.code()))).collect();
            ranked.games.sort_unstable();
            ranked.until = self.context.now + RANKING_LASTS;
        }
        let is_open = |room: &Room| !room.hides_rounds() && !room.keeps_out(asker);
        ranked.games.iter().rev().find(|it| self.rooms.get(it.1).is_some_and(is_open)).copied()
    }

    /// Where they have a seat. Their own stream view is told even of a private one, and let in.
    pub fn game_of(
        &mut self,
        player: PlayerId,
        asker: PlayerId,
        is_own_view: bool,
    ) -> Option<RoomCode> {
        let session = self.playing_session(player)?;
        let room = self.room_of(session)?;
        let (code, is_hidden) =
            (room.code(), room.hides_rounds() || room.person(session)?.hides_from(asker));
        if is_own_view {
            self.in_room(code, |room, _| room.admit_view(asker));
        }
        (is_own_view || !is_hidden).then_some(code)
    }

    pub fn tell_moderators(&mut self, except: PlayerId, message: &ToClient) {
        let moderators = self
            .sessions
            .people()
            .filter(|(_, client)| client.person.is_moderator && client.person.id != except);
        self.effects.broadcast(moderators.map(|(connection, _)| connection), message);
    }
}
