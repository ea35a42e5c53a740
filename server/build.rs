//! Builds the translations into the server, and the web client if `cargo web` has made one.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("..");
    write_web_client(&root.join("client/web"))?;
    write_translations(&root.join("locales"))
}

fn write_web_client(web: &Path) -> io::Result<()> {
    // The parent, because watching a folder that is missing would rebuild every time.
    println!("cargo::rerun-if-changed={}", web.display());
    let mut files = String::new();
    for entry in fs::read_dir(web.join("dist")).into_iter().flatten() {
        let entry = entry?;
        _ = writeln!(files, "({:?}, include_bytes!({:?})),", entry.file_name(), entry.path());
    }
    write_list("web_files.rs", &files)
}

fn write_translations(locales: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed={}", locales.display());
    let mut paths =
        fs::read_dir(locales)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    let mut files = String::new();
    for path in paths.iter().filter(|it| it.extension().is_some_and(|it| it == "ftl")) {
        _ = writeln!(
            files,
            "({:?}, include_str!({path:?})),",
            path.file_stem().unwrap_or_default()
        );
    }
    write_list("translations.rs", &files)
}

fn write_list(name: &str, items: &str) -> io::Result<()> {
    let path = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(name);
    fs::write(path, format!("&[{items}]"))
}
