#!/usr/bin/env bash
# Lints the GitHub Actions workflow, the shell inside it, and the scripts in this folder.
source "$(dirname "$0")/common.sh"
need_tools
actionlint .github/workflows/*.yml
shellcheck --external-sources --source-path=SCRIPTDIR tests/platforms/*.sh
