#!/usr/bin/env bash
# Runs `lightplay ARGS` (no arguments: build) in a virtual environment that it makes on first use.
#   ./build.sh test [PYTEST ARGS]   sets up browsers and npm packages, then runs the tests
#   ./build.sh test --quick         only the tests that need no browser, network or compiler
#   ./build.sh lint                 checks style and types, in Python and JavaScript
#   ./build.sh bench [--only PART]  measures size and speed in Chromium
#   ./build.sh dist                 makes the npm packages, a wheel and a site zip, which carry the compiled runtime
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
venv=$root/.venv

find_python() {
  local name
  for name in ${PYTHON:+"$PYTHON"} python3 python3.13 python3.12 python3.11 python; do
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$name"
      return
    fi
  done
  echo "Lightplay needs Python 3.11 or newer. Install it, or name it in PYTHON." >&2
  return 1
}

find_scripts() {
  bin=$venv/bin
  if [ -d "$venv/Scripts" ]; then bin=$venv/Scripts; fi
}

# install NAME REQUIREMENT: again only if pyproject.toml has changed or the checkout has moved.
# It writes to stderr alone, since stdout may be JSON.
install() {
  local stamp=$venv/installed-$1 wanted python
  wanted="$root $(cksum <"$root/pyproject.toml")"
  find_scripts
  if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && [ -x "$bin/python" ]; then return; fi
  if ! "$bin/python" -m pip --version >/dev/null 2>&1; then
    python=$(find_python)
    "$python" -m venv --clear "$venv"
    find_scripts
  fi
  echo "Installing Python packages from PyPI into $venv ..."
  (cd "$root" && "$bin/python" -m pip install --quiet --disable-pip-version-check --editable "$2")
  echo "$wanted" | tee "$venv/installed-run" >"$stamp" # every set includes what running needs
} >&2

case "${1:-}" in
  test | lint | bench | dist)
    install test '.[test]'
    cd "$root"
    exec "$bin/python" -m "dev.$1" "${@:2}"
    ;;
  *)
    install run .
    exec "$bin/lightplay" "${@:-build}"
    ;;
esac
