package sbm.largedev.analysis;

import org.apache.commons.math3.stat.inference.KolmogorovSmirnovTest;

/**
 * Tests of whether two samples come from one distribution. The p-values are those for large samples. Two samples of one
 * and the same value have p = 1.
 */
public enum TwoSampleTest {
    /** Compares the characteristic functions at two points. It is made for discrete values. */
    EPPS_SINGLETON,
    /** The largest distance between the cumulative distributions. Ties make its p-value too large. */
    KOLMOGOROV_SMIRNOV,
    /** The standardised midrank statistic of Scholz and Stephens (1987). With heavy ties its p-value is rough. */
    ANDERSON_DARLING;

    /**
     * The outcome of a test.
     *
     * @param statistic the larger, the more the samples differ
     * @param p the probability of so large a statistic if they come from one distribution
     */
    public record Outcome(double statistic, double p) {}

    /** Tests a pair of samples. */
    public Outcome apply(SamplePair samples) {
        return switch (this) {
            case EPPS_SINGLETON -> EppsSingleton.test(samples);
            case KOLMOGOROV_SMIRNOV -> kolmogorovSmirnov(samples);
            case ANDERSON_DARLING -> AndersonDarling.test(samples);
        };
    }

    private static Outcome kolmogorovSmirnov(SamplePair samples) {
        double first = 0;
        double second = 0;
        double distance = 0;
        for (int i = 0; i < samples.values.length; i++) {
            first += samples.first[i];
            second += samples.second[i];
            distance = Math.max(distance, Math.abs(first / samples.firstSize - second / samples.secondSize));
        }
        // Kolmogorov's series is 1 to 12 digits here, and converges ever more slowly.
        if (distance * Math.sqrt(first * second / samples.size()) < 0.2) {
            return new Outcome(distance, 1);
        }
        double p = new KolmogorovSmirnovTest().approximateP(distance, (int) first, (int) second);
        return new Outcome(distance, Math.max(0, Math.min(1, p)));
    }
}
