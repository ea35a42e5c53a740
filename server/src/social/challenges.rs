//! A challenge, from its offer to the two seats, or to its other ends.

use std::sync::Arc;
use std::time::Duration;

use downstack_engine::OutOfRange;
use downstack_protocol::social::{Challenge, ChallengeOutcome, PlayerStatus};
use downstack_protocol::{
    ErrorCode, PlayerId, Refusal, RoomCode, RoomOptions, RoomSettings, ToClient, phrase,
};
use rand::SeedableRng;
use rand_chacha::ChaCha12Rng;
use tokio::time::sleep;

use super::{Lobbies, Social};
use crate::backend::Backend;
use crate::hub::{LobbyCommand, Outbox, Reply, closing};
use crate::lobby::ChallengeRoom;
use crate::machine::random_bytes;
use crate::room::Password;
use crate::sessions::{SeatCall, SessionId, SessionPlace};
use crate::store::{NewChallenge, OpenChallenge, Store};

const LAPSES_CHECKED_EVERY: Duration = Duration::from_secs(2);
const CHECKS_BETWEEN_CLEAN_UPS: u32 = 300;

fn is_over() -> Refusal {
    Refusal::new(ErrorCode::NotFound, phrase!("challenge-is-over"))
}

impl<L: Lobbies> Social<'_, L> {
    pub(super) async fn challenge(
        &self,
        to: PlayerId,
        options: &RoomOptions,
    ) -> Result<(), Refusal> {
        let name = self.name_of_other(to).await?;
        let settings = RoomSettings::default()
            .with(&RoomOptions { seats: options.seats.or(Some(2)), ..options.clone() })?;
        OutOfRange::check("seats", settings.seats, 2..=*RoomSettings::SEATS.end())?;

        // In this order, so that someone who is blocked learns no more than their card shows.
        let card = self.card(to).await?;
        if card.blocked {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                phrase!("you-have-blocked-name", name = name),
            ));
        } else if card.status == PlayerStatus::Offline {
            return Err(Refusal::new(
                ErrorCode::NoSuchPlayer,
                phrase!("name-is-not-online", name = name),
            ));
        } else if !self.store.takes_challenges_from(to, self.me()).await? {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                phrase!("name-takes-challenges-only", name = name),
            ));
        }
        let password = options.password.as_deref().filter(|it| !it.is_empty());
        let password =
            password.map(|it| Password::new(it, &mut ChaCha12Rng::from_seed(random_bytes())));
        let id = self
            .store
            .add_challenge(NewChallenge { from: self.session, to, settings, password })
            .await?;
        let shown = self.store.challenge(id).await?.ok_or_else(is_over)?.shown;
        for player in [self.me(), to] {
            tell(self.lobbies, player, offer_for(player, shown.clone())).await;
        }
        Ok(())
    }

    /// If either cannot come, it stays open.
    pub(super) async fn accept(&self, id: u64) -> Result<(), Refusal> {
        let OpenChallenge { shown, from_window, password } = self.open(id, |it| it.to).await?;
        let (from, name) = (shown.from, &shown.from_name);
        let not_now = |message| Refusal::new(ErrorCode::OutOfTurn, message);
        if self.places_of(self.me()).await.iter().any(|place| place.is_needed) {
            return Err(not_now(phrase!("finish-your-game-first")));
        }
        let theirs = self.places_of(from).await;
        if theirs.iter().any(|place| place.is_needed) {
            return Err(not_now(phrase!("name-is-in-another-game", name = name)));
        }
        let connected = theirs.iter().filter(|place| place.is_connected);
        let window = connected.max_by_key(|place| (place.number == from_window, place.is_playing));
        let number =
            window.ok_or_else(|| not_now(phrase!("name-is-not-online", name = name)))?.number;

        let wanted = ChallengeRoom {
            players: [from, self.me()],
            settings: shown.settings.clone(),
            password,
            maker: self.address,
        };
        let Some(Reply::Opened(room)) =
            self.lobbies.order_here(LobbyCommand::OpenForChallenge(wanted.into())).await
        else {
            return Err(closing());
        };
        let room = room?;
        end(self.store, self.lobbies, &shown, ChallengeOutcome::Accepted, Some(room)).await?;
        for (session, opponent) in
            [(SessionId { player: from, number }, &shown.to_name), (self.session, name)]
        {
            let call = SeatCall { player: session.player, room, opponent: opponent.clone() };
            self.lobbies.call_to_seat(call, session).await;
        }
        // Or a second acceptance would take one of them away again.
        for player in [from, self.me()] {
            for other in
                self.store.challenges_of(player).await?.iter().filter(|it| it.shown.from == player)
            {
                _ = end(self.store, self.lobbies, &other.shown, ChallengeOutcome::Withdrawn, None)
                    .await;
            }
        }
        Ok(())
    }

    pub(super) async fn decline(&self, id: u64) -> Result<(), Refusal> {
        let shown = self.open(id, |it| it.to).await?.shown;
        end(self.store, self.lobbies, &shown, ChallengeOutcome::Declined, None).await
    }

    pub(super) async fn withdraw(&self, id: u64) -> Result<(), Refusal> {
        let shown = self.open(id, |it| it.from).await?.shown;
        end(self.store, self.lobbies, &shown, ChallengeOutcome::Withdrawn, None).await
    }

    pub(super) async fn end_challenges_with(&self, other: PlayerId) -> Result<(), Refusal> {
        for OpenChallenge { shown, .. } in self.store.challenges_of(self.me()).await? {
            if shown.from == other {
                _ = self.decline(shown.challenge).await;
            } else if shown.to == other {
                _ = self.withdraw(shown.challenge).await;
            }
        }
        Ok(())
    }

    /// `party` picks who may do this to it. Anyone else is not told that it exists.
    async fn open(
        &self,
        id: u64,
        party: fn(&Challenge) -> PlayerId,
    ) -> Result<OpenChallenge, Refusal> {
        let found = self.store.challenge(id).await?;
        found
            .filter(|it| party(&it.shown) == self.me() && it.shown.lapses_in_s > 0)
            .ok_or_else(is_over)
    }

    async fn places_of(&self, player: PlayerId) -> Vec<SessionPlace> {
        let replies =
            self.lobbies.order_about(player, LobbyCommand::Sessions(player)).await.into_iter();
        replies
            .flat_map(|it| if let Reply::Sessions(it) = it { it.places } else { Vec::new() })
            .collect()
    }
}

