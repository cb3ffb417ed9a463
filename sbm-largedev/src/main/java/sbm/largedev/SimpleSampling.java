package sbm.largedev;

import static sbm.core.InvalidInputException.require;

import java.util.concurrent.atomic.AtomicLong;
import sbm.core.UntrustedResultException;
import sbm.core.model.Ensemble;
import sbm.core.model.GraphGenerator;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.largedev.chain.Observable;
import sbm.largedev.distribution.Distribution;

/** The distribution of an observable over independent graphs. It reaches probabilities down to about 1 / samples. */
public final class SimpleSampling {
    private static final int GROUPS = 63;

    /**
     * What was seen.
     *
     * @param distribution a row for each size that occurred
     * @param samples the graphs drawn, which are fewer than were asked for only after a stop
     */
    public record Result(Distribution distribution, long samples) {}

    private SimpleSampling() {}

    /** Draws and measures two or more graphs. */
    public static Result run(Ensemble ensemble, Observable observable, long samples, long seed, Execution execution) {
        require(samples >= 2, "samples is %d; allowed: 2 or more", samples);
        GraphGenerator generator = GraphGenerator.of(ensemble);
        Execution alone = Execution.defaults().withThreads(1);
        int groups = (int) Math.min(GROUPS, samples);
        Tally tally = new Tally(groups);
        AtomicLong drawn = new AtomicLong();
        // All groups advance together, in batches, so that a stop leaves them about equal.
        long batch = (long) groups * Math.max(1, 200_000 / ensemble.nodes());
        for (long from = 0; from < samples && !execution.stopRequested(); from += batch) {
            long first = from;
            long end = from + Math.min(batch, samples - from);
            execution.forEach(groups, group -> {
                for (long sample = first + group; sample < end && !execution.stopRequested(); sample += groups) {
                    tally.add(
                            group,
                            observable.measure(generator
                                    .draw(Seeds.derive(seed, sample), alone)
                                    .graph()));
                    drawn.incrementAndGet();
                }
                execution.progress().report("drawing graphs", drawn.doubleValue() / (double) samples);
            });
        }
        if (drawn.get() < groups) {
            throw new UntrustedResultException(
                    "the run was stopped after " + drawn.get() + " of " + samples + " graphs");
        }
        return new Result(tally.distribution(ensemble.nodes()), drawn.get());
    }
}
