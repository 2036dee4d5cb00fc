# shellcheck shell=bash disable=SC2034
# What ./run, ./test and the other scripts share. Everything here writes to stderr and leaves stdin alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

core_packages=(g++ cmake ninja-build pkgconf libfmt-dev nlohmann-json3-dev libtomlplusplus-dev libhwy-dev
  librandom123-dev libboost-dev libutfcpp-dev)
play_packages=("${core_packages[@]}" libutf8proc-dev libncurses-dev libcairo2-dev libsdl2-dev libx11-dev
  libarchive-dev fonts-dejavu-core)
page_packages=("${core_packages[@]}" emscripten esbuild)
unit_packages=("${play_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev python3 octave
  bubblewrap python3-numpy libdw-dev)
test_packages=("${unit_packages[@]}" "${page_packages[@]}" python3-pytest python3-pytest-xdist python3-pil tmux
  ncurses-term xvfb xdotool poppler-utils chromium firefox-esr groff-base procps git libarchive-tools)
lint_packages=("${unit_packages[@]}" git clang-format clang-tidy-22 shellcheck flake8 mypy)
sanitizer_packages=("${unit_packages[@]}" clang-19 libclang-rt-19-dev)

# As the program chooses: the first of the two that LANGUAGE lists, or else the locale's.
speaks_spanish() {
  local locale=${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} wanted=${LANGUAGE:-} name
  [[ $locale != C && $locale != POSIX ]] || return 1
  for name in ${wanted//:/ } "$locale"; do
    case ${name%%[_.@-]*} in
      es) return 0 ;;
      en) return 1 ;;
    esac
  done
  return 1
}

# say ENGLISH SPANISH
say() {
  if speaks_spanish; then echo "$2"; else echo "$1"; fi >&2
}

# cannot_build ENGLISH SPANISH: gives the reason and what is left to do, and ends the script.
cannot_build() {
  say "$1" "$2"
  say "The page, recreo.html, has the games, and the lab, recreo-lab.html, checks programs. Both work in any browser." \
    "La página, recreo.html, tiene los juegos, y el laboratorio, recreo-lab.html, comprueba programas. Funcionan en cualquier navegador."
  say "Anyone with Debian 12 or later can make them for you, with ./run web and ./run lab." \
    "Cualquiera que tenga Debian 12 o posterior puede generarlos con ./run web y ./run lab."
  exit 1
}

# The version of the CMake that is installed, or else of the one that apt would install. Empty if neither is known.
cmake_version() {
  if command -v cmake >/dev/null; then
    cmake --version | sed -n 's/^cmake version //p'
  elif command -v apt-cache >/dev/null; then
    LC_ALL=C apt-cache policy cmake | sed -n 's/^ *Candidate: //p'
  fi
}

# Stops before anything is installed where the build cannot work. It must run in the bash 3.2 of macOS.
require_system() {
  local version
  if [[ $(uname -s 2>/dev/null || echo Linux) != Linux ]]; then
    cannot_build "Recreo builds only on Linux, and so not on macOS. On Windows, use WSL." \
      "Recreo solo se compila en Linux, y por eso no en macOS. En Windows, usa WSL."
  fi
  version=$(cmake_version)
  case $version in
    2.* | 3.?.* | 3.1?.* | 3.2[0-4].*)
      cannot_build "Recreo needs CMake 3.25 or later, and this system has $version. Ubuntu 22.04 and Debian 11 are too old." \
        "Recreo necesita CMake 3.25 o posterior, y este sistema tiene $version. Ubuntu 22.04 y Debian 11 son demasiado antiguos."
      ;;
  esac
}

# Those of the packages that are not installed, one a line.
missing_from() {
  {
    dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true
    # Node's own makers ship npm inside their nodejs package.
    if command -v npm >/dev/null; then echo installed npm; fi
  } | sed -n 's/^installed //p' | sort -u | comm -13 - <(printf '%s\n' "$@" | sort -u)
}

