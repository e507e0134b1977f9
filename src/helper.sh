#!/usr/bin/env bash
# Links one of our own helpers, `meter` or `generate`, into the current folder. run_all.sh and the
# kit call this by its full path. A helper is compiled once, and kept under a checksum of its
# sources and the platform. Cargo isn't used, since it needs both solutions to be in place, and may
# wait in silence for its lock.
set -euo pipefail

SRC=${0%/*}
HELPERS=$SRC/../target/helpers

print_sources() {
  case $1 in
    meter) cat "$SRC/meter.rs" ;;
    generate) cat "$SRC/tools/generate.rs" "$SRC"/kit/*.rs "$SRC"/kit/*/*.rs ;;
  esac
}

compile() {
  case $1 in
    meter) rustc --edition 2021 "$SRC/meter.rs" ;;
    generate)
      rustc -C opt-level=1 --edition 2021 --crate-type lib --crate-name kit "$SRC/kit/lib.rs"
      rustc --edition 2021 --extern kit=libkit.rlib "$SRC/tools/generate.rs"
      ;;
  esac
}

name=$1
checksum=$({ uname -sm && print_sources "$name"; } | cksum)
helper=$HELPERS/$name-${checksum%% *}

# It may be missing, or empty or cut short after a power cut.
if [[ -z $("$helper" --help 2>/dev/null) ]]; then
  compile "$name"
  mkdir -p "$HELPERS"
  mv -f "$name" "$helper" # In one step, so that no other run can find half of it.
fi
ln -s "$helper" "$name"
