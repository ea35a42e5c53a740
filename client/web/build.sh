#!/usr/bin/env bash
# The same as `cargo web`, from any folder: builds the browser client into client/web/dist.
set -euo pipefail
cd "$(dirname "$0")/../.."
exec cargo web