# grading_packages ARGUMENT...: what `recreo ARGUMENT...` may need in order to run students' work, one a line.
# Octave is large, so a student with one Python file is spared it.
grading_packages() (
  shopt -s nocasematch
  local argument last='' grades='' sandbox=bubblewrap matlab='' python='' compiled=''
  for argument; do
    if [[ -d $argument && $grades ]]; then argument=.zip; fi
    case $last/$argument in
      */--) break ;;
      */--help | */-h | */--ayuda) return ;;
      --feedback/* | --comentarios/* | --main/* | --principal/* | */--*=*) ;;
      */grade | */evaluar) grades=yes ;;
      */--no-sandbox | */--sin-aislar) sandbox='' ;;
      *.zip | *.rar | *.7z | *.html) matlab=yes python=yes compiled=yes ;;
      *.m | *.mlx) matlab=yes ;;
      *.py | *.pyw | *.ipynb) python=yes ;;
      *.c | *.cpp | *.cc | *.cxx) compiled=yes ;;
    esac
    last=$argument
  done
  [[ $grades && $matlab$python$compiled ]] || return 0
  if [[ $sandbox ]] && ! command -v bwrap >/dev/null; then echo "$sandbox"; fi
  if [[ $matlab ]] && ! command -v octave-cli octave >/dev/null; then echo octave; fi
  if [[ $python ]]; then printf '%s\n' python3 python3-numpy; fi
  if [[ $compiled ]]; then echo libdw-dev; fi
)

# need PACKAGE...: installs those that are missing, and shows apt's output only if it fails. Where they cannot be
# installed, it lists them and goes on.
need() {
  local missing log as_root=()
  mapfile -t missing < <(missing_from "$@")
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    say "There is no apt here. If the build fails, install your system's versions of: ${missing[*]}" \
      "Aquí no hay apt. Si la compilación falla, instala las versiones de tu sistema de: ${missing[*]}"
    return 0
  fi
  say "Installing: ${missing[*]}" "Instalando: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3)
  log=$({
    # One unreachable source must not stop the others from being used.
    "${apt[@]}" update || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
  } </dev/null 2>&1) && return 0
  echo "$log" >&2
  say "They could not be installed. If the build fails, run as root: apt-get install ${missing[*]}" \
    "No se pudieron instalar. Si la compilación falla, ejecuta como root: apt-get install ${missing[*]}"
}

# configure PRESET FOLDER [CMAKE ARGUMENT...]: quiet unless it fails.
configure() {
  local preset=$1 folder=$2 log fresh=()
  shift 2
  require_system # again, as apt may not have known its CMake before it was updated
  is_configured "$folder" || fresh=(--fresh)
  log=$(cmake -S "$root" --preset "$preset" "${fresh[@]}" "$@" 2>&1 </dev/null) && return
  echo "$log" >&2
  return 1
}

# False also for a build folder that was moved or copied with the checkout.
is_configured() {
  [[ -f $root/$1/build.ninja ]] && grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$root/$1/CMakeCache.txt"
}

# build FOLDER TARGET...: one line of progress on a terminal, and nothing where there is nothing to do.
build() {
  local folder=$1 line announced=''
  shift
  NINJA_STATUS='[%f/%t] ' cmake --build "$root/$folder" --target "$@" 2>&1 </dev/null | {
    while IFS= read -r line; do
      case $line in
        *'Re-checking globbed'* | 'ninja: no work'* | '-- '*) ;;
        '['*']'*)
          [[ $announced ]] || say "Building. The first time takes a few minutes." \
            "Compilando. La primera vez tarda unos minutos."
          announced=yes
          if [[ -t 2 ]]; then printf '%s]\r' "${line%%]*}" >&2; fi
          ;;
        *) echo "$line" >&2 ;;
      esac
    done
    if [[ -t 2 && $announced ]]; then printf '%12s\r' '' >&2; fi
  }
  return "${PIPESTATUS[0]}"
}

install_node_modules() {
  need npm
  [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
    npm --prefix "$root/web" ci --ignore-scripts --omit=optional --no-audit --no-fund </dev/null >&2
}

require_system
