package sbm.cli.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sbm.core.Estimate;

class OutputTest {
    @Test
    void jsonKeepsItsOrderAndHasOnlyFiniteNumbers() {
        Report report = new Report()
                .untrusted("why")
                .put("r", new Estimate(2, 0.5))
                .putEstimate("lambda", null)
                .put("list", new double[] {1e-3, Double.NEGATIVE_INFINITY});
        assertThat(report.json()).isEqualTo("""
                {
                  "r": 2.0,
                  "r_err": 0.5,
                  "lambda": null,
                  "lambda_err": null,
                  "list": [0.001, null],
                  "status": "untrusted",
                  "reason": "why"
                }
                """);
    }

    @Property(seed = "1", tries = 200)
    void jsonReadsBackEqual(@ForAll long bits, @ForAll String text) {
        Report report = new Report()
                .put("real", Double.longBitsToDouble(bits))
                .put("whole", bits)
                .put("text", text);
        assertThat(Json.read(Json.write(report))).isEqualTo(report.values());
    }

    @Test
    void summariesShowTheDigitsThatMatter() {
        assertThat(Report.format(new Estimate(0.601234, 0.01234))).isEqualTo("0.601 +- 0.012");
        assertThat(Report.format(Estimate.exact(1200))).isEqualTo("1200");
        assertThat(Report.format(-1.23456789e-9)).isEqualTo("-1.23457e-9");
    }

    @Test
    void textStaysTextInASpreadsheet(@TempDir Path directory) throws IOException {
        Path file = directory.resolve("t.csv");
        CsvTable.write(file, List.of("a", "b", "c", "d"), table -> {
            table.row("=1+1", " @x", "-a", "a;=1");
            table.row("-7", "Ann Lee", -1.5, Double.NaN);
        });
        assertThat(Files.readString(file)).isEqualTo("a,b,c,d\n'=1+1,' @x,'-a,\"a;=1\"\n-7,Ann Lee,-1.5,\n");
    }

    @Test
    void timeLeftCountsFromWhereAResumedStageBegan() {
        AtomicLong clock = new AtomicLong();
        StringWriter log = new StringWriter();
        ProgressDisplay progress = new ProgressDisplay(new PrintWriter(log), false, clock::get);
        progress.report("Sampling", 0.5);
        clock.set(10_000_000_000L);
        progress.report("Sampling", 0.625);
        progress.report("Sampling", 0.626);
        assertThat(log.toString().strip()).isEqualTo("Sampling: 62%, 30 s left");
    }

    @Test
    void theBarIsWipedBeforeANote() {
        AtomicLong clock = new AtomicLong();
        StringWriter screen = new StringWriter();
        ProgressDisplay progress = new ProgressDisplay(new PrintWriter(screen), true, clock::get);
        clock.set(1_000_000_000L);
        progress.report("Sampling", 0.5);
        progress.note("note");
        assertThat(screen.toString()).matches("\rSampling \\[#{10}-{10}] 50%\r {35}\rnote\\R");
    }
}
