//! Rooms and tournaments that release b5d022a was in the middle of when it stopped.
//!
//! That server wrote `format-8-in-play.db`. `format-8-in-play.json` has the accounts' keys, and
//! what it last said of each thing. The boards are as it restored them, since snapshots trail a
//! round. These tests use only the wire, so that no change of a type can change what they check.

use std::net::SocketAddr;
use std::sync::LazyLock;

use downstack_tests::{Process, Wire, eventually, http};
use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::Connection;
use tempfile::{TempDir, tempdir};

use crate::{database, run, serve};

static THEN: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../data/format-8-in-play.json")).unwrap());

const YEAR_S: i64 = 365 * 86_400;

/// The release left these out when they were empty, so they must not appear where it had none.
const OPTIONAL: &[&str] = &[
    "cancelled",
    "changes",
    "decided_by",
    "extras",
    "featured",
    "has_password",
    "in_series",
    "league",
    "length",
    "loser_of",
    "over",
    "paused",
    "player",
    "private",
    "winner",
    "winner_of",
    "wins",
];

/// Today's server, on its own copy of the sample.
struct Upgraded {
    server: Process,
    address: SocketAddr,
    data: TempDir,
}

impl Upgraded {
    /// What comes back depends on how long the server was down, which must not be left to the date.
    async fn after(outage_s: i64) -> Upgraded {
        let data = tempdir().unwrap();
        let sample = include_bytes!("../data/format-8-in-play.db");
        std::fs::write(data.path().join("downstack.db"), sample).unwrap();
        let mut copy = database(data.path()).await;
        for update in [
            "UPDATE rooms SET saved_at = unixepoch() - $1",
            "UPDATE tournaments SET saved_at = unixepoch() - $1",
        ] {
            sqlx::query(update).bind(outage_s).execute(&mut copy).await.unwrap();
        }
        copy.close().await.unwrap();
        let (server, address) = serve(data.path(), "", &[]);
        Upgraded { server, address, data }
    }

    async fn restart(self) -> Upgraded {
        let Upgraded { mut server, data, .. } = self;
        server.signal("QUIT");
        assert!(server.exit().await.success(), "{}", server.errors());
        let (server, address) = serve(data.path(), "", &[]);
        Upgraded { server, address, data }
    }

    /// The hello has no handling, so any that a seat has is from the sample.
    async fn come_back(&self, player: &Value, is_stamped: bool) -> Wire {
        let mut wire = Wire::open(self.address).await;
        wire.send(json!({
            "type": "hello",
            "protocol": 1,
            "name": "Stranger",
            "keep_name": true,
            "token": THEN["keys"][player.to_string()],
            "stamped": is_stamped,
            "features": ["fine", "league", "races", "tournaments"],
        }))
        .await;
        assert_eq!(wire.expect("welcome").await["player"], *player);
        wire
    }

    async fn get(&self, path: &str) -> Value {
        http(self.address, &format!("GET {path}"), &[], "").await.json()
    }

    /// As the tournament that `then` describes is now.
    async fn tournament(&self, then: &Value) -> Value {
        self.get(&format!("/api/tournaments/{}", then["tournament"].as_str().unwrap())).await
    }

    async fn tournament_where(
        &self,
        then: &Value,
        what: &str,
        holds: impl Fn(&Value) -> bool,
    ) -> Value {
        eventually(what, async || Some(self.tournament(then).await).filter(&holds)).await
    }

    /// `request` is sent about the tournament, by its first organiser.
    async fn organise(&self, then: &Value, mut request: Value) {
        let mut organiser = self.come_back(&then["organisers"][0]["player"], false).await;
        request["tournament"] = then["tournament"].clone();
        organiser.send(request).await;
        // A refusal would come before the pong.
        organiser.send(json!({"type": "ping", "sent_us": 0})).await;
        organiser.expect("pong").await;
    }

