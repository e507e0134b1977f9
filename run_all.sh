#!/usr/bin/env bash
# The local judge. It finds the cases, selects and sorts some, builds what those need, and runs each
# within the limits for a verdict. A file that is no part of a case fails by name. It is written for
# bash 3.2, and for BSD as well as GNU tools.
#
# A run works in a new folder under target/, so nothing that an earlier one left is ever judged.
# What outlasts it is our own helpers, and the inputs and logs that its report names in
# target/run_all/failed. Its steps talk through these files in its folder:
#   files                      the paths under the folder of cases
#   found, selected            all the cases there; those to run, in their order
#   case.*                     each of those alone, while they are sorted
#   skipped, unwanted          those outside the statement; the flags that others would need
#   PROBLEM/program            what is judged, compiled beside a copy of its source, or a link
#   PROBLEM/globals            the MB that its globals take; empty unless that is too many
#   meter, generate            links to the helpers; the second once a recipe has needed it
#   given.in                   the last case's input, as the program gets it
#   log                        what the compiler or a helper said on standard error
#   usage, stdout, stderr      the meter's report on the last run; what the program wrote
#   as-nobody, as-caller       the meter's notes on whether a compiled file can start in those ways
#   stop                       tells the meter to end the program
#   wanted, printed            the expected output and its own, as they are compared
#   shown                      the part of a log that is being shown
#   timings                    a line for each case that has run, with its time
#   failures.PROBLEM           the name of each case that has failed; PROBLEM may be "none"
#   seen.PROBLEM.VERDICT       there once a case has failed in that way
#   recap.PROBLEM.{full,brief} the failures to show again: a verdict and a text, each ended by a NUL
USERS_ENVIRONMENT=$(export -p)
set -u -o pipefail
shopt -s nullglob
export LC_ALL=C
unset CDPATH

# None of these is readonly, since the user's environment may have the same names.
ROOT=$(cd "$(dirname "$0")" && pwd) || exit 1
HERE=$PWD
KEPT=$ROOT/target/run_all/failed
OUTSIDE_LIST=inputs/outside-the-statement.txt

# All that this script needs. Without one of them, a right program could seem to fail.
TOOLS=(rustc awk cat cksum cmp cp cut dirname fold grep head iconv ln mkdir mktemp mv readlink rm
  sed sh sort tail tr uname wc)

# The kit or the meter has these flags and limits too, and a test holds them equal.
RUSTC_FLAGS=(-O --edition 2021 -A warnings --crate-name program)
TIME_LIMIT=1.8
MEMORY_LIMIT_KB=262144
STDERR_LIMIT_MIB=1
OUTPUT_CAP_MB=16
MEMORY_CAP_GB=1

# How much is shown: of a log, of an input, and of the list of failures.
SHOWN_LINES=20
BRIEF_LINES=4
LINE_START_BYTES=140
LINE_END_BYTES=60
SMALL_INPUT_BYTES=2000
INPUT_START_BYTES=60
SHOWN_NAMES=6

# The terminal that the end of a report is made for.
SCREEN_ROWS=24
SCREEN_WIDTH=80

BYTE_ORDER_MARK=$'\357\273\277'
NO_BREAK_SPACE=$'\302\240'

# What judging a case returns.
PASSED=0
FAILED=1
NOT_STARTED=2

usage() {
  cat <<EOF
usage: ./run_all.sh [--cubes PROGRAM] [--jelly PROGRAM] [--cases DIR] [--time-limit SECONDS]
                    [--fail-fast] [WORD | FILE]

Compiles src/bin/cubes.rs and src/bin/jelly.rs with rustc -O --edition 2021, and runs them on each
inputs/PROBLEM/NAME.in or NAME.gen (a recipe for a big input). What they print is compared with
expected/PROBLEM/NAME.out, word by word within each line. Blank lines don't count.

  --cubes PROGRAM, --jelly PROGRAM
               judge PROGRAM instead, on that problem's cases, less those that
               $OUTSIDE_LIST lists
  --cases DIR  take inputs/ and expected/ from DIR, or else each NAME.in in DIR and its
               subfolders, with the NAME.ans or NAME.out beside it
  --time-limit SECONDS
               the wall time allowed for a case, such as 10 or 0.5
  --fail-fast  stop after the first failure, and say how many cases were not run
  WORD         run only the cases whose PROBLEM/NAME contains WORD
  FILE         run only the case that FILE is a part of
  --help       show this

Each problem's .in files run smallest first, and then its recipes, by name. For each problem, the
first WA is shown in full at once, and so is the first failure with each other verdict. These are
repeated at the end. If they don't fit on the screen there, an input is only named, and a log is cut
to at most $BRIEF_LINES lines. To see another failure, give its whole name as the WORD.

Under a log that is cut, "your line:" names the error's first frame in your own C++, Java or Rust
file, unless that has no line. A panic's place is a frame, and Java's error is its last "Caused by".

This program keeps its costs in a byte:

  WA   jelly/answer-too-big-for-a-byte    0.013 s    5.0 MB
       line 1: expected "270", printed "255"
       input: target/run_all/failed/jelly/answer-too-big-for-a-byte.in
         61 61 61
         [cut: 230711 bytes in all]
  failed, smallest first: jelly/answer-too-big-for-a-byte jelly/checkered
       jelly/dense-specks jelly/dense jelly/farthest-way-out jelly/fullest-queue
       and 6 more

Your program
  A .rs file is compiled alone, so DMOJ's crates (dmoj, libc, rand and rand_xoshiro) are a CE. Any
  other file is run as it is. The input is on standard input, and Cubes gets its path too. As at
  DMOJ, it is a copy in which every line ends with LF. A byte-order mark is dropped from it.

  A command needs an executable wrapper script. For Java, put this one beside Main.class:
    #!/bin/sh
    exec java -Xmx200m -Xmn16m -Xss128m -XX:+UseSerialGC -cp "\$(dirname "\$0")" Main "\$@"
  Here the JVM's own memory counts too, and without -Xmx so would its garbage. -Xmn leaves room for
  a large array. DMOJ's heap is larger, so a program that runs out here (RE) may pass there.

Verdicts
  AC   accepted                      TLE  wall time above $TIME_LIMIT s
  WA   wrong answer                  MLE  peak memory above $((MEMORY_LIMIT_KB / 1024)) MB
  RE   an exit status other than 0   CE   compile error
  BAD  something could not be judged

  A busy machine can cause a TLE. To see whether a slow program is right, raise --time-limit.
  After a hang or a crash, you see what the program had printed and flushed.
  A program that is both late and too large gets MLE. At DMOJ, an MLE in Rust or C++ usually shows
  as RTE, since the allocation that passes the limit fails.

  DMOJ fails these two as well, under other names:
  - Globals above the memory limit, even if they are never touched: MLE here, RTE there.
  - A right answer with over $STDERR_LIMIT_MIB MiB on standard error: RE here, OLE there.

A .rs file on Linux is held to two more of DMOJ's limits, where the machine allows
  - It may not even reserve more than the memory limit.
  - It can start no thread or child process. Only the call fails. This limit doesn't bind root, so
    root's file runs as the user nobody, given util-linux's setpriv and the usual capabilities.
  If no program can start under the two, as under some emulators, neither is set.
  To be free of these, build the file yourself and pass the binary. Do that for a backtrace too,
  with rustc -g and RUST_BACKTRACE=1. A .rs file gets none, since it may not fit within the limits.

Caps
  - On Linux, a program is stopped with MLE once it holds $MEMORY_CAP_GB GB.
  - The stack may grow to $((MEMORY_LIMIT_KB / 1024)) MB.
    So an endless recursion in Rust or C++ gets MLE, or RE if the system allows less stack, as macOS
    does. In Java it gets MLE too. Python stops at its own limit on recursion, and gets RE.
  - Passing $OUTPUT_CAP_MB MB of output, or of any file written, can cause an RE.
  A program is stopped with all that it has started. Beyond Linux, that means its process group.

DMOJ is stricter, and may fail what passes here
  - It holds all Rust, C++ and Python to the two limits above. We don't enforce them on a built
    program or a script, on macOS, or where the machine doesn't allow them.
  - It counts untouched globals. We can't see them behind a wrapper, or without the tool "size".
  - It limits the address space, which takes in the stack, to the memory limit and 64 MB more for
    Rust and C++, or 128 MB more for Python.
  - It allows 65,536 characters of source, 10 s to compile (20 s for Rust), and a built file of
    128 MB. A global array with any value but 0 in it is stored in that file.
  - It lets no program write a file, or open /dev/stdin or /dev/stdout.

Exits with 0 if at least one case ran and all passed, 2 for a wrong argument, and otherwise 1.
EOF
}

