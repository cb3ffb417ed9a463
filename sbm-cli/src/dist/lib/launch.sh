# Starts Java on $jar with the caller's arguments. Both Unix launchers end by reading this file.

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") ||
  { echo "sbm: Java was not found; install Java 17 or later, or correct JAVA_HOME" >&2; exit 1; }

# In the C locale Java cannot open a file whose name is not ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# A class-data archive halves start-up. It fits one Java and one jar, so it is named after both.
key=$(ls -iL "$java" "$jar" | cksum)
archive=$jar.${key%% *}.jsa
if [ -w "${jar%/*}" ] && { [ ! -e "$archive" ] || [ "$jar" -nt "$archive" ]; }; then
  find "${jar%/*}" -maxdepth 1 -name '*.jsa' ! -newer "$jar" -exec rm -f {} +
  # An empty archive stands for "being made" or "cannot be made"; either way Java runs without it.
  : >"$archive"
  "$java" -XX:ArchiveClassesAtExit="$archive.$$" -XX:TieredStopAtLevel=1 -cp "$jar" sbm.cli.Rehearsal \
    >/dev/null 2>&1 </dev/null && mv -f "$archive.$$" "$archive" 2>/dev/null || rm -f "$archive.$$"
fi
[ -s "$archive" ] || archive=

if [ -t 2 ]; then terminal=true; else terminal=false; fi

# Java's own messages, such as one about an archive that does not fit, would otherwise go to standard output.
exec "$java" -Xlog:disable -XX:+DisplayVMOutputToStderr ${archive:+"-XX:SharedArchiveFile=$archive"} \
  -XX:MaxRAMPercentage=85 -XX:-UsePerfData -Dsbm.terminal=$terminal ${SBM_JAVA_OPTS:-} -cp "$jar" sbm.cli.Main "$@"
