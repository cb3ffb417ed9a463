package sbm.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import sbm.core.run.Execution;

/** One job of the speed comparison, as a library call on an input that is made beforehand. */
@FunctionalInterface
interface Workload {
    /** The part that is timed. It is run several times. */
    @FunctionalInterface
    interface Call {
        /** Does the job once and returns how many units (updates, edge sweeps, or just 1) it was. */
        double run(Execution execution) throws IOException;
    }

    /** Makes the input, with any files in the scratch folder. */
    Call prepare(Path scratch) throws IOException;
}
