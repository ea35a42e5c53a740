//! Reports, with their evidence, until a moderator closes them.

use bytes::Bytes;
use downstack_protocol::moderation::{OpenReport, Said};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, Watcher, phrase};
use serde_json::json;

use super::Store;
use super::queries::id_of;
use super::sql::{self, Pool, Row};
use crate::limits::Address;
use crate::machine::unix_time;
use downstack_protocol::moderation::Report;

const KEPT_DAYS: i64 = 30;
const OPEN_IN_ALL: u64 = 2000;
const OPEN_BY_ONE: u64 = 10;
const OPEN_BY_ONE_ABOUT_ONE: u64 = 3;
/// A duel's is far smaller. A larger one is not copied, and lasts as long as the round's own.
const LARGEST_REPLAY_COPIED: i64 = 128 << 10;

pub(super) async fn forget_old(database: &Pool) -> sqlx::Result<()> {
    let delete = sql::query("DELETE FROM reports WHERE at < $1");
    delete.bind(unix_time() - KEPT_DAYS * 86_400).execute(database).await
}

fn read(row: Row) -> sqlx::Result<OpenReport> {
    Ok(OpenReport {
        report: row.try_get("id")?,
        at: row.try_get("at")?,
        reporter: Watcher { player: row.try_get("player_id")?, name: row.try_get("name")? },
        reported: Watcher {
            player: row.try_get("reported_id")?,
            name: row.try_get("reported_name")?,
        },
        reason: serde_json::from_value(row.try_get::<String>("reason")?.into()).unwrap_or_default(),
        note: row.try_get("note")?,
        chat: Vec::new(),
        has_replay: row.try_get("has_replay")?,
    })
}

impl Store {
    /// A round of the reported player's that the reporter may watch: this one, or else the latest,
    /// preferring one that the two played.
    pub async fn round_to_report(
        &self,
        reporter: PlayerId,
        reported: PlayerId,
        id: Option<u64>,
    ) -> Result<Option<u64>, Refusal> {
        let select = sql::query_scalar(
            "SELECT id FROM (
                SELECT match_id AS id FROM match_players WHERE player_id = $2 AND match_id BETWEEN $3 AND $4
                ORDER BY match_id DESC LIMIT 200) AS latest
             JOIN matches USING (id) JOIN replays ON replays.match_id = id
             LEFT JOIN match_players own ON own.match_id = id AND own.player_id = $1
             WHERE NOT private OR own.player_id IS NOT NULL ORDER BY own.player_id IS NULL, id DESC LIMIT 1",
        );
        let [first, last] = id.map_or([0, i64::MAX], |id| [id as i64; 2]);
        self.read_first(select.bind(reporter).bind(reported).bind(first).bind(last)).await
    }

    /// `name` is the reported player's. Nothing in `report` is checked here.
    pub async fn add_report(
        &self,
        reporter: PlayerId,
        report: &Report,
        name: &str,
        chat: &[Said],
    ) -> Result<(), Refusal> {
        let id = super::social::new_id();
        let select = sql::query_as::<(u64, u64, u64)>(
            "SELECT COUNT(*) FILTER (WHERE player_id = $1 AND reported_id = $2), COUNT(*) FILTER (WHERE player_id = $1), COUNT(*)
             FROM reports",
        );
        let insert = sql::query(
            "INSERT INTO reports (id, at, player_id, reported_id, reported_name, reason, note, match_id, replay)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, (SELECT file FROM replays WHERE match_id = $8 AND LENGTH(file) <= $9))",
        );
        let insert =
            insert.bind(id).bind(unix_time()).bind(reporter).bind(report.player).bind(name);
        let insert = insert.bind(json!(report.reason).as_str()).bind(&report.note);
        let insert = insert.bind(report.replay.map(|id| id as i64)).bind(LARGEST_REPLAY_COPIED);
        self.change_socially(async |database| {
            let fault = match select.bind(reporter).bind(report.player).fetch_one(&mut *database).await? {
                (OPEN_BY_ONE_ABOUT_ONE.., ..) => Some(phrase!("you-have-reported-them")),
                (_, OPEN_BY_ONE.., _) => Some(phrase!("you-have-most-reports-open", most = OPEN_BY_ONE)),
                (.., OPEN_IN_ALL..) => Some(phrase!("moderators-have-too-many-reports")),
                _ => None,
            };
            if let Some(fault) = fault {
                return Ok(Err(Refusal::new(ErrorCode::TooFast, fault)));
            }
            insert.execute(&mut *database).await?;
            for (number, line) in (0i64..).zip(chat) {
                let insert = sql::query(
                    "INSERT INTO report_lines (report_id, number, at, speaker_id, name, text) VALUES ($1, $2, $3, $4, $5, $6)",
                );
                let insert = insert.bind(id).bind(number).bind(line.at).bind(line.player);
                insert.bind(&line.name).bind(&line.text).execute(&mut *database).await?;
            }
            Ok(Ok(()))
        })
        .await
    }

    /// The oldest, and how many there are. Here and below, those about `hidden` are left out, so
    /// that no moderator judges their own case.
    pub async fn reports(
        &self,
        most: u32,
        hidden: Option<PlayerId>,
    ) -> Result<(Vec<OpenReport>, u32), Refusal> {
        let select = sql::query(
            "SELECT reports.id, at, player_id, name, reported_id, reported_name, reason, note,
                replay IS NOT NULL OR EXISTS (SELECT 1 FROM replays WHERE replays.match_id = reports.match_id) AS has_replay
             FROM reports JOIN players ON players.id = player_id WHERE reported_id <> $1 ORDER BY at, reports.id LIMIT $2",
        );
        let mut reports =
            self.read_all(select.bind(id_of(hidden)).bind(most).try_map(read)).await?;
        for report in &mut reports {
            let select = sql::query_as(
                "SELECT at, speaker_id, name, text FROM report_lines WHERE report_id = $1 ORDER BY number",
            );
            let lines = self.read_all(select.bind(report.report as i64)).await?.into_iter();
            report.chat =
                lines.map(|(at, player, name, text)| Said { at, player, name, text }).collect();
        }
        let count = sql::query_scalar("SELECT COUNT(*) FROM reports WHERE reported_id <> $1");
        Ok((reports, self.read_first(count.bind(id_of(hidden))).await?.unwrap_or(0)))
    }

    pub async fn report_replay(
        &self,
        id: u64,
        hidden: Option<PlayerId>,
        address: Option<Address>,
    ) -> Result<Bytes, Refusal> {
        let select = sql::query_scalar(
            "SELECT COALESCE(replay, file) FROM reports LEFT JOIN replays USING (match_id) WHERE id = $1 AND reported_id <> $2",
        );
        let file: Option<Option<Vec<u8>>> =
            self.read_first(select.bind(id as i64).bind(id_of(hidden))).await?;
        let missing = || Refusal::new(ErrorCode::NotFound, phrase!("report-has-no-replay"));
        self.as_download(file.flatten().ok_or_else(missing)?, address)
    }

    /// Returns whom it was about.
    pub async fn close_report(
        &self,
        id: u64,
        hidden: Option<PlayerId>,
    ) -> Result<PlayerId, Refusal> {
        let delete = sql::query_scalar(
            "DELETE FROM reports WHERE id = $1 AND reported_id <> $2 RETURNING reported_id",
        );
        let deleted = async {
            delete.bind(id as i64).bind(id_of(hidden)).fetch_optional(self.writer()?).await
        };
        let missing = || Refusal::new(ErrorCode::NotFound, phrase!("report-is-closed"));
        deleted.await.map_err(super::social::unwritten)?.ok_or_else(missing)
    }
}
