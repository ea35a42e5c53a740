//! Builds the web client into the server, if `cargo web` has made one.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let web =
        Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("../client/web");
    // The parent, because watching a folder that is missing would rebuild every time.
    println!("cargo::rerun-if-changed={}", web.display());
    let mut files = String::new();
    for entry in fs::read_dir(web.join("dist")).into_iter().flatten() {
        let entry = entry?;
        _ = writeln!(files, "({:?}, include_bytes!({:?})),", entry.file_name(), entry.path());
    }
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("web_files.rs"),
        format!("&[{files}]"),
    )
}
