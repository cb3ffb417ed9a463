package sbm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import picocli.CommandLine;

class MainTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @EnumSource
    void everyHelpHasAnExampleThatParses(Commands command) {
        Cli help = Cli.run(directory, command.word() + " --help");
        assertThat(help.status()).isZero();
        assertThat(help.out()).contains("Example", "--json", "--threads");
        List<String> examples = help.out()
                .substring(help.out().lastIndexOf("\nExample"))
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith("sbm " + command.word() + " "))
                .toList();
        assertThat(examples).isNotEmpty();
        for (String example : examples) {
            List<String> words = Cli.words(example.replaceFirst(" +[>#] .*", ""));
            CommandLine parser = Parsers.of(command.create(), directory);
            assertThat(parser.parseArgs(words.subList(2, words.size()).toArray(String[]::new))
                            .unmatched())
                    .isEmpty();
        }
        assertThat(Cli.run(directory, "--help").out()).contains("\n  " + command.word() + " ", "Example:");
    }

    @Test
    void completionKnowsCommandsAndOptions() {
        assertThat(Cli.run(directory, "--completion").out()).contains("extrapolate", "--c-intra", "--dry-run");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dits                                             | 'dits' is not a command
            theory --c 2 --jsn                               | did you mean --json
            theory --c 2 --threads 0                         | threads is 0
            theory --c 3,9                                   | '3,9' is not a number
            theory --c NaN                                   | c is NaN; allowed
            theory                                           | no model is given
            theory --c 2 --d 3                               | --c and --d belong to different kinds
            theory --c-intra 2                               | needs both --c-intra and --c-inter
            theory --model absent.json                       | absent.json: no such file
            generate --c 2 -o g.txt                          | number of nodes with -n
            generate -n 1.5 --c 1 -o g.txt                   | '1.5' is not a whole number
            generate -n 1e10 --c 1 -o g.txt                  | past the limit
            dist -n 10 --c 2 --method wl                     | not one of auto, exact, wang-landau
            dist -n 10 --c 11                                | probability above 1
            dist -n 10 --c 2 --max-time 10                   | '10' is not a time with a unit
            """, quoteCharacter = '"')
    void badInputGetsOneMessageAndWritesNothing(String line, String message) {
        Cli refused = Cli.run(directory, line);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains(message).hasLineCount(1);
        File[] written = directory.toFile().listFiles();
        assertThat(written).isEmpty();
    }

    @Test
    void runningOutOfMemorySaysHowToAllowMore() {
        assertThat(Failure.of(new OutOfMemoryError()).message()).contains("SBM_JAVA_OPTS=-Xmx");
    }
}
