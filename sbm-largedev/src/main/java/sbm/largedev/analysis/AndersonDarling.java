package sbm.largedev.analysis;

import sbm.largedev.analysis.TwoSampleTest.Outcome;

/** The k-sample Anderson-Darling test of Scholz and Stephens (1987) for k = 2, with midranks for ties. */
final class AndersonDarling {
    private static final double LIMIT_DEVIATION = Math.sqrt(2 * (Math.PI * Math.PI - 9) / 3);

    /** The limiting distribution has less than 1e-15 below this. */
    private static final double LEAST_STATISTIC = 0.03;

    private static final int NODES = 64;

    private AndersonDarling() {}

    static Outcome test(SamplePair samples) {
        double n = samples.size();
        double inverseSizes = 1 / samples.firstSize + 1 / samples.secondSize;
        double sum = 0;
        double firstBelow = 0;
        double below = 0;
        for (int i = 0; i < samples.values.length; i++) {
            double ties = samples.first[i] + samples.second[i];
            double midrank = below + ties / 2;
            double excess = n * (firstBelow + samples.first[i] / 2.0) - midrank * samples.firstSize;
            if (ties < n) {
                sum += ties * excess * excess / (midrank * (n - midrank) - n * ties / 4);
            }
            firstBelow += samples.first[i];
            below += ties;
        }
        double raw = sum * inverseSizes * (n - 1) / n / n;
        double statistic = (raw - 1) / Math.sqrt(variance(n, inverseSizes));
        return new Outcome(statistic, raw == 0 ? 1 : limitingTail(1 + statistic * LIMIT_DEVIATION));
    }

    /** Their equation 4 at k = 2. */
    private static double variance(double n, double inverseSizes) {
        double tail = 0;
        double g = 0;
        for (int i = 1; i <= n - 2; i++) {
            tail += 1 / (n - i);
            g += tail / (i + 1);
        }
        double h = tail + 1;
        double cubic = 4 * g - 6 + (10 - 6 * g) * inverseSizes;
        double square = 12 * g + 8 * h - 22 + (2 * g - 14 * h - 4) * inverseSizes;
        double linear = 36 * h + 4 + (2 * h - 6) * inverseSizes;
        return (((cubic * n + square) * n + linear) * n + 24) / ((n - 1) * (n - 2) * (n - 3));
    }

    /**
     * P(Σ χ²<sub>j</sub> / j(j + 1) &gt; x), by Smirnov's alternating sum of integrals between the zeros j(j + 1) of the
     * Fredholm determinant. Chebyshev nodes absorb the inverse square roots at their ends.
     */
    static double limitingTail(double x) {
        if (x < LEAST_STATISTIC) {
            return 1;
        }
        double tail = 0;
        for (int j = 1; (j * (j + 1.0) - 2) * x < 80; j += 2) {
            double low = j * (j + 1.0);
            double half = j + 1.0;
            for (int node = 0; node < NODES; node++) {
                double angle = Math.PI * (node + 0.5) / NODES;
                double y = low + half * (1 - StrictMath.cos(angle));
                double determinant = StrictMath.cos(Math.PI * Math.sqrt(y + 0.25)) / (Math.PI * y);
                double term = StrictMath.exp(-x * y / 2) * half * StrictMath.sin(angle) / y / Math.sqrt(determinant);
                tail += (j % 4 == 1 ? term : -term) / NODES;
            }
        }
        return Math.max(0, Math.min(1, tail));
    }
}
