//! A player's profile, and finding players by name. Private rooms count only for the player's own eyes.

use downstack_engine::{Mode, Preset, TICKS_PER_SECOND};
use downstack_protocol::records::{
    Averages, Career, FoundPlayer, Page, Profile, RatingPoint, Record, Tally,
};
use downstack_protocol::{ErrorCode, MAX_NAME_CHARS, PlayerId, Refusal};
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqlitePool};

use super::queries::{LIMIT, no_record_of, offset, unreadable};
use super::{Store, ratings, unix_time};

const HISTORY_POINTS: i64 = 100;

pub fn search_name(name: &str) -> String {
    // A letter at a time, or a Greek sigma would depend on where the search ends.
    name.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

/// For accounts from before names could be searched.
pub async fn fill_search_names(pool: &SqlitePool) -> sqlx::Result<()> {
    let select = sqlx::query_as("SELECT id, name FROM players WHERE search_name IS NULL");
    let unfilled: Vec<(i64, String)> = select.fetch_all(pool).await?;
    let mut transaction = pool.begin().await?;
    for (id, name) in unfilled {
        let update = sqlx::query("UPDATE players SET search_name = $1 WHERE id = $2");
        update.bind(search_name(&name)).bind(id).execute(&mut *transaction).await?;
    }
    transaction.commit().await
}

impl Store {
    pub async fn career(
        &self,
        player: PlayerId,
        asker: Option<PlayerId>,
    ) -> Result<Career, Refusal> {
        let select = sqlx::query("SELECT * FROM players WHERE id = $1").bind(player.0 as i64);
        let row = select.fetch_optional(&self.reader).await.map_err(unreadable)?;
        let row = row.ok_or_else(|| no_record_of(player))?;
        self.read_career(&row, asker == Some(player)).await.map_err(unreadable)
    }

    async fn read_career(&self, row: &SqliteRow, is_own: bool) -> sqlx::Result<Career> {
        let (id, rating): (i64, _) = (row.try_get("id")?, ratings::read(row, unix_time())?);
        let mut career = Career::from(Profile {
            player: PlayerId(id as u64),
            name: row.try_get("name")?,
            rating: ratings::shown(rating).value,
            deviation: rating.deviation.round() as i32,
            rated_games: row.try_get("rated_games")?,
            records: self.personal_bests(id).await?,
        });
        career.provisional = ratings::shown(rating).is_provisional;
        let rounds = "SELECT COUNT(*), COALESCE(SUM(won), 0), COALESCE(SUM(NOT EXISTS
                (SELECT 1 FROM match_players WHERE match_id = id AND won)), 0)
            FROM match_players JOIN matches ON id = match_id
            WHERE player_id = $1 AND seats > 1 AND ($2 OR NOT private)";
        career.rounds = self.tally(rounds, id, is_own).await?;
        let series = "SELECT COUNT(*), COALESCE(SUM(won), 0), COALESCE(SUM(NOT EXISTS
                (SELECT 1 FROM series_players WHERE series_id = id AND won)), 0)
            FROM series_players JOIN series ON id = series_id
            WHERE player_id = $1 AND ($2 OR NOT private)";
        career.series = self.tally(series, id, is_own).await?;
        career.averages = self.averages(id, is_own).await?;
        career.rating_history = self.rating_history(id).await?;
        if !is_own {
            // Exact times would pair up the two players of a private round.
            career.rating_history.iter_mut().for_each(|it| it.at -= it.at % ratings::DAY_SECONDS);
        }
        Ok(career)
    }

    async fn personal_bests(&self, id: i64) -> sqlx::Result<Vec<Record>> {
        let select = sqlx::query_as(
            "SELECT mode, rules, ABS(cost) FROM records WHERE player_id = $1 ORDER BY mode, rules",
        );
        let rows: Vec<(String, String, i64)> = select.bind(id).fetch_all(&self.reader).await?;
        let record = |(mode, rules, value): (String, String, i64)| {
            Some(Record { mode: Mode::from_name(&mode)?, rules: Preset::from_name(&rules)?, value })
        };
        Ok(rows.into_iter().filter_map(record).collect())
    }

    /// `sql` counts all, the wins, and those that nobody won.
    async fn tally(&self, sql: &'static str, id: i64, is_own: bool) -> sqlx::Result<Tally> {
        let (all, wins, draws): (u32, u32, u32) =
            sqlx::query_as(sql).bind(id).bind(is_own).fetch_one(&self.reader).await?;
        let mut tally = Tally::default();
        (tally.wins, tally.losses, tally.draws) = (wins, all - wins - draws, draws);
        Ok(tally)
    }

    /// Only in a duel does a seat play for as long as the round lasts.
    async fn averages(&self, id: i64, is_own: bool) -> sqlx::Result<Option<Averages>> {
        let select = sqlx::query_as(
            "SELECT SUM(ticks), SUM(placed), SUM(attack) FROM match_players JOIN matches ON id = match_id
             WHERE player_id = $1 AND seats = 2 AND placed > 0 AND ($2 OR NOT private) GROUP BY player_id",
        );
        let sums: Option<(i64, i64, i64)> =
            select.bind(id).bind(is_own).fetch_optional(&self.reader).await?;
        Ok(sums.map(|(ticks, placed, attack)| {
            let seconds = ticks as f64 / f64::from(TICKS_PER_SECOND);
            let hundredths = |rate: f64| (rate * 100.0).round() / 100.0;
            let mut averages = Averages::default();
            averages.pieces_per_second = hundredths(placed as f64 / seconds);
            averages.attack_per_minute = hundredths(attack as f64 / seconds * 60.0);
            averages
        }))
    }

    async fn rating_history(&self, id: i64) -> sqlx::Result<Vec<RatingPoint>> {
        let select = sqlx::query_as(
            "SELECT at, rating FROM rating_history,
                (SELECT MAX(number) AS latest FROM rating_history WHERE player_id = $1) AS counted
             WHERE player_id = $1 AND (latest - number) % ((latest - 1) / $2 + 1) = 0 ORDER BY number",
        );
        let rows: Vec<(i64, i32)> =
            select.bind(id).bind(HISTORY_POINTS).fetch_all(&self.reader).await?;
        let point = |row| {
            let mut point = RatingPoint::default();
            (point.at, point.rating) = row;
            point
        };
        Ok(rows.into_iter().map(point).collect())
    }

    /// Whole names first, then whoever has played the most.
    pub async fn find_players(&self, name: &str, page: u32) -> Result<Page<FoundPlayer>, Refusal> {
        let name = name.trim();
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
            let message = format!("A name to look for has from 1 to {MAX_NAME_CHARS} characters.");
            return Err(Refusal::new(ErrorCode::BadName, message));
        }
        let select = sqlx::query(
            "SELECT * FROM players WHERE INSTR(search_name, $1) > 0 AND id NOT IN (SELECT player_id FROM bans)
             ORDER BY search_name <> $1, rated_games DESC, id LIMIT $2 OFFSET $3",
        );
        let select =
            select.bind(search_name(name)).bind(LIMIT).bind(offset(page)).try_map(found_player);
        Ok(Page::new(page, select.fetch_all(&self.reader).await.map_err(unreadable)?))
    }
}

fn found_player(row: SqliteRow) -> sqlx::Result<FoundPlayer> {
    let rating = ratings::shown(ratings::read(&row, unix_time())?);
    let mut found = FoundPlayer::default();
    found.player = PlayerId(row.try_get("id")?);
    found.name = row.try_get("name")?;
    found.rated_games = row.try_get("rated_games")?;
    (found.rating, found.provisional) = (rating.value, rating.is_provisional);
    Ok(found)
}
