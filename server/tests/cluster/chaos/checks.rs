//! What must be true of the database afterwards.

use std::collections::BTreeMap;

use downstack_protocol::PlayerId;
use downstack_protocol::tournament::{Decision, MatchState, TournamentInfo, TournamentPhase};

use super::crowd::Shown;
use crate::rig::{Node, Postgres};

pub async fn shown_results_are_stored_once(postgres: &Postgres, shown: &BTreeMap<u64, Shown>) {
    assert!(shown.values().any(|it| !it.ratings.is_empty()));
    let select = "SELECT match_id, player_id, won, rating_change FROM match_players ORDER BY 1, 2";
    let seats: Vec<(i64, i64, bool, Option<i64>)> = postgres.rows(select).await;
    let rounds: BTreeMap<u64, _> =
        seats.chunk_by(|one, other| one.0 == other.0).map(|it| (it[0].0 as u64, it)).collect();
    for (id, shown) in shown {
        let seats = || rounds[id].iter().map(|it| (PlayerId(it.1 as u64), it.2, it.3));
        let stored = Shown {
            players: seats().map(|it| it.0).collect(),
            winners: seats().filter(|it| it.1).map(|it| it.0).collect(),
            ratings: seats().filter_map(|it| Some((it.0, it.2? as i32))).collect(),
        };
        shown.assert_agrees_with(&stored, *id);
    }
}

/// A round that was stored twice, or by two owners of its room, would be in no series or spoil a score.
pub async fn scores_and_ratings_add_up(postgres: &Postgres) {
    let is_in_one_series = "(SELECT COUNT(*) FROM series_rounds WHERE match_id = matches.id) = 1";
    // The last series is shown as over a moment before it is stored.
    postgres.until_there_are(0, &format!("matches WHERE NOT {is_in_one_series}")).await;
    for (fault, select) in [
        (
            "series whose scores are not their rounds",
            "SELECT series_id FROM series_players AS own WHERE wins <> (
                SELECT COUNT(*) FROM series_rounds JOIN match_players USING (match_id)
                WHERE series_id = own.series_id AND player_id = own.player_id AND won)",
        ),
        (
            "series won with the wrong score",
            "SELECT id FROM series JOIN series_players ON series_id = id WHERE reason = 'won' AND won <> (wins = first_to)",
        ),
        (
            "players whose ratings are not the sum of their series",
            "SELECT id FROM players WHERE round(rating) <> 1500 + (
                SELECT COALESCE(SUM(rating_change), 0) FROM series_players WHERE player_id = id)",
        ),
        (
            "players whose rated games are not their rating's history",
            "SELECT id FROM players WHERE rated_games <> (SELECT COUNT(*) FROM rating_history WHERE player_id = id)",
        ),
        (
            "players whose tallies are not their rounds",
            "SELECT id FROM players WHERE (SELECT COUNT(*) FROM match_players WHERE player_id = id) <> (
                SELECT COALESCE(SUM(played), 0) FROM tallies WHERE player_id = id AND kind = 'rounds')",
        ),
        ("rounds with no replay", "SELECT id FROM matches WHERE id NOT IN (SELECT match_id FROM replays)"),
    ] {
        assert_eq!(postgres.rows::<(i64,)>(select).await, [], "{fault}");
    }
}

pub async fn brackets_match_their_series(postgres: &Postgres, node: &Node) {
    let played = "SELECT DISTINCT code FROM tournament_series";
    let codes: Vec<(String,)> = postgres.rows(played).await;
    assert!(!codes.is_empty());
    let mut decisions = BTreeMap::<String, u32>::new();
    for (code,) in &codes {
        let info: TournamentInfo =
            serde_json::from_slice(&node.get(&format!("/api/tournaments/{code}")).await.body)
                .unwrap();
        assert_eq!(info.phase, TournamentPhase::Finished, "{code}");
        let select = format!(
            "SELECT series_id, player_id FROM tournament_series JOIN series_players USING (series_id)
             WHERE code = '{code}' AND won ORDER BY 1"
        );
        let mut in_bracket = Vec::new();
        for played in &info.matches {
            assert!(
                played.state == MatchState::Over && played.series.len() <= 1,
                "{code}: {played:?}"
            );
            assert!(
                played.decided_by != Some(Decision::Play) || played.series.len() == 1,
                "{code}: {played:?}"
            );
            in_bracket.extend(
                played
                    .series
                    .first()
                    .zip(played.winner)
                    .map(|(&series, winner)| (series as i64, winner.0 as i64)),
            );
            *decisions.entry(format!("{:?}", played.decided_by.unwrap())).or_default() += 1;
        }
        in_bracket.sort();
        assert_eq!(postgres.rows::<(i64, i64)>(&select).await, in_bracket, "{code}");
        for entrant in &info.entrants {
            let own = info.matches.iter().filter(|it| it.side_of(entrant.player).is_some());
            let losses = own.filter(|it| it.winner != Some(entrant.player)).count();
            let is_champion = info.champion().is_some_and(|it| it.player == entrant.player);
            assert!(if is_champion { losses < 2 } else { losses == 2 }, "{code}: {info:?}");
        }
    }
    println!("{} tournaments, with matches decided by {decisions:?}", codes.len());
}
