# shellcheck shell=bash
# What the tests in this folder share. They source this, which gives them $scratch.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cases=0
failures=0

# Runs a command as the case named $1, and shows its output if it fails.
check() {
  local name=$1 output
  shift

  cases=$((cases + 1))
  if output=$("$@" 2>&1); then
    echo "ok $cases $name"
  else
    failures=$((failures + 1))
    echo "not ok $cases $name"
    echo "# ${output//$'\n'/$'\n'# }"
  fi
}

# For a command that reports its findings and still succeeds.
is_silent() {
  local output status=0

  output=$("$@" 2>&1) || status=$?
  echo "$output"
  [[ $status == 0 && -z $output ]]
}

# The command after $1 succeeds and prints that text.
says() {
  local text=$1 output
  shift

  output=$("$@" 2>&1) && [[ $output == *"$text"* ]] && return
  echo "Expected '$text' from $*, but got: $output"
  return 1
}

finish() {
  echo "1..$cases"
  ((failures == 0))
}
