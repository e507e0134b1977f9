#!/usr/bin/env bash
# The local judge. It finds the cases, selects some, builds what those need, and runs each within
# the limits for a verdict. A file that is no part of a case fails by name. All of it happens in a
# new folder under target/, so nothing that an earlier run left is ever judged.
# Written for bash 3.2, and for BSD as well as GNU tools.
USERS_ENVIRONMENT=$(export -p)
set -u
shopt -s nullglob
export LC_ALL=C
unset CDPATH

# None of these is readonly, since the user's environment may have the same names.
ROOT=$(cd "$(dirname "$0")" && pwd) || exit 1
HERE=$PWD KEPT=$ROOT/target/run_all/failed OUTSIDE_LIST=inputs/outside-the-statement.txt
TIME_LIMIT=1.8 MEMORY_LIMIT_KB=262144
# Hard caps for a runaway program. Memory's is well above the limit, so that MLE can be measured.
OUTPUT_CAP_KB=16384 MEMORY_CAP_KB=1048576
# How long `time` gets to report on a program that has been stopped.
GRACE_SECONDS=3
# How much of a log is shown, and the largest input that is.
SHOWN_LINES=12 SHOWN_WIDTH=200 SMALL_INPUT_BYTES=2000

usage() {
  cat <<EOF
usage: ./run_all.sh [--cubes PROGRAM] [--jelly PROGRAM] [--cases DIR] [--time-limit SECONDS]
                    [WORD | FILE]

Compiles src/bin/cubes.rs and src/bin/jelly.rs with rustc -O --edition 2021, runs them on each
inputs/PROBLEM/NAME.in or NAME.gen (a recipe for a big input), and compares what they print with
expected/PROBLEM/NAME.out, word by word within each line. Blank lines don't count.

  --cubes PROGRAM, --jelly PROGRAM
               judge PROGRAM instead, on that problem's cases, less those that
               $OUTSIDE_LIST lists. A .rs file is compiled alone, and any
               other is run as it is. The input is on standard input; Cubes gets its path too.
               For a command, such as Java's, give an executable wrapper script:
                 #!/bin/sh
                 exec java -Xmx200m -Xss128m -XX:+UseSerialGC -cp "\$(dirname "\$0")" Main "\$@"
  --cases DIR  take inputs/ and expected/ from DIR, or else each NAME.in in DIR and its
               subfolders, with the NAME.ans or NAME.out beside it
  --time-limit SECONDS
               the wall time allowed for a case, such as 10 or 0.5
  WORD         run only the cases whose PROBLEM/NAME contains WORD
  FILE         run only the case that FILE is a part of
  --help       show this

  AC   accepted                      TLE  stopped after $TIME_LIMIT s
  WA   wrong answer                  MLE  peak memory above $((MEMORY_LIMIT_KB / 1024)) MB
  RE   an exit status other than 0   CE   compile error
  BAD  something could not be judged

These caps can cause an RE:
  $((OUTPUT_CAP_KB / 1024)) MB of output, or of any file written
  $((MEMORY_LIMIT_KB / 1024)) MB of stack, or less if the system allows no more
  $((MEMORY_CAP_KB / 1024 / 1024)) GB of address space for a .rs file

Exits with 0 if at least one case ran and all passed, 2 for a wrong argument, and otherwise 1.
EOF
}

refuse() {
  printf 'run_all.sh: %s; see ./run_all.sh --help\n' "$1" >&2
  exit 2
}