refuse() {
  local why=$1 manual=${2-./run_all.sh --help}
  printf 'run_all.sh: %s; see %s\n' "$why" "$manual" >&2
  exit 2
}

# A path that the user gave, as it must be written in another folder.
absolute() {
  local path=$1
  [[ $path == /* ]] || path=$HERE/$path
  printf %s "$path"
}

# ---- Reporting ----

report() {
  local verdict=$1 text=$2
  local red=$'\033[31m' green=$'\033[32m' plain=$'\033[0m'
  if [[ ! -t 1 || -n ${NO_COLOR-} ]]; then
    printf '%-3s  %s\n' "$verdict" "$text"
  elif [[ $verdict == AC ]]; then
    printf '%s%-3s%s  %s\n' "$green" "$verdict" "$plain" "$text"
  else
    printf '%s%-3s%s  %s\n' "$red" "$verdict" "$plain" "$text"
  fi
}

# Prints a line, and under it what the command in the further arguments prints.
with_details() {
  local line=$1
  shift
  printf '%s\n' "$line"
  "$@"
}

# Stands for the details of a failure whose one line says it all.
no_details() {
  :
}

# Reports a case that failed. If it is its problem's first of that verdict, or the user's word is
# its whole name, it is shown with its details, now and in the recap. The further arguments are a
# command that prints those, once it is given one more: the most lines to show of a log.
report_failure() {
  local verdict=$1 name=$2 line=$3 word=$4
  local problem=none in_full in_brief
  shift 4
  if [[ $name == cubes/* || $name == jelly/* ]]; then
    problem=${name%%/*}
  fi

  if [[ ! -e seen.$problem.$verdict || $word == "$name" || $word == "${name#*/}" ]]; then
    in_full=$(with_details "$line" "$@" "$SHOWN_LINES")
    report "$verdict" "$in_full"
    in_brief=$(with_details "$line" "$@" "$BRIEF_LINES")
    # It names the input, but doesn't show it.
    in_brief=$(printf '%s\n' "$in_brief" | sed -n '1,/^     input: /p')
    printf '%s\0' "$verdict" "$in_full" >>"recap.$problem.full"
    printf '%s\0' "$verdict" "$in_brief" >>"recap.$problem.brief"
  elif [[ $verdict == BAD ]]; then
    report "$verdict" "$(with_details "$line" "$@" "$SHOWN_LINES")" # Each has its own cause.
  else
    report "$verdict" "$line"
  fi
  : >"seen.$problem.$verdict"
  printf '%s\n' "${name//$'\n'/?}" >>"failures.$problem"
}

indent() {
  awk '{ print "       " $0 }'
}

# Cuts the middle out of long lines. In C++, that is where the types are, and the end has the cause
# or the place. Some awks are slow on megabytes, so a vast line loses its end to `cut` first.
cut_long_lines() {
  local vast=5000
  cut -b "1-$vast" | awk -v start="$LINE_START_BYTES" -v end="$LINE_END_BYTES" -v vast="$vast" '
    length($0) <= start + end { print; next }
    length($0) == vast { print substr($0, 1, start), "[cut]"; next }
    { print substr($0, 1, start), "[cut]", substr($0, length($0) - end + 1) }'
}

# A log's lines, short and safe for a terminal. A byte that is no part of UTF-8 text is dropped, and
# a control character is shown as ?, unless it is a tab.
printable() {
  local ascii_controls='\000-\010\013-\037\177' other_controls=$'\302[\200-\237]'
  tr "$ascii_controls" '?' | cut_long_lines | iconv -cs -f UTF-8 -t UTF-8 |
    sed "s/$other_controls/?/g"
}

# Saves a file beyond this run, and prints where.
keep() {
  local file=$1 name=$2
  mkdir -p "$(dirname "$KEPT/$name")" || return
  cp -f "$file" "$KEPT/$name" || return
  printf %s "${KEPT#"$HERE"/}/$name"
}

# Prints the number of the line at which a log names its first error, or nothing. Java wraps one
# error in another, and names the real one last.
first_error() {
  local log=$1 error cause
  local errors='^error(\[E[0-9]+\])?: |^memory allocation of|^Exception in'
  errors+='|==ERROR|: runtime error: |^terminate called|^libc\+\+abi|[Aa]ssertion .*failed'
  # A panic is the cause even if a program's own lines before it look like errors.
  if grep -aq 'panicked at' "$log"; then
    errors='panicked at'
  fi
  error=$(grep -anE -m 1 "$errors" "$log" | cut -d : -f 1)
  cause=$(grep -an '^Caused by: ' "$log" | tail -n 1 | cut -d : -f 1)
  if [[ -n $error ]] && ((cause > error)); then
    error=$cause
  fi
  echo "$error"
}

# Passes on an error, with a panic's own place written as a frame. It leaves out a second panic,
# which only follows from the first, as at a `join`. In older Rust, the reason may span lines.
#   panicked at a.rs:4:17:     panicked at 'reason', a.rs:4:17
with_panic_as_frame() {
  local drop_second_panic="1!{/panicked at/,\$d;}"
  local ends_in_a_place='\.rs:[0-9:]+$'
  local before_the_place="^.*(panicked at|',) "
  sed "$drop_second_panic" | sed -E "/$ends_in_a_place/{s/:$//; s#$before_the_place#  at ./#;}"
}

# Passes on the frames of a stack trace that are in the user's own source. A submission is one file,
# so a header is a library's. A file in C is left out too, since it may be the C library's. Rust's
# library has a different root with each way to install it, and is known by what lies under that.
own_frames() {
  local frame='^[[:space:]]+(#[0-9]+|at) .*\.(cpp|cc|cxx|java|rs)(:[0-9]+)*\)?$'
  local cpp='/(libsanitizer|compiler-rt|libstdc\+\+-v3|libcxx(abi)?/src)/'
  local java='^[[:space:]]+at (java|javax|jdk|sun|com\.sun)\.'
  local rust='library/(alloc|core|std)/src/|/hashbrown(-[0-9.]+)?/src/'
  grep -aE "$frame" | grep -avE "$cpp|$java|$rust"
}

# Cuts the first frame down to FILE:LINE, or prints nothing if it has no line: its caller is not to
# blame. A file's name may have spaces and brackets in it.
#   #6 0x55a6 in relax(int) /home/me/a.cpp:4:17     at ./a.rs:4:17
#   #6 0x55a6 in relax(int) a.cpp:4                 at Main.relax(Main.java:4)
first_place() {
  awk 'NR == 1 {
    if (sub(/\)$/, "")) sub(/^.*\(/, "")        # Keep what is in the last brackets,
    else if (/\//) sub(/^.*\//, "")             # or what follows the folder,
    else sub(/^.* /, "")                        # or else the last word.
    if (/:[0-9]+:[0-9]+$/) sub(/:[0-9]+$/, "")  # Drop the column.
    if (/:[1-9][0-9]*$/) print "     your line: " $0
  }'
}

# Names the user's own line in the error at that line of a log, if it can be told.
own_line() {
  local log=$1 error=$2
  [[ -n $error ]] || return 0
  tail -n "+$error" "$log" | with_panic_as_frame | own_frames | first_place | printable
}

# Shows at most so many lines of a log: from its first error, or else its end. If that leaves
# anything out, it names the user's own line, and keeps the whole log under the name given.
excerpt() {
  local title=$1 log=$2 name=$3 most=$4
  local total error first last
  [[ -s $log ]] || return 0

  total=$(grep -ac '' "$log")
  error=$(first_error "$log")
  first=$((total > most ? total - most + 1 : 1))
  if [[ -n $error ]] && ((error < first)); then
    first=$error
  fi
  last=$((first + most - 1))
  head -n "$last" "$log" | tail -n "+$first" | printable >shown

  echo "     $title"
  if ((first > 1)); then
    echo "[cut before line $first]" | indent
  fi
  indent <shown
  if ((last < total)); then
    echo "[cut after line $last]" | indent
  fi
  if ((total > most)) || grep -aqF ' [cut]' shown; then
    own_line "$log" "$error"
    echo "     the whole log: $(keep "$log" "$name")"
  fi
}

# Shows the first few differences between two files, in words. Fails if that leaves anything out.
# All but ASCII is escaped, since an invisible character may be the cause.
differences() {
  local wanted=$1 printed=$2
  awk -v printed="$printed" -v most=5 -v width=60 '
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
    }' <"$wanted" | cat -v
}

