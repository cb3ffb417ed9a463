package sbm.largedev.exact;

import sbm.core.UntrustedResultException;
import sbm.core.run.Execution;

/** One stage of a recurrence, which reports its progress and gives up when asked to stop. */
record Stage(Execution execution, String name) {
    void reach(double fraction) {
        if (execution.stopRequested()) {
            throw new UntrustedResultException(
                    "the exact computation was stopped before its end, and it has no partial result; give it more time");
        }
        execution.progress().report(name, fraction);
    }
}
