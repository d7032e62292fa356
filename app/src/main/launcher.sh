# shellcheck shell=sh
# What the launcher of a checkout and the installed one have in common. Each reads it in.

has() { command -v "$1" >/dev/null 2>&1; }

# missing WHAT DEBIAN FEDORA ARCH SUSE HOMEBREW: names the install command for this system, and stops.
missing() {
  if has apt-get; then cure="sudo apt-get install $2"
  elif has dnf; then cure="sudo dnf install $3"
  elif has pacman; then cure="sudo pacman -S $4"
  elif has zypper; then cure="sudo zypper install $5"
  elif [ "$(uname)" = Darwin ]; then cure="brew install $6"
  else cure="your package manager (Debian calls it $2)"
  fi
  echo "dogwatch: $1 is missing. Install it with: $cure" >&2
  exit 1
}

# macOS and Windows open windows without X, so they have no DISPLAY.
has_display() {
  [ -n "${DISPLAY:-}" ] || case $(uname) in Darwin | MINGW* | MSYS*) true ;; *) false ;; esac
}

# Says what the arguments will draw on: a window, memory, or nothing.
surface() {
  found=window
  for argument; do
    case $argument in
      -h | --help | -V | --version | games | simulate | scenario | campaign | lights | export | backup | restore | host | ships | song | new | manual | --ship | --campaign | --long-host | --network | --bargain | --replay | --history | --scale) echo nothing && return ;;
      screenshots | conform) echo memory && return ;;
      replay) found=nothing ;;
      --watch) found=window ;;
    esac
  done
  if ! has_display; then found=nothing; fi
  echo $found
}

# With no ldconfig to ask, as on NixOS, a library is given the benefit of the doubt.
has_library() {
  libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || return 0
  case $libraries in *"$1"*) return 0 ;; *) return 1 ;; esac
}

check_desktop() {
  if [ "$(uname)" != Linux ] || [ "$1" = nothing ]; then
    return
  fi
  # Drawing in memory needs no window, but it does need the text libraries that come with GTK.
  library=libgtk-3.so.0
  if [ "$1" = memory ]; then library=libpangoft2-1.0.so.0; fi
  if ! has_library $library || { [ "$1" = window ] && ! has_library libXtst.so.6; }; then
    missing "GTK 3" "libgtk-3-0 libxtst6" "gtk3 libXtst" "gtk3 libxtst" "libgtk-3-0 libXtst6" gtk+3
  fi
  if ! has fc-list || [ -z "$(fc-list | head -n 1)" ]; then
    missing "a system font" "fontconfig fonts-dejavu-core" "fontconfig dejavu-sans-fonts" "fontconfig ttf-dejavu" \
      "fontconfig dejavu-fonts" fontconfig
  fi
}

# glibc otherwise gives nearly every thread a pool of its own, and keeps what is freed in each.
export MALLOC_ARENA_MAX="${MALLOC_ARENA_MAX:-2}"

# With no locale, Java cannot read or print a name that has an accent in it.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX)
    if [ "$(uname)" = Darwin ]; then
      # Not every release of macOS has C.UTF-8.
      unset LC_ALL
      export LC_CTYPE=UTF-8
    else
      export LC_ALL=C.UTF-8
    fi
    ;;
esac