# A path that the user gave, as it must be written in another folder.
absolute() {
  if [[ $1 == /* ]]; then printf %s "$1"; else printf %s "$HERE/$1"; fi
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

# Standard input, indented and safe for a terminal.
indent() {
  cat -v | awk '{ print "       " $0 }'
}

# keep FILE NAME: saves a file beyond this run, and prints where.
keep() {
  mkdir -p "$(dirname "$KEPT/$2")" && cp "$1" "$KEPT/$2" && printf %s "${KEPT#"$HERE"/}/$2"
}

# excerpt TITLE LOG NAME: shows a log from its first error, or else its end. If that leaves
# anything out, the whole log is kept as NAME.
excerpt() {
  local cause='^error(\[E[0-9]+\])?: |panicked at|^memory allocation of|^Exception in'
  cause+='|==ERROR|: runtime error: '
  local total first last
  [[ -s $2 ]] || return 0
  total=$(grep -ac '' "$2")
  # A panic is the cause even if a program's own lines before it look like errors.
  first=$({ grep -an 'panicked at' "$2" || grep -anE "$cause" "$2"; } | head -n 1 | cut -d : -f 1)
  ((${first:-total} > total - SHOWN_LINES)) && first=$((total - SHOWN_LINES + 1))
  ((first < 1)) && first=1
  last=$((first + SHOWN_LINES - 1))
  echo "     $1"
  ((first > 1)) && echo "[cut before line $first]" | indent
  sed -n "$first,${last}p" "$2" | cut -c "1-$((SHOWN_WIDTH + 1))" |
    awk -v width="$SHOWN_WIDTH" 'length > width { $0 = substr($0, 1, width) " [cut]" } 1' >shown
  indent <shown
  ((last < total)) && echo "[cut after line $last]" | indent
  if ((total > SHOWN_LINES)) || grep -aq ' \[cut\]$' shown; then
    echo "     the whole log: $(keep "$2" "$3")"
  fi
}

# differences WANTED PRINTED: the first few, in words. Fails if that leaves anything out.
differences() {
  awk -v printed="$2" -v most=5 -v width=60 '
    function show(present, line) {
      if (!present) return "nothing"
      if (length(line) <= width) return "\"" line "\""
      cut = 1
      return "\"" substr(line, 1, width) "\" [cut]"
    }
    BEGIN {
      for (number = 1; ; number++) {
        wants = (getline want) > 0
        has = (getline have <printed) > 0
        if (!wants && !has) exit cut
        if (wants && has && want "" == have "") continue
        if (++found > most) { print "     [more differences cut]"; exit 1 }
        print "     line " number ": expected " show(wants, want) ", printed " show(has, have)
      }
    }' <"$1" | cat -v
  return "${PIPESTATUS[0]}"
}

# give_up VERDICT TEXT [TITLE LOG NAME]: for a fault that leaves nothing to run.
give_up() {
  report "$1" "$2"
  (($# > 2)) && excerpt "$3" "$4" "$5"
  echo '0 passed, 1 failed'
  exit 1
}

# ---- Finding the cases ----
# A case is passed on as four fields, each ended by a NUL: PROBLEM/NAME, the input, the expected
# file, and a fault if it can't be judged. With no expected file, the fault is only mentioned.

read_case() {
  local field
  for field in "$@"; do IFS= read -r -d '' "${field?}" || return; done
}

# list_files FOLDER [THOSE_ABOVE_IT...]: prints every path under it with a NUL after each, but for
# hidden files, litter, and links that lead back up.
list_files() {
  local path above
  for path in "$1"/*; do
    case ${path##*/} in
      *~ | \#*\# | *.bak | *.orig | *.swp | *.tmp) continue ;;
      [Tt]humbs.db | [Dd]esktop.ini | *:Zone.Identifier | Icon$'\r' | __MACOSX) continue ;;
    esac
    for above in "$@"; do [[ $path -ef $above ]] && continue 2; done
    if [[ -d $path && -r $path ]]; then list_files "$path" "$@"; else printf '%s\0' "$path"; fi
  done
}

# unfit_answer FOLDER FILE: says why FILE can't be an expected file, or prints nothing.
unfit_answer() {
  if ! [[ -f $1/$2 && -r $1/$2 ]]; then
    echo "there is no $2"
  elif [[ -z $(normalise <"$1/$2") ]]; then
    echo "$2 is empty"
  fi
}

