package sbm.largedev;

import java.util.Arrays;
import sbm.core.run.Seeds;

/** A 64-bit digest of a run's parameters, by which a checkpoint knows its run. It is the same on every Java. */
final class Fingerprint {
    private long digest;

    Fingerprint add(long value) {
        digest = Seeds.derive(digest, value);
        return this;
    }

    Fingerprint add(int[] values) {
        Arrays.stream(values).forEach(this::add);
        return add(values.length);
    }

    Fingerprint add(double... values) {
        Arrays.stream(values).mapToLong(Double::doubleToLongBits).forEach(this::add);
        return add(values.length);
    }

    Fingerprint add(String text) {
        return add(text.chars().toArray());
    }

    long value() {
        return digest;
    }
}
