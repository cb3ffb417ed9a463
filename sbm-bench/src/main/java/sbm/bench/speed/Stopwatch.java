package sbm.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;
import sbm.core.run.Execution;

/** Times one workload in this process. */
public final class Stopwatch {
    /** A call that takes longer than this has warmed itself up, and is made only once. */
    private static final double LONG_CALL = 10;

    private static final double SECONDS = 3;
    private static final int LEAST_CALLS = 6;
    private static final int MOST_CALLS = 1000;

    private Stopwatch() {}

    /** Takes a workload's class and the threads; prints the median seconds a unit over the later half of the calls. */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Workload.Call call = Class.forName(arguments[0])
                .asSubclass(Workload.class)
                .getDeclaredConstructor()
                .newInstance()
                .prepare(Path.of("").toAbsolutePath());
        Execution execution = Execution.defaults().withThreads(Integer.parseInt(arguments[1]));
        double[] perUnit = new double[MOST_CALLS];
        int calls = 0;
        double total = 0;
        while (calls < MOST_CALLS && total < (calls < LEAST_CALLS ? LONG_CALL : SECONDS)) {
            long start = System.nanoTime();
            double units = call.run(execution);
            double seconds = (System.nanoTime() - start) * 1e-9;
            perUnit[calls++] = seconds / units;
            total += seconds;
        }
        System.out.println(StatUtils.percentile(Arrays.copyOfRange(perUnit, calls / 2, calls), 50));
    }
}
