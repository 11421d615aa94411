#!/usr/bin/env bash
# install.sh VENV ARGUMENT...: `pip install` by uv, which unpacks wheels several times as fast.
# It installs into VENV, unless `--python` names another environment.
set -euo pipefail
venv=$(cd "$1" && pwd)
bin=$venv/bin
shift
[ -x "$bin/uv" ] || "$bin/pip" install --quiet --disable-pip-version-check uv
# uv does not read pip's settings, so mirrors and constraints are passed on.
settings=$("$bin/pip" config list)
options=(--index-strategy unsafe-best-match)
for name in index-url extra-index-url find-links constraint; do
  for value in $(sed -n "s/^[^=]*\.$name='\(.*\)'$/\1/p" <<<"${settings//\\n/ }" | head -n 1); do
    options+=("--$name" "$value")
  done
done
unset UV_PYTHON
VIRTUAL_ENV=$venv exec "$bin/uv" pip install --quiet --no-cache "${options[@]}" "$@"
