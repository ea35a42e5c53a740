//! A room's checkpoint. After a clean stop, the log of its round follows as a replay file.
//!
//! `Checkpoint` and the room's `Saved` types exist only to be stored, and are their own formats.
//! These are the stored forms of the live types in them.

use downstack_engine::replay::Replay;
use downstack_engine::{Handling, RuleSet, Seed};
use downstack_protocol::tournament::{RoomMatch, TournamentCode};
use downstack_protocol::{Features, PlayerId, SeriesInfo, Watcher};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};

use super::envelope::{read, seal, unseal};
use super::stored_as;
use crate::limits::Address;
use crate::room::{
    Arrived, BadCheckpoint, Checkpoint, Departure, Exits, Few, MatchRef, Member, Password,
    RoomKind, Roster, Seating, Series, TournamentMatch,
};
use crate::sessions::{Person, Privacy, Rating};

const VERSION: u32 = 3;

impl Checkpoint {
    /// Too slow for the tick.
    pub fn to_bytes(&self) -> Vec<u8> {
        seal(VERSION, self, &self.log.as_ref().map(Replay::to_bytes).unwrap_or_default())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Checkpoint, BadCheckpoint> {
        let (version, mut json, log) = unseal(bytes, VERSION)?;
        if version < 2 {
            move_excuses_to_series(&mut json);
        }
        if version < 3 {
            move_cancel_das_to_handling(&mut json);
        }
        let log = (!log.is_empty()).then(|| Replay::from_bytes(log)).transpose()?;
        Ok(Checkpoint { log, ..read(json)? })
    }
}

fn move_excuses_to_series(json: &mut Value) {
    let members = json["room"]["members"].as_array().into_iter().flatten();
    let excused: Vec<&Value> =
        members.filter(|it| it["is_excused"] == true).map(|it| &it["person"]["id"]).collect();
    let excused = json!(excused);
    if let Some(Value::Object(series)) = json.pointer_mut("/room/series") {
        series.entry("excused").or_insert(excused);
    }
}

fn move_cancel_das_to_handling(json: &mut Value) {
    let members = json.pointer_mut("/room/members").and_then(Value::as_array_mut);
    for person in members.into_iter().flatten().filter_map(|it| it.get_mut("person")) {
        let cancel_das = person["cancel_das"] == true;
        if let Some(Value::Object(handling)) = person.get_mut("handling") {
            handling.insert("cancel_das".into(), cancel_das.into());
        }
    }
}

stored_as! {
    RoomKind => StoredKind,
    TournamentMatch => StoredMatch,
    MatchRef => StoredMatchRef,
    Roster => StoredRoster,
    Person => StoredPerson,
    Privacy => StoredPrivacy,
    Rating => StoredRating,
    Seating => StoredSeating,
    Arrived => StoredArrival,
    Series => StoredSeries,
    Departure => StoredDeparture,
    Exits => StoredExits,
    Password => StoredPassword,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "RoomKind", rename_all = "snake_case")]
enum StoredKind {
    Hosted,
    QuickPlay,
    Match(Box<TournamentMatch>),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TournamentMatch")]
struct StoredMatch {
    details: RoomMatch,
    call: u32,
    players: [PlayerId; 2],
    wins: [u32; 2],
    #[serde(skip)]
    closes_at: Option<std::time::Duration>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "MatchRef")]
struct StoredMatchRef {
    tournament: TournamentCode,
    call: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Roster")]
struct StoredRoster {
    #[serde(skip)]
    members: Few<Member>,
    host: Option<PlayerId>,
    kicked: Vec<Watcher>,
    silenced: Vec<PlayerId>,
    bots_added: u64,
}

/// Nodes send each other this too.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Person")]
struct StoredPerson {
    id: PlayerId,
    window_number: u32,
    name: String,
    #[serde(skip)]
    address: Option<Address>,
    rating: Option<Rating>,
    #[serde(default)]
    is_moderator: bool,
    bot: bool,
    stamped: bool,
    #[serde(skip)]
    can_pause: bool,
    handling: Handling,
    #[serde(default)]
    features: Features,
    epoch: u64,
    /// A host's blocks hold while they are away after a restart.
    #[serde(default)]
    privacy: Privacy,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Privacy")]
struct StoredPrivacy {
    blocks: Vec<PlayerId>,
    appears_offline: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rating")]
struct StoredRating {
    value: i32,
    is_provisional: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Seating")]
struct StoredSeating {
    ready: bool,
    team: Option<u8>,
    attack_percent: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Arrived")]
struct StoredArrival {
    after_round: u64,
    after_series: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Series")]
struct StoredSeries {
    info: SeriesInfo,
    rules: RuleSet,
    names: Vec<(PlayerId, String)>,
    last_departure: Option<Departure>,
    has_kick: bool,
    has_rated_round: bool,
    is_private: bool,
    saved_seeds: Vec<Seed>,
    #[serde(default, rename = "ticket")]
    match_ref: Option<MatchRef>,
    #[serde(default)]
    first_seed: Option<Seed>,
    #[serde(default)]
    has_refused_round: bool,
    #[serde(default)]
    excused: Vec<PlayerId>,
    #[serde(default)]
    is_waived: bool,
    #[serde(default)]
    is_suspended: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Departure", rename_all = "snake_case")]
enum StoredDeparture {
    Chosen,
    TimedOut,
    ByHost,
    ByServer,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Exits")]
struct StoredExits {
    forfeited: bool,
    conceded: bool,
    interrupted: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredPassword {
    salt: String,
    argon2: Option<String>,
    /// In version 1, in place of `argon2`.
    #[serde(skip_serializing)]
    hash: Option<String>,
}

impl StoredPassword {
    fn serialize<S: Serializer>(password: &Password, to: S) -> Result<S::Ok, S::Error> {
        let (salt, argon2) = password.salt_and_slow_hash();
        let stored = StoredPassword { salt: salt.into(), argon2: Some(argon2.into()), hash: None };
        Serialize::serialize(&stored, to)
    }

    fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Password, D::Error> {
        match Deserialize::deserialize(from)? {
            StoredPassword { salt, argon2: Some(hash), .. } => Ok(Password::of_argon2(salt, hash)),
            StoredPassword { salt, hash: Some(hash), .. } => Ok(Password::of_digest(salt, hash)),
            _ => Err(serde::de::Error::missing_field("argon2")),
        }
    }
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn a_password_of_version_1_is_stored_again_without_its_quick_hash_and_still_opens() {
        let hash = hex::encode(Sha256::digest("saltsesame"));
        let old: Password = serde_json::from_value(json!({"salt": "salt", "hash": hash})).unwrap();
        assert!(old.matches("sesame") && !old.matches("other"));
        let stored = serde_json::to_string(&old).unwrap();
        assert!(stored.contains("$argon2id$v=19$m=19456,t=2,p=1$") && !stored.contains(&hash));

        let read: Password = serde_json::from_str(&stored).unwrap();
        for (text, is_right) in [("other", false), ("", false), ("sesame", true), ("other", false)]
        {
            read.clone().check_slowly(text);
            assert_eq!(read.matches(text), is_right, "{text}");
        }
    }
}