# Ends the run after a fault that leaves nothing to judge, once that has been reported.
give_up() {
  echo '0 passed, 1 failed'
  exit 1
}

# ---- Finding the cases ----
# A case is passed on as five fields, each ended by a NUL: its kind, PROBLEM/NAME, the input, the
# expected file, and why it can't be judged. The kinds are:
#   whole    it can be judged
#   broken   it can't, and that is a failure
#   doubtful it can't, but it may never have been meant as a case, so it is only mentioned

print_case() {
  local kind=$1 name=$2 input=$3 expected=$4 fault=$5
  printf '%s\0' "$kind" "$name" "$input" "$expected" "$fault"
}

# Reads the five fields into the variables that its arguments name.
read_case() {
  local field
  for field in "$@"; do
    IFS= read -r -d '' "${field?}" || return
  done
}

# It tries, since a read may fail whatever the permissions. `read` starts no process, but only
# `head` can tell an empty file from an error.
is_readable_file() {
  local path=$1
  [[ -f $path ]] && { read -r -n 1 -d '' _ <"$path" || head -c 1 -- "$path"; }
} >/dev/null 2>&1

# Prints every path under a folder with a NUL after each, but for hidden files and litter. It
# follows no link that leads back up. Any further arguments are the folders above it.
list_files() {
  local folder=$1 path above
  for path in "$folder"/*; do
    case ${path##*/} in
      *~ | \#*\# | *.bak | *.orig | *.swp | *.tmp) continue ;;
      [Tt]humbs.db | [Dd]esktop.ini | *:Zone.Identifier | Icon$'\r' | __MACOSX) continue ;;
    esac
    printf '%s\0' "$path"
    for above in "$@"; do
      [[ $path -ef $above ]] && continue 2
    done
    if [[ -d $path && -r $path ]]; then
      list_files "$path" "$@"
    fi
  done
}

