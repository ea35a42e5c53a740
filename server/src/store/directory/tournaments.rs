//! Which node has which tournament, and taking on those that have none.
//!
//! A stored tournament with no row in `tournament_codes`, as after a copy or an upgrade, is that of
//! `cluster.tournaments_node`. Whichever node takes that place gives each of them a row.

use std::time::Duration;

use downstack_protocol::tournament::TournamentCode;
use rand::RngExt;

use super::{Directory, Node, read_node};
use crate::machine::age_of;
use crate::room::Checkpoint;
use crate::store::sql::{self, Transaction};
use crate::store::tournament_records::load_tournament;
use crate::tournament::{Tournament, TournamentChange};

pub enum TournamentHome {
    Node(Node),
    /// It is on its way from one node to another.
    Moving,
    /// It is only in the store.
    Closed,
    Unknown,
}

/// One that can go on comes with its state and its age.
pub type OrphanTournament = (TournamentCode, Option<(Tournament, Duration)>);

/// Tournaments that a node has taken, and the codes of their matches' rooms.
#[derive(Default)]
pub(super) struct Share {
    pub tournaments: Vec<OrphanTournament>,
    pub rooms: Vec<String>,
}

impl Directory {
    /// Up to `count` that nothing has had. So a tournament can be found from any node as soon as it is made.
    pub async fn reserve_tournament_codes(
        &self,
        count: usize,
    ) -> sqlx::Result<Vec<TournamentCode>> {
        let draw = |_| TournamentCode::numbered(rand::rng().random_range(0..TournamentCode::COUNT));
        let insert = sql::query_scalar(
            "INSERT INTO tournament_codes (code, node) SELECT drawn, $2 FROM unnest(string_to_array($1, ',')) AS drawn
             WHERE NOT EXISTS (SELECT 1 FROM tournaments WHERE code = drawn)
                 AND NOT EXISTS (SELECT 1 FROM season_results WHERE event = drawn)
             ORDER BY drawn ON CONFLICT DO NOTHING RETURNING code",
        );
        let insert = insert.bind(sql::list((0..count).map(draw))).bind(self.node.0);
        let codes: Vec<String> = insert.fetch_all(&self.pool).await?;
        Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
    }

    pub async fn reclaim_tournament_codes(&self, codes: &[TournamentCode]) -> sqlx::Result<()> {
        self.take_codes((&self.pool).into(), sql::list(codes)).await
    }

    async fn take_codes(&self, target: sql::Target<'_>, codes: String) -> sqlx::Result<()> {
        let upsert = sql::query(
            "INSERT INTO tournament_codes (code, node) SELECT DISTINCT unnest(string_to_array($1, ',')) AS code, $2 ORDER BY code
             ON CONFLICT (code) DO UPDATE SET node = $2 WHERE tournament_codes.node IS NULL",
        );
        upsert.bind(codes).bind(self.node.0).execute(target).await
    }

    /// Gives up those of a tournament that has closed. Returns false if it is not this node's to
    /// store, as when a failover has lost this node's claim to it.
    pub async fn keep_codes(
        &self,
        transaction: &mut Transaction,
        change: &TournamentChange,
    ) -> sqlx::Result<bool> {
        let TournamentChange { tournament, is_live, .. } = change;
        let select = sql::query("SELECT 1 FROM tournament_codes WHERE code = $1 AND node <> $2");
        let taken = select
            .bind(tournament.code())
            .bind(self.node.0)
            .fetch_optional(&mut *transaction)
            .await?;
        if taken.is_none() && !is_live {
            let codes = [tournament.code()].into_iter().chain(tournament.event_that_leads_here());
            let delete = sql::query(
                "DELETE FROM tournament_codes WHERE code = ANY(string_to_array($1, ','))",
            );
            delete.bind(sql::list(codes)).execute(transaction).await?;
        }
        Ok(taken.is_none())
    }