    /// The header of a stored replay, once it has been played again to its result.
    async fn verified_replay(&self, id: &Value) -> Value {
        let file = http(self.address, &format!("GET /api/replays/{id}"), &[], "").await.body;
        let path = self.data.path().join("round.dsreplay");
        std::fs::write(&path, &file).unwrap();
        let (succeeded, said) = run(&["verify", path.to_str().unwrap()], &[]);
        assert!(succeeded, "replay {id}: {said}");
        let length = u32::from_le_bytes(file[10..14].try_into().unwrap()) as usize;
        serde_json::from_slice(&file[18..18 + length]).unwrap()
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// All of `then` is in `now`, but for the `ignored` fields at any depth. `now` may have new fields.
fn assert_kept(now: &Value, then: &Value, ignored: &[&str], path: &str) {
    match (now, then) {
        // Any field that is added to `changes` is another rule.
        (Value::Object(_), Value::Object(fields)) if !path.ends_with(".changes") => {
            for key in fields.keys().map(String::as_str).chain(OPTIONAL.iter().copied()) {
                if !ignored.contains(&key) {
                    assert_kept(&now[key], &then[key], ignored, &format!("{path}.{key}"));
                }
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_kept(now, then, ignored, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

/// Waits out the hold on a round that a stop paused.
async fn resumed(wire: &mut Wire) {
    while wire.expect("round_info").await["paused"] == true {}
}

#[tokio::test]
async fn the_records_give_the_same_answers_and_their_replays_verify() {
    let server = Upgraded::after(YEAR_S).await;
    for (path, then) in THEN["answers"].as_object().unwrap() {
        // The deviation grows with time away.
        assert_kept(&server.get(path).await, then, &["deviation"], path);
        for round in items(&then["items"]) {
            if round["has_replay"] == true {
                let rules = &server.verified_replay(&round["id"]).await["rules"];
                assert_eq!(rules["extras"].is_object(), round["league"] == true, "{round}");
                assert_eq!(rules["goal"]["lines"], round["length"], "{round}");
            }
        }
    }
}

/// `moved` are the fields of a board that may have changed.
async fn assert_rooms_kept(server: &Upgraded, moved: &[&str]) {
    for (name, then) in THEN["rooms"].as_object().unwrap() {
        // Only a stamped client is sent its seat's `state`, which has the handling.
        let is_stamped = then["boards"][0]["state"].is_object();
        let mut wire = server.come_back(&then["room"]["players"][0]["player"], is_stamped).await;
        let ignored: &[&str] = match name.as_str() {
            // A paused match is now called again, at its score.
            "match_paused" => &["in_series", "ready"],
            // A held round shows as a countdown.
            _ if then["round"].is_object() => &["phase"],
            _ => &[],
        };
        assert_kept(&wire.expect("room").await, &then["room"], ignored, name);
        if then["round"].is_object() {
            let round = wire.expect("round_info").await;
            assert_eq!(round["paused"], true, "{name}");
            let ignored = ["type", "paused", "starts_in_ms", "starts_at_us"];
            assert_kept(&round, &then["round"], &ignored, name);
            // These two belong to the connection.
            let ignored = [&["epoch", "trail"], moved].concat();
            assert_kept(&wire.expect("snapshot").await["boards"], &then["boards"], &ignored, name);
        }
    }
}

#[tokio::test]
async fn every_room_is_back_with_its_rules_score_and_boards() {
    assert_rooms_kept(&Upgraded::after(0).await, &[]).await;
    // A stop writes them in today's format, and runs each round for one more tick.
    assert_rooms_kept(&Upgraded::after(0).await.restart().await, &["tick", "piece"]).await;
}

#[tokio::test]
async fn the_league_series_is_played_to_its_end() {
    let server = Upgraded::after(YEAR_S).await;
    let mut ana = server.come_back(&json!(1), false).await;
    let mut bo = server.come_back(&json!(2), false).await;
    resumed(&mut bo).await;
    bo.send(json!({"type": "give_up"})).await;
    let over = ana.expect("series_over").await;
    assert_eq!(json!([over["score"][0]["wins"], over["score"][1]["wins"]]), json!([3, 1]));

    let replay = server.verified_replay(&ana.expect("saved").await["id"]).await;
    assert_kept(&replay["rules"], &THEN["rooms"]["league"]["round"]["ruleset"], &[], "rules");
    let id = ana.expect("series_saved").await["id"].clone();
    let series = server.get(&format!("/api/series/{id}")).await;
    assert_eq!(series["league"], true);
    assert_eq!(items(&series["rounds"]).len(), 4, "{series}");
}

/// A held round has its rules in its own log, so only a new one shows the room's.
#[tokio::test]
async fn new_races_have_their_rooms_length() {
    let server = Upgraded::after(0).await;
    let mut cy = server.come_back(&json!(3), false).await;
    cy.send(json!({"type": "restart"})).await;
    let clock = ["starts_in_ms", "starts_at_us"];
    assert_kept(
        &cy.expect("round_start").await,
        &THEN["rooms"]["sprint"]["round"],
        &clock,
        "sprint",
    );

    let mut gus = server.come_back(&json!(7), false).await;
    let mut hal = server.come_back(&json!(8), false).await;
    gus.send(json!({"type": "ready"})).await;
    hal.send(json!({"type": "ready"})).await;
    let round = gus.expect("round_start").await;
    let rules = &round["ruleset"];
    assert_eq!(json!([round["preset"], rules["lock"]["delay"]["ticks"]]), json!(["classic", 20]));
    // Eighteen rows in all.
    assert_eq!(json!([rules["goal"]["dig"], rules["buried_rows"]]), json!([10, 8]));
}

/// A hello replaces the handling that the room has stored. Fay is out of the held round, though, so
/// the next one starts without her hello.
#[tokio::test]
async fn a_player_who_is_still_away_starts_the_next_round_with_their_stored_handling() {
    let server = Upgraded::after(0).await.restart().await;
    let mut di = server.come_back(&json!(4), false).await;
    let mut ed = server.come_back(&json!(5), false).await;
    resumed(&mut ed).await;
    ed.send(json!({"type": "give_up"})).await;
    di.expect("round_start").await;

    let mut fay = server.come_back(&json!(6), true).await;
    let state = &fay.expect("snapshot").await["boards"][2]["state"];
    assert_eq!(
        state["handling"],
        json!({"das_ms": 105, "arr_ms": 12, "dcd_ms": 25, "soft_drop": 20, "cancel_das": true})
    );
    assert_eq!(state["fine"]["cancel_das"], true);
}

#[tokio::test]
async fn every_tournament_is_back_with_its_settings_entrants_and_matches() {
    for outage_s in [0, YEAR_S] {
        let server = Upgraded::after(outage_s).await;
        for (name, then) in THEN["tournaments"].as_object().unwrap() {
            let mut then = then.clone();
            if outage_s > 0 && then["phase"] == "running" {
                then["paused"] = true.into();
            }
            if name == "round_robin" {
                // A paused match is now called again, at its score.
                then["matches"][4]["state"] = "called".into();
            }
            assert_kept(&server.tournament(&then).await, &then, &["state"], name);
            // A tournament hears from its rooms a moment after the start.
            let has_states = |now: &Value| {
                let mut pairs = items(&now["matches"]).iter().zip(items(&then["matches"]));
                pairs.all(|(now, then)| now["state"] == then["state"])
            };
            server.tournament_where(&then, "the matches' states", has_states).await;
        }
    }
}

#[tokio::test]
async fn an_open_tournament_keeps_its_password_and_starts_with_its_bot() {
    let then = &THEN["tournaments"]["open"];
    let server = Upgraded::after(YEAR_S).await.restart().await;
    let mut eli = server.come_back(&json!(31), false).await;
    let code = &then["tournament"];
    let join = |word| json!({"type": "join_tournament", "tournament": code, "password": word});
    eli.send(join("open")).await;
    assert_eq!(eli.error().await, "wrong_password");
    eli.send(join("sesame")).await;
    server.tournament_where(then, "the entry", |it| items(&it["entrants"]).len() == 4).await;

    server.organise(then, json!({"type": "start_tournament"})).await;
    let bot = &then["entrants"][2]["player"];
    let now = server.tournament_where(then, "the start", |it| it["phase"] == "running").await;
    let has_bot = |it: &&Value| items(&it["sides"]).iter().any(|side| side["player"] == *bot);
    let sides = items(&items(&now["matches"]).iter().find(has_bot).unwrap()["sides"]);
    let opponent = sides.iter().find(|side| side["player"] != *bot).unwrap();
    let room = server.come_back(&opponent["player"], false).await.expect("room").await;
    let seat = items(&room["players"]).iter().find(|seat| seat["player"] == *bot).unwrap();
    assert_eq!(json!([seat["built_in"]["level"], room["changes"]]), json!([4, {"league": 1}]));
}

/// Of a match that stands at one round to none. Whoever is behind gives up the next.
async fn play_out(server: &Upgraded, then: &Value, index: usize) {
    let sides = items(&then["matches"][index]["sides"]);
    let ahead = sides.iter().position(|side| side["wins"] == 1).unwrap();
    let mut winner = server.come_back(&sides[ahead]["player"], false).await;
    let mut loser = server.come_back(&sides[1 - ahead]["player"], false).await;
    let room = loser.expect("room").await;
    if room["in_series"] != true {
        winner.send(json!({"type": "ready"})).await;
        loser.send(json!({"type": "ready"})).await;
    }
    if room["phase"] == "waiting" {
        loser.expect("round_start").await;
    } else {
        resumed(&mut loser).await;
    }
    loser.send(json!({"type": "give_up"})).await;
    winner.expect("series_saved").await;

    let played = &server.tournament(then).await["matches"][index];
    assert_eq!(
        json!([played["winner"], played["sides"][ahead]["wins"], played["decided_by"]]),
        json!([sides[ahead]["player"], 2, "play"])
    );
}

/// Plays out the match that was under way, restarts, and awards the rest to their second sides.
async fn run_to_end(name: &str, outage_s: i64, under_way: usize, champion: &str) {
    let then = &THEN["tournaments"][name];
    let server = Upgraded::after(outage_s).await;
    server.organise(then, json!({"type": "referee", "act": "pause", "paused": false})).await;
    play_out(&server, then, under_way).await;

    let before = server.tournament(then).await;
    let server = server.restart().await;
    let mut now = server.tournament(then).await;
    // Matches are called meanwhile, as breaks end.
    assert_kept(&now, &before, &["state", "room", "until_us"], name);

    while now["phase"] == "running" {
        let is_due = |it: &&Value| {
            it["state"] != "over" && items(&it["sides"]).iter().all(|side| side["player"].is_u64())
        };
        let due = items(&now["matches"]).iter().find(is_due).unwrap();
        let award = json!({
            "type": "referee",
            "act": "award",
            "match": due["match"],
            "winner": due["sides"][1]["player"],
        });
        server.organise(then, award).await;
        let has_moved = |it: &Value| it["matches_over"] != now["matches_over"];
        now = server.tournament_where(then, "the award", has_moved).await;
    }
    assert_eq!(now["matches_over"], now["match_count"], "{name}");
    let first = &now["standings"][0];
    assert_eq!(json!([first["name"], first["place"]]), json!([champion, 1]), "{name}");
    for (now, then) in items(&now["matches"]).iter().zip(items(&then["matches"])) {
        if then["state"] == "over" {
            assert_kept(now, then, &[], name);
        }
    }
}

#[tokio::test]
async fn each_format_is_run_to_its_end_over_a_further_restart() {
    let mut runs = Vec::new();
    for outage_s in [0, YEAR_S] {
        runs.push(run_to_end("single_elimination", outage_s, 2, "Kit"));
        runs.push(run_to_end("double_elimination", outage_s, 3, "Sam"));
        runs.push(run_to_end("round_robin", outage_s, 4, "Abe"));
    }
    join_all(runs).await;
}
