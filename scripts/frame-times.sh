#!/usr/bin/env bash
# Measures the real window on a running sample (default battle-royale) under software rendering,
# on a display of its own. Needs Xvfb and Maven. The measuring takes about three minutes.
# JAVA_OPTS adds options for the JVM, such as -XX:StartFlightRecording=filename=window.jfr.
set -euo pipefail
cd "$(dirname "$0")/.."

command -v xvfb-run > /dev/null || { echo "xvfb-run is missing: install Xvfb." >&2; exit 2; }
mvn -q -Dquick test-compile dependency:build-classpath -Dmdep.outputFile=target/test-classpath.txt

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
read -r -a options <<< "${JAVA_OPTS:-}"
xvfb-run -a -s "-screen 0 1280x720x24" \
  java -Xmx1g -XX:VMOptionsFile=packaging/window.options -Dprism.order=sw "${options[@]}" \
  -cp "target/test-classes:target/classes:$(cat target/test-classpath.txt)" \
  repscope.bench.FrameTimes "$home" "${1:-battle-royale}"
