# shellcheck shell=bash disable=SC2034
# What ./run, ./test and the other scripts share. Everything here writes to stderr and leaves stdin alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

core_packages=(g++ cmake ninja-build pkgconf libfmt-dev nlohmann-json3-dev libtomlplusplus-dev libhwy-dev
  librandom123-dev libboost-dev libutfcpp-dev)
play_packages=("${core_packages[@]}" libicu-dev libutf8proc-dev libncurses-dev libcairo2-dev libsdl2-dev libx11-dev
  libarchive-dev fonts-dejavu-core)
page_packages=("${core_packages[@]}" emscripten esbuild)
unit_packages=("${play_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev python3 octave
  bubblewrap)
test_packages=("${unit_packages[@]}" "${page_packages[@]}" python3-pytest python3-pil tmux ncurses-term xvfb
  xdotool poppler-utils chromium firefox-esr groff-base procps python3-numpy)

# say ENGLISH SPANISH
say() {
  case ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} in
    es | es[_.]*) echo "$2" ;;
    *) echo "$1" ;;
  esac >&2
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
      --feedback/* | --comentarios/* | */--*=*) ;;
      */grade | */evaluar) grades=yes ;;
      */--no-sandbox | */--sin-aislar) sandbox='' ;;
      *.zip) matlab=yes python=yes ;;
      *.m) matlab=yes ;;
      *.py) python=yes ;;
      *.c | *.cpp | *.cc | *.cxx) compiled=yes ;;
    esac
    last=$argument
  done
  [[ $grades && $matlab$python$compiled ]] || return 0
  if [[ $sandbox ]] && ! command -v bwrap >/dev/null; then echo "$sandbox"; fi
  if [[ $matlab ]] && ! command -v octave-cli octave >/dev/null; then echo octave; fi
  if [[ $python ]]; then printf '%s\n' python3 python3-numpy; fi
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