    pub async fn home_of(&self, code: TournamentCode) -> sqlx::Result<TournamentHome> {
        let select = sql::query(
            "SELECT id, address, name, live, held FROM (
                 SELECT live, tournament_codes.code IS NOT NULL AS held,
                     CASE WHEN tournament_codes.code IS NULL THEN tournaments_node ELSE node END AS node
                 FROM cluster LEFT JOIN tournament_codes ON tournament_codes.code = $1 LEFT JOIN tournaments ON tournaments.code = $1
             ) AS found LEFT JOIN nodes ON id = node",
        );
        let row = select.bind(code).fetch_one(&self.pool).await?;
        Ok(match (row.try_get::<Option<bool>>("live")?, row.try_get("held")?) {
            (Some(false), _) => TournamentHome::Closed,
            (None, false) => TournamentHome::Unknown,
            _ => read_node(row)?.map_or(TournamentHome::Moving, TournamentHome::Node),
        })
    }

    /// A node's share of those that have none. Nodes take turns at it.
    pub(super) async fn claim_tournaments(
        &self,
        transaction: &mut Transaction,
    ) -> sqlx::Result<Share> {
        let select = sql::query_scalar(
            "SELECT (SELECT COUNT(*) FROM nodes) FROM cluster WHERE tournaments_node IS NULL
                 OR EXISTS (SELECT 1 FROM tournament_codes WHERE node IS NULL)
                 OR EXISTS (SELECT 1 FROM rooms WHERE node IS NULL AND is_match) FOR UPDATE",
        );
        let Some::<u32>(nodes) = select.fetch_optional(&mut *transaction).await? else {
            return Ok(Share::default());
        };
        let insert = sql::query(
            "WITH taken AS (UPDATE cluster SET tournaments_node = $1 WHERE tournaments_node IS NULL RETURNING 1)
             INSERT INTO tournament_codes (code) SELECT code FROM tournaments, taken WHERE live ON CONFLICT DO NOTHING",
        );
        insert.bind(self.node.0).execute(&mut *transaction).await?;

        // In one statement, so that a node that goes meanwhile is seen with all that it had or none.
        let select = sql::query_as(
            "SELECT code, FALSE, CASE WHEN live THEN saved_at END, NULL::BYTEA
             FROM tournament_codes LEFT JOIN tournaments USING (code) WHERE node IS NULL
             UNION ALL SELECT code, TRUE, NULL, checkpoint FROM rooms WHERE node IS NULL AND is_match",
        );
        type Orphan = (String, bool, Option<i64>, Option<Vec<u8>>);
        let rows: Vec<Orphan> = select.fetch_all(&mut *transaction).await?;
        let (rooms, codes): (Vec<_>, Vec<_>) =
            rows.into_iter().partition(|(_, is_room, ..)| *is_room);
        let live = codes
            .iter()
            .filter_map(|(code, _, saved_at, _)| Some((code.parse().ok()?, (*saved_at)?)));
        let mut left: Vec<(TournamentCode, i64)> = live.collect();
        let count = left.len().div_ceil(nodes.max(1) as usize);

        let (mut share, mut taken) = (Share::default(), Vec::new());
        for (code, saved_at) in left.drain(..count) {
            let stored = load_tournament(&mut *transaction, code).await?;
            let report = |error: &_| tracing::error!(%code, %error, "a tournament is not restored");
            let tournament = stored.and_then(|it| it.read().inspect_err(report).ok());
            taken.push(code);
            taken.extend(tournament.as_ref().and_then(Tournament::event_that_leads_here));
            share.tournaments.push((code, tournament.map(|it| (it, age_of(saved_at)))));
        }
        self.take_codes(transaction.into(), sql::list(taken)).await?;
        // Only at the end is it known which of the other codes are events'.
        if left.is_empty() {
            let delete = sql::query(
                "DELETE FROM tournament_codes WHERE node IS NULL AND code = ANY(string_to_array($1, ','))",
            );
            delete.bind(sql::list(codes.iter().map(|it| &it.0))).execute(transaction).await?;
        }
        // A room whose tournament is gone is taken too, to be ended.
        for (code, .., bytes) in rooms {
            let tournament = Checkpoint::from_bytes(&bytes.unwrap_or_default())
                .ok()
                .and_then(|it| it.tournament());
            if left.iter().all(|&(waiting, _)| Some(waiting) != tournament) {
                share.rooms.push(code);
            }
        }
        Ok(share)
    }
}
