#!/usr/bin/env bash
# Rebuilds the jars and the Javadoc of the stand-in install from these sources, or writes them under
# the folder given. With JDK 17 the output is the committed files, byte for byte.
set -euo pipefail

stubs=$(cd "$(dirname "$0")" && pwd)
install=$(mkdir -p "${1:-$stubs/../install}" && cd "${1:-$stubs/../install}" && pwd)
bin=${JAVA_HOME:+$JAVA_HOME/bin/}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$stubs"

sources() {
  find "$@" -name '*.java' | LC_ALL=C sort
}

# compile NAME FOLDER...
compile() {
  mapfile -t files < <(sources "${@:2}")
  "${bin}javac" --release 11 -g:none -nowarn -d "$work/$1" "${files[@]}"
}

# pack NAME JAR [MANIFEST_LINE...]
pack() {
  mkdir -p "$(dirname "$install/$2")"
  printf '%s\n' 'Created-By: iiq-ground demo' "${@:3}" >"$work/manifest"
  (
    cd "$work/$1"
    mapfile -t files < <(find . -type f | cut -c3- | LC_ALL=C sort)
    "${bin}jar" --create --file "$install/$2" --manifest "$work/manifest" --date 2020-01-01T00:00:00Z "${files[@]}"
  )
}

compile identityiq identityiq undocumented
cp -R identityiq-resources/. "$work/identityiq"
pack identityiq WEB-INF/lib/identityiq.jar 'Implementation-Title: IdentityIQ stand-in' 'Implementation-Version: 8.5'

compile logging logging
pack logging WEB-INF/lib/logging-stubs.jar

compile webservices webservices
pack webservices WEB-INF/lib-connectors/connector-bundle-webservices.jar

# As in a real install, the classes under undocumented/ get no page.
mapfile -t files < <(sources identityiq)
"${bin}javadoc" -quiet -Xdoclint:none -encoding UTF-8 -notimestamp -nonavbar -noindex -notree -nohelp \
  -nodeprecatedlist --no-platform-links -classpath "$work/identityiq" -d "$work/javadoc" "${files[@]}"
rm -rf "$install/doc/javadoc"
mkdir -p "$install/doc/javadoc"
cp -R "$work/javadoc/element-list" "$work/javadoc/sailpoint" "$install/doc/javadoc"
find "$install/doc/javadoc" -name 'package-*.html' -delete
