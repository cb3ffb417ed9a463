package sbm.largedev.sampler;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Replaces a window that does not mix, and its neighbours, by two wide ones.
 *
 * <p>Two kinds of state can share a range of values with no short way between them, as one large part and two do. They
 * turn into each other by jumps, which a narrow window forbids. Wide windows are slow to learn, so they are used only
 * where they prove to be needed.
 */
final class Widening {
    /** A window is stuck if it has not mixed after this many times the median work, for its width. */
    private static final double PATIENCE = 10;

    /** Where most are stuck the median says nothing. So is one that spends this much work on one stage of learning. */
    private static final double LONGEST_STAGE = 5000;

    /** Windows on either side that are taken in. */
    private static final int REACH = 3;

    private Widening() {}

    /** The same windows, unless one is stuck. */
    static Window[] ifStuck(Window[] windows, StateSpace space) {
        double[] work = Arrays.stream(windows).mapToDouble(Widening::work).toArray();
        double median = Arrays.stream(work).sorted().toArray()[work.length / 2];
        int stuck = IntStream.range(0, windows.length)
                .filter(w -> (work[w] > PATIENCE * median && !windows[w].hasMixed()) || isStalled(windows[w]))
                .findFirst()
                .orElse(-1);
        if (stuck < 0 || windows.length < 3) {
            return windows;
        }
        int first = Math.max(0, stuck - REACH);
        int last = Math.min(windows.length - 1, stuck + REACH);
        return Stream.of(
                        Arrays.stream(windows, 0, first),
                        Stream.of(joined(windows, first, last - 1, space), joined(windows, first + 1, last, space)),
                        Arrays.stream(windows, last + 1, windows.length))
                .flatMap(part -> part)
                .toArray(Window[]::new);
    }

    private static double work(Window window) {
        long counted = window.isLearning() ? 0 : window.total(walker -> walker.steps);
        return forWidth(window.schedule.steps() + counted, window);
    }

    private static boolean isStalled(Window window) {
        return forWidth(window.schedule.steps() - window.schedule.stageStart(), window) > LONGEST_STAGE;
    }

    /** A random walk needs steps in proportion to the square of the distance. */
    private static double forWidth(long steps, Window window) {
        return (double) steps / window.lnG.length / window.lnG.length;
    }

    /** It learns from scratch, as stuck weights run wild. Even replicas still come from above and odd ones from below. */
    private static Window joined(Window[] windows, int first, int last, StateSpace space) {
        Walker[] starts = new Walker[Layout.REPLICAS];
        Arrays.setAll(starts, replica -> windows[replica % 2 == 0 ? last : first].walkers[replica]);
        return Window.fresh(
                windows[first].bins,
                windows[first].firstBin,
                windows[last].lastBin(),
                starts,
                Protocol.AUTOMATIC,
                space);
    }
}
