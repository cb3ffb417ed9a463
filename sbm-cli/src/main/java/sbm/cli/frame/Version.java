package sbm.cli.frame;

import java.util.Objects;

/** The product's version. */
public final class Version {
    private Version() {}

    /** The version in the jar's manifest, or "unpackaged" for loose classes. */
    public static String current() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
