#!/usr/bin/env bash
# The local judge. It compiles a lone copy of each solution, then walks every file under inputs/
# and expected/. A file that is no part of a case fails by name. Each case is run within the
# limits and gets a verdict. All of it happens in a new folder under target/, so nothing that an
# earlier run left is ever judged. Written for bash 3.2, and for BSD as well as GNU tools.
set -u
shopt -s nullglob
export LC_ALL=C
unset CDPATH

ROOT=$(cd "$(dirname "$0")" && pwd) || exit 1
readonly ROOT
readonly TIME_LIMIT=1.8 MEMORY_LIMIT_KB=262144
# Hard caps for a runaway program. Memory's is well above the limit, so that MLE can be measured.
readonly OUTPUT_CAP_KB=16384 MEMORY_CAP_KB=1048576

usage() {
  cat <<EOF
usage: ./run_all.sh [--cases DIR] [WORD]

Compiles src/bin/cubes.rs and src/bin/jelly.rs with rustc -O, runs them on each
inputs/PROBLEM/NAME.in or NAME.gen (a recipe for a big input), and compares what they print with
expected/PROBLEM/NAME.out. A byte-order mark, line ends and trailing blanks make no difference.

  WORD         run only the cases whose PROBLEM/NAME contains WORD
  --cases DIR  take inputs/ and expected/ from DIR
  --help       show this

  AC   accepted                      TLE  stopped after $TIME_LIMIT s
  WA   wrong answer                  MLE  peak memory above $((MEMORY_LIMIT_KB / 1024)) MB
  RE   an exit status other than 0   CE   compile error
  BAD  something could not be judged

Exits with 0 if at least one case ran and all passed, 2 for a wrong argument, and otherwise 1.
EOF
}

refuse() {
  printf 'run_all.sh: %s; see --help\n' "$1" >&2
  exit 2
}

# ---- Reporting ----

# report VERDICT TEXT
report() {
  local colour='' plain=''
  if [[ -t 1 && -z ${NO_COLOR-} ]]; then
    colour=$'\033[31m' plain=$'\033[0m'
    [[ $1 == AC ]] && colour=$'\033[32m'
  fi
  printf '%s%-3s%s  %s\n' "$colour" "$1" "$plain" "$2"
}

# excerpt TITLE: the start of standard input, indented and safe for a terminal.
excerpt() {
  head -n 12 | cut -c 1-200 | cat -v |
    awk -v title="$1" 'NR == 1 { print "     " title } { print "       " $0 }'
}

# give_up VERDICT TEXT: for a fault that leaves nothing to run.
give_up() {
  report "$1" "$2"
  [[ $1 == CE ]] && excerpt 'rustc says:' <rustc.log
  echo '0 passed, 1 failed'
  exit 1
}

# ---- Finding the cases ----

