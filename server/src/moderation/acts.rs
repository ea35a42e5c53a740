//! Carrying out an act, and logging it.

use downstack_protocol::moderation::{Act, EVENING_HOURS};
use downstack_protocol::{
    ErrorCode, MAX_CHAT_CHARS, Name, Phrase, PlayerId, Refusal, Watcher, brief, clean_text, phrase,
    t,
};

use crate::backend::Backend;
use crate::hub::{LobbyCommand, Reply, closing};
use crate::limits::Address;
use crate::room::checked_chat;
use crate::store::{Ban, Sanction, no_record_of, not_done};

pub struct Authority<'a> {
    pub backend: &'a Backend,
    /// `None` for the operator.
    pub moderator: Option<Watcher>,
}

impl Authority<'_> {
    pub fn operator(backend: &Backend) -> Authority<'_> {
        Authority { backend, moderator: None }
    }

    /// Returns what was done, as it is in the log.
    pub(super) async fn carry_out(&self, act: Act) -> Result<Phrase, Refusal> {
        let store = &self.backend.store;
        match act {
            Act::Mute { player } => {
                let done = phrase!("muted-name", name = self.known(player).await?);
                let saved = store.impose(Sanction::Muted, player).await;
                self.notify(player, phrase!("moderator-has-muted-you")).await;
                self.logged(Some(player), done, saved).await
            }
            Act::Unmute { player } => {
                let done = phrase!("let-speak-and-choose", name = self.known(player).await?);
                let saved = store.lift_sanctions(player).await;
                self.notify(player, phrase!("you-can-chat-and-choose")).await;
                self.logged(Some(player), done, saved).await
            }
            Act::Rename { player, name } => self.rename(player, name.parse()?).await,
            Act::RenameRoom { room, name } => self.rename_room(room, name).await,
            Act::RenameTournament { tournament, name } => {
                self.rename_tournament(tournament, name).await
            }
            Act::Kick { player, reason } => self.kick(player, &short(&reason)).await,
            Act::Ban { player, reason } => {
                self.known(player).await?;
                self.ban(player, &short(&reason), false).await.map(|(_, done)| done)
            }
            Act::Unban { player } => self.unban(player).await,
            Act::Announce { message } => self.announce(&checked_chat(&message)?).await,
            Act::TakeCharge { tournament } => {
                let moderator =
                    self.moderator.clone().expect("the operator's routes have no such act");
                let taken = self
                    .backend
                    .order_tournament(tournament, LobbyCommand::TakeCharge(tournament, moderator));
                let Reply::TookCharge(name) = taken.await? else { return Err(closing()) };
                let name = name?;
                self.logged(
                    None,
                    phrase!("took-charge-of-tournament-name", name = name, tournament = tournament),
                    Ok(()),
                )
                .await
            }
            Act::CloseReport { report } => self.close_report(report).await,
            Act::CloseToNewAccounts { closed } => {
                let done =
                    store.close_to_new_accounts(if closed { EVENING_HOURS } else { 0 }).await;
                self.logged(None, done.map_err(not_done)?, Ok(())).await
            }
        }
    }

    async fn rename(&self, player: PlayerId, name: Name) -> Result<Phrase, Refusal> {
        let store = &self.backend.store;
        let done = phrase!("renamed-to-name", old = self.known(player).await?, new = name.as_str());
        let saved = store.impose(Sanction::Renamed, player).await;
        let saved = saved.and(store.replace_name(player, name.as_str()).await);
        self.backend.order_all(LobbyCommand::Rename(player, name.as_str().into())).await;
        self.backend.order_all(LobbyCommand::TellOfName(player, name.as_str().into())).await;
        self.notify(player, phrase!("moderator-has-changed-your-name")).await;
        self.logged(Some(player), done, saved).await
    }

    pub async fn close_report(&self, id: u64) -> Result<Phrase, Refusal> {
        let player = self
            .backend
            .store
            .close_report(id, self.moderator.as_ref().map(|it| it.player))
            .await?;
        self.logged(
            Some(player),
            phrase!("closed-report-about", name = self.named(player).await),
            Ok(()),
        )
        .await
    }

    pub async fn announce(&self, message: &str) -> Result<Phrase, Refusal> {
        let message = clean_text(message);
        let done = phrase!("announced-message", message = message);
        self.backend.order_all(LobbyCommand::Announce(message)).await.pop().ok_or_else(closing)?;
        self.logged(None, done, Ok(())).await
    }

    pub async fn kick(&self, player: PlayerId, reason: &str) -> Result<Phrase, Refusal> {
        let said = clean_text(reason);
        let message = match self.moderator {
            Some(_) => phrase!("moderator-disconnected-you-said", reason = said),
            None => phrase!("servers-operator-disconnected-you-said", reason = said),
        };
        let refusal = Refusal::new(ErrorCode::Kicked, message);
        let replies = self.backend.order_all(LobbyCommand::Kick(player, refusal)).await;
        if found_at(&replies).is_none() {
            self.backend.require_complete(&replies).await?;
            let message = phrase!("player-is-not-on-server", player = player);
            return Err(Refusal::new(ErrorCode::NoSuchPlayer, message));
        }
        self.logged(
            Some(player),
            phrase!("kicked-reason", name = self.named(player).await, reason = because(reason)),
            Ok(()),
        )
        .await
    }

    /// `by_address` also shuts out the address that the player is connected from.
    pub async fn ban(
        &self,
        player: PlayerId,
        reason: &str,
        by_address: bool,
    ) -> Result<(Ban, Phrase), Refusal> {
        let store = &self.backend.store;
        self.require_shared_records()?;
        // An unreadable database must not stand in the way of a ban.
        if store.is_future_account(player).await == Ok(true) {
            return Err(no_record_of(player));
        }
        // Banning again only adds: the address cannot be learnt anew from someone who is shut out.
        let earlier = store.bans().iter().find(|ban| ban.player == player).cloned();
        let mut ban = earlier.unwrap_or(Ban { player, address: None, reason: String::new() });
        if !reason.is_empty() {
            ban.reason = clean_text(reason);
        }
        let replies = self.backend.order_all(LobbyCommand::Ban(player, ban.refusal())).await;
        let address = found_at(&replies).flatten().filter(|_| by_address);
        ban.address = address.map(|address| address.to_string()).or(ban.address);
        let saved = store.ban(ban.clone()).await;
        self.spread_sanctions().await;
        let done =
            phrase!("banned-reason", name = self.named(player).await, reason = because(reason));
        self.logged(Some(player), done, saved).await.map(|done| (ban, done))
    }

    pub async fn unban(&self, player: PlayerId) -> Result<Phrase, Refusal> {
        self.require_shared_records()?;
        let saved = self.backend.store.unban(player).await;
        self.spread_sanctions().await;
        self.logged(Some(player), phrase!("unbanned", name = self.named(player).await), saved).await
    }

    /// A lone server can hold a ban in memory. Nodes know only of those that are stored.
    fn require_shared_records(&self) -> Result<(), Refusal> {
        self.backend.cluster.as_ref().map_or(Ok(()), |cluster| cluster.require_database())
    }

    /// Their name and number.
    async fn known(&self, player: PlayerId) -> Result<String, Refusal> {
        let name = self.backend.store.name_of(player).await?.ok_or_else(|| no_record_of(player))?;
        Ok(format!("{name} (#{player})"))
    }

    pub async fn named(&self, player: PlayerId) -> String {
        self.known(player).await.unwrap_or_else(|_| t!("unnamed-player", player = player))
    }

    /// Of a sanction, which by then holds on every node.
    async fn notify(&self, player: PlayerId, message: Phrase) {
        self.spread_sanctions().await;
        self.backend.order_about(player, LobbyCommand::Notify(player, message)).await;
    }

    async fn spread_sanctions(&self) {
        if let Some(cluster) = &self.backend.cluster {
            cluster.spread_sanctions().await;
        }
    }

    /// `subject` is whom it was done to.
    pub async fn logged(
        &self,
        subject: Option<PlayerId>,
        done: Phrase,
        saved: sqlx::Result<()>,
    ) -> Result<Phrase, Refusal> {
        self.backend.store.log_moderation(self.moderator.as_ref(), subject, &done.text).await;
        saved.map(|()| done).map_err(|error| {
            let message = match self.backend.cluster {
                Some(_) => phrase!("it-was-not-saved", error = error.to_string()),
                None => phrase!("it-holds-until-server-restarts", error = error.to_string()),
            };
            Refusal::new(ErrorCode::ServerError, message)
        })
    }
}

/// `None` if no lobby had the player.
fn found_at(replies: &[Reply]) -> Option<Option<Address>> {
    let address =
        |reply: &Reply| if let Reply::Found(address) = reply { Some(*address) } else { None };
    replies.iter().filter_map(address).reduce(Option::or)
}

fn short(reason: &str) -> String {
    brief(reason, MAX_CHAT_CHARS)
}

fn because(reason: &str) -> Option<Phrase> {
    (!reason.is_empty()).then(|| phrase!("for-reason", reason = clean_text(reason)))
}
