//! Records for the simulated world to answer with. It has no store of its own.

use base64::prelude::{BASE64_STANDARD, Engine};
use downstack_engine::Mode;
use downstack_protocol::ToServer;
use downstack_protocol::records::{Query, Saved};
use serde_json::{Value, json};

use super::tab::DATE;
use super::test_world::TestWorld;

/// A name can be no wider in our own font.
pub const WIDEST_NAME: &str = "WWWWWWWWWWWWWWWWWWWWWWWW";
pub const REPLAY_ID: u64 = 31;

/// Full pages about `name`, and one replay if there is a file.
pub fn keep_records(sim: &TestWorld, name: &'static str, replay: Option<Vec<u8>>) {
    sim.world().look_up = Box::new(move |request| {
        let page = |kind: &str, item: &dyn Fn(u64) -> Value| {
            let items: Vec<Value> = (1..=20).map(item).collect();
            json!({"type": "answer", "for": kind, "page": 0, "more": true, "items": items})
        };
        let answer = match *request {
            ToServer::Query(Query::Replay { id: REPLAY_ID }) => {
                json!({"type": "replay", "base64": BASE64_STANDARD.encode(replay.as_ref()?)})
            }
            ToServer::Query(Query::Profile { player }) => profile(player.0, name),
            ToServer::Query(Query::Matches { player, .. }) => {
                page("matches", &|id| game(id, player.0, name))
            }
            ToServer::Query(Query::Series { .. }) => page("series", &|id| series(id, name)),
            ToServer::Query(Query::Leaderboard { mode, .. }) => page("leaderboard", &|rank| {
                let value = if mode == Mode::Marathon { 12_345_678 } else { 2710 };
                json!({"rank": 9980 + rank, "player": 500 + rank, "name": name, "value": value,
                    "replay": (mode != Mode::Versus).then_some(REPLAY_ID), "provisional": rank % 2 == 0})
            }),
            ToServer::FindPlayers { .. } => page(
                "players",
                &|id| json!({"player": 500 + id, "name": name, "rating": 1662, "rated_games": 1234}),
            ),
            _ => return None,
        };
        Some(answer.to_string())
    });
}

fn profile(player: u64, name: &str) -> Value {
    json!({"type": "answer", "for": "profile", "player": player, "name": name, "rating": 1662,
        "deviation": 290, "provisional": true, "rated_games": 3,
        "records": [{"mode": "sprint", "rules": "modern", "value": 2710},
            {"mode": "score_attack", "rules": "guideline", "value": 1_234_567}],
        "rounds": {"wins": 1234, "losses": 567, "draws": 8}, "series": {"wins": 1, "losses": 2},
        "averages": {"pieces_per_second": 2.2, "attack_per_minute": 30.5},
        "rating_history": [{"at": DATE - 90_000, "rating": 1411}, {"at": DATE, "rating": 1662}]})
}

fn game(id: u64, player: u64, name: &str) -> Value {
    let (mode, won, lines) = [
        ("versus", false, 9),
        ("sprint", true, 40),
        ("sprint", false, 12),
        ("marathon", false, 77),
    ][id as usize % 4];
    let seat = |player: u64, won: bool| {
        json!({"player": player, "name": name, "bot": false, "place": 1, "won": won, "placed": 44,
            "lines": lines, "attack": 10, "score": 39_000, "rating_change": (mode == "versus").then_some(-162)})
    };
    let mut players = vec![seat(player, won)];
    players.extend((mode == "versus").then(|| seat(999, true)));
    json!({"id": REPLAY_ID, "played_at": DATE - 7200, "rules": "modern", "mode": mode, "ticks": 2710,
        "rated": true, "has_replay": true, "seats": players.len(), "players": players})
}

fn series(id: u64, name: &str) -> Value {
    json!({"id": id, "ended_at": DATE - 60, "rules": "modern", "first_to": 99, "rated": true,
        "reason": "forfeit", "seats": 2, "rounds": vec![REPLAY_ID; if id == 1 { 60 } else { 1 }],
        "players": [{"player": 7, "name": name, "wins": 30, "won": true}, {"player": 8, "name": name, "wins": 30}]})
}

/// What the store would say of the last round: a rated one costs `loser` 162 points.
pub fn save_last_round(sim: &TestWorld, loser: Option<u64>) {
    let mut world = sim.world();
    let ratings: Vec<Value> =
        loser.iter().map(|it| json!({"player": it, "rating": 1338, "change": -162})).collect();
    let saved: Saved =
        serde_json::from_value(json!({"id": REPLAY_ID, "ratings": ratings})).unwrap();
    world.save_last_round(saved);
}

/// Of a duel between two bots that goes on for half a minute.
pub fn replay_with_attacks(sim: &TestWorld) -> Vec<u8> {
    let host = sim.person("Host");
    let code = sim.room_of(host, Default::default());
    let bot = ToServer::AddBot { level: 3.try_into().unwrap(), pieces_per_minute: Some(150) };
    for request in [ToServer::spectate(code), bot.clone(), bot, ToServer::Start] {
        sim.send(host, request);
    }
    let mut world = sim.world();
    world.run_until("attacks", |world| {
        let round = world.lobby.recorder(code)?.round();
        (round.tick() > 30 * 60 && round.seats()[0].ledger().attacks.len() > 2).then_some(())
    });
    world.lobby.recorder(code).unwrap().replay().to_bytes()
}
