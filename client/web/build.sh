#!/usr/bin/env bash
# Builds the browser client into client/web/dist. A server built afterwards has it compiled in.
set -euo pipefail
cd "$(dirname "$0")/../.."

target=wasm32-unknown-unknown
if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
  echo "Rust's WebAssembly target is missing. Add it with: rustup target add $target" >&2
  exit 1
fi
cargo build --locked --profile web --target $target -p downstack

metadata=$(cargo metadata --locked --format-version 1 --filter-platform $target)
folder_of() { grep -o "\"manifest_path\":\"[^\"]*/$1-[0-9][^\"]*\"" <<<"$metadata" | cut -d'"' -f4 | sed 's|/Cargo.toml$||'; }
built=$(grep -o '"target_directory":"[^"]*"' <<<"$metadata" | cut -d'"' -f4)

out=client/web/dist
rm -rf $out && mkdir $out
cp "$built/$target/web/downstack.wasm" client/assets/OFL.txt $out/
# The loaders come from the crates themselves, so that they always match the compiled code.
cp "$(folder_of miniquad)/js/gl.js" "$(folder_of sapp-jsutils)/js/sapp_jsutils.js" \
  "$(folder_of quad-url)/js/quad-url.js" client/web/page.js $out/
sed "s/WASM_BYTES/$(wc -c <$out/downstack.wasm | tr -d ' ')/" client/web/index.html >$out/index.html
gzip -9 --keep --no-name $out/*.wasm $out/*.js
echo "built $out: $(cat $out/*.gz $out/index.html | wc -c | tr -d ' ') bytes to download"
