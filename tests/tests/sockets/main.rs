//! Simulated clients against a whole server: simulated too, unless real sockets prove more.

mod about;
mod accounts;
mod bad_input;
mod bad_network;
mod bots;
mod challenges;
mod closing;
mod club;
mod duel;
mod events;
mod friends;
mod languages;
mod league;
mod limits;
mod moderation;
mod operating;
mod own_data;
mod privacy;
mod progress;
mod puzzles;
mod ratings;
mod records;
mod reports;
mod series;
mod test_kit;
mod the_wire;
mod tournaments;

use std::cell::Cell;

use downstack_protocol::BoardView;
use downstack_tests::{Config, Diagram, Response, SimClient, TestServer, http};

/// A simulated one. A run on PostgreSQL takes the same tests to real sockets and the real clock.
async fn server_with(adjust: impl FnOnce(&mut Config)) -> TestServer {
    thread_local!(static HAS_RESUMED: Cell<bool> = const { Cell::new(false) });
    if std::env::var_os("DOWNSTACK_TEST_DATABASE").is_none() {
        return TestServer::simulated_with(1, adjust).await;
    }
    if !HAS_RESUMED.replace(true) {
        tokio::time::resume();
    }
    TestServer::with(adjust).await
}

/// Waits for the next message of a kind, and gives what the pattern binds.
macro_rules! hear {
    ($client:expr, $message:pat => $value:expr) => {
        $client
            .message(stringify!($message), |it| if let $message = it { Some($value) } else { None })
            .await
    };
}
pub(crate) use hear;

async fn new_server() -> TestServer {
    server_with(|_| {}).await
}

/// A well on the right with the I pieces for this many quads, and one row more to spoil an all clear.
fn quads(count: usize) -> Diagram {
    Diagram::new(&"#########. ".repeat(4 * count + 1)).queue(&"I".repeat(count))
}

async fn take_quad(client: &SimClient) -> BoardView {
    client.place_at([(9, 0), (9, 1), (9, 2), (9, 3)]).await
}

const ADMIN_TOKEN: &str = "a-long-admin-token";

fn open_admin_port(config: &mut Config) {
    config.admin_listen = Some("127.0.0.1:0".into());
    config.admin_token = Some(ADMIN_TOKEN.into());
}

async fn managed() -> TestServer {
    server_with(open_admin_port).await
}

async fn admin(server: &TestServer, request: &str, body: serde_json::Value) -> Response {
    let authorization = format!("Authorization: Bearer {ADMIN_TOKEN}");
    http(server.inner().admin_address().unwrap(), request, &[&authorization], &body.to_string())
        .await
}

/// One field of each item in a listing.
async fn listed(server: &TestServer, path: &str, field: &str) -> serde_json::Value {
    let page = server.get(path).await.json();
    page["items"].as_array().expect("a page").iter().map(|item| item[field].clone()).collect()
}
