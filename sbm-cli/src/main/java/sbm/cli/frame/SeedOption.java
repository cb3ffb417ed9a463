package sbm.cli.frame;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sbm.core.run.Seeds;

/** {@code --seed}, as a mixin. A command with a result folder hands it to {@link Run#seeded}. */
public final class SeedOption {
    @Option(
            names = "--seed",
            paramLabel = "S",
            order = 900,
            description = "Seed of the random numbers (default: one is picked and reported).")
    private @Nullable Long given;

    private final long picked = Seeds.pick();

    /** The seed that the user gave, if any. */
    public @Nullable Long given() {
        return given;
    }

    /** The seed given, or else one picked for this invocation. In a folder, use {@link ResultFolder#seed}. */
    public long value() {
        return given == null ? picked : given;
    }
}
