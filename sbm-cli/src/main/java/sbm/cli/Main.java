package sbm.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import sbm.cli.frame.ExitStatus;
import sbm.cli.frame.Program;
import sbm.cli.frame.SbmCommand;
import sbm.cli.frame.Shell;
import sbm.cli.frame.Version;
import sbm.core.InvalidInputException;

/** The {@code sbm} command line. */
public final class Main implements Program {
    /** Runs one command and exits with its status. */
    @SuppressWarnings("SystemConsoleNull") // Null is how Java 17 says that there is no terminal.
    public static void main(String[] arguments) {
        prepareJava();
        // Java cannot ask whether standard error is a terminal, so the launcher does.
        String told = System.getProperty("sbm.terminal");
        Shell shell = new Shell(
                Path.of(""),
                new PrintWriter(System.out, false, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                told == null ? System.console() != null : Boolean.parseBoolean(told));
        System.exit(new Main().run(shell, List.of(arguments)));
    }

    static void prepareJava() {
        Locale.setDefault(Locale.ROOT);
        System.setProperty("java.awt.headless", "true");
        System.setProperty("picocli.disable.closures", "true");
    }

    @Override
    public int run(Shell shell, List<String> arguments) {
        try {
            return dispatch(shell, arguments);
        } catch (IOException | RuntimeException | VirtualMachineError | AssertionError | LinkageError thrown) {
            Failure failure = Failure.of(thrown);
            shell.err().println("sbm: " + failure.message());
            if (System.getenv("SBM_DEBUG") != null) {
                thrown.printStackTrace(shell.err());
            }
            return failure.status();
        } finally {
            shell.out().flush();
            shell.err().flush();
        }
    }

    @Override
    public CommandSpec options(String command) {
        return Parsers.of(find(command).create(), Path.of("")).getCommandSpec();
    }

    private int dispatch(Shell shell, List<String> arguments) throws IOException {
        if (arguments.isEmpty()) {
            shell.err().print(Commands.overview());
            return ExitStatus.BAD_INPUT;
        }
        String word = arguments.get(0);
        List<String> rest = arguments.subList(1, arguments.size());
        switch (word) {
            case "--help", "-h", "help" -> {
                if (!rest.isEmpty()) {
                    return execute(find(rest.get(0)), shell, List.of("--help"));
                }
                shell.out().print(Commands.overview());
            }
            case "--version", "-V" -> shell.out().println("sbm " + Version.current());
            case "--completion" -> shell.out().print(completion());
            default -> {
                return execute(find(word), shell, rest);
            }
        }
        return ExitStatus.ANSWER;
    }

    private int execute(Commands chosen, Shell shell, List<String> arguments) throws IOException {
        SbmCommand command = chosen.create();
        CommandLine parser = Parsers.of(command, shell.directory()).setCommandName("sbm " + chosen.word());
        if (parser.parseArgs(arguments.toArray(new String[0])).isUsageHelpRequested()) {
            parser.usage(shell.out(), CommandLine.Help.Ansi.OFF);
            return ExitStatus.ANSWER;
        }
        return command.execute(shell, this);
    }

    private static Commands find(String word) {
        Commands command = Commands.named(word);
        if (command == null) {
            throw new InvalidInputException("'" + word + "' is not a command; 'sbm --help' lists them");
        }
        return command;
    }

    private String completion() {
        CommandSpec root = CommandSpec.create().name("sbm").mixinStandardHelpOptions(true);
        for (Commands command : Commands.values()) {
            root.addSubcommand(command.word(), options(command.word()));
        }
        return AutoComplete.bash("sbm", new CommandLine(root));
    }
}
