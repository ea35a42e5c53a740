//! Three nodes behind the balancer, with duels, quick play and tournaments going, while nodes and the
//! database are killed, frozen and restarted at random. `CHAOS_SECONDS`, `CHAOS_DUELS` and
//! `CHAOS_SEED` make a longer or another run.

mod checks;
mod crowd;
mod faults;

use std::time::Duration;

use crowd::Crowd;
pub use crowd::get_ready;
use tokio::time::{Instant, sleep};

use crate::rig::{Balancer, DEFAULT_WAITS, all_joined, cluster};

/// For the last series and the last tournament.
const WINDING_DOWN: Duration = Duration::from_mins(6);
const STEP: Duration = Duration::from_millis(250);

fn setting(name: &str, default: u64, most: u64) -> u64 {
    let value = std::env::var(name).map_or(default, |it| it.parse().expect(name));
    assert!(value <= most, "{name} is at most {most}");
    value
}

#[tokio::test]
#[ignore = "minutes of real time, so `.ci/before-release` runs it"]
async fn results_ratings_and_brackets_hold_whatever_is_killed_or_frozen() {
    let seed = setting("CHAOS_SEED", 1, u64::MAX);
    let (mut nodes, mut postgres) = cluster(DEFAULT_WAITS).await;
    let balancer = Balancer::start(&nodes).await;
    let mut crowd = Crowd::gather(balancer.address, setting("CHAOS_DUELS", 10, 300), seed).await;
    let end = Instant::now() + Duration::from_secs(setting("CHAOS_SECONDS", 70, 7200));
    let play = async {
        while crowd.step(Instant::now() < end) {
            assert!(
                Instant::now() < end + WINDING_DOWN,
                "stuck:\n{}",
                crowd.unfinished().join("\n")
            );
            sleep(STEP).await;
        }
    };
    tokio::join!(
        play,
        faults::of_nodes(&mut nodes, end, seed),
        faults::of_database(&mut postgres, end, !seed)
    );
    all_joined(&nodes).await;

    checks::shown_results_are_stored_once(&postgres, &crowd.shown).await;
    checks::scores_and_ratings_add_up(&postgres).await;
    checks::brackets_match_their_series(&postgres, &nodes[0]).await;
    for node in &mut nodes {
        assert!(!node.log().contains("panicked"));
    }
    let reasons: Vec<(String, i64)> =
        postgres.rows("SELECT reason, COUNT(*) FROM series GROUP BY 1").await;
    println!(
        "{} rounds were shown as saved and {} stored; series: {reasons:?}",
        crowd.shown.len(),
        postgres.count("matches").await
    );
    println!("refusals: {:#?}", crowd.refusals);
}
