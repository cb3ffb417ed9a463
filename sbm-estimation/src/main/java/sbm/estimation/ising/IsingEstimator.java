package sbm.estimation.ising;

import static sbm.core.InvalidInputException.require;
import static sbm.estimation.ising.Inversion.text;

import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;
import sbm.core.UntrustedResultException;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.core.structure.Cycles;
import sbm.ising.CavityCurve;
import sbm.ising.IsingModel;
import sbm.ising.IsingSampler;

/**
 * Fits two disassortative blocks of equal mean degree with the Ising antiferromagnet at beta = 1 / sqrt(d). Immutable:
 * each option returns a copy.
 *
 * <pre>{@code
 * IsingFit fit = IsingEstimator.of(graph).seed(1).run();
 * }</pre>
 */
public final class IsingEstimator {
    /**
     * The choices that change the answer.
     *
     * @param samples how many samples vote; 1 is the paper's algorithm
     * @param cycleLength an odd length from 3 up, or null to choose it from the data
     * @param lambdaSource which lambda the curve is drawn for
     * @param givenLambda the value if the source is {@code GIVEN}, and otherwise null
     */
    public record Options(
            int samples,
            @Nullable Integer cycleLength,
            LambdaSource lambdaSource,
            @Nullable Double givenLambda) {
        /** 64 samples, the cycle length from the data, and lambda from the spectrum. */
        public static final Options DEFAULTS = new Options(64, null, LambdaSource.SPECTRUM, null);

        /** Checks the ranges. */
        public Options {
            IsingSampler.requireCount(samples, 1);
            require(
                    cycleLength == null
                            || (cycleLength >= 3 && cycleLength % 2 == 1 && cycleLength < Cycles.MAX_LENGTH),
                    "the cycle length is %s; allowed: an odd number from 3 to %d, as an even one hides the sign of lambda",
                    String.valueOf(cycleLength),
                    Cycles.MAX_LENGTH - 1);
            require(
                    (lambdaSource == LambdaSource.GIVEN) == (givenLambda != null),
                    "a value of lambda goes with the source GIVEN, and only with it");
            require(
                    givenLambda == null || Math.abs(givenLambda) <= 1,
                    "the given lambda is %s; allowed: -1 to 1",
                    String.valueOf(givenLambda));
        }
    }

    /** The spectrum vetoes another source of lambda if it lies below the threshold by this many errors. */
    private static final double SIGMAS = 3;

    private static final String ADVICE = "; the default method (auto) works for either sign down to d lambda^2 = 1";

    private final Graph graph;
    private final Options options;
    private final long seed;
    private final Execution execution;

    private IsingEstimator(Graph graph, Options options, long seed, Execution execution) {
        this.graph = graph;
        this.options = options;
        this.seed = seed;
        this.execution = execution;
    }

    /** The default options, seed 0 and all cores. The graph must have an edge. */
    public static IsingEstimator of(Graph graph) {
        require(graph.edgeCount() > 0, "the graph has no edges, so the Ising method has nothing to work on");
        return new IsingEstimator(graph, Options.DEFAULTS, 0, Execution.defaults());
    }

    /** The same with other options. */
    public IsingEstimator options(Options choices) {
        IsingSampler.requireCount(choices.samples(), graph.nodeCount());
        return new IsingEstimator(graph, choices, seed, execution);
    }

    /** The same with another seed. */
    public IsingEstimator seed(long value) {
        return new IsingEstimator(graph, options, value, execution);
    }

    /** The same with other threads, progress or stopping. */
    public IsingEstimator execution(Execution how) {
        return new IsingEstimator(graph, options, seed, how);
    }

    /** Estimates only lambda, in both ways. */
    public IsingFit.Lambdas lambdas() {
        Estimate spectrum = SpectralLambda.of(graph, Seeds.derive(seed, 0), execution);
        Integer length = options.cycleLength();
        double floor = spectrum == null ? 1 / Math.sqrt(graph.edgeCount()) : spectrum.error();
        CycleLambda cycles = CycleLambda.of(graph, length == null ? chooseLength(spectrum) : length, floor, execution);
        Double given = options.givenLambda();
        Estimate used = cycles.lambda();
        LambdaSource source = LambdaSource.CYCLES;
        if (given != null) {
            used = Estimate.exact(given);
            source = LambdaSource.GIVEN;
        } else if (spectrum != null && options.lambdaSource() == LambdaSource.SPECTRUM) {
            used = spectrum;
            source = LambdaSource.SPECTRUM;
        }
        return new IsingFit.Lambdas(used, source, spectrum, cycles.lambda(), cycles.length(), cycles.count());
    }

    /** Inside the bulk d lambda^2 is below 1, where longer cycles only add noise. */
    private int chooseLength(@Nullable Estimate spectrum) {
        return spectrum == null ? 3 : CycleLambda.chooseLength(graph, spectrum.value());
    }

    /**
     * Fits. What cannot be had is null in the result, with the reason.
     *
     * @throws UntrustedResultException only if the execution is stopped
     */
    public IsingFit run() {
        IsingModel model = IsingModel.atDefaultBeta(graph);
        Estimate d = new Estimate(graph.meanDegree(), Math.sqrt(2 * graph.meanDegree() / graph.nodeCount()));
        IsingFit.Lambdas lambdas = lambdas();
        double signal = signal(lambdas.used().value());
        String silence = whyNoSignal(lambdas);
        if (silence != null) {
            return new IsingFit(model.beta(), d, lambdas, signal, null, null, null, null, silence + ADVICE);
        }
        Clustering clustering;
        try {
            clustering = new Clustering(IsingSampler.of(model)
                    .seed(Seeds.derive(seed, 1))
                    .execution(execution)
                    .draw(options.samples()));
        } catch (UntrustedResultException trapped) {
            if (execution.stopRequested()) {
                throw trapped;
            }
            return new IsingFit(
                    model.beta(), d, lambdas, signal, null, null, null, null, trapped.getMessage() + ADVICE);
        }
        Inversion found = Inversion.run(graph, lambdas, clustering.labels(), Seeds.derive(seed, 2), execution);
        return new IsingFit(
                model.beta(),
                d,
                lambdas,
                signal,
                clustering,
                found.equalDegrees(),
                found.curve(),
                found.r(),
                found.reason());
    }

    private double signal(double lambda) {
        return CavityCurve.signal(graph.meanDegree(), lambda, IsingModel.defaultBeta(graph.meanDegree()));
    }

    private @Nullable String whyNoSignal(IsingFit.Lambdas lambdas) {
        Estimate spectrum = lambdas.spectrum();
        if (spectrum == null) {
            return "the Ising method has no signal: no second eigenvalue stands out of the non-backtracking spectrum, so"
                    + " d lambda^2 is about 1 or less, and the method needs about 4";
        }
        String own = whyNoSignal("lambda", lambdas.used().value(), 0);
        return own != null ? own : whyNoSignal("the spectrum's lambda", spectrum.value(), SIGMAS * spectrum.error());
    }

    private @Nullable String whyNoSignal(String name, double lambda, double allowance) {
        if (lambda >= 0) {
            return text("the Ising method has no signal: %s is %.3g, and it needs lambda below 0", name, lambda);
        }
        return signal(lambda - allowance) > 1
                ? null
                : text(
                        "the Ising method has no signal: %s is %.3g, so d |lambda| tanh(beta/2) is %.3g, and it needs"
                                + " more than 1 (d lambda^2 is %.3g; the threshold is near 4)",
                        name, lambda, signal(lambda), graph.meanDegree() * lambda * lambda);
    }
}
