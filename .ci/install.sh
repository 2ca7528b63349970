# shellcheck shell=bash
# Sourced by steps to install outside programs. What is not Debian's goes under target/tools, and onto PATH.

tools=$PWD/target/tools
PATH=$PATH:/usr/sbin

# from_debian PROGRAM PACKAGE
from_debian() {
  command -v "$1" >/dev/null && return
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update --quiet
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends "$2"
}

# from_conda NAME PACKAGE...
from_conda() {
  local prefix=$tools/$1
  shift
  [ -d "$prefix/bin" ] || micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@"
  PATH=$prefix/bin:$PATH
}

# from_pypi NAME PIP-ARGUMENT...
from_pypi() {
  local prefix=$tools/$1
  shift
  [ -x "$prefix/bin/pip" ] || python3 -m venv "$prefix"
  "$prefix/bin/pip" install --quiet "$@"
  PATH=$prefix/bin:$PATH
}
