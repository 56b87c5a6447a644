#!/usr/bin/env bash
# Makes docs/images/ambush.gif with the window's own GIF export. It needs no display.
set -euo pipefail
cd "$(dirname "$0")/.."

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
mkdir -p docs/images
headless="-Dglass.platform=Monocle -Dmonocle.platform=Headless -Dprism.order=sw -Dheadless.geometry=1920x1080-32"
timeout 900 mvn -q -Pbench test-compile exec:exec "$@" \
  -Dbench="$headless repscope.ui.export.MovingPicture docs/images/ambush.gif $home"
