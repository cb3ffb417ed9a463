package sbm.estimation.bp;

/**
 * Speeds up expectation-maximisation, which crawls when the labels are uncertain, by carrying on in the direction of
 * its last steps. It works on the logarithms of the counts and starts from rest whenever a step turns back
 * or has doubled: messages that trail the parameters push them on, and near the threshold that would run away.
 */
final class Momentum {
    private static final double MOST = 0.9;

    /** A count that falls towards zero takes large steps in its logarithm, which must not be carried on in full. */
    private static final double LONGEST_CARRY = 0.3;

    private final int blocks;
    private final double[] position;
    private final double[] velocity;
    private int run;
    private double leastSquaredStep;
    private double squaredStep = Double.POSITIVE_INFINITY;

    Momentum(Counts start) {
        blocks = start.blocks();
        position = flatten(start);
        velocity = new double[position.length];
        for (int i = 0; i < position.length; i++) {
            position[i] = Math.log(position[i]);
        }
    }

    /** The counts to go on from, given those that a sweep has found. */
    Counts next(Counts found, boolean carry) {
        double[] counts = flatten(found);
        double[] steps = new double[counts.length];
        double alignment = 0;
        squaredStep = 0;
        for (int i = 0; i < counts.length; i++) {
            steps[i] = Math.log(counts[i]) - position[i];
            alignment += counts[i] * steps[i] * velocity[i];
            squaredStep += counts[i] * steps[i] * steps[i];
        }
        run = carry && alignment > 0 && squaredStep < 4 * leastSquaredStep ? run + 1 : 0;
        leastSquaredStep = run == 0 ? squaredStep : Math.min(leastSquaredStep, squaredStep);
        double share = Math.min(MOST, run / (run + 3.0));
        double[] sizes = new double[blocks];
        double[][] ends = new double[blocks][blocks];
        for (int i = 0; i < counts.length; i++) {
            velocity[i] = steps[i] + Math.max(-LONGEST_CARRY, Math.min(LONGEST_CARRY, share * velocity[i]));
            position[i] += velocity[i];
            (i < blocks ? sizes : ends[i / blocks - 1])[i % blocks] = Math.exp(position[i]);
        }
        return new Counts(sizes, ends);
    }

    /** The square of the last step without momentum, in units of the errors that known labels would give. */
    double squaredStep() {
        return squaredStep;
    }

    private static double[] flatten(Counts counts) {
        int blocks = counts.blocks();
        double[] flat = new double[blocks * (blocks + 1)];
        for (int i = 0; i < flat.length; i++) {
            flat[i] = i < blocks ? counts.size(i) : counts.ends(i / blocks - 1, i % blocks);
        }
        return flat;
    }
}
