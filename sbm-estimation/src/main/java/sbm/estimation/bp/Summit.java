package sbm.estimation.bp;

import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.jspecify.annotations.Nullable;

/**
 * The top of the likelihood and its curvature. Near the threshold expectation-maximisation crawls along a ridge and can
 * stop several errors short. The curvature that gives the errors also gives Newton's step up that ridge.
 *
 * @param learner the model at the top; the one given if that was there already
 * @param uncertainty its errors, or null if the likelihood is not curved like a maximum there
 */
public record Summit(Learner learner, @Nullable Uncertainty uncertainty) {
    /** The response is measured for up to so many parameters, or so many multiplications in a sweep for each. */
    private static final int FEW_PARAMETERS = 19;

    private static final double CHEAP_RESPONSE = 2e8;

    /** In nats: a fifth of an error away from the top, and one error away, within which the curvature holds. */
    private static final double NEGLIGIBLE_GAIN = 0.02;

    private static final double SMALL_GAIN = 0.5;
    private static final double LONGEST_STEP = 0.3;
    private static final int MAX_STEPS = 5;

    /** The mean posterior of the labels from which the one-pass errors may stand in for a response that failed. */
    private static final double CONFIDENT = 0.9;

    /** Climbs from a learner that has converged. */
    public static Summit from(Learner start) {
        Learner learner = start;
        for (int step = 0; ; step++) {
            Coordinates coordinates = Coordinates.of(learner.counts());
            double work = (double) coordinates.size() * learner.state.messages.length * learner.blocks();
            if (learner.blocks() == 1 || (coordinates.size() > FEW_PARAMETERS && work > CHEAP_RESPONSE)) {
                return new Summit(learner, Uncertainty.approximate(learner));
            }
            Optional<LinearResponse.Slope> slope = LinearResponse.of(learner, coordinates);
            Optional<DMatrixRMaj> covariance = slope.flatMap(found -> Uncertainty.invert(found.information()));
            if (covariance.isEmpty()) {
                return new Summit(learner, learner.confidence() < CONFIDENT ? null : Uncertainty.approximate(learner));
            }
            DMatrixRMaj gradient = slope.orElseThrow().gradient();
            DMatrixRMaj move = CommonOps_DDRM.mult(covariance.get(), gradient, null);
            double gain = CommonOps_DDRM.dot(move, gradient) / 2;
            Learner higher = gain < NEGLIGIBLE_GAIN || step == MAX_STEPS ? learner : climb(learner, coordinates, move);
            boolean risen = higher.outcome() == Learner.Outcome.CONVERGED && higher.score() > learner.score();
            learner = risen ? higher : learner;
            if (!risen || gain < SMALL_GAIN) {
                return new Summit(learner, new Uncertainty(learner, coordinates, covariance.get(), true));
            }
        }
    }

    private static Learner climb(Learner learner, Coordinates coordinates, DMatrixRMaj move) {
        double share = Math.min(1, LONGEST_STEP / CommonOps_DDRM.elementMaxAbs(move));
        Parameters moved = learner.parameters;
        for (int i = 0; i < coordinates.size(); i++) {
            moved = coordinates.moved(moved, i, share * move.get(i));
        }
        Learner next = learner.settledUnder(moved);
        next.learn(Double.NEGATIVE_INFINITY, "refining the winner");
        return next;
    }
}
