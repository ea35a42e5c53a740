//! Challenges. They are stored so that any node can answer one, also after a restart.

use downstack_protocol::social::{CHALLENGE_SECONDS, Challenge};
use downstack_protocol::{ErrorCode, Phrase, PlayerId, Refusal, RoomSettings, phrase};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Store;
use super::sql::{self, Pool, Row};
use crate::machine::{age_of, off_thread, unix_time};
use crate::room::Password;
use crate::sessions::SessionId;

const VERSION: u32 = 1;
const OPEN_FROM_ONE: u64 = 3;
const OPEN_TO_ONE: u64 = 10;
const PER_HOUR: u64 = 60;
/// Of the same player, or withdrawing each before its answer would be a way to pester them.
const TO_ONE_PER_HOUR: u64 = 10;
/// By one player, before they hear no more from the same challenger within the hour.
const REFUSALS_PER_HOUR: u64 = 3;

#[derive(Serialize, Deserialize)]
struct StoredRoom {
    version: u32,
    settings: RoomSettings,
    password: Option<Password>,
}

pub struct NewChallenge {
    pub from: SessionId,
    pub to: PlayerId,
    pub settings: RoomSettings,
    pub password: Option<Password>,
}

pub struct OpenChallenge {
    /// With no time left, it has yet to be ended.
    pub shown: Challenge,
    pub from_window: u32,
    pub password: Option<Password>,
}

macro_rules! select_open {
    ($condition:literal) => {
        sql::query(concat!(
            "SELECT challenges.*, maker.name AS from_name, taker.name AS to_name FROM challenges
             JOIN players maker ON maker.id = from_id JOIN players taker ON taker.id = to_id
             WHERE room IS NOT NULL AND (",
            $condition,
            ") ORDER BY made_at"
        ))
        .try_map(read)
    };
}

fn read(row: Row) -> sqlx::Result<OpenChallenge> {
    let room: StoredRoom =
        serde_json::from_str(&row.try_get::<String>("room")?).map_err(sqlx::Error::decode)?;
    let age = age_of(row.try_get("made_at")?).as_secs();
    let shown = Challenge {
        challenge: row.try_get("id")?,
        from: row.try_get("from_id")?,
        from_name: row.try_get("from_name")?,
        to: row.try_get("to_id")?,
        to_name: row.try_get("to_name")?,
        lapses_in_s: u64::from(CHALLENGE_SECONDS).saturating_sub(age) as u32,
        settings: room.settings,
    };
    Ok(OpenChallenge { shown, from_window: row.try_get("from_window")?, password: room.password })
}

fn limit_reached(counts: Row) -> sqlx::Result<Option<Phrase>> {
    let limits = [
        ("open_to_them", 1, phrase!("you-have-challenged-them")),
        // If both were accepted at once, there would be two rooms.
        ("from_them", 1, phrase!("they-have-challenged-you")),
        (
            "still_open",
            OPEN_FROM_ONE,
            phrase!("you-have-most-challenges-open", most = OPEN_FROM_ONE),
        ),
        ("made", PER_HOUR, phrase!("you-have-made-most-challenges", most = PER_HOUR)),
        ("declined_by_them", REFUSALS_PER_HOUR, phrase!("they-have-declined-often")),
        (
            "made_to_them",
            TO_ONE_PER_HOUR,
            phrase!("you-have-challenged-them-often", most = TO_ONE_PER_HOUR),
        ),
        ("they_have", OPEN_TO_ONE, phrase!("they-have-many-challenges")),
    ];
    for (column, most, fault) in limits {
        if counts.try_get::<u64>(column)? >= most {
            return Ok(Some(fault));
        }
    }
    Ok(None)
}

pub(super) async fn forget_old(database: &Pool) -> sqlx::Result<()> {
    sql::query("DELETE FROM challenges WHERE made_at < $1")
        .bind(unix_time() - 3600)
        .execute(database)
        .await
}

impl Store {
    /// Returns its id.
    pub async fn add_challenge(&self, new: NewChallenge) -> Result<u64, Refusal> {
        let NewChallenge { from, to, settings, password } = new;
        // A password is slow to hash.
        let room = off_thread(move || {
            json!(StoredRoom { version: VERSION, settings, password }).to_string()
        });
        let room = room
            .await
            .map_err(|error| super::social::unwritten(sqlx::Error::Encode(error.into())))?;
        let (id, now) = (super::social::new_id(), unix_time());
        let select = sql::query(
            "SELECT COUNT(*) AS made, COUNT(*) FILTER (WHERE room IS NOT NULL) AS still_open,
                COUNT(*) FILTER (WHERE to_id = $2) AS made_to_them,
                COUNT(*) FILTER (WHERE to_id = $2 AND room IS NOT NULL) AS open_to_them,
                COUNT(*) FILTER (WHERE to_id = $2 AND declined) AS declined_by_them,
                (SELECT COUNT(*) FROM challenges WHERE to_id = $2 AND room IS NOT NULL) AS they_have,
                (SELECT COUNT(*) FROM challenges WHERE from_id = $2 AND to_id = $1 AND room IS NOT NULL) AS from_them
             FROM challenges WHERE from_id = $1 AND made_at > $3",
        );
        let select = select.bind(from.player).bind(to).bind(now - 3600);
        let insert = sql::query(
            "INSERT INTO challenges (id, from_id, from_window, to_id, made_at, room, declined)
             VALUES ($1, $2, $3, $4, $5, $6, FALSE)",
        );
        let insert =
            insert.bind(id).bind(from.player).bind(from.number).bind(to).bind(now).bind(room);
        self.change_socially(async |database| {
            if let Some(fault) = select.try_map(limit_reached).fetch_one(&mut *database).await? {
                return Ok(Err(Refusal::new(ErrorCode::TooFast, fault)));
            }
            insert.execute(database).await.map(|()| Ok(id as u64))
        })
        .await
    }

    pub async fn challenge(&self, id: u64) -> Result<Option<OpenChallenge>, Refusal> {
        self.read_first(select_open!("challenges.id = $1").bind(id as i64)).await
    }

    /// That they made or were given.
    pub async fn challenges_of(&self, player: PlayerId) -> Result<Vec<OpenChallenge>, Refusal> {
        self.read_all(select_open!("from_id = $1 OR to_id = $1").bind(player)).await
    }

    /// It is asked all the time, so a fault is not logged.
    pub async fn lapsed_challenges(&self) -> Vec<OpenChallenge> {
        let select = select_open!("made_at <= $1").bind(unix_time() - i64::from(CHALLENGE_SECONDS));
        select.fetch_all(&self.reader).await.unwrap_or_default()
    }

    /// Returns false if it was over already.
    pub async fn end_challenge(&self, id: u64, is_declined: bool) -> Result<bool, Refusal> {
        let update = sql::query(
            "UPDATE challenges SET room = NULL, declined = $2 WHERE id = $1 AND room IS NOT NULL",
        );
        let ended =
            async { update.bind(id as i64).bind(is_declined).change_rows(self.writer()?).await };
        Ok(ended.await.map_err(super::social::unwritten)? > 0)
    }
}
