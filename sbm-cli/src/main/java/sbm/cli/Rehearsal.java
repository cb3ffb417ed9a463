package sbm.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import sbm.cli.frame.Shell;

/** Loads the classes that common commands need, so that the launcher can put them in a class-data archive. */
final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        new Main().run(new Shell(Path.of(""), nowhere, nowhere, false), List.of("info", "--help"));
    }
}
