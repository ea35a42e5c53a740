//! Two players' record against each other, and the ratings that they would stake.

use downstack_protocol::social::HeadToHead;
use downstack_protocol::{PlayerId, Refusal};
use skillratings::Outcomes;

use super::glicko::{after_game, shown};
use super::{Store, no_record_of, ratings, sql};
use crate::machine::unix_time;

impl Store {
    pub async fn head_to_head(
        &self,
        players: [PlayerId; 2],
        asker: PlayerId,
    ) -> Result<HeadToHead, Refusal> {
        let rating = async |player| {
            let select =
                sql::query("SELECT * FROM players WHERE id = $1 AND erasure IS NULL").bind(player);
            let found =
                self.read_first(select.try_map(|row| ratings::read(&row, unix_time()))).await?;
            found.ok_or_else(|| no_record_of(player))
        };
        let before = [rating(players[0]).await?, rating(players[1]).await?];
        let [first_wins, second_wins] = [Outcomes::WIN, Outcomes::LOSS].map(|outcome| {
            let after = after_game(before, outcome);
            [0, 1].map(|side| shown(after[side]).value - shown(before[side]).value)
        });
        let select = sql::query_as(
            "SELECT COUNT(*) FILTER (WHERE one.won), COUNT(*) FILTER (WHERE other.won) FROM series_players one
             JOIN series_players other ON other.series_id = one.series_id AND other.player_id = $2
             JOIN series ON id = one.series_id
             WHERE one.player_id = $1 AND one.side <> other.side AND seats = 2 AND ($3 OR NOT private)",
        );
        let select = select.bind(players[0]).bind(players[1]).bind(players.contains(&asker));
        let wins: (u32, u32) = self.read_first(select).await?.unwrap_or_default();
        Ok(HeadToHead {
            players,
            wins: wins.into(),
            if_won: [first_wins[0], second_wins[1]],
            if_lost: [second_wins[0], first_wins[1]],
        })
    }
}