# misfit FOLDER FILE NAME: says why FILE is no part of a case, or prints nothing.
misfit() {
  local input=$1/inputs/$3
  local layout='^(inputs/(cubes|jelly)/[^/]+\.(in|gen)|expected/(cubes|jelly)/[^/]+\.out)$'
  if ! [[ $2 =~ $layout ]]; then
    echo 'not inputs/PROBLEM/NAME.in, NAME.gen or expected/PROBLEM/NAME.out, for cubes or jelly'
  elif ! [[ -f $1/$2 && -r $1/$2 ]]; then
    echo 'not a readable file'
  elif [[ $2 == expected/* ]]; then
    [[ -e $input.in || -e $input.gen ]] || echo "there is no inputs/$3.in or .gen"
  elif [[ -e $input.in && -e $input.gen ]]; then
    echo 'the case has both a .in and a .gen'
  else
    unfit_answer "$1" "expected/$3.out"
  fi
}

# The cases of a folder with inputs/ and expected/ in it.
find_nested() {
  local path file name fault
  { list_files "$1/inputs" && list_files "$1/expected"; } >files
  while IFS= read -r -d '' path; do
    file=${path#"$1"/}
    name=${file#*/}
    name=${name%.*}
    fault=$(misfit "$1" "$file" "$name")
    [[ $file == "$OUTSIDE_LIST" || ($file == expected/* && -z $fault) ]] && continue
    printf '%s\0' "$name" "$path" "$1/expected/$name.out" "${fault:+$file: $fault}"
  done <files
}

# Prints the problem that an input's first line belongs to, or nothing.
problem_of() {
  [[ -f $1 && -r $1 ]] && head -c 65536 <"$1" | normalise |
    awk '{ if (/^[0-9]+;/) print "cubes"; else if (/^[ 0-9]+$/) print "jelly"; exit }'
}

# flat_case FOLDER FILE: the case of an input whose answer lies beside it. A subfolder may hold
# anything, so what falls short of a case there is no fault, and is mentioned only if it comes near.
flat_case() {
  local stem=${2%.*} path answer='' expected problem fault
  for path in "$1/$stem".[oO][uU][tT] "$1/$stem".[aA][nN][sS]; do answer=${path#"$1"/}; done
  problem=$(problem_of "$1/$2") fault=$(unfit_answer "$1" "$answer") expected=$1/$answer
  [[ -n $answer ]] || fault="there is no $stem.out or $stem.ans"
  [[ -n $problem$fault ]] || fault='it does not begin as a maze or a jelly does'
  [[ $2 == */* && -z $problem$answer ]] && return
  [[ $2 == */* && (-z $problem || -z $answer) ]] && expected=''
  printf '%s\0' "${problem:+$problem/}$stem" "$1/$2" "$expected" "${fault:+$2: $fault}"
}

# find_flat FOLDER WORD: the cases in and under a folder, or just in it if WORD names a file there.
find_flat() {
  local path file input named=$1/${2##*/}
  if [[ -f $named && $named -ef $(absolute "$2") ]]; then
    printf '%s\0' "$1"/*
  else
    list_files "$1"
  fi >files
  while IFS= read -r -d '' path; do
    file=${path#"$1"/}
    [[ -r $path || ! -d $path ]] || printf '%s\0' "$file" "$path" '' "$file: it cannot be read"
    [[ -d $path || ($file == a.out && -x $path) ]] && continue # The latter is a C compiler's.
    case $file in
      *.[iI][nN]) flat_case "$1" "$file" ;;
      */*) ;;
      *.[oO][uU][tT] | *.[aA][nN][sS])
        for input in "${path%.*}".[iI][nN]; do [[ -f $input ]] && continue 2; done
        printf '%s\0' "${file%.*}" "$path" "$path" "$file: there is no ${file%.*}.in"
        ;;
    esac
  done <files
}

# find_cases FOLDER WORD
find_cases() {
  if [[ -d $1/inputs/cubes || -d $1/inputs/jelly ]]; then find_nested "$1"; else find_flat "$@"; fi
}

# select_cases WORD OMITTED_PROBLEM SKIP_LIST: passes on the cases to be run. Makes a folder for
# each problem that needs a program, and leaves the names that it skips in `skipped`.
select_cases() {
  local name input expected fault file list=''
  file=$(absolute "$1")
  [[ -f $3 ]] && list=$'\n'$(cat "$3")
  while read_case name input expected fault; do
    [[ $name == *"$1"* || $input -ef $file || $expected -ef $file ]] || continue
    [[ $name == "$2"/* ]] && continue
    [[ $list == *$'\n'"$name: "* ]] && echo "$name" >>skipped && continue
    [[ -n $fault || -d ${name%%/*} ]] || mkdir "${name%%/*}"
    printf '%s\0' "$name" "$input" "$expected" "$fault"
  done
}

# ---- Building ----

# check_program FLAG PROGRAM
check_program() {
  local start unfit="$2 cannot be run" wrap='a command needs a wrapper script'
  [[ -f $2 && -r $2 ]] || refuse "$1 needs a program${2:+, and $2 is not a readable file; $wrap}"
  [[ $2 == *.rs ]] && return
  start=$(head -c 256 <"$2" | tr '\000' '\001')
  [[ $start == '#!'* ]] && start=${start%%$'\n'*}
  case $start in
    '#!'*perl*' -'* | '#!'*ruby*' -'* | '#!'*'env -S'*) ;; # These three forgive a CR.
    '#!'*$'\r') refuse "$unfit: it has Windows line ends (CRLF), so save it with LF" ;;
    $'\357\273\277#!'*) refuse "$unfit: save it with no byte-order mark, and with LF line ends" ;;
    '#!'* | $'\177ELF'* | $'\317\372\355\376'*) ;; # A script, or built for Linux or macOS.
    *$'\001'*) [[ -x $2 && $2 != *.class ]] || refuse "$unfit: it needs a wrapper script" ;;
    # A shell would take any other text, such as C++, for a script.
    *) refuse "$unfit: compile it first, or give it a #! line or a wrapper script" ;;
  esac
  [[ -x $2 ]] || refuse "$unfit: it is not executable (chmod +x)"
}

# build PROBLEM SOURCE: makes PROBLEM/program, which is a link if SOURCE is to be run as it is.
# The kit compiles with the same flags.
build() {
  [[ $2 == *.rs ]] || { ln -s "$2" "$1/program" && return; }
  (cd "$1" && cp "$2" . &&
    rustc -O --edition 2021 -A warnings --crate-name program -- "${2##*/}") 2>rustc.log ||
    give_up CE "${2#"$ROOT"/}" 'rustc says:' rustc.log "$1/rustc.log"
}

# Prints a recipe's input. The first call builds the generator.
generate() {
  if [[ ! -x generate ]]; then
    rustc -C opt-level=1 --edition 2021 --crate-type lib --crate-name kit "$ROOT/src/kit/lib.rs" &&
      rustc --edition 2021 --extern kit=libkit.rlib "$ROOT/src/tools/generate.rs" || return
  fi
  ./generate "$1"
}

# ---- Process control ----

# The flag that makes this system's `time` report peak memory: GNU's, BSD's, or none. BusyBox's
# takes GNU's flag, but reports four times the memory.
memory_flag() {
  if command time --version 2>&1 | grep -q GNU; then
    printf %s -f%M
  elif command time -l true >/dev/null 2>&1; then
    printf %s -l
  fi
}

# Becomes a command, in the environment that this script was given.
exec_as_user() {
  unset LC_ALL
  eval "$USERS_ENVIRONMENT"
  exec "$@"
}

# Becomes the program, within its limits and where the user stands, and times it.
start_program() {
  local memory_flag=$1 stdin=$2 program=$PWD/$3 work=$PWD TIMEFORMAT=%3R
  shift 3
  # shellcheck disable=SC2016 # For sh to expand.
  local launch='echo $$ >"$1/pid"; exec 2>"$1/stderr"; shift; exec "$@"'

  ulimit -c 0
  ulimit -f "$OUTPUT_CAP_KB"
  ulimit -S -s "$MEMORY_LIMIT_KB" || ulimit -S -s hard # At DMOJ the stack is just memory.
  if [[ -L $program ]]; then
    # No cap, since Java and sanitizer builds reserve gigabytes that they never touch.
    program=$(readlink "$program")
  else
    ulimit -v "$MEMORY_CAP_KB" # macOS may refuse it.
  fi

  cd "$HERE" || exit
  time { # Without the braces, the subshell would time itself, and never get to report.
    (exec_as_user ${memory_flag:+time "$memory_flag"} sh -c "$launch" sh "$work" "$program" "$@") \
      <"$stdin" >"$work/stdout" 2>"$work/usage"
  }
}

# At the time limit, kills the program alone, so that `time` lives to report its memory.
stop_when_late() {
  local group=$1
  sleep "$TIME_LIMIT" || return
  # While this script is suspended, the alarm rings even for a program that has finished.
  if [[ ! -s pid ]] || kill -0 "$(cat pid)"; then
    : >late
    [[ -s pid ]] || sleep 0.1 # A short limit may pass before the program has begun.
    kill -KILL "$(cat pid)"
  fi
  sleep "$GRACE_SECONDS"
  kill -KILL -- "-$group"
}

# Prints the memory in KB of each process in a group.
resident_kb() {
  local group=$1
  ps -A -o pgid= -o rss= | awk -v group="$group" '$1 == group { print $2 }'
}

# run_limited MEMORY_FLAG STDIN PROGRAM [ARGUMENT]: runs it, and returns its status. Leaves the
# files stdout, stderr, seconds, usage, and `late` if it had to be stopped.
run_limited() {
  local memory_flag=$1 job status
  rm -f stdout stderr seconds usage late pid

  set -m # Each job gets a process group, so that whatever it starts can be stopped with it.
  start_program "$@" 2>seconds &
  job=$!
  stop_when_late "$job" >/dev/null &
  set +m
  wait "$job"
  status=$?

  if [[ -e late ]]; then
    touch stdout stderr seconds usage # It may never have begun.
    if [[ -n $memory_flag ]]; then
      resident_kb "$job" >>usage # `time` knows nothing of a child that a wrapper was waiting for.
    fi
  fi
  stop_jobs "$job"
  return "$status"
} 2>/dev/null </dev/null

# Kills the process groups of all jobs, and any that are named.
stop_jobs() {
  local group groups
  groups=$(jobs -p)
  disown -a # Otherwise bash may announce each death later on.
  for group in "$@" $groups; do kill -KILL -- "-$group"; done
} 2>/dev/null

# Moves to a new folder, and sees to it that neither the folder nor a job outlasts the script.
enter_work_folder() {
  local work clean_up
  mkdir -p "$ROOT/target/run_all" && work=$(mktemp -d "$ROOT/target/run_all/run.XXXXXX") || exit 1
  clean_up="stop_jobs; rm -rf $(printf %q "$work")"
  # A shell's loop goes on after Ctrl-C unless its command dies of that very signal.
  # shellcheck disable=SC2064 # Expanded now, since the variables are gone when a trap runs.
  trap "$clean_up" EXIT && trap "$clean_up; trap - INT; kill -INT $$" INT
  trap 'exit 143' TERM HUP QUIT
  cd "$work" || exit 1
}

# ---- Judging ----

# Leaves what DMOJ compares: the lines that aren't blank, with one space between words. A CR ends a
# line. Unlike DMOJ, it forgives a byte-order mark and no-break spaces. Some awks stop at a NUL.
normalise() {
  tr '\000\r\t\v\f' '\001\n   ' |
    awk 'NR == 1 { sub(/^\357\273\277/, "") } { gsub(/\302\240/, " ") } NF { $1 = $1; print }'
}

# The last run's peak memory in KB, or nothing. BSD's `time` gives KB too, but macOS's gives bytes.
peak_kb() {
  local unit=1
  [[ $OSTYPE == darwin* ]] && unit=1024
  awk -v unit="$unit" '/^[0-9]+$/ { print } /maximum resident/ { print int($1 / unit) }' usage |
    sort -n | tail -n 1
}

# cause STATUS: why the last run did not end with status 0.
cause() {
  local log signal
  for log in stdout:output stderr:'standard error'; do
    (($(wc -c <"${log%:*}") < OUTPUT_CAP_KB * 1024)) && continue
    echo "its ${log#*:} passed $((OUTPUT_CAP_KB / 1024)) MB" && return
  done
  [[ -e late ]] && return
  (($1 > 128)) && signal=$(kill -l "$1" 2>/dev/null)
  echo "exit status $1${signal:+, SIG$signal}"
}

# judge MEMORY_FLAG NAME INPUT EXPECTED: returns 0 if the case passes, 1 if it fails, and 2 if no
# program started.
judge() {
  local name=$2 problem=${2%%/*} argument='' status verdict=AC note='' seconds kb memory=-
  [[ $problem == cubes ]] && argument=$3
  run_limited "$1" "$3" "$problem/program" ${argument:+"$argument"}
  status=$?
  # 126 and 127 are how a shell, or `env`, says that it could not start a program.
  if [[ ! -e stderr || (-L $problem/program && $status == 12[67] && -s stderr) ]]; then
    report BAD "$name: the program could not be run; ./run_all.sh --help shows a wrapper script"
    excerpt 'standard error:' stderr "$name.stderr"
    return 2
  fi
  seconds=$(tail -n 1 seconds) kb=$(peak_kb)
  [[ -n $kb ]] && memory="$((kb / 1024)).$((kb % 1024 * 10 / 1024)) MB"
  ((status != 0)) && note=$(cause "$status")
  [[ -e late ]] && seconds=$(printf %.3f "$TIME_LIMIT")
  if ((${kb:-0} > MEMORY_LIMIT_KB)); then
    verdict=MLE
  elif [[ -e late ]]; then
    verdict=TLE
  elif ((status != 0)); then
    verdict=RE
  elif ! { normalise <"$4" >wanted && normalise <stdout >printed && cmp -s wanted printed; }; then
    verdict=WA
  elif [[ -s stderr ]]; then
    note="wrote to standard error: $(keep stderr "$name.stderr")"
  fi
  report "$verdict" "$(printf '%-34s %s s %9s%s' "$name" "$seconds" "$memory" "${note:+  $note}")"
  printf '%s s, %s\n' "$seconds" "$name" >>timings
  [[ $verdict == AC ]] && return
  if [[ $verdict != WA ]]; then
    excerpt 'standard output:' stdout "$name.stdout"
  elif ! differences wanted printed; then
    echo "     the whole output: $(keep stdout "$name.stdout")"
  fi
  excerpt 'standard error:' stderr "$name.stderr"
  return 1
}

# run_case MEMORY_FLAG NAME FILE EXPECTED: judges an input or a recipe, and returns as judge does.
run_case() {
  local input=$3 shown=${3#"$HERE"/} status
  if [[ $3 == *.gen ]]; then
    input=$PWD/generated.in
    if ! generate "$3" >"$input" 2>recipe.log; then
      report BAD "inputs/$2.gen: the recipe failed"
      excerpt 'standard error:' recipe.log "$2.stderr"
      return 1
    fi
  fi
  judge "$1" "$2" "$input" "$4"
  status=$?
  ((status == 1)) || return "$status"
  [[ $3 == *.gen ]] && shown=$(keep "$input" "$2.in")
  printf '     input: %s\n' "$shown" # stress shows what comes before this line.
  (($(wc -c <"$input") <= SMALL_INPUT_BYTES)) && indent <"$input"
  return 1
}

# run_cases WHAT_WAS_SOUGHT: runs the cases on standard input, and sums them up.
run_cases() {
  local name input expected fault flag passed=0 failed=0
  flag=$(memory_flag)
  while read_case name input expected fault; do
    [[ -z $expected ]] && printf 'passed over %s\n' "$fault" && continue
    [[ -n $fault ]] && report BAD "$fault" && failed=$((failed + 1)) && continue
    run_case "$flag" "$name" "$input" "$expected" </dev/null
    case $? in
      0) passed=$((passed + 1)) ;;
      1) failed=$((failed + 1)) ;;
      *) failed=$((failed + 1)) && break ;;
    esac
  done
  [[ -e timings ]] && echo "slowest: $(sort -rn timings | head -n 1)"
  [[ -e skipped ]] && echo "$(grep -c '' skipped) skipped, as listed in $OUTSIDE_LIST"
  ((passed + failed > 0)) || give_up BAD "no case to run in $1
     a case is NAME.in beside NAME.out or NAME.ans, or else
     inputs/PROBLEM/NAME.in or NAME.gen with expected/PROBLEM/NAME.out"
  echo "$passed passed, $failed failed"
  ((failed == 0))
}

# The folder of cases that a WORD or FILE is to be sought in.
folder_of() {
  local folder=$ROOT part='\.([iI][nN]|gen|[oO][uU][tT]|[aA][nN][sS])$'
  local nested='^(.*)/(inputs|expected)/(cubes|jelly)$'
  [[ -f $1 && $1 =~ $part ]] && folder=$(cd -- "$(dirname -- "$1")" && pwd)
  [[ $folder != "$ROOT" && $folder =~ $nested ]] && folder=${BASH_REMATCH[1]}
  printf %s "$folder"
}

main() {
  local cubes='' jelly='' cases='' word='' omitted='' skip_list='' number='^[0-9]*\.?[0-9]*$'
  while (($# > 0)); do
    case $1 in
      -h | --help) usage && exit ;;
      --cubes) check_program "$1" "${2-}" && cubes=$(absolute "$2") && shift ;;
      --jelly) check_program "$1" "${2-}" && jelly=$(absolute "$2") && shift ;;
      --cases)
        [[ -d ${2-} ]] || refuse "--cases needs a folder${2:+, and $2 is not one}"
        cases=$(cd -- "$2" && pwd) || exit 2
        shift
        ;;
      --time-limit)
        [[ ${2-} =~ $number && ${2-} == *[1-9]* ]] || refuse "$1 needs a number of seconds above 0"
        TIME_LIMIT=$2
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
  [[ -n $cases ]] || cases=$(folder_of "$word")
  if [[ -n $cubes$jelly ]]; then
    skip_list=$cases/$OUTSIDE_LIST
    [[ -n $cubes ]] || omitted=cubes
    [[ -n $jelly ]] || omitted=jelly
  fi

  enter_work_folder
  find_cases "$cases" "$word" | select_cases "$word" "$omitted" "$skip_list" >selected
  [[ -d cubes ]] && build cubes "${cubes:-$ROOT/src/bin/cubes.rs}"
  [[ -d jelly ]] && build jelly "${jelly:-$ROOT/src/bin/jelly.rs}"
  run_cases "$cases${word:+ that matches \"$word\"}" <selected
}

main "$@"
