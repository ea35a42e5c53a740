//! The process being measured.

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use clap::ValueEnum;
use downstack_link::ServerAddress;
use downstack_server::{Config, Server};

use crate::{ANY_PORT, Failure, Options};

const SUSPEND: &str = "suspend";
const CONNECTIONS: u32 = 100_000;
const ROOMS: u32 = 50_000;

#[derive(Clone, Copy, ValueEnum)]
pub enum Role {
    Game,
    Baseline,
}

pub struct Subject {
    pub address: ServerAddress,
    pub metrics: Option<SocketAddr>,
    /// Of the process that is measured.
    pub id: Option<u32>,
    process: Option<Child>,
}

impl Subject {
    pub fn running_at(
        address: ServerAddress,
        metrics: Option<SocketAddr>,
    ) -> Result<Subject, Failure> {
        if let Some(at) = metrics {
            TcpStream::connect(at)
                .map_err(|error| format!("cannot reach --metrics {at}: {error}"))?;
        }
        Ok(Subject { address, metrics, id: None, process: None })
    }

    /// Stops it with its rooms kept, waits for its process to end, and starts the next on its port.
    pub fn hand_over_to(mut self, next: Standby) -> Result<Subject, Failure> {
        let process = self.process.as_mut().ok_or("that server is not ours to stop")?;
        writeln!(process.stdin.as_ref().ok_or("no input")?, "{SUSPEND}")?;
        process.wait()?;
        next.start(&self.address.to_string(), None)
    }
}

/// A process that is waiting to be told where to listen, and on which PostgreSQL if any.
pub struct Standby(Child);

impl Standby {
    pub fn spawn(role: Role, data: &Path, options: &Options) -> Result<Standby, Failure> {
        let role = role.to_possible_value().ok_or("a hidden role")?;
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["--become-subject", role.get_name(), "--subject-data"]).arg(data);
        command.args(options.no_pin.then_some("--no-pin"));
        if let Some(program) = &options.program {
            command.arg("--program").arg(program);
        }
        Ok(Standby(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?))
    }

    pub fn start(self, listen: &str, database: Option<&str>) -> Result<Subject, Failure> {
        let mut process = self.0;
        writeln!(
            process.stdin.as_ref().ok_or("no input")?,
            "{listen}\n{}",
            database.unwrap_or_default()
        )?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        let mut addresses = line.split_whitespace();
        let address = addresses.next().ok_or("the server did not start")?.parse()?;
        Ok(Subject {
            address,
            metrics: addresses.next().map(str::parse).transpose()?,
            id: Some(addresses.next().map_or(Ok(process.id()), str::parse)?),
            process: Some(process),
        })
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        // Waiting closes its input, which tells it to stop.
        if let Some(process) = &mut self.process {
            _ = process.wait();
        }
    }
}

/// Runs until its input closes, so that it cannot outlive the load.
pub fn serve(
    role: Role,
    Options { subject_data: data, no_pin, program, .. }: Options,
) -> Result<(), Failure> {
    if !no_pin {
        pin_to_core(0);
    }
    let mut orders = std::io::stdin().lines();
    let Some(listen) = orders.next().transpose()? else { return Ok(()) };
    let database = orders.next().transpose()?.filter(|url| !url.is_empty());
    if let (Role::Game, Some(program)) = (role, program) {
        let mut server = start_program(&program, &data, database)?;
        orders.next();
        server.kill()?;
        return Ok(server.wait().map(drop)?);
    }
    let runtime = match role {
        Role::Game => downstack_server::runtime()?,
        Role::Baseline => tokio::runtime::Runtime::new()?,
    };
    let server = match role {
        Role::Game => {
            let mut config = Config::on_any_port();
            config.data = database.is_none().then_some(data);
            config.listen = listen;
            config.database = database;
            config.admin_listen = Some("127.0.0.1:0".into());
            config.limits.connections = CONNECTIONS;
            config.limits.rooms = ROOMS;
            let server = runtime.block_on(Server::start(config))?;
            say!("{} {}", server.address(), server.admin_address().ok_or("no metrics")?);
            Some(server)
        }
        Role::Baseline => {
            say!("{}", runtime.block_on(crate::baseline::serve())?);
            None
        }
    };
    if orders.next().transpose()?.as_deref() == Some(SUSPEND)
        && let Some(server) = server
    {
        runtime.block_on(server.suspend());
    }
    runtime.shutdown_background();
    Ok(())
}

/// It prints the addresses and the process's id, once the server answers.
fn start_program(program: &Path, data: &Path, database: Option<String>) -> Result<Child, Failure> {
    let ports = [TcpListener::bind(ANY_PORT)?, TcpListener::bind(ANY_PORT)?];
    let (listen, admin) = (ports[0].local_addr()?, ports[1].local_addr()?);
    drop(ports);
    let mut command = Command::new(program);
    command.args([format!("--listen={listen}"), format!("--admin-listen={admin}")]);
    command.args([format!("--limit=connections={CONNECTIONS}"), format!("--limit=rooms={ROOMS}")]);
    match database {
        Some(url) => command.env("DOWNSTACK_DATABASE", url),
        None => command.arg("--data").arg(data),
    };
    let log = data.join(format!("{}.log", listen.port()));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(std::fs::File::create(&log)?);
    let mut server =
        command.spawn().map_err(|error| format!("cannot run {}: {error}", program.display()))?;
    while TcpStream::connect(admin).is_err() {
        if server.try_wait()?.is_some() {
            return Err(
                format!("{} ended: {}", program.display(), std::fs::read_to_string(log)?).into()
            );
        }
        std::thread::sleep(crate::crowd::POLL);
    }
    say!("{listen} {admin} {}", server.id());
    Ok(server)
}

/// To the nth of the cores that it may use. Threads started afterwards inherit it.
#[cfg(target_os = "linux")]
pub fn pin_to_core(nth: usize) {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
    let allowed = sched_getaffinity(None).unwrap_or_default();
    let pinned =
        (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core)).nth(nth).is_some_and(|core| {
            let mut only = CpuSet::new();
            only.set(core);
            sched_setaffinity(None, &only).is_ok()
        });
    if !pinned {
        eprintln!("there is no core {nth} to pin to, so the server and the load share");
    }
}

#[cfg(not(target_os = "linux"))]
pub fn pin_to_core(_: usize) {
    eprintln!("pinning, and the server's CPU and memory, need Linux");
}
