#!/usr/bin/env bash
# The console's tests drive a real browser. Only root gets it installed.
set -euo pipefail
for browser in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
  ! command -v "$browser" >/dev/null || exit 0
done
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  echo "Installing chromium"
  # Another part of the tests may be using apt too.
  apt=(apt-get -qq -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update || true # One unreachable source need not stop the rest.
  DEBIAN_FRONTEND=noninteractive "${apt[@]}" install --no-install-recommends chromium \
    >/dev/null && exit 0
fi
echo "The console's browser tests need: sudo apt install chromium" >&2
