package sbm.largedev.sampler;

import sbm.core.run.Execution;

/** Abandons the work in hand when a stop is requested. The state at the last boundary between rounds stays whole. */
final class Stopped extends RuntimeException {
    static final String REASON = "the run was stopped before its errors met the tolerance";

    private static final long serialVersionUID = 1;

    private Stopped() {
        super(REASON, null, false, false);
    }

    static void throwIfRequested(Execution execution) {
        if (execution.stopRequested()) {
            throw new Stopped();
        }
    }
}
