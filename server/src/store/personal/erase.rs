//! Erasing an account. What it shares with other people stays, with no name in it.

use std::collections::BTreeSet;

use downstack_protocol::{PlayerId, t};
use skillratings::glicko2::Glicko2Rating;

use super::{AT_ONCE, OWN_TABLES, PAUSE, PersonalData, log};
use crate::machine::off_thread;
use crate::sessions::erased;
use crate::store::formats::names;
use crate::store::sql::row;
use crate::store::sql::{self, Lock, Transaction};

impl PersonalData<'_> {
    /// Returns false if there is no such account. From its first step on, a running server sees the
    /// erasure as [begun](PersonalData::erasures_begun), and would finish one that was cut short.
    pub async fn erase(&self, player: PlayerId) -> sqlx::Result<bool> {
        let mut transaction = self.writer.begin_with(Lock::Accounts).await?;
        let select = sql::query_scalar("SELECT name FROM players WHERE id = $1").bind(player);
        let Some::<String>(name) = select.fetch_optional(&mut transaction).await? else {
            return Ok(false);
        };
        let update = sql::query(
            "UPDATE players SET name = $2, search_name = '', created_at = 0, unused_since = NULL, erasure = 'begun' WHERE id = $1",
        );
        update.bind(player).bind(erased::NAME).execute(&mut transaction).await?;
        clear_log(&mut transaction, player, &name).await?;
        transaction.commit().await?;
        self.clear_records(player).await.map(|()| true)
    }

    /// For a backup that has taken the place of `later`: whoever has been erased since is erased
    /// again, and no number that has been given since is given again.
    pub async fn catch_up_with(&self, later: &PersonalData<'_>) -> sqlx::Result<()> {
        let erased =
            || sql::query_scalar::<PlayerId>("SELECT id FROM players WHERE erasure IS NOT NULL");
        let known: BTreeSet<_> = erased().fetch_all(self.reader).await?.into_iter().collect();
        for player in
            erased().fetch_all(later.reader).await?.into_iter().filter(|it| !known.contains(it))
        {
            self.erase(player).await?;
        }
        let select = sql::query_scalar::<i64>("SELECT COALESCE(MAX(id), 0) FROM players");
        let insert = sql::query(
            "INSERT INTO players (id, token_hash, name, search_name, rating, deviation, volatility, rated_games, created_at, erasure)
             SELECT $1, 'none for ' || $1, $2, '', 0, 0, 0, 0, 0, 'done' WHERE $1 > (SELECT COALESCE(MAX(id), 0) FROM players)",
        );
        insert
            .bind(select.fetch_one(later.reader).await?)
            .bind(erased::NAME)
            .execute(self.writer)
            .await
    }

    pub async fn erasures_begun(&self) -> sqlx::Result<Vec<PlayerId>> {
        sql::query_scalar("SELECT id FROM players WHERE erasure = 'begun'")
            .fetch_all(self.reader)
            .await
    }

    /// For when no server has the name in memory, or a result with it still to save.
    pub async fn finish_erasure(&self, player: PlayerId) -> sqlx::Result<()> {
        self.clear_records(player).await?;
        sql::query("UPDATE players SET erasure = 'done' WHERE id = $1")
            .bind(player)
            .execute(self.writer)
            .await
    }

    async fn clear_records(&self, player: PlayerId) -> sqlx::Result<()> {
        self.clear_own(player).await?;
        self.clear_rounds(player).await?;
        for code in self.tournaments_of(player).await? {
            self.clear_tournament(&code, player).await?;
        }
        self.clear_rooms(player).await?;
        if self.writer.is_sqlite() {
            // The write-ahead log has the pages as they were. While it is being read it stays, and
            // is written over later.
            sql::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(self.writer).await?;
        }
        Ok(())
    }

    async fn clear_own(&self, player: PlayerId) -> sqlx::Result<()> {
        let mut transaction = self.writer.begin_with(Lock::Results).await?;
        // Deleting an account is no way around the ban of an address.
        let bans = [
            "DELETE FROM bans WHERE player_id = $1 AND address IS NULL",
            "UPDATE bans SET reason = '' WHERE player_id = $1",
        ];
        let of_others = [
            "DELETE FROM relations WHERE other_id = $1",
            "DELETE FROM challenges WHERE from_id = $1 OR to_id = $1",
            "DELETE FROM reports WHERE reported_id = $1",
            "DELETE FROM report_lines WHERE speaker_id = $1",
            // The round's own replay, which loses the name, stands in for the copy.
            "UPDATE reports SET replay = NULL
             WHERE EXISTS (SELECT 1 FROM match_players WHERE match_id = reports.match_id AND match_players.player_id = $1)",
        ];
        for statement in OWN_TABLES.iter().map(|it| it.delete).chain(bans).chain(of_others) {
            sql::query(statement).bind(player).execute(&mut transaction).await?;
        }
        let update =
            sql::query("UPDATE series_players SET name = $2 WHERE player_id = $1 AND name <> $2");
        update.bind(player).bind(erased::NAME).execute(&mut transaction).await?;
        let start = Glicko2Rating::new();
        let update = sql::query(
            "UPDATE players SET rating = $2, deviation = $3, volatility = $4, rated_games = 0, rated_at = NULL, settled_until = 0
             WHERE id = $1",
        );
        update
            .bind(player)
            .bind(start.rating)
            .bind(start.deviation)
            .bind(start.volatility)
            .execute(&mut transaction)
            .await?;
        transaction.commit().await
    }

    /// A round's row loses the name together with its replay, so the rows tell what is left to do.
    async fn clear_rounds(&self, player: PlayerId) -> sqlx::Result<()> {
        let select = sql::query_scalar(
            "SELECT match_id FROM match_players WHERE player_id = $1 AND name <> $2",
        );
        let rounds: Vec<i64> =
            select.bind(player).bind(erased::NAME).fetch_all(self.reader).await?;
        for (index, some) in rounds.chunks(AT_ONCE as usize).enumerate() {
            if index > 0 {
                tokio::time::sleep(PAUSE).await;
            }
            let mut transaction = self.writer.begin_with(Lock::Results).await?;
            for &id in some {
                let select =
                    sql::query_scalar("SELECT file FROM replays WHERE match_id = $1").bind(id);
                if let Some::<Vec<u8>>(file) = select.fetch_optional(&mut transaction).await? {
                    // Nobody can watch one that is damaged, but the name might be read from it.
                    let file = off_thread(move || {
                        names::replay_without(&file, player).unwrap_or_default()
                    });
                    let file = file.await.map_err(|error| sqlx::Error::Encode(error.into()))?;
                    let update = sql::query("UPDATE replays SET file = $2 WHERE match_id = $1");
                    update.bind(id).bind(file).execute(&mut transaction).await?;
                }
                let update = sql::query(
                    "UPDATE match_players SET name = $3 WHERE match_id = $1 AND player_id = $2",
                );
                update.bind(id).bind(player).bind(erased::NAME).execute(&mut transaction).await?;
            }
            transaction.commit().await?;
        }
        Ok(())
    }

    /// Each row is changed only if it is still as it was read. A server that has written it since
    /// has the tournament in memory, and clears it there.
    async fn clear_tournament(&self, code: &str, player: PlayerId) -> sqlx::Result<()> {
        let select = sql::query_scalar("SELECT state FROM tournaments WHERE code = $1").bind(code);
        let head: Vec<u8> = select.fetch_optional(self.reader).await?.unwrap_or_default();
        let select = sql::query_as(
            "SELECT kind, number, record FROM tournament_records WHERE code = $1 AND kind <> 'matches'",
        );
        let records: Vec<(String, i64, String)> = select.bind(code).fetch_all(self.reader).await?;
        for (kind, number, old) in records {
            let Some(new) = names::record_without(&old, player) else { continue };
            let update = sql::query(
                "UPDATE tournament_records SET record = $5 WHERE code = $1 AND kind = $2 AND number = $3 AND record = $4",
            );
            update
                .bind(code)
                .bind(kind)
                .bind(number)
                .bind(old)
                .bind(new)
                .execute(self.writer)
                .await?;
        }
        let Some(new) = names::envelope_without(&head, player) else { return Ok(()) };
        let update = sql::query(
            "UPDATE tournaments SET state = $3, name = COALESCE($4, name) WHERE code = $1 AND state = $2",
        );
        let title = names::title_of_tournament(&new);
        update.bind(code).bind(head).bind(new).bind(title).execute(self.writer).await
    }

    /// As [`PersonalData::clear_tournament`].
    async fn clear_rooms(&self, player: PlayerId) -> sqlx::Result<()> {
        let mut after = String::new();
        loop {
            let select = sql::query_as(
                "SELECT code, checkpoint FROM rooms WHERE code > $1 AND checkpoint IS NOT NULL ORDER BY code LIMIT $2",
            );
            let rooms: Vec<(String, Vec<u8>)> =
                select.bind(&after).bind(AT_ONCE).fetch_all(self.reader).await?;
            let Some((last, _)) = rooms.last() else { return Ok(()) };
            after.clone_from(last);
            for (code, old) in rooms {
                let Some(new) = names::envelope_without(&old, player) else { continue };
                let update = sql::query(
                    "UPDATE rooms SET checkpoint = $3 WHERE code = $1 AND checkpoint = $2",
                );
                update.bind(code).bind(old).bind(new).execute(self.writer).await?;
            }
        }
    }
}

