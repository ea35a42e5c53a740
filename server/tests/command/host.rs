//! The real program, on data that outlasts it.

use std::net::SocketAddr;

use downstack_protocol::{Hello, RoomCode, RoomOptions, ToServer};
use downstack_tests::world::Network;
use downstack_tests::{Process, Proxy, SimClient};
use tempfile::{TempDir, tempdir};

use crate::{database, serve};

const FLAGS: &[&str] =
    &["--limit", "shutdown_seconds=1", "--limit", "countdown_seconds=1", "--log-format", "json"];

/// Each start has a new port, so clients come through a proxy that follows it.
pub struct Host {
    pub server: Process,
    pub proxy: Proxy,
    pub data: TempDir,
}

impl Host {
    pub async fn start() -> Host {
        let data = tempdir().unwrap();
        let (server, address) = serve(data.path(), "", FLAGS);
        Host { server, proxy: Proxy::start(address, Network::default(), 0).await, data }
    }

    pub fn address(&self) -> SocketAddr {
        self.proxy.address()
    }

    pub async fn stop(&mut self, signal: &str) {
        self.server.signal(signal);
        assert_eq!(
            self.server.exit().await.success(),
            signal != "KILL",
            "{}",
            self.server.errors()
        );
    }

    pub fn start_again(&mut self) {
        let (server, address) = serve(self.data.path(), "", FLAGS);
        self.server = server;
        self.proxy.restore(address);
    }

    pub async fn restart(&mut self, signal: &str) {
        self.stop(signal).await;
        self.start_again();
    }

    pub async fn room(&self, options: RoomOptions) -> ([SimClient; 2], RoomCode) {
        let connect = async |hello| SimClient::connect(self.address(), hello).await.unwrap();
        let (ana, bo) = (connect(Hello::stamped("Ana")).await, connect(Hello::new("Bo")).await);
        let password = options.password.clone();
        let code = ana.create(options).await;
        bo.enter(ToServer::JoinRoom { room: code.into(), password }).await;
        ([ana, bo], code)
    }

    pub async fn count(&self, what: &'static str) -> i64 {
        sqlx::query_scalar(what).fetch_one(&mut database(self.data.path()).await).await.unwrap()
    }
}
