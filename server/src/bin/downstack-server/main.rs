//! The `downstack-server` command.

mod flags;
mod operator;
mod signals;
mod verify;

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use downstack_server::{Config, LogFormat, Server};
use flags::{Command, Flags};
use signals::{Signals, Stop};

fn main() -> ExitCode {
    let Err(error) = run(Flags::parse()) else { return ExitCode::SUCCESS };
    eprintln!("downstack-server: {error}");
    ExitCode::FAILURE
}

fn run(mut flags: Flags) -> Result<(), Box<dyn Error>> {
    match flags.command.take() {
        Some(Command::Verify { file }) => say(&verify::verify(&file)?),
        Some(Command::Backup { file }) => {
            let folder = flags.data_folder()?;
            tokio::runtime::Runtime::new()?.block_on(downstack_server::backup(&folder, &file))?;
            say(&format!("copied the database in {} to {}", folder.display(), file.display()));
        }
        Some(Command::Moderators(command)) => {
            let folder = flags.data_folder()?;
            say(&tokio::runtime::Runtime::new()?
                .block_on(operator::moderators(&folder, command))?);
        }
        Some(Command::NewAccounts(command)) => {
            let folder = flags.data_folder()?;
            say(&tokio::runtime::Runtime::new()?
                .block_on(operator::new_accounts(&folder, command))?);
        }
        Some(Command::Check) => say(&describe(&flags.into_config()?)?),
        None => downstack_server::runtime()?.block_on(serve(flags.into_config()?))?,
    }
    Ok(())
}

/// A closed stdout, as after `| head -1`, must not stop the server.
fn say(text: &str) {
    _ = writeln!(std::io::stdout(), "{text}");
}

/// As TOML, with the secrets left out.
fn describe(config: &Config) -> Result<String, toml::ser::Error> {
    let mut shown = config.clone();
    [&mut shown.password, &mut shown.admin_token]
        .into_iter()
        .flatten()
        .for_each(|secret| *secret = "(set)".into());
    toml::to_string(&shown)
}

async fn serve(config: Config) -> Result<(), Box<dyn Error>> {
    let logs = tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    match config.log_format {
        LogFormat::Text => logs.init(),
        LogFormat::Json => logs.json().flatten_event(true).init(),
    }
    downstack_server::raise_file_limit();
    let mut signals = Signals::new()?;
    let scheme = if config.tls_cert.is_some() { "wss" } else { "ws" };
    let mut server = Server::start(config).await?;
    say(&format!("listening on {scheme}://{}/ws", server.address()));
    say(&directions(&server, scheme));

    let stop = tokio::select! {
        () = server.failed() => return Err("a fault stopped the server; the log above has it".into()),
        stop = signals.next() => stop,
    };
    if stop == Stop::AfterRounds {
        tracing::info!("shutting down once the rounds in play are over; signal again to stop now");
        tokio::select! {
            () = server.drain() => {}
            _ = signals.next() => {}
        }
    }
    server.suspend().await;
    Ok(())
}

fn directions(server: &Server, scheme: &str) -> String {
    let address = server.address();
    // 0.0.0.0 is not an address that anyone can open.
    let is_unknown = address.ip().is_unspecified() && server.public_url().is_none();
    let own =
        if is_unknown { format!("localhost:{}", address.port()) } else { address.to_string() };
    let own = format!("{}://{own}", scheme.replace("ws", "http"));
    let url = server.public_url().unwrap_or(&own).trim_end_matches('/');
    let mut lines = vec![format!("to play: downstack --server {url}")];
    lines.push(if server.has_web_client() {
        format!("or in a browser: {url}/")
    } else {
        "browsers cannot play, because this server has no web client; `cargo host` builds one"
            .into()
    });
    if is_unknown {
        lines.push(
            "that address works on this machine only; set the one for friends with --public-url"
                .into(),
        );
    }
    if address.ip().is_loopback() && server.public_url().is_none() {
        lines.push(format!(
            "only this machine can connect; to let friends in, use --listen 0.0.0.0:{}",
            address.port()
        ));
    }
    lines
        .extend(server.admin_address().map(|admin| format!("metrics and admin on http://{admin}")));
    lines.join("\n")
}
