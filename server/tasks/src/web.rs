//! Building the browser client into `client/web/dist`. A server built afterwards has it compiled in.

use std::path::Path;
use std::{fs, io};

use libdeflater::{CompressionLvl, Compressor};

use crate::toolchain::{Toolchain, WASM};
use crate::workspace::{self, Dependencies};
use crate::{Result, function_order, run};

/// Each crate's loader is taken from the crate, so that it always matches the compiled code.
const LOADERS: [(&str, &str); 3] =
    [("miniquad", "gl.js"), ("sapp-jsutils", "sapp_jsutils.js"), ("quad-url", "quad-url.js")];

/// In the order that they run.
const SCRIPTS: [&str; 16] = [
    "event-times",
    "touches",
    "keyboard",
    "fields",
    "files",
    "frames",
    "install",
    "key-cookie",
    "languages",
    "levels",
    "wake-lock",
    "pads",
    "text",
    "sockets",
    "sound",
    "page",
];

/// Served as they are.
const COPIED: [&str; 6] = [
    "assets/OFL.txt",
    "web/manifest.webmanifest",
    "web/icon-192.png",
    "web/icon-512.png",
    "web/service-worker.js",
    "web/offline.html",
];

struct File {
    name: String,
    bytes: Vec<u8>,
}

pub fn build() -> Result<()> {
    let toolchain = Toolchain::for_wasm()?;
    run(toolchain
        .cargo()
        .args(["build", "--locked", "--profile", "web", "--target", WASM, "--package", "downstack"])
        .arg("--manifest-path")
        .arg(workspace::manifest()))?;
    let files = gather(&toolchain)?;
    let folder = workspace::root().join("client").join("web").join("dist");
    replace(&folder, &files)
        .map_err(|error| format!("cannot write {}: {error}", folder.display()))?;
    let fetched =
        files.iter().filter(|file| file.name.ends_with(".gz") || file.name == "index.html");
    let bytes: usize = fetched.map(|file| file.bytes.len()).sum();
    eprintln!("built {}: {bytes} bytes to download", folder.display());
    Ok(())
}

/// The page comes last, so that a folder that has it is whole.
fn gather(toolchain: &Toolchain) -> Result<Vec<File>> {
    let client = workspace::root().join("client");
    let mut game =
        File::read(&workspace::target_folder(toolchain)?.join(WASM).join("web/downstack.wasm"))?;
    game.bytes = function_order::sorted(&game.bytes)?;
    let mut page = File::read(&client.join("web/index.html"))?;
    page.bytes =
        String::from_utf8(page.bytes)?.replace("WASM_BYTES", &game.bytes.len().to_string()).into();

    let mut files = vec![game, script(toolchain, &client.join("web"))?];
    files.extend(files.iter().map(File::compressed).collect::<Result<Vec<_>>>()?);
    for name in COPIED {
        files.push(File::read(&client.join(name))?);
    }
    files.push(page);
    Ok(files)
}

/// All in one, since a browser opens a connection for each file, and a club shares one address.
fn script(toolchain: &Toolchain, ours: &Path) -> Result<File> {
    // Or the first loader's "use strict" would hold for the others, one of which breaks its rules.
    let mut bytes = b";".to_vec();
    let dependencies = Dependencies::of_wasm_build(toolchain)?;
    for (package, name) in LOADERS {
        bytes
            .extend(File::read(&dependencies.source_folder(package)?.join("js").join(name))?.bytes);
        bytes.extend(b"\n;");
    }
    bytes.extend(b"(() => {\n\"use strict\";\n");
    for name in SCRIPTS {
        bytes.extend(File::read(&ours.join(name).with_extension("js"))?.bytes);
    }
    bytes.extend(b"})();\n");
    // Comment lines and indentation are a quarter of its download. No string here spans lines.
    let script = String::from_utf8(bytes)?;
    let code = script.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with("//"));
    Ok(File { name: "downstack.js".into(), bytes: code.collect::<Vec<_>>().join("\n").into() })
}

/// A folder that is already right is left alone, or the server would be compiled again.
fn replace(folder: &Path, files: &[File]) -> io::Result<()> {
    if let Ok(entries) = fs::read_dir(folder) {
        let is_there =
            |file: &File| fs::read(folder.join(&file.name)).is_ok_and(|old| old == file.bytes);
        if entries.count() == files.len() && files.iter().all(is_there) {
            return Ok(());
        }
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir(folder)?;
    files.iter().try_for_each(|file| fs::write(folder.join(&file.name), &file.bytes))
}

impl File {
    fn read(path: &Path) -> Result<File> {
        let bytes =
            fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        Ok(File { name: path.file_name().unwrap_or_default().to_string_lossy().into(), bytes })
    }

    fn compressed(&self) -> Result<File> {
        let mut compressor = Compressor::new(CompressionLvl::best());
        let mut bytes = vec![0; compressor.gzip_compress_bound(self.bytes.len())];
        let length = compressor.gzip_compress(&self.bytes, &mut bytes)?;
        bytes.truncate(length);
        Ok(File { name: format!("{}.gz", self.name), bytes })
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn the_folder_is_written_only_when_something_in_it_differs() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("dist");
        let page = |text: &str| [File { name: "index.html".into(), bytes: text.into() }];
        let path = folder.join("index.html");
        replace(&folder, &page("one")).unwrap();
        let long_ago = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30);
        fs::File::options().write(true).open(&path).unwrap().set_modified(long_ago).unwrap();
        replace(&folder, &page("one")).unwrap();
        assert_eq!(fs::metadata(&path).unwrap().modified().unwrap(), long_ago);

        replace(&folder, &page("two")).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "two");
        fs::write(folder.join("stale.js"), "").unwrap();
        replace(&folder, &page("two")).unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
