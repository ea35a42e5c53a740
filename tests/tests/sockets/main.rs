//! Simulated clients against a real server, over real WebSockets on loopback.

mod accounts;
mod bad_input;
mod bad_network;
mod club;
mod duel;
mod limits;
mod operating;
mod records;
mod series;
mod test_kit;
mod the_wire;

use downstack_protocol::BoardView;
use downstack_tests::{Diagram, SimClient};

/// A well on the right with the I pieces for this many quads, and one row more to spoil an all clear.
fn quads(count: usize) -> Diagram {
    Diagram::new(&"#########. ".repeat(4 * count + 1)).queue(&"I".repeat(count))
}

async fn take_quad(client: &SimClient) -> BoardView {
    client.place_at([(9, 0), (9, 1), (9, 2), (9, 3)]).await
}
