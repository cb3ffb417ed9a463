package sbm.ising;

import java.util.Arrays;
import org.apache.commons.math3.transform.DftNormalization;
import org.apache.commons.math3.transform.FastFourierTransformer;
import org.apache.commons.math3.transform.TransformType;
import org.apache.commons.math3.util.FastMath;
import sbm.core.UntrustedResultException;
import sbm.core.model.BlockModel;

/**
 * Solves the cavity equations of two blocks on a grid, in spins of +1 and -1.
 *
 * <p>A node with field h sends u = atanh(theta tanh h), theta = tanh(-beta / 2). Its field is a Poisson sum of such
 * messages, whose law is one Fourier transform away from theirs. A message between grid points is shared among the
 * three nearest so that its mean and its square stay exact.
 */
final class DensityEvolution {
    /** The free energy is stationary, so its error is about the square of this. */
    private static final double TOLERANCE = 1e-6;

    private static final int MAX_ITERATIONS = 200_000;

    /** Terms of a transform below e^-40 are dropped. */
    private static final double NEGLIGIBLE = -40;

    private final double d;
    private final double theta;

    /** Messages lie on the points -half to half, times the spacing. */
    private final int half;

    private final double spacing;

    /** The length of the window of fields, which is centred on their mean. */
    private final int window;

    /** Beyond this many points from zero, tanh h is 1 to rounding. */
    private final int saturated;

    /** The message, in grid points, of each field from 0 to {@link #saturated}. */
    private final double[] answers;

    /** The law of the messages that each block sends. */
    private final double[][] laws;

    DensityEvolution(double d, double beta) {
        this.d = d;
        theta = Math.tanh(-beta / 2);
        half = Math.max(8, (int) Math.ceil(12 * Math.abs(beta)));
        spacing = Math.abs(beta) / 2 / half;
        window = 2 * Integer.highestOneBit((int) (2 * half * (7 * Math.sqrt(d) + 10)));
        saturated = (int) Math.min(20 / spacing, half * d + window);
        answers = new double[saturated + 1];
        Arrays.setAll(answers, h -> FastMath.atanh(theta * Math.tanh(h * spacing)) / spacing);
        laws = new double[2][2 * half + 1];
        // The blocks start frozen: opposite in an antiferromagnet, alike in a ferromagnet.
        laws[0][2 * half] = 1;
        laws[1][beta > 0 ? 0 : 2 * half] = 1;
    }

    /** Log Z / n less its value without order. Starts from the last solution. */
    double excess(BlockModel model) {
        // Undamped, an antiferromagnet's overall magnetisation overshoots by up to a factor of d |theta|.
        double step = theta > 0 ? 1 : 1.5 / (1.5 - d * theta);
        for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
            Fields[] fields = {new Fields(model, 0), new Fields(model, 1)};
            double[][] sent = {fields[0].messages(), fields[1].messages()};
            double change = 0;
            for (int block = 0; block < 2; block++) {
                for (int k = 0; k <= 2 * half; k++) {
                    change += Math.abs(sent[block][k] - laws[block][k]);
                }
            }
            if (change <= TOLERANCE) {
                return freeEnergy(model, fields);
            }
            for (int block = 0; block < 2; block++) {
                for (int k = 0; k <= 2 * half; k++) {
                    laws[block][k] += step * (sent[block][k] - laws[block][k]);
                }
            }
        }
        throw new UntrustedResultException("the cavity equations did not converge this close to the threshold");
    }

    /** The node term is ln cosh h - sum of ln cosh u, and the edge term ln(1 + tanh u tanh u' / theta). */
    private double freeEnergy(BlockModel model, Fields[] fields) {
        double sum = 0;
        for (int a = 0; a < 2; a++) {
            sum += model.fraction(a) * fields[a].meanLogCosh();
            for (int b = 0; b < 2; b++) {
                double ends = model.fraction(a) * model.fraction(b) * model.connectivity(a, b);
                for (int k = -half; k <= half; k++) {
                    double term = logCosh(k * spacing);
                    for (int j = -half; j <= half; j++) {
                        double product = Math.tanh(k * spacing) * Math.tanh(j * spacing) / theta;
                        term += laws[a][j + half] * Math.log1p(product) / 2;
                    }
                    sum -= ends * laws[b][k + half] * term;
                }
            }
        }
        return sum;
    }

    private static double logCosh(double x) {
        return IsingModel.softPlus(2 * x) - x - Math.log(2);
    }

    /** The law of the field on a node of one block. */
    private final class Fields {
        /** The field h has the probability at index h modulo the window. */
        private final double[] probabilities;

        private final int lowest;

        Fields(BlockModel model, int block) {
            double[][] transform = new double[2][window];
            double[] real = transform[0];
            double[] imaginary = transform[1];
            double mean = 0;
            for (int k = -half; k <= half; k++) {
                double rate = 0;
                for (int b = 0; b < 2; b++) {
                    rate += model.fraction(b) * model.connectivity(block, b) * laws[b][k + half];
                }
                real[k & (window - 1)] += rate;
                real[0] -= rate;
                mean += k * rate;
            }
            FastFourierTransformer.transformInPlace(transform, DftNormalization.STANDARD, TransformType.FORWARD);
            for (int i = 0; i < window; i++) {
                double size = real[i] < NEGLIGIBLE ? 0 : Math.exp(real[i]);
                real[i] = size == 0 ? 0 : size * Math.cos(imaginary[i]);
                imaginary[i] = size == 0 ? 0 : size * Math.sin(imaginary[i]);
            }
            FastFourierTransformer.transformInPlace(transform, DftNormalization.STANDARD, TransformType.INVERSE);
            probabilities = real;
            lowest = (int) Math.round(mean) - window / 2;
        }

        double[] messages() {
            double[] law = new double[2 * half + 1];
            for (int h = lowest; h < lowest + window; h++) {
                double answer = half + Integer.signum(h) * answers[Math.min(saturated, Math.abs(h))];
                int nearest = Math.max(1, Math.min(2 * half - 1, (int) (answer + 0.5)));
                double off = answer - nearest;
                double probability = probabilities[h & (window - 1)];
                law[nearest - 1] += probability * off * (off - 1) / 2;
                law[nearest] += probability * (1 - off * off);
                law[nearest + 1] += probability * off * (off + 1) / 2;
            }
            return law;
        }

        double meanLogCosh() {
            double sum = 0;
            for (int h = lowest; h < lowest + window; h++) {
                sum += probabilities[h & (window - 1)] * logCosh(h * spacing);
            }
            return sum;
        }
    }
}
