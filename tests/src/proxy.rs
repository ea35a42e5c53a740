//! A TCP proxy on loopback that delays what it carries, and can cut it.

use std::net::SocketAddr;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::world::Network;

/// It stops when it is dropped.
pub struct Proxy {
    address: SocketAddr,
    /// Where connections go, or nowhere during a cut.
    route: watch::Sender<Option<SocketAddr>>,
    _accepting: JoinSet<()>,
}

impl Proxy {
    pub async fn start(server: SocketAddr, network: Network, seed: u64) -> Proxy {
        assert!(server.ip().is_loopback(), "the proxy is for servers on this machine");
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
        let address = listener.local_addr().expect("it is bound");
        let (route, routes) = watch::channel(Some(server));
        let mut accepting = JoinSet::new();
        accepting.spawn(async move {
            let (mut connections, mut random) = (JoinSet::new(), ChaCha8Rng::seed_from_u64(seed));
            while let Ok((client, _)) = listener.accept().await {
                connections.spawn(carry(client, routes.clone(), network, random.random()));
            }
        });
        Proxy { address, route, _accepting: accepting }
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Every connection goes silent for good, with neither end told, and so do new ones.
    pub fn cut(&self) {
        self.route.send_replace(None);
    }

    /// New connections get through again, to this server.
    pub fn restore(&self, server: SocketAddr) {
        self.route.send_replace(Some(server));
    }
}

async fn carry(
    mut client: TcpStream,
    mut route: watch::Receiver<Option<SocketAddr>>,
    network: Network,
    seed: u64,
) -> Option<()> {
    let target = *route.borrow_and_update();
    let mut _held_open = None;
    if let Some(target) = target {
        let server = _held_open.insert(TcpStream::connect(target).await.ok()?);
        client.set_nodelay(true).and(server.set_nodelay(true)).ok()?;
        let ((from_client, to_client), (from_server, to_server)) = (client.split(), server.split());
        tokio::select! {
            _ = async { tokio::join!(delay(from_client, to_server, network, seed), delay(from_server, to_client, network, !seed)) } => return None,
            _ = route.changed() => {}
        }
    }
    std::future::pending().await
}

async fn delay(mut from: ReadHalf<'_>, mut to: WriteHalf<'_>, network: Network, seed: u64) {
    let (sender, mut in_flight) = mpsc::unbounded_channel();
    let read = async move {
        let (mut buffer, mut random) = (vec![0; 16 << 10], ChaCha8Rng::seed_from_u64(seed));
        while let Ok(length @ 1..) = from.read(&mut buffer).await {
            _ = sender
                .send((Instant::now() + network.one_way(&mut random), buffer[..length].to_vec()));
        }
    };
    let write = async {
        while let Some((due, bytes)) = in_flight.recv().await {
            sleep_until(due).await;
            _ = to.write_all(&bytes).await;
        }
        _ = to.shutdown().await;
    };
    tokio::join!(read, write);
}

impl Network {
    pub(crate) fn one_way(&self, random: &mut ChaCha8Rng) -> Duration {
        (self.round_trip / 2 + (2 * self.jitter).mul_f64(random.random()))
            .saturating_sub(self.jitter)
    }
}
