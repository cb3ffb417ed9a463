package sbm.cli;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sbm.cli.command.CompareCommand;
import sbm.cli.command.DistCommand;
import sbm.cli.command.ExtrapolateCommand;
import sbm.cli.command.FitCommand;
import sbm.cli.command.GenerateCommand;
import sbm.cli.command.InfoCommand;
import sbm.cli.command.IsingCommand;
import sbm.cli.command.MergeCommand;
import sbm.cli.command.SurpriseCommand;
import sbm.cli.command.TheoryCommand;
import sbm.cli.command.study.StudyCommand;
import sbm.cli.frame.SbmCommand;

/** The table of commands. Only the chosen one is built, because reading a command's options is most of start-up. */
enum Commands {
    DIST("The whole distribution of the largest component's size in a block model"),
    FIT("The blocks, parameters and labels of a graph"),
    GENERATE("Draw a graph from a block model"),
    INFO("What was read from a graph file, and its structure"),
    ISING("log Z and samples of the Ising model on a graph"),
    THEORY("Thresholds and limits of a block model for many nodes"),
    SURPRISE("How unlikely a graph's largest component is, given degrees and blocks"),
    COMPARE("The area between two rate functions, and two-sample tests"),
    EXTRAPOLATE("The limit of rate functions or areas over the number of nodes"),
    MERGE("Pool independent runs of one distribution"),
    STUDY("A grid of runs and their figures, here or on Slurm");

    private final String job;

    Commands(String job) {
        this.job = job;
    }

    static @Nullable Commands named(String word) {
        for (Commands command : values()) {
            if (command.word().equals(word)) {
                return command;
            }
        }
        return null;
    }

    /** The text of {@code sbm --help}. */
    static String overview() {
        StringBuilder text = new StringBuilder("""
                Usage: sbm COMMAND [OPTIONS]
                Sparse stochastic block models: large deviations and inference.

                Commands:
                """);
        for (Commands command : values()) {
            String word = command.word();
            text.append("  " + word + " ".repeat(13 - word.length()) + command.job + "\n");
        }
        return text + """

                  sbm COMMAND --help   The options of a command
                  sbm --version        The version
                  sbm --completion     A completion script for bash and zsh

                Example:
                  sbm dist -n 256 --c-intra 3.9 --c-inter 0.1
                """;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    SbmCommand create() {
        return switch (this) {
            case DIST -> new DistCommand();
            case FIT -> new FitCommand();
            case GENERATE -> new GenerateCommand();
            case INFO -> new InfoCommand();
            case ISING -> new IsingCommand();
            case THEORY -> new TheoryCommand();
            case SURPRISE -> new SurpriseCommand();
            case COMPARE -> new CompareCommand();
            case EXTRAPOLATE -> new ExtrapolateCommand();
            case MERGE -> new MergeCommand();
            case STUDY -> new StudyCommand();
        };
    }
}
