//! The least that any tokio-tungstenite server could cost: no game and no JSON, only twenty
//! messages a second each way. It echoes, so it does not even need a timer.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use downstack_link::ServerAddress;
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpListener;
use tokio::time::{Instant, interval_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{accept_async_with_config, connect_async_with_config};

use crate::Failure;

const PERIOD: Duration = Duration::from_millis(50);
const PAYLOAD: &[u8] = &[b'x'; 100];

fn config() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(4096))
}

pub async fn serve() -> std::io::Result<SocketAddr> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            tokio::spawn(async move {
                stream.set_nodelay(true).ok()?;
                let mut socket = accept_async_with_config(stream, config()).await.ok()?;
                while let Some(Ok(message)) = socket.next().await {
                    socket.send(message).await.ok()?;
                }
                Some(())
            });
        }
    });
    Ok(address)
}

/// They run until their runtime is dropped.
pub struct Clients {
    echoes: Arc<AtomicU64>,
}

impl Clients {
    pub async fn connect(address: &ServerAddress, count: u32) -> Result<Clients, Failure> {
        let (echoes, began) = (Arc::<AtomicU64>::default(), Instant::now());
        for index in 0..count {
            let (mut socket, _) =
                connect_async_with_config(address.websocket_url(), config(), true).await?;
            let (mut beat, echoes) =
                (interval_at(began + PERIOD * index / count, PERIOD), echoes.clone());
            beat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Skip);
            tokio::spawn(async move {
                loop {
                    tokio::select! {
                        _ = beat.tick() => drop(socket.send(Message::binary(PAYLOAD)).await),
                        Some(Ok(_)) = socket.next() => { echoes.fetch_add(1, Relaxed); }
                    }
                }
            });
        }
        Ok(Clients { echoes })
    }

    pub fn start_counting(&self) {
        self.echoes.store(0, Relaxed);
    }

    pub fn report(&self, elapsed: Duration, count: u32) {
        let each = self.echoes.load(Relaxed) as f64 / f64::from(count) / elapsed.as_secs_f64();
        say!("  a client a second: {each:.1} messages each way");
    }
}
