package sbm.cli.command;

import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sbm.cli.frame.Report;
import sbm.core.InvalidInputException;
import sbm.estimation.ising.IsingEstimator;
import sbm.estimation.ising.LambdaSource;

/** The options of {@code fit --method ising}, as a mixin. */
final class IsingFitOptions {
    @Option(
            names = "--samples",
            paramLabel = "K",
            order = 500,
            description = "Ising method: samples that vote on the labels (default: 64). 1 is the paper's algorithm.")
    private @Nullable Integer samples;

    @Option(
            names = "--cycle-length",
            paramLabel = "K",
            order = 501,
            description = "Ising method: odd length of the cycles that estimate lambda (default: from the data).")
    private @Nullable Integer cycleLength;

    @Option(
            names = "--lambda-from",
            paramLabel = "SOURCE",
            order = 502,
            description = "Ising method: the lambda with which to find r: spectrum (default), cycles, or a value.")
    private @Nullable String lambdaFrom;

    /** Refuses these options, for a fit by another method. */
    void requireAbsent() {
        InvalidInputException.require(
                samples == null && cycleLength == null && lambdaFrom == null,
                "%s is an option of --method ising only",
                samples != null ? "--samples" : cycleLength != null ? "--cycle-length" : "--lambda-from");
    }

    /** The checked options, with the defaults filled in. */
    IsingEstimator.Options options() {
        int count = samples == null ? IsingEstimator.Options.DEFAULTS.samples() : samples;
        String source = lambdaFrom == null ? "spectrum" : lambdaFrom.strip().toLowerCase(Locale.ROOT);
        return switch (source) {
            case "spectrum" -> new IsingEstimator.Options(count, cycleLength, LambdaSource.SPECTRUM, null);
            case "cycles" -> new IsingEstimator.Options(count, cycleLength, LambdaSource.CYCLES, null);
            default -> new IsingEstimator.Options(count, cycleLength, LambdaSource.GIVEN, number(source));
        };
    }

    /** The options as keys, for a run's identity. */
    Report describe() {
        IsingEstimator.Options options = options();
        Double given = options.givenLambda();
        return new Report()
                .put("samples", options.samples())
                .put("cycle_length", options.cycleLength())
                .put("lambda_from", given == null ? options.lambdaSource() : given);
    }

    private static double number(String text) {
        try {
            return new BigDecimal(text).doubleValue();
        } catch (NumberFormatException e) {
            throw new InvalidInputException(
                    "--lambda-from is '" + text + "'; allowed: spectrum, cycles, or a number from -1 to 1", e);
        }
    }
}
