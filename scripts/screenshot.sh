#!/usr/bin/env bash
# Makes docs/images/window.png from the real window, on a display of its own.
# Needs Xvfb, xdotool, ImageMagick, and the jar from `mvn -DskipTests package`.
set -euo pipefail
cd "$(dirname "$0")/.."

width=1280
height=760
if [[ "${1:-}" != --on-display ]]; then
  [[ -f target/repscope.jar ]] || { echo "Run mvn -DskipTests package first." >&2; exit 2; }
  exec xvfb-run -a -s "-screen 0 ${width}x${height}x24" scripts/screenshot.sh --on-display
fi

home=$(mktemp -d)
printf 'width=%s\nheight=%s\n' "$width" "$height" > "$home/window.properties"
java -Dprism.order=sw -Drepscope.home="$home" -jar target/repscope.jar &
app=$!
trap 'kill "$app"; rm -rf "$home"' EXIT

window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Ambush')
xdotool windowmove "$window" 0 0 windowsize "$window" "$width" "$height" mousemove 640 10
sleep 5
mkdir -p docs/images
import -window root -strip docs/images/window.png
