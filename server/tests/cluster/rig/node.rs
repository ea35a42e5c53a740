//! The real program, which keeps its addresses when it is started again.

use std::net::SocketAddr;
use std::process::Command;
use std::time::Duration;

use downstack_tests::{Process, Response, eventually, http};
use tokio::net::TcpStream;

use super::{SERVER, free_address};

pub struct Node {
    pub address: SocketAddr,
    pub admin: SocketAddr,
    pub for_nodes: SocketAddr,
    /// As in the balancer's configuration.
    pub name: &'static str,
    command: Command,
    process: Option<Process>,
    earlier_log: String,
}

impl Node {
    pub const ADMIN_TOKEN: &str = "sixteen characters";

    pub fn new(index: usize, database: &str, flags: &[&str]) -> Node {
        let ([address, admin, for_nodes], name) =
            ([(); 3].map(|()| free_address()), ["a", "b", "c", "d"][index]);
        let mut command = Command::new(SERVER);
        command.args(["--database", database, "--cluster-listen", &for_nodes.to_string()]);
        command.args(["--listen", &address.to_string(), "--admin-listen", &admin.to_string()]);
        command.args(["--node-name", name, "--admin-token", Node::ADMIN_TOKEN]);
        command.args(["--limit", "countdown_seconds=1", "--limit", "lease_seconds=4"]);
        command.args(["--trusted-proxy", "127.0.0.1"]).args(flags);
        Node { address, admin, for_nodes, name, command, process: None, earlier_log: String::new() }
    }

    /// Tries again while the database is away, as a service manager would.
    pub async fn start(&mut self) {
        self.process = Some(Process::start(&mut self.command));
        eventually("a node to start", async || {
            if self.process.as_mut()?.errors().contains("downstack-server: ") {
                self.earlier_log = self.log();
                tokio::time::sleep(Duration::from_secs(1)).await;
                self.process = Some(Process::start(&mut self.command));
            }
            self.metric("nodes").await
        })
        .await;
    }

    pub fn signal(&self, name: &str) {
        self.process.as_ref().unwrap().signal(name);
    }

    pub async fn stop(&mut self, signal: &str) {
        self.signal(signal);
        let exit = self.process.as_mut().unwrap().exit().await;
        self.earlier_log = self.log();
        self.process = None;
        assert_eq!(exit.success(), signal != "KILL", "node {} ended with {exit}", self.name);
    }

    pub fn log(&mut self) -> String {
        self.earlier_log.clone() + &self.process.as_mut().map(Process::errors).unwrap_or_default()
    }

    pub async fn until_it_logs(&mut self, part: &str) {
        eventually(part, async || self.log().contains(part).then_some(())).await;
    }

    /// `None` while it is not serving.
    pub async fn metric(&self, name: &str) -> Option<i64> {
        use tokio::io::{AsyncReadExt, AsyncWriteExt};
        let (mut stream, mut text) = (TcpStream::connect(self.admin).await.ok()?, String::new());
        stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").await.ok()?;
        stream.read_to_string(&mut text).await.ok()?;
        text.lines().find_map(|line| line.strip_prefix(&format!("downstack_{name} "))?.parse().ok())
    }

    pub async fn get(&self, path: &str) -> Response {
        http(self.address, &format!("GET {path}"), &[], "").await
    }

    pub async fn admin(&self, request: &str, body: &str) -> Response {
        http(self.admin, request, &[&format!("Authorization: Bearer {}", Node::ADMIN_TOKEN)], body)
            .await
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let log = self.log();
            let lines: Vec<&str> =
                log.lines().filter(|line| !line.contains("round saved")).collect();
            eprintln!("The log of node {}:\n{}", self.name, lines.join("\n"));
        }
    }
}
