package sbm.core;

/** A computation ran but its answer failed a check, so it is withheld. The message gives the reason. */
public final class UntrustedResultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Withholds an answer for the reason given. */
    public UntrustedResultException(String reason) {
        super(reason);
    }
}
