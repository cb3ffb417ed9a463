package sbm.cli.command.study;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import sbm.core.Estimate;

/** How the rows that fall on one point of a figure become one value. */
enum Statistic {
    /** Their mean, with its standard error. */
    MEAN,
    /** Their root mean square, as of an estimator's deviations, with its standard error. */
    RMS,
    /** The logarithm of the sum of probabilities given as logarithms, as for coarser bins. It has no error. */
    LOG10_SUM;

    private static final List<String> NAMES = List.of("mean", "rms", "log10-sum");

    static Statistic read(Section layer) {
        return values()[NAMES.indexOf(layer.choice("statistic", NAMES))];
    }

    /** The statistic of finite values. Its error is NaN where they cannot give one. */
    Estimate of(double[] values) {
        if (values.length == 0) {
            return new Estimate(Double.NaN, Double.NaN);
        }
        return switch (this) {
            case MEAN ->
                new Estimate(
                        StatUtils.mean(values),
                        values.length == 1 ? Double.NaN : Math.sqrt(StatUtils.variance(values) / values.length));
            case RMS -> {
                Estimate square = MEAN.of(
                        Arrays.stream(values).map(value -> value * value).toArray());
                double root = Math.sqrt(square.value());
                yield new Estimate(root, square.error() / (2 * root));
            }
            case LOG10_SUM -> {
                double top = StatUtils.max(values);
                double sum = Arrays.stream(values)
                        .map(value -> StrictMath.pow(10, value - top))
                        .sum();
                yield new Estimate(top + StrictMath.log10(sum), Double.NaN);
            }
        };
    }
}
