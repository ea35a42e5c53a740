//! What goes wrong. Nodes and the database fail independently, so their faults overlap.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::time::{Instant, sleep};

use crate::rig::{Node, Postgres};

fn up_to(seconds: u64, random: &mut ChaCha8Rng) -> Duration {
    Duration::from_millis(random.random_range(0..1000 * seconds))
}

pub async fn of_nodes(nodes: &mut [Node; 3], end: Instant, seed: u64) {
    let (mut random, began) = (ChaCha8Rng::seed_from_u64(seed), Instant::now());
    while Instant::now() < end {
        sleep(up_to(12, &mut random)).await;
        let node = &mut nodes[random.random_range(0..3)];
        let signal = *["KILL", "KILL", "STOP", "STOP", "TERM", "QUIT"].choose(&mut random).unwrap();
        // Some outlast the lease, and some do not.
        let length = up_to(if signal == "STOP" { 20 } else { 10 }, &mut random);
        println!("{:.0?}: {signal} node {} for {length:.0?}", began.elapsed(), node.name);
        if signal == "STOP" {
            node.signal("STOP");
            sleep(length).await;
            node.signal("CONT");
        } else {
            node.stop(signal).await;
            sleep(length).await;
            node.start().await;
        }
    }
}

pub async fn of_database(postgres: &mut Postgres, end: Instant, seed: u64) {
    let (mut random, began) = (ChaCha8Rng::seed_from_u64(seed), Instant::now());
    for freezes in [false, true].into_iter().cycle() {
        let (wait, length) =
            (Duration::from_secs(15) + up_to(45, &mut random), up_to(20, &mut random));
        if Instant::now() + wait > end {
            return;
        }
        sleep(wait).await;
        let fault = if freezes { "freeze" } else { "crash" };
        println!("{:.0?}: {fault} the database for {length:.0?}", began.elapsed());
        if freezes {
            postgres.freeze();
            sleep(length).await;
            postgres.thaw();
        } else {
            postgres.stop().await;
            sleep(length).await;
            postgres.start_again().await;
        }
    }
}
