package sbm.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import sbm.cli.frame.ExitStatus;
import sbm.core.InvalidInputException;

/** What the user is told about an exception, and the exit status that goes with it. */
record Failure(String message, int status) {
    static Failure of(Throwable thrown) {
        if (thrown instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            return of(unchecked.getCause());
        }
        if (thrown instanceof ParameterException option) {
            return new Failure(describe(option), ExitStatus.BAD_INPUT);
        }
        if (thrown instanceof IOException file) {
            return new Failure(describe(file), ExitStatus.BAD_INPUT);
        }
        if (thrown instanceof InvalidInputException || thrown instanceof InvalidPathException) {
            return new Failure(String.valueOf(thrown.getMessage()), ExitStatus.BAD_INPUT);
        }
        if (thrown instanceof OutOfMemoryError) {
            return new Failure(
                    "out of memory: this input needs more than the "
                            + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB that Java may use. Allow more with, for example, SBM_JAVA_OPTS=-Xmx32g"
                            + " (or java -Xmx32g -jar sbm.jar)",
                    ExitStatus.BAD_INPUT);
        }
        return new Failure(
                "internal error: " + thrown + ". Please report it; SBM_DEBUG=1 shows where it arose", ExitStatus.FAULT);
    }

    private static String describe(ParameterException refused) {
        List<String> similar = refused instanceof UnmatchedArgumentException unknown && unknown.isUnknownOption()
                ? unknown.getSuggestions()
                : List.of();
        return refused.getMessage()
                + (similar.isEmpty() ? "" : "; did you mean " + String.join(" or ", similar) + "?")
                + " (see '" + refused.getCommandLine().getCommandName() + " --help')";
    }

    /** For the commonest failures Java's message is only the file's name. */
    private static String describe(IOException failure) {
        String cause = "";
        if (failure instanceof NoSuchFileException) {
            cause = ": no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            cause = ": permission denied";
        } else if (failure instanceof NotDirectoryException || failure instanceof FileAlreadyExistsException) {
            cause = ": exists and is not a folder";
        }
        return failure.getMessage() + cause;
    }
}