/// For players whose result is being saved. It may have waited for the database through a whole erasure.
pub async fn reopen_erasures(database: &mut Transaction, erased: &[PlayerId]) -> sqlx::Result<()> {
    let update = sql::query("UPDATE players SET erasure = 'begun' WHERE id IN ({rows})");
    update.for_rows(database, erased.iter().map(|&player| row![player]).collect()).await.map(drop)
}

/// An entry about the player may have any name that they ever had, so none of it stays. In the
/// others, only what is quoted is free text.
async fn clear_log(database: &mut Transaction, player: PlayerId, name: &str) -> sqlx::Result<()> {
    let update =
        sql::query("UPDATE moderation_log SET moderator_name = $2 WHERE moderator_id = $1");
    update.bind(player).bind(erased::NAME).execute(&mut *database).await?;
    for log::Entry { id, subject, text: old, .. } in log::entries(database.into()).await? {
        let new = match old.split_once('“') {
            _ if subject == Some(player) => {
                t!("acted-on-erased-player", player = player)
            }
            Some((act, quoted)) => format!("{act}“{}", erased::without_name(quoted, name)),
            None => continue,
        };
        if new != old {
            let update = sql::query("UPDATE moderation_log SET text = $2 WHERE id = $1");
            update.bind(id).bind(new).execute(&mut *database).await?;
        }
    }
    Ok(())
}
