package sbm.cli.distribution;

import java.util.List;
import sbm.largedev.distribution.Distribution;

/**
 * A distribution with what it is of and how it was found.
 *
 * @param method {@link #EXACT}, {@link #WANG_LANDAU} or {@link #SIMPLE}
 * @param seeds the seeds of all runs that went into it; none for an exact result
 */
public record DistributionResult(Subject subject, String method, List<Long> seeds, Distribution distribution) {
    /** The recurrences. */
    public static final String EXACT = "exact";

    /** Flat-histogram sampling. */
    public static final String WANG_LANDAU = "wang-landau";

    /** Counting independent graphs. */
    public static final String SIMPLE = "simple";

    /** Copies the seeds. */
    public DistributionResult {
        seeds = List.copyOf(seeds);
    }

    /** Whether a size without a row was merely not seen, instead of being impossible. */
    public boolean isCounted() {
        return method.equals(SIMPLE);
    }
}