# Prints every path under a folder, hidden ones aside, with a NUL after each.
list_files() {
  local path
  for path in "$1"/*; do
    if [[ -d $path && -r $path ]]; then list_files "$path"; else printf '%s\0' "$path"; fi
  done
}

# misfit CASES FILE NAME: says why FILE is no part of a case, or prints nothing.
misfit() {
  local input=$1/inputs/$3 expected=$1/expected/$3.out
  local layout='^(inputs/(cubes|jelly)/[^/]+\.(in|gen)|expected/(cubes|jelly)/[^/]+\.out)$'
  if ! [[ $2 =~ $layout ]]; then
    echo 'not inputs/PROBLEM/NAME.in, NAME.gen or expected/PROBLEM/NAME.out, for cubes or jelly'
  elif ! [[ -f $1/$2 && -r $1/$2 ]]; then
    echo 'not a readable file'
  elif [[ $2 == expected/* ]]; then
    [[ -e $input.in || -e $input.gen ]] || echo "there is no inputs/$3.in or .gen"
  elif [[ -e $input.in && -e $input.gen ]]; then
    echo 'the case has both a .in and a .gen'
  elif ! [[ -f $expected && -r $expected ]]; then
    echo "there is no expected/$3.out"
  elif [[ -z $(normalise <"$expected") ]]; then
    echo "expected/$3.out is empty"
  fi
}

# ---- Building ----

# The benchmark compiles with the same flags.
build_solution() {
  { cp "$ROOT/src/bin/$1.rs" . && rustc -O "$1.rs"; } 2>rustc.log || give_up CE "src/bin/$1.rs"
}

# Prints a recipe's input. The first call builds the generator.
generate() {
  if [[ ! -x generate ]]; then
    rustc -O --edition 2021 --crate-type lib --crate-name kit "$ROOT/src/kit/lib.rs" || return
    rustc --edition 2021 --extern kit=libkit.rlib "$ROOT/src/tools/generate.rs" || return
  fi
  ./generate "$1"
}

# ---- Process control ----

# The flag that makes this system's `time` report peak memory: GNU's, BSD's, or none.
memory_flag() {
  local flag
  for flag in -f%M -l; do
    command time "$flag" true >/dev/null 2>&1 && printf %s "$flag" && return
  done
}

# run_limited MEMORY_FLAG STDIN COMMAND...: returns the command's status. Leaves the files
# stdout, stderr, seconds, usage, and `late` if the command had to be stopped.
run_limited() {
  local flag=$1 stdin=$2 program status TIMEFORMAT=%3R
  shift 2
  rm -f stdout stderr seconds usage late
  set -m # Each job gets a process group, so that whatever it starts can be stopped with it.
  {
    ulimit -c 0
    ulimit -f "$OUTPUT_CAP_KB"
    ulimit -v "$MEMORY_CAP_KB" # macOS may refuse.
    time ${flag:+time "$flag"} sh -c 'exec "$@" 2>stderr' sh "$@" <"$stdin" >stdout 2>usage
  } 2>seconds &
  program=$!
  { sleep "$TIME_LIMIT" && : >late && kill -KILL -- "-$program"; } >/dev/null &
  set +m
  wait "$program"
  status=$?
  stop_jobs "$program"
  return "$status"
} 2>/dev/null </dev/null

# Kills the process groups of all jobs, and any that are named.
stop_jobs() {
  local group groups
  groups=$(jobs -p)
  disown -a # Otherwise bash may announce each death later on.
  for group in "$@" $groups; do kill -KILL -- "-$group"; done
} 2>/dev/null

# ---- Judging ----

# Drops the byte-order mark and the blanks at the end of each line and of the file.
# Some awks would stop reading a line at a NUL.
normalise() {
  tr '\000' '\001' | awk '
    NR == 1 { sub(/^\357\273\277/, "") }
    { sub(/[ \t\r]+$/, "") }
    length($0) == 0 { held++; next }
    { for (; held > 0; held--) print ""; print }'
}

# The last run's peak memory in KB, or nothing. BSD's `time` gives KB too, but macOS's gives bytes.
peak_kb() {
  local unit=1
  [[ $OSTYPE == darwin* ]] && unit=1024
  awk -v unit="$unit" '/^[0-9]+$/ { print } /maximum resident/ { print int($1 / unit) }' usage
}

# judge MEMORY_FLAG NAME INPUT EXPECTED: runs one case, and succeeds if it passes.
judge() {
  local flag=$1 name=$2 input=$3 status verdict=AC note='' seconds kb memory=-
  case $name in
    cubes/*) run_limited "$flag" /dev/null ./cubes "$input" ;;
    jelly/*) run_limited "$flag" "$input" ./jelly ;;
  esac
  status=$? seconds=$(tail -n 1 seconds) kb=$(peak_kb)
  [[ -n $kb ]] && memory="$((kb / 1024)).$((kb % 1024 * 10 / 1024)) MB"
  normalise <"$4" >wanted
  if [[ -e late ]]; then
    verdict=TLE seconds=${TIME_LIMIT}00
  elif ((${kb:-0} > MEMORY_LIMIT_KB)); then
    verdict=MLE
  elif ((status != 0)); then
    verdict=RE note="  exit status $status"
  elif ! normalise <stdout | cmp -s wanted -; then
    verdict=WA
  fi
  report "$verdict" "$(printf '%-34s %s s %9s%s' "$name" "$seconds" "$memory" "$note")"
  printf '%s s, %s\n' "$seconds" "$name" >>timings
  [[ $verdict == AC ]] && return
  [[ $verdict == WA ]] && normalise <stdout | diff -a wanted - | excerpt '< expected, > printed:'
  excerpt 'standard error:' <stderr
  return 1
}

# run_case MEMORY_FLAG CASES FILE NAME: judges an input or a recipe, and succeeds if it passes.
run_case() {
  local input=$2/$3 kept=$ROOT/target/run_all/failed/$4.in
  if [[ $3 == *.gen ]]; then
    input=$PWD/generated.in
    if ! generate "$2/$3" >"$input" 2>stderr; then
      report BAD "$3: the recipe failed"
      excerpt 'standard error:' <stderr
      return 1
    fi
  fi
  judge "$1" "$4" "$input" "$2/expected/$4.out" && return
  [[ $3 == *.gen ]] && mkdir -p "${kept%/*}" && mv "$input" "$kept" && input=$kept
  printf '     input: %s\n' "$input"
  return 1
}

# run_cases CASES WORD
run_cases() {
  local path file name fault flag passed=0 failed=0
  flag=$(memory_flag)
  { list_files "$1/inputs" && list_files "$1/expected"; } >files
  while IFS= read -r -d '' path <&3; do
    file=${path#"$1"/}
    name=${file#*/}
    name=${name%.*}
    [[ $name == *"$2"* ]] || continue
    fault=$(misfit "$1" "$file" "$name")
    if [[ -n $fault ]]; then
      report BAD "$file: $fault"
      failed=$((failed + 1))
    elif [[ $file == expected/* ]]; then
      continue
    elif run_case "$flag" "$1" "$file" "$name"; then
      passed=$((passed + 1))
    else
      failed=$((failed + 1))
    fi
  done 3<files
  ((passed + failed > 0)) || give_up BAD "no case in $1/inputs${2:+ has \"$2\" in its name}"
  [[ -e timings ]] && echo "slowest: $(sort -rn timings | head -n 1)"
  echo "$passed passed, $failed failed"
  ((failed == 0))
}

main() {
  local cases=$ROOT word='' work
  while (($# > 0)); do
    case $1 in
      -h | --help) usage && exit ;;
      --cases)
        [[ -d ${2-} ]] || refuse "--cases needs a folder${2:+, and $2 is not one}"
        cases=$(cd -- "$2" && pwd) || exit 2
        shift
        ;;
      -*) refuse "unknown flag $1" ;;
      *)
        [[ -z $word ]] || refuse 'give at most one WORD'
        word=$1
        ;;
    esac
    shift
  done
  command -v rustc >/dev/null || give_up BAD 'rustc is not on the PATH: install Rust'

  mkdir -p "$ROOT/target/run_all" && work=$(mktemp -d "$ROOT/target/run_all/run.XXXXXX") || exit 1
  # shellcheck disable=SC2064 # Expanded now, since `work` is gone when the trap runs.
  trap "stop_jobs; rm -rf $(printf %q "$work")" EXIT
  trap 'exit 130' INT
  trap 'exit 143' TERM HUP QUIT
  cd "$work" || exit 1
  build_solution cubes
  build_solution jelly
  run_cases "$cases" "$word"
}

main "$@"