fn offer_for(player: PlayerId, shown: Challenge) -> ToClient {
    if player == shown.from {
        ToClient::ChallengeSent(shown.into())
    } else {
        ToClient::Challenge(shown.into())
    }
}

async fn tell(lobbies: &impl Lobbies, player: PlayerId, message: ToClient) {
    lobbies.order_about(player, LobbyCommand::Tell(player, message.into())).await;
}

/// Of two who end it at once, only one is heard.
async fn end(
    store: &Store,
    lobbies: &impl Lobbies,
    shown: &Challenge,
    outcome: ChallengeOutcome,
    room: Option<RoomCode>,
) -> Result<(), Refusal> {
    if !store.end_challenge(shown.challenge, outcome == ChallengeOutcome::Declined).await? {
        return Err(is_over());
    }
    for player in [shown.from, shown.to] {
        tell(
            lobbies,
            player,
            ToClient::ChallengeOver { challenge: shown.challenge, outcome, room },
        )
        .await;
    }
    Ok(())
}

/// Tells a new connection of the challenges that still stand.
pub async fn remind(store: Arc<Store>, player: PlayerId, outbox: Arc<Outbox>) {
    for open in store
        .challenges_of(player)
        .await
        .into_iter()
        .flatten()
        .filter(|it| it.shown.lapses_in_s > 0)
    {
        outbox.send(&offer_for(player, open.shown));
    }
}

/// Until it is dropped. Now and then it also deletes old challenges and reports.
pub async fn keep_lapsing(backend: Arc<Backend>) {
    let store = &backend.store;
    loop {
        for _ in 0..CHECKS_BETWEEN_CLEAN_UPS {
            sleep(LAPSES_CHECKED_EVERY).await;
            for open in store.lapsed_challenges().await.iter().filter(|_| store.health().can_write)
            {
                _ = end(store, &*backend, &open.shown, ChallengeOutcome::Lapsed, None).await;
            }
        }
        _ = store.forget_old_social().await;
    }
}
