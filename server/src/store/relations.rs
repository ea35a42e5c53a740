//! Whom a player follows or blocks, and their settings for others.

use downstack_protocol::social::{Friends, MOST_BLOCKED, MOST_FOLLOWED, PlayerCard};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, Watcher, phrase};

use super::Store;
use super::accounts::privacy_in;
use super::sql;
use crate::sessions::Privacy;

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Follows,
    Blocks,
}

impl Relation {
    fn of(blocks: bool) -> Relation {
        if blocks { Relation::Blocks } else { Relation::Follows }
    }
}

impl Store {
    pub async fn privacy(&self, player: PlayerId) -> Result<Privacy, Refusal> {
        let select = sql::query(
            "SELECT (SELECT appear_offline FROM privacy WHERE player_id = $1) AS appear_offline,
                (SELECT string_agg(CAST(other_id AS TEXT), ',') FROM relations WHERE player_id = $1 AND blocks) AS blocks",
        );
        Ok(self
            .read_first(select.bind(player).try_map(|row| privacy_in(&row)))
            .await?
            .unwrap_or_default())
    }

    pub async fn relation(
        &self,
        player: PlayerId,
        other: PlayerId,
    ) -> Result<Option<Relation>, Refusal> {
        let select = sql::query_scalar(
            "SELECT blocks FROM relations WHERE player_id = $1 AND other_id = $2",
        );
        Ok(self.read_first(select.bind(player).bind(other)).await?.map(Relation::of))
    }

    /// With everyone offline, by name, and with no stream key.
    pub async fn friends(&self, player: PlayerId) -> Result<Friends, Refusal> {
        let select = sql::query_as(
            "SELECT challenges_from_followed, appear_offline FROM privacy WHERE player_id = $1",
        );
        let (challenges_from_followed, appear_offline) =
            self.read_first(select.bind(player)).await?.unwrap_or_default();
        let mut friends =
            Friends { challenges_from_followed, appear_offline, ..Friends::default() };
        let select = sql::query_as(
            "SELECT id, name, blocks FROM relations JOIN players ON id = other_id WHERE player_id = $1 ORDER BY search_name, id",
        );
        for (player, name, blocks) in self.read_all(select.bind(player)).await? {
            match Relation::of(blocks) {
                Relation::Blocks => friends.blocked.push(Watcher { player, name }),
                Relation::Follows => friends.following.push(PlayerCard {
                    player,
                    name,
                    following: true,
                    ..PlayerCard::default()
                }),
            }
        }
        Ok(friends)
    }

    pub async fn takes_challenges_from(
        &self,
        player: PlayerId,
        other: PlayerId,
    ) -> Result<bool, Refusal> {
        let select =
            sql::query_scalar("SELECT challenges_from_followed FROM privacy WHERE player_id = $1");
        let is_choosy = self.read_first(select.bind(player)).await?.unwrap_or(false);
        Ok(self.relation(player, other).await?.map_or(!is_choosy, |it| it == Relation::Follows))
    }

    /// It changes with the account's key. `None` for someone with no account.
    pub async fn stream_key(&self, player: PlayerId) -> Result<Option<String>, Refusal> {
        let select =
            sql::query_scalar("SELECT token_hash FROM players WHERE id = $1 AND erasure IS NULL");
        let hash: Option<String> = self.read_first(select.bind(player)).await?;
        Ok(hash.map(|hash| self.keyed_hash(&format!("stream {hash}"))[..32].into()))
    }

    /// Beginning one takes the place of the other.
    pub async fn set_relation(
        &self,
        player: PlayerId,
        other: PlayerId,
        relation: Relation,
        holds: bool,
    ) -> Result<(), Refusal> {
        let statement =
            |text| sql::query(text).bind(player).bind(other).bind(relation == Relation::Blocks);
        self.change_socially(async |database| {
            if !holds {
                let delete = statement(
                    "DELETE FROM relations WHERE player_id = $1 AND other_id = $2 AND blocks = $3",
                );
                return delete.execute(database).await.map(Ok);
            }
            let select = statement(
                "SELECT COUNT(*) AS others FROM relations JOIN players ON id = other_id
                 WHERE player_id = $1 AND other_id <> $2 AND blocks = $3",
            );
            let others = select.fetch_one(&mut *database).await?.try_get::<u64>("others")? as usize;
            let fault = match relation {
                Relation::Follows if others >= MOST_FOLLOWED => {
                    phrase!("you-follow-most", most = MOST_FOLLOWED)
                }
                Relation::Blocks if others >= MOST_BLOCKED => {
                    phrase!("you-block-most", most = MOST_BLOCKED)
                }
                _ => {
                    let upsert = statement(
                        "INSERT INTO relations (player_id, other_id, blocks) VALUES ($1, $2, $3)
                         ON CONFLICT (player_id, other_id) DO UPDATE SET blocks = $3",
                    );
                    return upsert.execute(database).await.map(Ok);
                }
            };
            Ok(Err(Refusal::new(ErrorCode::OutOfRange, fault)))
        })
        .await
    }

    /// What is `None` stays as it is.
    pub async fn set_privacy(
        &self,
        player: PlayerId,
        challenges_from_followed: Option<bool>,
        appear_offline: Option<bool>,
    ) -> Result<(), Refusal> {
        let mut upsert = sql::query(
            "INSERT INTO privacy (player_id, challenges_from_followed, appear_offline) VALUES ($1, $3, $5)
             ON CONFLICT (player_id) DO UPDATE SET
                challenges_from_followed = CASE WHEN $2 THEN $3 ELSE privacy.challenges_from_followed END,
                appear_offline = CASE WHEN $4 THEN $5 ELSE privacy.appear_offline END",
        )
        .bind(player);
        for setting in [challenges_from_followed, appear_offline] {
            upsert = upsert.bind(setting.is_some()).bind(setting == Some(true));
        }
        self.change_socially(async |database| upsert.execute(database).await.map(Ok)).await
    }
}
