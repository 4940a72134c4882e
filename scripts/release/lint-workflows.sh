#!/usr/bin/env bash
# Checks the GitHub workflows with actionlint, which is installed from conda-forge if it is missing.
set -euo pipefail
cd "$(dirname "$0")/../.."

tools=$PWD/node_modules/.cache/actionlint
PATH=$PATH:$tools/bin
if ! command -v actionlint >/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo 'Put actionlint on the PATH, or micromamba to install it with.' >&2
    exit 1
  fi
  # actionlint checks each `run` step with shellcheck, if it finds it.
  micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge actionlint=1.7 shellcheck
fi
actionlint .github/workflows/*.yml
