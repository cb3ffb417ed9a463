package sbm.cli.frame;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.LongSupplier;
import sbm.core.run.Progress;

/** Shows progress with the time left: a bar that is redrawn on a terminal, an occasional line elsewhere. */
final class ProgressDisplay implements Progress, AutoCloseable {
    private static final long SECOND = 1_000_000_000L;
    private static final long REDRAW = SECOND / 5;
    private static final long FIRST_LINE = 5 * SECOND;
    private static final long LONGEST_SILENCE = 600 * SECOND;
    private static final int BAR_WIDTH = 20;
    private static final int LINE_WIDTH = 79;

    private final PrintWriter err;
    private final boolean terminal;
    private final LongSupplier clock;
    private final long start;
    private long due;
    private String stage = "";
    private long stageStart;
    private double stageStartFraction;
    private int drawn;

    ProgressDisplay(PrintWriter err, boolean terminal, LongSupplier nanoClock) {
        this.err = err;
        this.terminal = terminal;
        clock = nanoClock;
        start = nanoClock.getAsLong();
        due = terminal ? SECOND / 2 : FIRST_LINE;
    }

    @Override
    public synchronized void report(String name, double fraction) {
        long now = clock.getAsLong() - start;
        double done = fraction > 0 ? Math.min(fraction, 1) : 0;
        // A resumed stage starts part of the way, and a revised forecast may fall: the pace counts from there.
        if (!name.equals(stage) || done < stageStartFraction) {
            stage = name;
            stageStart = now;
            stageStartFraction = done;
        }
        if (now < due) {
            return;
        }
        String state = (int) (100 * done) + "%";
        if (done > stageStartFraction && done < 1) {
            state += ", " + time((now - stageStart) * (1 - done) / (done - stageStartFraction) / SECOND) + " left";
        }
        if (terminal) {
            int filled = (int) (BAR_WIDTH * done);
            String tail = " [" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + state;
            draw(stage.substring(0, Math.min(stage.length(), Math.max(0, LINE_WIDTH - tail.length()))) + tail);
            due = now + REDRAW;
        } else {
            err.println(stage + ": " + state);
            // Lines thin out, so that the log of a run of days stays short.
            due = now + Math.min(2 * FIRST_LINE + now / 4, LONGEST_SILENCE);
        }
        err.flush();
    }

    synchronized void note(String message) {
        close();
        err.println(message);
        err.flush();
    }

    /** Wipes the bar. */
    @Override
    public synchronized void close() {
        if (drawn > 0) {
            draw("");
            err.print('\r');
            err.flush();
        }
    }

    private void draw(String line) {
        err.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())));
        drawn = line.length();
    }

    private static String time(double seconds) {
        if (seconds < 100) {
            return (long) Math.ceil(seconds) + " s";
        }
        return seconds < 6000
                ? Math.round(seconds / 60) + " min"
                : String.format(Locale.ROOT, "%.1f h", seconds / 3600);
    }
}
