package sbm.bench;

import java.io.IOException;
import java.util.List;
import sbm.bench.speed.Comparison;

/** Measures sbm beside its peers and prints the ratios. The arguments name the rows; without any, all are run. */
public final class Bench {
    private Bench() {}

    /** Exits with 1 if a row could not be measured. */
    public static void main(String[] rows) throws IOException {
        System.exit(Comparison.print(List.of(rows)) ? 0 : 1);
    }
}
