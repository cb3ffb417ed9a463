package sbm.largedev.sampler;

import static sbm.core.InvalidInputException.require;

import org.jspecify.annotations.Nullable;

/**
 * Choices that the sampler makes itself unless they are given. A sweep counts over all the walkers of a window.
 *
 * @param windows the number of overlapping windows; fewer are used if there are too few bins
 * @param finalLnF selects the schedule of Belardinelli and Pereyra, from ln f = 1 down to this value
 * @param entropicSweeps ends each window's entropic sampling after so many sweeps, whatever the errors are by then
 */
public record Protocol(
        @Nullable Integer windows,
        @Nullable Double finalLnF,
        @Nullable Long entropicSweeps) {
    /** Leaves every choice to the sampler. */
    public static final Protocol AUTOMATIC = new Protocol(null, null, null);

    private static final int MAX_WINDOWS = 1000;
    private static final long MAX_SWEEPS = 1_000_000_000L;

    /** Checks the ranges. */
    public Protocol {
        require(
                windows == null || (windows >= 1 && windows <= MAX_WINDOWS),
                "windows is %s; allowed: 1 to %d",
                String.valueOf(windows),
                MAX_WINDOWS);
        require(
                finalLnF == null || (finalLnF * MAX_SWEEPS >= 1 && finalLnF <= 1),
                "final-ln-f is %s; allowed: 1e-9 to 1",
                String.valueOf(finalLnF));
        require(
                entropicSweeps == null || (entropicSweeps >= 1 && entropicSweeps <= MAX_SWEEPS),
                "entropic-sweeps is %s; allowed: 1 to %d",
                String.valueOf(entropicSweeps),
                MAX_SWEEPS);
    }
}
