package sbm.estimation.bp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;

/**
 * The observed information: minus the Hessian of the Bethe log-likelihood. Each parameter in turn is nudged, and the
 * gradient is followed while the messages answer. The same sweeps without a nudge are subtracted, which cancels whatever
 * drift the fit had left.
 */
final class LinearResponse {
    private static final double NUDGE = 1e-3;
    private static final int MAX_SWEEPS = 100;

    /** A column is done when a sweep changes it by less than this share of the information that known labels give. */
    private static final double TOLERANCE = 3e-4;

    private final Learner learner;
    private final Coordinates coordinates;
    private final Propagation scratch;
    private final double[] scales;

    private LinearResponse(Learner learner, Coordinates coordinates) {
        this.learner = learner;
        this.coordinates = coordinates;
        this.scratch = new Propagation(learner.state.schedule, learner.blocks());
        this.scales = new double[coordinates.size()];
        for (int i = 0; i < scales.length; i++) {
            scales[i] = Math.sqrt(Math.max(1, coordinates.count(i, learner.counts())));
        }
    }

    /**
     * The shape of the log-likelihood around the parameters.
     *
     * @param gradient a column of first derivatives
     * @param information minus the second derivatives
     */
    record Slope(DMatrixRMaj gradient, DMatrixRMaj information) {}

    /** The slope, or empty if the messages do not settle after a nudge. */
    static Optional<Slope> of(Learner learner, Coordinates coordinates) {
        return new LinearResponse(learner, coordinates).measure();
    }

    private Optional<Slope> measure() {
        int size = coordinates.size();
        Propagation undisturbed = new Propagation(scratch.schedule, scratch.blocks);
        Trajectory base = new Trajectory(undisturbed, learner.parameters);
        DMatrixRMaj information = new DMatrixRMaj(size, size);
        for (int j = 0; j < size; j++) {
            scratch.schedule.execution.progress().report("standard errors", (double) j / size);
            Trajectory nudged = new Trajectory(scratch, coordinates.moved(learner.parameters, j, NUDGE));
            double[] column = new double[size];
            // Two quiet sweeps, because a response that swings passes through zero.
            for (int sweep = 0, quiet = 0; quiet < 2; sweep++) {
                if (sweep == MAX_SWEEPS || scratch.schedule.execution.stopRequested()) {
                    return Optional.empty();
                }
                double change = 0;
                for (int i = 0; i < size; i++) {
                    double entry = (base.gradient(sweep)[i] - nudged.gradient(sweep)[i]) / NUDGE;
                    change = Math.max(change, Math.abs(entry - column[i]) / (scales[i] * scales[j]));
                    column[i] = entry;
                }
                quiet = change < TOLERANCE ? quiet + 1 : 0;
            }
            for (int i = 0; i < size; i++) {
                information.add(i, j, column[i] / 2);
                information.add(j, i, column[i] / 2);
            }
        }
        return Optional.of(new Slope(new DMatrixRMaj(base.gradient(base.gradients.size() - 1)), information));
    }

    /** The gradient after each sweep under fixed parameters, from the fitted messages. */
    private final class Trajectory {
        private final Propagation state;
        private final Parameters parameters;
        private final Field field;
        private final double[] weights;
        private final List<double[]> gradients = new ArrayList<>();

        Trajectory(Propagation state, Parameters parameters) {
            state.copyFrom(learner.state);
            this.state = state;
            this.parameters = parameters;
            this.field = new Field(state.schedule, parameters);
            this.weights = state.weights(field);
        }

        double[] gradient(int sweep) {
            while (gradients.size() <= sweep) {
                gradients.add(gradient(state.sweep(field, weights, false)));
            }
            return gradients.get(sweep);
        }

        private double[] gradient(Counts counts) {
            int nodes = state.schedule.graph.nodeCount();
            double[] gradient = new double[coordinates.size()];
            int i = 0;
            for (int block : coordinates.oddsBlocks()) {
                gradient[i++] = counts.size(block) - nodes * parameters.fractions()[block];
            }
            for (Coordinates.Cell cell : coordinates.cells()) {
                double pairs = weights[cell.a()] * weights[cell.b()] / (cell.a() == cell.b() ? 2 : 1);
                double connectivity = field.coupling[cell.a()][cell.b()] * state.schedule.unit;
                gradient[i++] = counts.edges(cell.a(), cell.b()) - connectivity * pairs / nodes;
            }
            return gradient;
        }
    }
}
