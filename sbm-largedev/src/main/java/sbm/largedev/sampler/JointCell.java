package sbm.largedev.sampler;

import java.util.Arrays;
import java.util.List;
import sbm.core.Estimate;

/**
 * The probability of a pair of values that was seen.
 *
 * @param size the sampled observable
 * @param jointSize the second observable
 * @param log10P log<sub>10</sub> of the probability of both together
 */
public record JointCell(int size, int jointSize, Estimate log10P) {
    /**
     * log<sub>10</sub> of the density over both sizes as fractions of N, averaged over each pixel of a square grid: one
     * row for each range of {@code size}. A pixel in which nothing was seen is minus infinity.
     */
    public static double[][] log10Density(List<JointCell> cells, int nodes, int pixels) {
        double[] widths = new double[pixels];
        for (int size = 1; size <= nodes; size++) {
            widths[pixel(size, nodes, pixels)] += 1.0 / nodes;
        }
        double[][] density = new double[pixels][pixels];
        Arrays.stream(density).forEach(row -> Arrays.fill(row, Double.NEGATIVE_INFINITY));
        for (JointCell cell : cells) {
            int row = pixel(cell.size, nodes, pixels);
            int column = pixel(cell.jointSize, nodes, pixels);
            double added = cell.log10P.value() - StrictMath.log10(widths[row] * widths[column]);
            double larger = Math.max(added, density[row][column]);
            double smaller = Math.min(added, density[row][column]);
            density[row][column] = larger + StrictMath.log10(1 + StrictMath.pow(10, smaller - larger));
        }
        return density;
    }

    private static int pixel(int size, int nodes, int pixels) {
        return (int) (Math.max(0, Math.min(nodes, size) - 1L) * pixels / nodes);
    }
}
