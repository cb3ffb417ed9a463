package sbm.largedev.sampler;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import sbm.core.run.Execution;

/** Makes rounds until the errors are both small enough and to be believed. */
final class Convergence {
    /** The errors are looked at this often while the number of rounds doubles. */
    private static final int CHECKS_PER_DOUBLING = 16;

    /** A window that has not seen one of its bins after so many sweeps, whatever the weights, never will. */
    private static final long SWEEPS_BEFORE_GIVING_UP = 200_000;

    private static final long LEAST_STEPS_BEFORE_GIVING_UP = 20_000_000;

    private Convergence() {}

    /**
     * Runs to the end or to a stop, and saves the state then and on the way.
     *
     * @param excess the error in units of the tolerance; NaN if it is not known yet
     * @return why the result cannot be trusted, or nothing if it can
     */
    static Optional<String> run(
            Rounds rounds,
            StateSpace space,
            ToDoubleFunction<Glue> excess,
            Checkpoints checkpoints,
            Execution execution) {
        long first = rounds.round();
        Optional<String> objection = iterate(rounds, space, excess, checkpoints, execution);
        if (first == 0 || rounds.round() > first) {
            checkpoints.save(rounds::write);
        }
        return objection;
    }

    private static Optional<String> iterate(
            Rounds rounds,
            StateSpace space,
            ToDoubleFunction<Glue> excess,
            Checkpoints checkpoints,
            Execution execution) {
        while (true) {
            if (isCheck(rounds.round()) || rounds.isExhausted()) {
                Glue glue = rounds.glue();
                Diagnosis diagnosis = new Diagnosis(rounds.windows(), glue);
                double ratio = excess.applyAsDouble(glue);
                Optional<String> objection = diagnosis
                        .objection()
                        .or(() -> ratio <= 1 ? Optional.empty() : Optional.of("the errors are above the tolerance"));
                if (rounds.hasFixedLength() ? rounds.isExhausted() : objection.isEmpty()) {
                    return objection.map(reason -> "after the entropic sweeps that were asked for, " + reason);
                }
                Optional<String> hopeless = unreachable(rounds.windows(), space);
                if (hopeless.isPresent()) {
                    return hopeless;
                }
                report(rounds.windows(), ratio, execution);
                rounds.shareEffort(diagnosis, glue);
            }
            try {
                rounds.advance(execution);
            } catch (Stopped stopped) {
                Optional<String> objection = new Diagnosis(rounds.windows(), rounds.glue()).objection();
                return Optional.of(
                        Stopped.REASON + objection.map(reason -> "; " + reason).orElse(""));
            }
            checkpoints.saveIfDue(rounds::write);
        }
    }

    /** Depends on the round alone, so that a run to a tighter tolerance passes through the same states. */
    private static boolean isCheck(long round) {
        return round % Math.max(1, Long.highestOneBit(round) / CHECKS_PER_DOUBLING) == 0;
    }

    private static Optional<String> unreachable(Window[] windows, StateSpace space) {
        long limit = Math.max(SWEEPS_BEFORE_GIVING_UP * space.sweep(), LEAST_STEPS_BEFORE_GIVING_UP);
        return Arrays.stream(windows)
                .filter(w -> w.isLearning()
                        && w.schedule.stageStart() == 0
                        && w.schedule.steps() > limit
                        && w.unvisitedBin() >= 0)
                .map(w -> "the value " + w.bins.valueOf(w.bins.firstCell(w.unvisitedBin())) + " was not reached in "
                        + w.schedule.steps() + " proposals, although it was not declared impossible")
                .findFirst();
    }

    private static void report(Window[] windows, double ratio, Execution execution) {
        long learning = Arrays.stream(windows).filter(Window::isLearning).count();
        if (learning > 0) {
            execution.progress().report("learning weights", 1 - (double) learning / windows.length);
        } else if (!Double.isNaN(ratio)) {
            execution.progress().report("sampling", Math.min(0.99, 1 / (ratio * ratio)));
        }
    }
}
