//! `cargo host`

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use crate::toolchain::Toolchain;
use crate::{Result, run, web, workspace};

/// The server compiles the web client in, so that is built first.
pub fn host(server_flags: &[OsString]) -> Result<ExitCode> {
    // `cargo run` has taught people to put this before a program's flags.
    let server_flags = server_flags.strip_prefix(&["--".into()]).unwrap_or(server_flags);
    let web_client = web::build();
    run(&mut cargo_on_server("build"))?;
    // Only now, or the server's build would scroll it away.
    if let Err(cause) = web_client {
        eprintln!("\nwarning: the web client was not built: {cause}\n");
    }
    let mut server = cargo_on_server("run");
    hand_over_to(server.args(["--quiet", "--", "--open-by-default"]).args(server_flags))
}

/// The folder stays the user's, so that paths in their flags mean what they expect.
fn cargo_on_server(subcommand: &str) -> Command {
    let mut cargo = Toolchain::Installed.cargo();
    cargo.args([subcommand, "--locked", "--release", "--package", "downstack-server"]);
    cargo.arg("--manifest-path").arg(workspace::manifest());
    cargo
}

/// Becomes the server, which then gets every signal that is meant for it.
#[cfg(unix)]
fn hand_over_to(server: &mut Command) -> Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(server).into())
}

/// Ctrl-C reaches every program in the console, and this one must wait while the server saves.
#[cfg(windows)]
fn hand_over_to(server: &mut Command) -> Result<ExitCode> {
    ctrlc::set_handler(|| ())?;
    Ok(if server.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
