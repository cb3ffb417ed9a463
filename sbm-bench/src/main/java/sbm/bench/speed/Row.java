package sbm.bench.speed;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * One line of the comparison.
 *
 * @param name selects the row on the command line
 * @param target the least ratio of the peer's time to ours
 * @param oneThread our time on one thread, where {@code ours} uses all cores
 */
record Row(
        String name,
        double target,
        Timing peer,
        Timing ours,
        @Nullable Timing oneThread) {
    /** Measures seconds for one unit of the row's job. */
    @FunctionalInterface
    interface Timing {
        double seconds(Programs programs) throws IOException;
    }

    /** A library call on all cores, and on one thread beside it. */
    static Row parallel(String name, double target, Timing peer, Class<? extends Workload> workload) {
        return new Row(name, target, peer, onAllCores(workload), on(1, workload));
    }

    /** A library call on one thread. */
    static Row serial(String name, double target, Timing peer, Class<? extends Workload> workload) {
        return new Row(name, target, peer, on(1, workload), null);
    }

    static Timing onAllCores(Class<? extends Workload> workload) {
        return on(Runtime.getRuntime().availableProcessors(), workload);
    }

    static Timing on(int threads, Class<? extends Workload> workload) {
        return programs -> programs.number(Programs.java(Stopwatch.class, workload.getName(), String.valueOf(threads)));
    }
}
