package sbm.cli.frame;

/** The statuses with which the command line ends. */
public final class ExitStatus {
    /** An answer. */
    public static final int ANSWER = 0;

    /** A fault in sbm itself. */
    public static final int FAULT = 1;

    /** Bad options or input; nothing was overwritten. */
    public static final int BAD_INPUT = 2;

    /** It ran, but the answer asked for cannot be trusted. */
    public static final int UNTRUSTED = 3;

    private ExitStatus() {}
}
