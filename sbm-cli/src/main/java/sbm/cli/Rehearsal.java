package sbm.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Shell;

/** Loads the classes that common commands need, so that the launcher can put them in a class-data archive. */
final class Rehearsal {
    private static final List<String> LINES = List.of(
            "generate -n 100 --d 8 --lambda 0.8 --seed 1 -o graph.txt",
            "info --help",
            "info graph.txt",
            "info graph.txt --json",
            "fit graph.txt --blocks 2 --seed 1",
            "dist -n 8 --c 2");

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        Main.prepareJava();
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Path directory = Files.createTempDirectory("sbm");
        for (String line : LINES) {
            new Main().run(new Shell(directory, nowhere, nowhere, false), List.of(line.split(" ")));
        }
        ResultFolder.deleteTree(directory);
    }
}