# Says why a file in a folder can't be an expected file, or prints nothing.
unfit_answer() {
  local folder=$1 file=$2 text
  local blank="^($BYTE_ORDER_MARK|$NO_BREAK_SPACE|[[:space:]])*\$"
  if [[ ! -e $folder/$file && ! -L $folder/$file ]]; then
    echo "there is no $file"
  elif ! is_readable_file "$folder/$file"; then
    echo "$file is not a readable file"
  elif read -r -d '' text <"$folder/$file"; then # It has a NUL.
    echo "$file is not plain text: it may be UTF-16, or a compiled program"
  elif [[ $text =~ $blank ]]; then
    echo "$file is empty"
  fi
}

# Says why a file under inputs/ or expected/ is no part of the case of that name, or prints nothing.
misfit() {
  local folder=$1 file=$2 name=$3
  local input=$folder/inputs/$name
  local layout='^(inputs/(cubes|jelly)/[^/]+\.(in|gen)|expected/(cubes|jelly)/[^/]+\.out)$'
  if ! [[ $file =~ $layout ]]; then
    echo 'not inputs/PROBLEM/NAME.in, NAME.gen or expected/PROBLEM/NAME.out, for cubes or jelly'
  elif ! is_readable_file "$folder/$file"; then
    echo 'not a readable file'
  elif [[ $file == expected/* ]]; then
    [[ -e $input.in || -L $input.in || -e $input.gen || -L $input.gen ]] ||
      echo "there is no inputs/$name.in or .gen"
  elif [[ -e $input.in && -e $input.gen ]]; then
    echo 'the case has both a .in and a .gen'
  else
    unfit_answer "$folder" "expected/$name.out"
  fi
}

# The cases of a folder with inputs/ and expected/ in it.
find_nested() {
  local folder=$1
  local path file name fault
  list_files "$folder/inputs" >files
  list_files "$folder/expected" >>files

  while IFS= read -r -d '' path; do
    file=${path#"$folder"/}
    [[ $file != "$OUTSIDE_LIST" ]] || continue
    [[ -d $path && -r $path && $file != *.in && $file != *.gen ]] && continue
    name=${file#*/}
    name=${name%.*}
    fault=$(misfit "$folder" "$file" "$name")
    if [[ -n $fault ]]; then
      print_case broken "$name" "$path" "$folder/expected/$name.out" "$file: $fault"
    elif [[ $file == inputs/* ]]; then
      print_case whole "$name" "$path" "$folder/expected/$name.out" ''
    fi
  done <files
}

# Prints the problem that an input's first line belongs to, or nothing.
problem_of() {
  local input=$1
  is_readable_file "$input" || return
  head -c 65536 <"$input" | normalise_saved |
    awk 'NR == 1 { if (/^[0-9]+;/) print "cubes"; else if (/^[ 0-9]+$/) print "jelly" }'
}

# Prints the answer file that lies beside an input in a folder, or nothing.
answer_beside() {
  local folder=$1 file=$2
  local stem=${file%.*} path answer=''
  for path in "$folder/$stem".[oO][uU][tT] "$folder/$stem".[aA][nN][sS]; do
    answer=${path#"$folder"/}
  done
  printf %s "$answer"
}

# Whether a file, which may be a folder, has an input's name and an answer beside it.
is_an_answered_input() {
  local folder=$1 file=$2
  [[ $file == *.[iI][nN] && -f $folder/$(answer_beside "$folder" "$file") ]]
}

# The case of an input whose answer should lie beside it.
flat_case() {
  local folder=$1 file=$2
  local stem=${file%.*} answer problem fault name
  answer=$(answer_beside "$folder" "$file")
  problem=$(problem_of "$folder/$file")
  name=${problem:+$problem/}$stem
  if [[ -z $problem && ($stem == cubes/* || $stem == jelly/*) ]]; then
    name=./$stem # Its folder's name doesn't make it a case of that problem.
  fi

  if [[ -z $answer ]]; then
    fault="there is no $stem.out or $stem.ans"
  elif ! is_readable_file "$folder/$file"; then
    print_case broken "$name" "$folder/$file" "$folder/$answer" "$file: not a readable file"
    return
  else
    fault=$(unfit_answer "$folder" "$answer")
  fi
  if [[ -z $fault && -z $problem ]]; then
    fault='it does not begin as a maze or a jelly does'
  fi

  # A subfolder may hold anything. There, a file is meant as a case if it both begins as an input
  # and has an answer. With one of the two it is doubtful, and with neither it is ignored.
  if [[ -z $fault ]]; then
    print_case whole "$name" "$folder/$file" "$folder/$answer" ''
  elif [[ $file != */* || (-n $problem && -n $answer) ]]; then
    print_case broken "$name" "$folder/$file" "$folder/$answer" "$file: $fault"
  elif [[ -n $problem || -n $answer ]]; then
    print_case doubtful "$name" "$folder/$file" '' "$file: $fault"
  fi
}

# The broken case of an answer that has no input beside it, or nothing.
lone_answer() {
  local folder=$1 file=$2
  local stem=${file%.*}
  local inputs=("$folder/$stem".[iI][nN])
  [[ $file == a.out && -x $folder/$file ]] && return # A C compiler's.
  ((${#inputs[@]} > 0)) && return
  print_case broken "$stem" "$folder/$file" "$folder/$file" "$file: there is no $stem.in"
}

# The cases in and under a folder, or just in it if the user's word names a file there.
find_flat() {
  local folder=$1 word=$2
  local named=$folder/${word##*/} path file
  if [[ -f $named && $named -ef $(absolute "$word") ]]; then
    printf '%s\0' "$folder"/* >files
  else
    list_files "$folder" >files
  fi

  while IFS= read -r -d '' path; do
    file=${path#"$folder"/}
    if [[ -d $path ]] && ! is_an_answered_input "$folder" "$file"; then
      [[ -r $path ]] || print_case doubtful "$file" "$path" '' "$file: it cannot be read"
      continue
    fi
    case $file in
      *.[iI][nN]) flat_case "$folder" "$file" ;;
      */*) ;; # In a subfolder, an answer alone is no fault.
      *.[oO][uU][tT] | *.[aA][nN][sS]) lone_answer "$folder" "$file" ;;
    esac
  done <files
}

find_cases() {
  local folder=$1 word=$2
  if [[ -d $folder/inputs/cubes || -d $folder/inputs/jelly ]]; then
    find_nested "$folder"
  else
    find_flat "$folder" "$word"
  fi
}

# ---- Selecting and sorting: each of these reads cases on standard input ----

# Passes on the cases that have the word in their name, or a file that it names. If the user gave
# programs, it leaves out a problem that has none, and the cases that are outside the statement.
select_cases() {
  local folder=$1 word=$2 cubes=$3 jelly=$4
  local outside='' attempts=$cubes$jelly file reason kind name input expected fault
  file=$(absolute "$word")
  if [[ -n $attempts && -f $folder/$OUTSIDE_LIST ]]; then
    outside=$'\n'$(cat "$folder/$OUTSIDE_LIST")
  fi

  while read_case kind name input expected fault; do
    [[ $name == *"$word"* || $input -ef $file || $expected -ef $file ]] || continue
    if [[ -n $attempts && ($name == cubes/* && -z $cubes || $name == jelly/* && -z $jelly) ]]; then
      echo "--${name%%/*}" >unwanted
    elif [[ $outside == *$'\n'"$name: "* ]]; then
      reason=${outside#*$'\n'"$name: "}
      printf '%s: %s\n' "$name" "${reason%%$'\n'*}" >>skipped
    else
      print_case "$kind" "$name" "$input" "$expected" "$fault"
    fi
  done
}

# Passes the cases on in the order of the run: each problem's inputs by size, then its recipes, and
# last what is unfit to be judged. Cases that tie stay as they were found, which is by name.
sort_cases() {
  local number=0 kind name input expected fault
  while read_case kind name input expected fault; do
    number=$((number + 1))
    print_case "$kind" "$name" "$input" "$expected" "$fault" >"case.$number"
    if [[ $kind != whole ]]; then
      echo "$number unfit 0"
    elif [[ $input == *.gen ]]; then
      echo "$number ${name%%/*}-recipes 0"
    else
      echo "$number ${name%%/*} $(wc -c <"$input")"
    fi
  done | sort -s -k 2,2 -k 3,3n | while read -r number _; do
    cat "case.$number" || exit
  done
}

# Whether any case needs a problem's program.
any_case_needs() {
  local problem=$1
  local kind name input expected fault
  while read_case kind name input expected fault; do
    [[ $kind == whole && $name == "$problem"/* ]] && return 0
  done
  return 1
}

# Prints how many cases there are, less those that would only be mentioned.
count_cases() {
  local count=0 kind name input expected fault
  while read_case kind name input expected fault; do
    if [[ $kind != doubtful ]]; then
      count=$((count + 1))
    fi
  done
  echo "$count"
}

# ---- Building ----

# Refuses a program that was given after a flag, if it can be neither compiled nor run.
check_program() {
  local flag=$1 program=$2
  local unfit="$program cannot be run" start
  local hint='a command needs a wrapper script' readme='"Debugging your own attempt" in README.md'
  if ! is_readable_file "$program"; then
    refuse "$flag needs a program, and $program is not a readable file; $hint"
  elif [[ $program == *.rs ]]; then
    return
  fi

  start=$(head -c 256 <"$program" | tr '\000' '\001')
  if [[ $start == '#!'* ]]; then
    start=${start%%$'\n'*}
  fi
  case $start in
    '#!'*perl*' -'* | '#!'*ruby*' -'* | '#!'*'env -S'*) ;; # These three may forgive a CR.
    '#!'*$'\r') refuse "$unfit: it has Windows line ends (CRLF), so save it with LF" ;;
    "$BYTE_ORDER_MARK#!"*) refuse "$unfit: save it with no byte-order mark, and with LF line ends" ;;
    '#!'* | $'\177ELF'* | $'\317\372\355\376'*) ;; # A script, or built for Linux or macOS.
    *$'\001'*) # Any other binary file.
      [[ -x $program && $program != *.class ]] || refuse "$unfit: it needs a wrapper script"
      ;;
    # A shell would take any other text, such as C++, for a script.
    *) refuse "$unfit: compile it first, or give it a #! line" "$readme" ;;
  esac
  [[ -x $program ]] || refuse "$unfit: it is not executable (chmod +x)"
}

# Compiles a lone copy of a file, to FOLDER/program.
compile() (
  local folder=$1 source=$2
  cd "$folder" || exit
  cp "$source" . || exit
  rustc "${RUSTC_FLAGS[@]}" -- "${source##*/}"
)

# Prints the MB that a program's globals take, if `size` can tell and DMOJ would not allow them.
measure_globals() {
  local program=$1 limit=$MEMORY_LIMIT_KB
  if grep -aq 'Go buildinf:' "$program"; then
    limit=$((limit + 96 * 1024)) # DMOJ lets Go reserve that much more.
  fi
  size "$program" 2>/dev/null |
    awk -v limit="$limit" 'NR == 2 { kb = ($2 + $3) / 1024; if (kb > limit) print int(kb / 1024) }'
}

# Makes PROBLEM/program, which is a link if the source is to be run as it is.
build() {
  local problem=$1 source
  source=$(absolute "$2")
  mkdir "$problem"
  if [[ $source != *.rs ]]; then
    ln -s "$source" "$problem/program"
  elif ! compile "$problem" "$source" 2>log; then
    report CE "${source#"$ROOT"/}"
    excerpt 'rustc says:' log "$problem/rustc.log" "$SHOWN_LINES"
    give_up
  fi
  measure_globals "$problem/program" >"$problem/globals"
}

build_meter() {
  if ! "$BASH" "$ROOT/src/helper.sh" meter 2>log; then
    report BAD 'src/meter.rs, which runs each program, could not be built'
    excerpt 'standard error:' log meter.log "$SHOWN_LINES"
    give_up
  fi
}

# Prints a recipe's input.
generate() {
  local recipe=$1
  if [[ ! -e generate ]]; then
    "$BASH" "$ROOT/src/helper.sh" generate || return
  fi
  ./generate "$recipe"
}

# ---- Process control ----

# Becomes a command, where the user stands and in the environment that this script was given.
exec_as_user() {
  cd "$HERE" || exit
  unset LC_ALL
  eval "$USERS_ENVIRONMENT"
  exec "$@"
}

# Runs a problem's program on given.in. The meter limits it, measures it and ends it.
run_program() {
  local problem=$1
  local program=$PWD/$problem/program origin=compiled command
  if [[ -L $program ]]; then
    origin=given
    program=$(readlink "$program")
  fi
  command=("$PWD/meter" "$PWD" "$TIME_LIMIT" "$origin" "$program")
  if [[ $problem == cubes ]]; then
    command+=("$PWD/given.in")
  fi

  # In the background, since bash holds a trap back while a command runs in the foreground.
  exec_as_user "${command[@]}" <given.in >usage 2>log &
  wait $!
}

clean_up() {
  : >"$RUN_FOLDER/stop"
  wait
  rm -rf "$RUN_FOLDER"
} 2>/dev/null

# Moves to a new folder, and sees to it that neither the folder nor a program outlasts the script.
enter_work_folder() {
  mkdir -p "$ROOT/target/run_all" || exit 1
  RUN_FOLDER=$(mktemp -d "$ROOT/target/run_all/run.XXXXXX") || exit 1
  trap clean_up EXIT
  # A shell's loop goes on after Ctrl-C unless its command dies of that very signal.
  trap 'clean_up; trap - INT; kill -INT $$' INT
  trap 'exit 143' TERM HUP QUIT
  cd "$RUN_FOLDER" || exit 1
}

# ---- Judging ----

# Leaves what DMOJ compares: the lines that aren't blank, with one space between words. A CR ends a
# line. Some awks stop at a NUL.
normalise() {
  tr '\000\r\t\v\f' '\001\n   ' | awk 'NF { $1 = $1; print }'
}

# The same for a file that a person has saved, less what their editor or a web page may have put in.
normalise_saved() {
  sed -e "1s/^$BYTE_ORDER_MARK//" -e "s/$NO_BREAK_SPACE/ /g" | normalise
}

# Whether the last run got as far as the program. 126 and 127 are how a shell, or `env`, says that
# it could not start one.
has_started() {
  local program=$1 status
  read -r status _ <usage
  ! [[ -L $program && $status == 12[67] && -s stderr ]]
}

# Says why the last run did not end with status 0, unless that is because it was late.
cause() {
  local status kb ending signal=''
  local output_cap_bytes=$((OUTPUT_CAP_MB * 1024 * 1024))
  read -r status _ kb ending <usage
  ((status != 0)) || return 0
  if ((status > 128)); then
    signal=$(kill -l "$status" 2>/dev/null)
  fi

  if (($(wc -c <stdout) >= output_cap_bytes)); then
    echo "its output passed $OUTPUT_CAP_MB MB"
  elif (($(wc -c <stderr) >= output_cap_bytes)); then
    echo "its standard error passed $OUTPUT_CAP_MB MB"
  elif [[ $ending == runaway ]]; then
    echo "stopped at $MEMORY_CAP_GB GB"
  elif [[ $signal == SEGV ]] && ((kb > MEMORY_LIMIT_KB)); then
    echo "exit status $status, SIGSEGV, likely a stack overflow"
  elif [[ $ending == in-time ]]; then
    echo "exit status $status${signal:+, SIG$signal}"
  fi
}

# Explains how a difference shows a character that an editor hides, if the last run printed one.
name_the_invisible() {
  if grep -aq "$BYTE_ORDER_MARK" printed; then
    echo 'it printed a byte-order mark, shown as M-oM-;M-?'
  elif grep -aq "$NO_BREAK_SPACE" printed; then
    echo 'it printed a no-break space, shown as M-BM-'
  fi
}

# Prints the last run's verdict, a space, and any note on it.
decide() {
  local name=$1 expected=$2
  local problem=${name%%/*} status kb ending
  read -r status _ kb ending <usage
  if [[ -s $problem/globals ]]; then
    echo "MLE its globals alone take $(cat "$problem/globals") MB"
  elif ((status != 0)) && grep -aq 'memory allocation of [0-9]* bytes failed' stderr; then
    echo "MLE it asked for more than the limit of $((MEMORY_LIMIT_KB / 1024)) MB"
  elif ((kb > MEMORY_LIMIT_KB)); then
    echo "MLE $(cause)"
  elif [[ $ending == late ]]; then
    echo "TLE $(cause)"
  elif ((status != 0)) && [[ ! -L $problem/program ]] && grep -aq 'Os { code: 11,' stderr; then
    echo 'RE DMOJ allows no thread and no child process'
  elif ((status != 0)); then
    echo "RE $(cause)"
  elif ! normalise_saved <"$expected" >wanted || ! normalise <stdout >printed; then
    echo 'BAD its output could not be compared'
  elif ! cmp -s wanted printed; then
    echo "WA $(name_the_invisible)"
  elif (($(wc -c <stderr) > STDERR_LIMIT_MIB * 1024 * 1024)); then
    echo "RE the answer is right, but DMOJ allows only $STDERR_LIMIT_MIB MiB on standard error"
  elif [[ -s stderr ]]; then
    echo "AC wrote to standard error: $(keep stderr "$name.stderr")"
  else
    echo 'AC '
  fi
}

# Prints what follows the last run's verdict on its line, and adds its time to `timings`.
describe_run() {
  local name=$1 note=$2 seconds kb memory
  read -r _ seconds kb _ <usage
  memory="$((kb / 1024)).$((kb % 1024 * 10 / 1024)) MB"
  printf '%-34s %s s %9s%s' "$name" "$seconds" "$memory" "${note:+  $note}"
  printf '%s s, %s\n' "$seconds" "$name" >>timings
}

# Shows what the last run wrote, after a failure.
show_output() {
  local verdict=$1 name=$2 log_lines=$3
  if [[ $verdict != WA ]]; then
    excerpt 'standard output:' stdout "$name.stdout" "$log_lines"
  elif ! differences wanted printed; then
    echo "     the whole output: $(keep stdout "$name.stdout")"
  fi
  excerpt 'standard error:' stderr "$name.stderr" "$log_lines"
}

# Names the expected file if another lies beside it, which the user may take for the one.
name_one_of_two_answers() {
  local expected=$1
  local answers=("${expected%.*}".[oO][uU][tT] "${expected%.*}".[aA][nN][sS])
  if ((${#answers[@]} > 1)); then
    printf '     the answer file that was used: %s\n' "${expected#"$HERE"/}"
  fi
}

# Prints a file as DMOJ gives it to a program: CRLF and a lone CR become LF, a missing last LF is
# added, and every other byte stays. That rules out awk, since some cut a line at a NUL. Only a
# byte-order mark is dropped, which comes from the user's own editor.
with_plain_line_ends() {
  local file=$1 last_line_ends
  last_line_ends=$(tail -c 1 <"$file" | wc -l) || return
  {
    cat <"$file" || exit
    if [[ -s $file ]] && ((last_line_ends == 0)); then
      echo
    fi
  } | sed -e "1s/^$BYTE_ORDER_MARK//" -e $'s/\r$//' | tr '\r' '\n'
}

# Prints the input that a case's file stands for.
input_of() {
  local file=$1
  if [[ $file == *.gen ]]; then
    generate "$file"
  else
    with_plain_line_ends "$file"
  fi
}

# Shows a failed case's input: the user's own file, or what a recipe gave. That is kept beside its
# answer, so that it is a case too.
show_input() {
  local name=$1 file=$2 expected=$3
  local shown=${file#"$HERE"/} bytes
  if [[ $file == *.gen ]]; then
    file=given.in
    shown=$(keep "$file" "$name.in")
    keep "$expected" "$name.out" >/dev/null
  fi
  printf '     input: %s\n' "$shown" # stress and a brief recap stop at this line.
  bytes=$(($(wc -c <"$file")))
  if ((bytes <= SMALL_INPUT_BYTES)); then
    cat -v <"$file" | indent
  else
    head -c "$INPUT_START_BYTES" <"$file" | sed -n 1p | cat -v | indent
    echo "[cut: $bytes bytes in all]" | indent
  fi
}

# Shows all that there is to know of the last run, after a failure.
show_details() {
  local verdict=$1 name=$2 file=$3 expected=$4 log_lines=$5
  show_output "$verdict" "$name" "$log_lines"
  if [[ $verdict == WA ]]; then
    name_one_of_two_answers "$expected"
  fi
  show_input "$name" "$file" "$expected"
}

# Judges an input or a recipe that the word has selected. Returns PASSED, FAILED or NOT_STARTED.
judge() {
  local name=$1 file=$2 expected=$3 word=$4
  local problem=${name%%/*} verdict=BAD result=$FAILED details=(no_details) decision line
  if ! input_of "$file" >given.in 2>log; then
    line="$name: no input could be made from ${file#"$HERE"/}"
    details=(excerpt 'standard error:' log "$name.stderr")
  elif ! run_program "$problem"; then
    line="$name: the meter, which runs each program, failed"
    details=(excerpt 'standard error:' log meter.log)
    result=$NOT_STARTED
  elif ! has_started "$problem/program"; then
    line="$name: the program could not be run; ./run_all.sh --help shows a wrapper script"
    details=(excerpt 'standard error:' stderr "$name.stderr")
    result=$NOT_STARTED
  else
    decision=$(decide "$name" "$expected")
    verdict=${decision%% *}
    line=$(describe_run "$name" "${decision#* }")
  fi

  if [[ $verdict == AC ]]; then
    report AC "$line"
    return "$PASSED"
  elif [[ $verdict != BAD ]]; then
    details=(show_details "$verdict" "$name" "$file" "$expected")
  fi
  report_failure "$verdict" "$name" "$line" "$word" "${details[@]}"
  return "$result"
}

# ---- Summing up ----

# Prints a title and then the lines of standard input, as many to a line as fit on the screen.
wrap() {
  local title=$1
  awk -v line="$title" -v width="$SCREEN_WIDTH" '
    length(line " " $0) > width { print line; line = "    " }
    { line = line " " $0 }
    END { print line }'
}

# Shows each problem's recap, and names the first few of its cases that failed. The form is "full",
# or "brief", which gives less of a log, and just the path of an input.
show_failures() {
  local form=$1 problem verdict text
  for problem in cubes jelly none; do
    [[ -e failures.$problem ]] || continue
    echo
    while IFS= read -r -d '' verdict && IFS= read -r -d '' text; do
      report "$verdict" "$text"
    done <"recap.$problem.$form"
    awk -v most="$SHOWN_NAMES" 'NR <= most; END { if (NR > most) print "and", NR - most, "more" }' \
      <"failures.$problem" | wrap 'failed, smallest first:'
  done
}

why_no_case() {
  local folder=$1 word=$2 path
  path=$(absolute "$word")
  if [[ -e skipped ]]; then
    echo 'a correct program may fail what is outside the statement'
    indent <skipped
  elif [[ -e unwanted ]]; then
    echo "those are cases for $(cat unwanted)"
  elif [[ -n $word && -d $path ]]; then
    echo "$word is a folder, which needs --cases before it"
  elif [[ -n $word && (-e $path || -L $path) ]] && ! is_readable_file "$path"; then
    echo "$word is not a readable file"
  elif [[ -f $path && -z $(problem_of "$path") ]]; then
    echo "$word is no input, and a program needs --cubes or --jelly before it"
  elif [[ -n $word && -s found && ! -f $path ]]; then
    echo "none in $folder has \"$word\" in its name"
  else
    echo "found none in $folder${word:+ that matches \"$word\"}"
    echo '     a case is NAME.in beside NAME.out or NAME.ans, or else'
    echo '     inputs/PROBLEM/NAME.in or NAME.gen with expected/PROBLEM/NAME.out'
  fi
}

show_totals() {
  local passed=$1 failed=$2 not_run=$3
  if [[ -e timings ]]; then
    echo "slowest: $(sort -rn timings | sed -n 1p)"
  fi
  if [[ -e skipped ]]; then
    echo "$(grep -c '' skipped) skipped, as listed in $OUTSIDE_LIST"
  fi
  if ((not_run > 0)); then
    echo "$not_run not run"
  fi
  echo "$passed passed, $failed failed"
}

# Whether the end of the report fits on the screen in full, above its totals. Its first row is
# blank, and may make way for the prompt.
fits_in_full() {
  local totals=$1 ending rows
  ending=$(show_failures full; printf '%s\n' "$totals")
  rows=$(printf '%s\n' "$ending" | fold -w "$SCREEN_WIDTH" | wc -l)
  ((rows <= SCREEN_ROWS))
}

# Ends the report, and fails unless all passed. A lone case that is still in sight isn't repeated.
# What was passed over counts as reported, since it may have pushed a failure out of sight.
sum_up() {
  local reported=$1 passed=$2 failed=$3 not_run=$4 totals
  totals=$(show_totals "$passed" "$failed" "$not_run")
  if ((failed > 0)) && ! fits_in_full "$totals"; then
    show_failures brief
  elif ((reported > 1)); then
    show_failures full
  fi
  printf '%s\n' "$totals"
  ((failed == 0))
}

# Runs the cases on standard input, which the word has selected from the folder.
run_cases() {
  local folder=$1 word=$2 fail_fast=$3
  local reported=0 passed=0 failed=0 not_run=0 result kind name input expected fault
  while read_case kind name input expected fault; do
    reported=$((reported + 1))
    case $kind in
      doubtful)
        printf 'passed over %s\n' "$fault"
        continue
        ;;
      broken)
        report_failure BAD "$name" "$fault" "$word" no_details
        result=$FAILED
        ;;
      whole)
        judge "$name" "$input" "$expected" "$word" </dev/null
        result=$?
        ;;
    esac

    if ((result == PASSED)); then
      passed=$((passed + 1))
    else
      failed=$((failed + 1))
    fi
    if ((result == NOT_STARTED || (result == FAILED && fail_fast))); then
      not_run=$(count_cases)
      break
    fi
  done

  if ((passed + failed == 0)); then
    report BAD "no case to run: $(why_no_case "$folder" "$word")"
    give_up
  fi
  sum_up "$reported" "$passed" "$failed" "$not_run"
}

# ---- The command ----

# The folder of cases that a WORD or FILE is to be sought in.
folder_of() {
  local word=$1
  local part_of_a_case='\.([iI][nN]|gen|[oO][uU][tT]|[aA][nN][sS])$'
  local nested='^(.*)/(inputs|expected)/(cubes|jelly)$'
  local folder=$ROOT
  if [[ -f $word && $word =~ $part_of_a_case ]]; then
    folder=$(cd -- "$(dirname -- "$word")" && pwd)
  fi
  if [[ $folder != "$ROOT" && $folder =~ $nested ]]; then
    folder=${BASH_REMATCH[1]}
  fi
  printf %s "$folder"
}

# Judges the user's programs on a folder of cases, or ours if both are empty.
run_folder() {
  local folder=$1 word=$2 cubes=$3 jelly=$4 fail_fast=$5
  enter_work_folder
  find_cases "$folder" "$word" >found
  if ! select_cases "$folder" "$word" "$cubes" "$jelly" <found | sort_cases >selected; then
    report BAD 'the cases could not be sorted'
    give_up
  fi
  build_meter
  if any_case_needs cubes <selected; then
    build cubes "${cubes:-$ROOT/src/bin/cubes.rs}"
  fi
  if any_case_needs jelly <selected; then
    build jelly "${jelly:-$ROOT/src/bin/jelly.rs}"
  fi
  run_cases "$folder" "$word" "$fail_fast" <selected
}

is_number_above_0() {
  local word=$1
  local number='^[0-9]*\.?[0-9]*$'
  [[ $word =~ $number && $word == *[1-9]* ]]
}

require_tools() {
  local tool
  for tool in "${TOOLS[@]}"; do
    if ! type -P "$tool" >/dev/null; then
      report BAD "$tool is not on the PATH: this script needs Rust and the usual Unix tools"
      give_up
    fi
  done
}

main() {
  local cubes='' jelly='' folder='' word='' fail_fast=0 argument value
  while (($# > 0)); do
    argument=$1
    value=${2-}
    shift
    case $argument in
      -h | --help)
        usage
        exit
        ;;
      --cubes)
        [[ -n $value ]] || refuse '--cubes needs a program'
        cubes=$value
        shift
        ;;
      --jelly)
        [[ -n $value ]] || refuse '--jelly needs a program'
        jelly=$value
        shift
        ;;
      --cases)
        [[ -d $value ]] || refuse "--cases needs a folder${value:+, and $value is not one}"
        folder=$(cd -- "$value" && pwd) || exit 2
        shift
        ;;
      --time-limit)
        is_number_above_0 "$value" || refuse '--time-limit needs a number of seconds above 0'
        TIME_LIMIT=$value
        shift
        ;;
      --fail-fast) fail_fast=1 ;;
      -*) refuse "unknown flag $argument" ;;
      *)
        [[ -z $word ]] || refuse 'give at most one WORD, and a program after --cubes or --jelly'
        word=$argument
        ;;
    esac
  done

  require_tools
  [[ -z $cubes ]] || check_program --cubes "$cubes"
  [[ -z $jelly ]] || check_program --jelly "$jelly"
  run_folder "${folder:-$(folder_of "$word")}" "$word" "$cubes" "$jelly" "$fail_fast"
}

main "$@"
