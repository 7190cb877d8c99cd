# shellcheck shell=bash
# What the set-up scripts share. They source this; it is not run by itself.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# By their names in Debian.
build_packages=(
  gcc libc6-dev meson ninja-build pkgconf gettext libxml2-utils desktop-file-utils
  libglib2.0-dev libjson-glib-dev libsqlite3-dev libarchive-dev libgtk-4-dev libadwaita-1-dev
)
runtime_packages=(librsvg2-common adwaita-icon-theme fonts-cantarell)
test_packages=(xvfb xauth xdotool appstream groff-base locales poppler-utils)

is_installed() {
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Installs those of the given packages that are missing. Without apt, it only lists them.
install_packages() {
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -y)

  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This system has no apt, so nothing is installed. Needed, as Debian names them: $*" >&2
    return
  fi

  for package; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing the missing packages: ${missing[*]}" >&2
  if (($(id -u) != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get update && apt-get install ${missing[*]}" >&2
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  # One unreachable source must not stop what the others can deliver.
  "${apt[@]}" update >&2 || echo "Some package lists could not be updated; trying anyway." >&2
  "${apt[@]}" install --no-install-recommends "${missing[@]}" >&2
}

# Installs what building and running take, and the given packages besides.
install_requirements() {
  install_packages "${build_packages[@]}" "${runtime_packages[@]}" "$@"
}

# The same for running the tests.
install_test_requirements() {
  install_requirements "${test_packages[@]}" "$@"
}

# Sets up the build folder $1. Further arguments are options for meson.
configure() {
  local folder=$1
  shift

  if [[ ! -f $folder/build.ninja ]]; then
    meson setup "$@" "$folder" "$project"
  elif (($# > 0)); then
    meson setup --reconfigure "$@" "$folder" "$project"
  fi
}
