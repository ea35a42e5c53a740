//! The people in a stored room or tournament. It works on the JSON, so it leaves a stored thing in
//! the version that it has, and cannot disturb a server that is using it.

use downstack_engine::replay::Replay;
use downstack_protocol::PlayerId;
use serde_json::Value;

use super::envelope::{seal, unseal};
use crate::sessions::erased;

/// Calls `visit` with each name that is stored beside a player's number.
fn visit_names(json: &mut Value, key: &str, visit: &mut impl FnMut(PlayerId, &mut String)) {
    match json {
        Value::Object(fields) => {
            let number = fields.get(if key == "person" { "id" } else { "player" });
            if let Some(player) = number.and_then(Value::as_u64)
                && let Some(Value::String(name)) = fields.get_mut("name")
            {
                visit(PlayerId(player), name);
            }
            for (key, inner) in fields {
                visit_names(inner, key, visit);
            }
        }
        Value::Array(items) => {
            if let [Value::Number(player), Value::String(name)] = &mut items[..]
                && let Some(player) = player.as_u64().filter(|_| key == "names")
            {
                visit(PlayerId(player), name);
            }
            for item in items {
                visit_names(item, key, visit);
            }
        }
        _ => {}
    }
}

fn players_in(mut json: Value) -> Vec<PlayerId> {
    let mut players = Vec::new();
    visit_names(&mut json, "", &mut |player, _| players.push(player));
    players
}

/// Of a checkpoint, or a tournament's head.
pub fn players_in_envelope(bytes: &[u8]) -> Vec<PlayerId> {
    unseal(bytes, u32::MAX).map(|(_, json, _)| players_in(json)).unwrap_or_default()
}

pub fn players_in_record(record: &str) -> Vec<PlayerId> {
    serde_json::from_str(record).map(players_in).unwrap_or_default()
}

/// Returns the name that was there.
fn erase_name(json: &mut Value, erased: PlayerId) -> Option<String> {
    let mut old = None;
    visit_names(json, "", &mut |player, name| {
        if player == erased && name != erased::NAME {
            old = Some(std::mem::replace(name, erased::NAME.into()));
        }
    });
    old
}

/// `None` if there is nothing to change.
pub fn record_without(record: &str, player: PlayerId) -> Option<String> {
    let mut json = serde_json::from_str(record).ok()?;
    erase_name(&mut json, player).map(|_| json.to_string())
}

/// As [`record_without`]. The name also goes from the title of what the player runs.
pub fn envelope_without(bytes: &[u8], player: PlayerId) -> Option<Vec<u8>> {
    let (version, mut json, log) = unseal(bytes, u32::MAX).ok()?;
    let old = erase_name(&mut json, player);
    let is_in_log = Replay::from_bytes(log)
        .is_ok_and(|it| it.setup().seats.iter().any(|seat| seat.player == player.0));
    let old = old.or(is_in_log.then(String::new))?;
    let is_organiser = players_in(json["organisers"].clone()).contains(&player);
    let is_host = json["room"]["roster"]["host"] == player.0;
    for path in ["/settings/name", "/settings/description", "/room/settings/name"] {
        if let Some(Value::String(text)) =
            json.pointer_mut(path).filter(|_| is_organiser || is_host)
        {
            *text = erased::without_name(text, &old);
        }
    }
    Some(seal(version, &json, &replay_without(log, player).unwrap_or(log.into())))
}

/// `None` if it is no replay that can be read.
pub fn replay_without(file: &[u8], player: PlayerId) -> Option<Vec<u8>> {
    let mut replay = Replay::from_bytes(file).ok()?;
    replay.rename(player.0, erased::NAME);
    Some(replay.to_bytes())
}

pub fn title_of_tournament(head: &[u8]) -> Option<String> {
    unseal(head, u32::MAX).ok()?.1["settings"]["name"].as_str().map(String::from)
}
