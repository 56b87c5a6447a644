#!/usr/bin/env bash
# Times warm starts: from launching the command until the opening scene's table shows a client that
# has an actor. The default command is the jar. Needs Xvfb, and runs on a display of its own.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ -z "${SCREEN_FOLDER:-}" ]]; then
  SCREEN_FOLDER=$(mktemp -d)
  export SCREEN_FOLDER
  trap 'rm -rf "$SCREEN_FOLDER"' EXIT
  xvfb-run -a -s "-screen 0 1280x720x24 -noreset -fbdir $SCREEN_FOLDER" scripts/start-time.sh "$@"
  exit
fi

(($#)) || set -- java -jar target/repscope.jar
java src/test/java/repscope/bench/StartTime.java "$SCREEN_FOLDER" "$@"
