package sbm.largedev.analysis;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import java.util.stream.IntStream;
import sbm.core.Estimate;
import sbm.largedev.distribution.Curve;
import sbm.largedev.distribution.Distribution;

/**
 * The area between two rate functions: the sum over sizes of |Φ<sub>1</sub> - Φ<sub>2</sub>|, over N.
 *
 * @param shared the area over the sizes that have a value in both
 * @param sharedSizes the number of those sizes
 * @param otherSizes the number of sizes that are impossible in just one, or were not reached; unless it is 0, the whole
 *     area is infinite or unknown
 */
public record Area(Estimate shared, int sharedSizes, int otherSizes) {
    /** The mean modulus of a standard normal variable. */
    private static final double MEAN_MODULUS = Math.sqrt(2 / Math.PI);

    /**
     * The area for two independent results. Noise adds area wherever the curves nearly coincide, so the error also
     * holds all that noise alone would give at the sizes where they are less than two standard errors apart.
     */
    public static Area between(Distribution first, Distribution second) {
        int nodes = first.curve().nodes();
        require(
                nodes == second.curve().nodes(),
                "the results have different N: %d and %d",
                nodes,
                second.curve().nodes());
        int[] all = sizesOfEither(first.curve(), second.curve());
        int[] shared = Arrays.stream(all)
                .filter(size -> Double.isFinite(difference(first, second, size).value()))
                .toArray();
        Estimate area = first.estimate(curve -> area(curve, second.curve(), shared));
        double secondError =
                second.estimate(curve -> area(first.curve(), curve, shared)).error();
        double noise = Arrays.stream(shared)
                .mapToObj(size -> difference(first, second, size))
                .filter(gap -> Math.abs(gap.value()) < 2 * gap.error())
                .mapToDouble(gap -> MEAN_MODULUS * gap.error() / nodes)
                .sum();
        double error = StrictMath.hypot(StrictMath.hypot(area.error(), secondError), noise);
        return new Area(new Estimate(area.value(), error), shared.length, all.length - shared.length);
    }

    /** Φ<sub>2</sub> - Φ<sub>1</sub> at a size; not finite unless both have a value there. */
    public static Estimate difference(Distribution first, Distribution second, int size) {
        Estimate one = first.rate(size);
        Estimate two = second.rate(size);
        return new Estimate(two.value() - one.value(), StrictMath.hypot(one.error(), two.error()));
    }

    /** The sizes that have a row in at least one of two curves, rising. */
    public static int[] sizesOfEither(Curve first, Curve second) {
        return IntStream.concat(
                        IntStream.range(0, first.rows()).map(first::size),
                        IntStream.range(0, second.rows()).map(second::size))
                .distinct()
                .sorted()
                .toArray();
    }

    private static double area(Curve first, Curve second, int[] sizes) {
        return Arrays.stream(sizes)
                        .mapToDouble(size -> Math.abs(first.rate(first.rowOf(size)) - second.rate(second.rowOf(size))))
                        .sum()
                / first.nodes();
    }
}
