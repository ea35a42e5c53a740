//! The least that any tokio-tungstenite server could cost: no game, no JSON and no timer. Each
//! message says how many answers it wants, and how long, so one server carries any [`Traffic`].

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use downstack_link::ServerAddress;
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpListener;
use tokio::time::{Instant, interval_at};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Bytes, Message};
use tokio_tungstenite::{accept_async_with_config, connect_async_with_config};

use crate::Failure;
use crate::report::{Flow, Traffic};

/// It never changes, so that figures can be compared from one release to the next.
pub const FIXED: Traffic = {
    let flow = Flow { messages: 20.0, bytes: 2000.0 };
    Traffic { up: flow, down: flow }
};

static FILLER: [u8; 1 << 16] = [b'x'; 1 << 16];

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
                    let &[answers, high, low] = message.into_data().first_chunk()?;
                    let answer = &FILLER[..u16::from_be_bytes([high, low]).into()];
                    for _ in 0..answers {
                        socket.send(Message::Binary(Bytes::from_static(answer))).await.ok()?;
                    }
                }
                Some(())
            });
        }
    });
    Ok(address)
}

/// A client's messages, which together ask for all of its answers.
fn requests(Traffic { up, down }: Traffic) -> impl Iterator<Item = Message> {
    let ([high, low], share) = (down.message_size().to_be_bytes(), down.messages / up.messages);
    (0u32..).map(move |sent| {
        let answers_by = |sent: u32| (share * f64::from(sent)) as u64;
        let mut request = vec![(answers_by(sent + 1) - answers_by(sent)) as u8, high, low];
        request.resize(usize::from(up.message_size()).max(request.len()), b'x');
        Message::binary(request)
    })
}

/// They run until their runtime is dropped.
pub struct Clients {
    sent: Arc<AtomicU64>,
    heard: Arc<AtomicU64>,
}

impl Clients {
    pub async fn connect(
        address: &ServerAddress,
        count: u32,
        traffic: Traffic,
    ) -> Result<Clients, Failure> {
        let (clients, began) =
            (Clients { sent: Arc::default(), heard: Arc::default() }, Instant::now());
        let period = Duration::try_from_secs_f64(1.0 / traffic.up.messages)?;
        for index in 0..count {
            let (mut socket, _) =
                connect_async_with_config(address.websocket_url(), config(), true).await?;
            let mut beat = interval_at(began + period * index / count, period);
            beat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Skip);
            let (sent, heard, mut requests) =
                (clients.sent.clone(), clients.heard.clone(), requests(traffic));
            tokio::spawn(async move {
                while let Some(counter) = tokio::select! {
                    _ = beat.tick() => socket.send(requests.next()?).await.ok().map(|()| &sent),
                    answer = socket.next() => answer?.ok().map(|_| &heard),
                } {
                    counter.fetch_add(1, Relaxed);
                }
                Some(())
            });
        }
        Ok(clients)
    }

    pub fn start_counting(&self) {
        self.sent.store(0, Relaxed);
        self.heard.store(0, Relaxed);
    }

    pub fn report(&self, elapsed: Duration, count: u32) {
        let [up, down] = [&self.sent, &self.heard]
            .map(|it| it.load(Relaxed) as f64 / f64::from(count) / elapsed.as_secs_f64());
        say!("  a client a second: {up:.1} messages up, {down:.1} down");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn requests_add_up_to_the_traffic() {
        let (up, down) =
            (Flow { messages: 4.0, bytes: 200.0 }, Flow { messages: 5.0, bytes: 1500.0 });
        let second: Vec<_> =
            requests(Traffic { up, down }).take(4).map(Message::into_data).collect();
        let asked = second
            .iter()
            .map(|it| u32::from(it[0]) * u32::from(u16::from_be_bytes([it[1], it[2]])));
        assert_eq!((second.concat().len(), asked.sum::<u32>()), (200, 1500));
    }
}
