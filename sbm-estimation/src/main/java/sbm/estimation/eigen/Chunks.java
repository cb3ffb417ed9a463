package sbm.estimation.eigen;

import sbm.core.run.Execution;

/** Cuts a range of rows into pieces that depend on its length alone, so sums never depend on the threads. */
final class Chunks {
    private static final int ROWS = 8192;

    /** Work on the rows from {@code from} up to {@code to}. */
    @FunctionalInterface
    interface Task {
        void run(int chunk, int from, int to);
    }

    private Chunks() {}

    static int count(int rows) {
        return (rows + ROWS - 1) / ROWS;
    }

    static void forEach(int rows, Execution execution, Task task) {
        // Waking a second thread costs more than a few chunks do.
        Execution suited = count(rows) < 4 ? execution.withThreads(1) : execution;
        suited.forEach(count(rows), chunk -> task.run(chunk, chunk * ROWS, Math.min(rows, (chunk + 1) * ROWS)));
    }
}
