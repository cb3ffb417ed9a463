package sbm.cli.command;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sbm.cli.frame.FolderCommand;
import sbm.cli.frame.Report;
import sbm.cli.frame.Run;

/** A command that makes one result folder from others. */
abstract class AnalysisCommand extends FolderCommand {
    /** Like {@link #inFolder}, but never in a folder that was read, which {@code --fresh} would empty. */
    final Report apartFrom(List<Path> inputs, Run run, Work work) throws IOException {
        Path output = folderOf(run);
        for (Path input : inputs) {
            require(
                    !Files.exists(output) || !Files.isSameFile(output, input),
                    "-o %s is one of the inputs; choose another folder",
                    output);
        }
        return inFolder(run, work);
    }
}
