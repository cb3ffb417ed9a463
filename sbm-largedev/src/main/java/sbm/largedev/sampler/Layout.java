package sbm.largedev.sampler;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sbm.core.UntrustedResultException;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;

/**
 * Cuts the bins into windows and finds each walker a first state.
 *
 * <p>W windows cover W + 1 segments, two each, and neighbouring segments share their end bin. Even replicas enter the
 * windows from above and odd ones from below. Where the chain remembers its way in, the two halves then disagree, so
 * that poor mixing shows in the errors and does not pass as a result.
 */
final class Layout {
    /** Independent estimates of the whole curve. */
    static final int REPLICAS = 16;

    private static final int LEAST_SEGMENT = 12;
    private static final double SEGMENT_PER_ROOT = 1.2;

    /** The saved states of all walkers stay within about this many integers. */
    private static final long STATE_BUDGET = 100_000_000;

    private Layout() {}

    static Window[] windows(StateSpace space, Survey survey, Protocol protocol, long seed, Execution execution) {
        Bins bins = survey.bins;
        int count = windowCount(survey, protocol);
        int[] edges = new int[count + 2];
        Arrays.setAll(edges, i -> (int) ((long) i * (bins.count() - 1) / (count + 1)));
        @Nullable Walker[][] found = new Walker[count][REPLICAS];
        execution.forEach(REPLICAS, replica -> {
            boolean descends = replica % 2 == 0;
            int[] start = descends ? survey.highestState : survey.lowestState;
            Driver driver = new Driver(space, start, Seeds.stream(seed, replica), execution);
            for (int i = 0; i < count; i++) {
                int w = descends ? count - 1 - i : i;
                found[w][replica] = enter(driver, bins, edges[w], edges[w + 2], replica);
            }
        });
        Window[] windows = new Window[count];
        Arrays.setAll(
                windows,
                w -> Window.fresh(
                        bins, edges[w], edges[w + 2], withoutGaps(found[w], bins, edges[w]), protocol, space));
        return windows;
    }

    /** Narrow windows are crossed sooner, but they forbid long jumps and each costs memory. */
    private static int windowCount(Survey survey, Protocol protocol) {
        int spans = survey.bins.count() - 1;
        if (protocol.windows() != null) {
            return Math.max(1, Math.min(protocol.windows(), spans / 2 - 1));
        }
        double segment = Math.max(Math.max(LEAST_SEGMENT, survey.longestJump), SEGMENT_PER_ROOT * Math.sqrt(spans));
        int wanted = (int) (spans / segment) - 1;
        return (int) Math.max(1, Math.min(wanted, STATE_BUDGET / REPLICAS / (survey.highestState.length + 1)));
    }

    /** Drives on into the window, each replica to another depth; gives null if it cannot get in. */
    private static @Nullable Walker enter(Driver driver, Bins bins, int first, int last, int replica) {
        Chain chain = driver.chain();
        int depth = (int) ((long) (last - first) * (replica | 1) / REPLICAS);
        boolean descends = replica % 2 == 0;
        int bin = bins.binOf(bins.cell(chain));
        int low = descends ? first : first + depth;
        int high = descends ? last - depth : last;
        if (descends ? bin > high : bin < low) {
            // Within a bin that lumps levels, only fewer parts at the maximum lead downwards.
            driver.toRank(
                    () -> ((long) bins.binOf(bins.cell(chain)) << 32) + (descends ? chain.level() : 0),
                    (long) low << 32,
                    ((long) high << 32) + Integer.MAX_VALUE,
                    () -> {});
            bin = bins.binOf(bins.cell(chain));
        }
        return bin < first || bin > last ? null : Walker.at(chain.save(), bin);
    }

    private static Walker[] withoutGaps(@Nullable Walker[] found, Bins bins, int firstBin) {
        Walker any = Arrays.stream(found)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new UntrustedResultException(
                        "the chain could not reach the values from " + bins.valueOf(bins.firstCell(firstBin)) + " on"));
        return Arrays.stream(found).map(walker -> walker == null ? any : walker).toArray(Walker[]::new);
    }
}
