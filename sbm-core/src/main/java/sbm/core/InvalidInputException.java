package sbm.core;

import java.util.Locale;

/** A parameter or file that cannot be used. The message names the value, or the file and line, and the cause. */
public final class InvalidInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Refuses input for the reason given. */
    public InvalidInputException(String message) {
        super(message);
    }

    /** Refuses input that a library could not use. */
    public InvalidInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Throws unless the condition holds. The message is formatted alike in every locale. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation would put Error Prone on users' class paths.
    public static void require(boolean holds, String format, Object... arguments) {
        if (!holds) {
            throw new InvalidInputException(String.format(Locale.ROOT, format, arguments));
        }
    }
}
