//! The same load on one server with SQLite, on one node with PostgreSQL, and on two.

use std::net::IpAddr;
use std::path::Path;

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::time::{Duration, sleep};

use crate::crowd::Crowd;
use crate::report::Reading;
use crate::subject::{Role, Standby, Subject, pin_to_core};
use crate::{ANY_PORT, Failure, Options, WARM_UP, runtime};

struct Layout {
    title: &'static str,
    has_postgres: bool,
    /// The nodes that successive players connect to. A room is on its first player's.
    order: &'static [usize],
}

const LAYOUTS: [Layout; 4] = [
    Layout { title: "one node", has_postgres: true, order: &[0] },
    Layout { title: "two nodes, with nobody relayed", has_postgres: true, order: &[0, 0, 1, 1] },
    Layout {
        title: "two nodes, with one of each duel relayed",
        has_postgres: true,
        order: &[0, 1, 1, 0],
    },
    Layout { title: "one server on SQLite", has_postgres: false, order: &[0] },
];

pub fn is_on_loopback(url: &str) -> bool {
    url.parse::<PgConnectOptions>().is_ok_and(|options| {
        let host = options.get_host().trim_matches(['[', ']']);
        host == "localhost"
            || host.starts_with('/')
            || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    })
}

pub fn compare(options: &Options, url: &str, data: &Path) -> Result<(), Failure> {
    if let Some(each) = options.results {
        return time_results(options, url, data, each);
    }
    // All of them now, or they would inherit this process's core.
    let spawn = |layout: &Layout| -> Result<Vec<Standby>, Failure> {
        let last_node = layout.order.iter().copied().max().unwrap_or(0);
        (0..=last_node).map(|_| Standby::spawn(Role::Game, data, options)).collect()
    };
    let standbys = LAYOUTS.iter().map(spawn).collect::<Result<Vec<_>, _>>()?;
    if !options.no_pin {
        pin_to_core(1);
    }
    let mut first_cost = None;
    for (layout, standbys) in LAYOUTS.iter().zip(standbys) {
        let run = async |own: &str| {
            load(options, layout, standbys, layout.has_postgres.then_some(own)).await
        };
        if let Some(cost) = in_own_schema(url, run)? {
            let ratio = cost / *first_cost.get_or_insert(cost);
            say!(
                "  server CPU: {:.3} ms a player a second, {ratio:.2} of one node's",
                1000.0 * cost
            );
        }
    }
    Ok(())
}

/// Nothing is pinned, since the database needs the cores too.
fn time_results(options: &Options, url: &str, data: &Path, each: u32) -> Result<(), Failure> {
    let options = &Options { no_pin: true, ..options.clone() };
    in_own_schema(url, async |own: &str| {
        let start = || Standby::spawn(Role::Game, data, options)?.start(ANY_PORT, Some(own));
        crate::results::time(options, &[start()?, start()?], own, each).await
    })
}

/// So that it can neither join a real cluster nor leave records in one.
fn in_own_schema<T>(
    url: &str,
    run: impl AsyncFnOnce(&str) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let schema = format!("downstack_load_{}", std::process::id());
    let own = runtime()?.block_on(downstack_tests::new_schema(url, &schema))?;
    let outcome = runtime()?.block_on(run(&own));
    runtime()?.block_on(execute(url, format!("DROP SCHEMA {schema} CASCADE")))?;
    outcome
}

async fn execute(url: &str, statement: String) -> sqlx::Result<()> {
    let mut database = PgConnection::connect(url).await?;
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut database).await.map(drop)
}

/// Its transactions so far, and the milliseconds that their statements took.
async fn database_work(url: Option<&str>) -> sqlx::Result<Option<(i64, f64)>> {
    let Some(url) = url else { return Ok(None) };
    let select = "SELECT xact_commit + xact_rollback, active_time FROM pg_stat_database WHERE datname = current_database()";
    sqlx::query_as(select).fetch_optional(&mut PgConnection::connect(url).await?).await
}

/// Returns the CPU seconds of all nodes for each player's second.
async fn load(
    options: &Options,
    layout: &Layout,
    standbys: Vec<Standby>,
    url: Option<&str>,
) -> Result<Option<f64>, Failure> {
    let start = |standby: Standby| standby.start(ANY_PORT, url);
    let nodes = standbys.into_iter().map(start).collect::<Result<Vec<Subject>, _>>()?;
    let addresses: Vec<_> =
        layout.order.iter().map(|&index| nodes[index].address.clone()).collect();
    let crowd = Crowd::gather(&addresses, options).await?;
    // PostgreSQL may take ten seconds to count what an idle connection did.
    sleep(2 * WARM_UP).await;

    let read = || futures_util::future::join_all(nodes.iter().map(Reading::of));
    crowd.start_counting();
    let (before, work_before) = (read().await, database_work(url).await?);
    sleep(Duration::from_secs(options.seconds)).await;
    let (after, work_after) = (read().await, database_work(url).await?);

    let (players, elapsed) = (options.players / 2 * 2, after[0].at - before[0].at);
    let relayed: f64 = after.iter().filter_map(|it| it.metric("relays")).sum();
    say!(
        "{}: {players} players, {relayed} of them relayed, for {} s",
        layout.title,
        options.seconds
    );
    crowd.report(elapsed, players);
    if let Some((before, after)) = work_before.zip(work_after) {
        let [transactions, busy] =
            [(after.0 - before.0) as f64, after.1 - before.1].map(|it| it / elapsed.as_secs_f64());
        say!(
            "  database, a second: {transactions:.0} transactions, whose statements took {busy:.0} ms"
        );
    }
    let cores: Option<f64> =
        before.iter().zip(&after).map(|(before, after)| after.cores_since(before)).sum();
    Ok(cores.map(|cores| cores / f64::from(players)))
}
