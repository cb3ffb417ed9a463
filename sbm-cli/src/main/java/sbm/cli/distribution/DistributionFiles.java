package sbm.cli.distribution;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sbm.cli.frame.CsvTable;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Run;
import sbm.core.Estimate;
import sbm.core.InvalidInputException;
import sbm.largedev.distribution.Curve;
import sbm.largedev.distribution.Distribution;

/**
 * Writes and reads {@code distribution.csv}, {@code jackknife.csv} and the keys of {@code result.json} that go with
 * them. The tables repeat themselves (the rate follows from log10_p, the error from the jackknife), and reading checks
 * that they still agree, so that a table that was rounded, cut or edited is refused instead of misread.
 */
public final class DistributionFiles {
    static final String TABLE = "distribution.csv";

    private static final String JACKKNIFE = "jackknife.csv";
    private static final String RESTORE = "; restore the file, or run the command again with --fresh";

    /** Spreadsheets keep six significant digits or nine decimals of a number that they were not told to round. */
    private static final double RELATIVE_ROUNDING = 1e-5;

    private static final double ABSOLUTE_ROUNDING = 1e-9;
    private static final double ERROR_TOLERANCE = 0.01;

    private DistributionFiles() {}

    /** Writes the table and, for a sampled distribution, the jackknife curves. A size not reached has empty cells. */
    public static void write(ResultFolder folder, Distribution distribution) throws IOException {
        Curve curve = distribution.curve();
        List<String> header = List.of("size", "fraction", "log10_p", "log10_p_err", "log10_density", "rate");
        CsvTable.write(folder.file(TABLE), header, table -> {
            for (int row = 0; row < curve.rows(); row++) {
                int size = curve.size(row);
                Estimate log10P = distribution.log10P(size);
                table.row(
                        size,
                        (double) size / curve.nodes(),
                        log10P.value(),
                        Double.isFinite(log10P.value()) ? log10P.error() : Double.NaN,
                        log10P.value() + StrictMath.log10(curve.nodes()),
                        curve.rate(row));
            }
        });
        if (!distribution.isExact()) {
            List<Curve> replicas = distribution.jackknife();
            List<String> names =
                    Stream.concat(Stream.of("size"), columns(replicas.size())).toList();
            CsvTable.write(folder.file(JACKKNIFE), names, table -> {
                for (int row = 0; row < curve.rows(); row++) {
                    Object[] cells = new Object[names.size()];
                    cells[0] = curve.size(row);
                    for (int replica = 0; replica < replicas.size(); replica++) {
                        cells[replica + 1] = replicas.get(replica).log10P(row);
                    }
                    table.row(cells);
                }
            });
        }
    }

    private static Stream<String> columns(int replicas) {
        return IntStream.rangeClosed(1, replicas).mapToObj(replica -> "without_" + replica);
    }

    /** The keys that {@link #read} needs. */
    static Report keys(DistributionResult result) {
        return result.subject()
                .keys()
                .put("method", result.method())
                .put("seeds", result.seeds())
                .put("sizes", result.distribution().curve().rows())
                .put("jackknife_curves", result.distribution().jackknife().size());
    }

    /** Whether a stored report is that of a distribution. */
    public static boolean describesDistribution(Report stored) {
        return stored.get("jackknife_curves") != null;
    }

    /** The stored report of a folder, which is refused unless its run ended with an answer. */
    public static Report readTrusted(Path folder) throws IOException {
        Report stored = ResultFolder.read(folder);
        require(
                stored.status() == Report.Status.OK || Questions.UNANSWERED.equals(stored.get("reason")),
                "%s holds a result that is %s: %s",
                folder,
                stored.status() == Report.Status.UNFINISHED ? "unfinished" : "not trusted",
                String.valueOf(stored.get("reason")));
        return stored;
    }

    /** Reads a folder of {@code dist} or {@code merge}. One that is unfinished, untrusted or incomplete is refused. */
    public static Input read(Path folder) throws IOException {
        DistributionResult result = read(folder, readTrusted(folder));
        require(result.distribution().isComplete(), "%s is incomplete: some sizes were never visited", folder);
        return new Input(folder, result, Run.hash(folder.resolve(TABLE)));
    }

    static DistributionResult read(Path folder, Report stored) throws IOException {
        require(
                describesDistribution(stored),
                "%s holds a result of 'sbm %s', not a distribution from 'sbm dist' or 'sbm merge'",
                folder,
                String.valueOf(stored.get("command")));
        Path source = folder.resolve("result.json");
        Subject subject = Subject.read(stored.values(), source);
        if (stored.get("method") instanceof String method
                && stored.get("seeds") instanceof List<?> seeds
                && seeds.stream().allMatch(Long.class::isInstance)
                && stored.get("sizes") instanceof Long rows
                && stored.get("jackknife_curves") instanceof Long replicas) {
            boolean counted = method.equals(DistributionResult.SIMPLE);
            return new DistributionResult(
                    subject,
                    method,
                    seeds.stream().map(Long.class::cast).toList(),
                    readTables(folder, subject.nodes(), rows, replicas.intValue(), counted));
        }
        throw new InvalidInputException(source + " is damaged: method, seeds, sizes or jackknife_curves is not valid");
    }

    private static Distribution readTables(Path folder, int nodes, long rows, int replicas, boolean counted)
            throws IOException {
        Path file = folder.resolve(TABLE);
        NumberTable table = NumberTable.read(file);
        int[] sizes = table.sizes();
        require(sizes.length == rows, "%s has %d rows, but %d were written%s", file, sizes.length, rows, RESTORE);
        double[][] jackknife = replicas == 0 ? new double[0][] : readJackknife(folder, sizes, replicas, counted);
        Distribution distribution = Distribution.sampled(nodes, sizes, table.column("log10_p"), jackknife);
        double[] fractions = table.column("fraction");
        double[] rates = table.column("rate");
        double[] errors = table.column("log10_p_err");
        for (int row = 0; row < sizes.length; row++) {
            Estimate log10P = distribution.log10P(sizes[row]);
            require(
                    agree(distribution.curve().rate(row), rates[row], RELATIVE_ROUNDING)
                            && agree((double) sizes[row] / nodes, fractions[row], RELATIVE_ROUNDING),
                    "%s was rounded or edited, or is from another run: the cells of size %d do not fit together%s",
                    file,
                    sizes[row],
                    RESTORE);
            require(
                    Double.isNaN(log10P.value())
                            || Double.isNaN(errors[row])
                            || Math.abs(log10P.error() - errors[row])
                                    <= ERROR_TOLERANCE * errors[row] + RELATIVE_ROUNDING,
                    "%s: log10_p_err of size %d does not follow from %s; one of them was rounded or edited%s",
                    file,
                    sizes[row],
                    JACKKNIFE,
                    RESTORE);
        }
        return distribution;
    }

    private static double[][] readJackknife(Path folder, int[] sizes, int replicas, boolean counted)
            throws IOException {
        Path file = folder.resolve(JACKKNIFE);
        NumberTable table = NumberTable.read(file);
        require(Arrays.equals(table.sizes(), sizes), "%s and %s have different sizes%s", file, TABLE, RESTORE);
        return columns(replicas)
                .map(name -> Arrays.stream(table.column(name))
                        .map(value -> counted && Double.isNaN(value) ? Double.NEGATIVE_INFINITY : value)
                        .toArray())
                .toArray(double[][]::new);
    }

    private static boolean agree(double value, double stored, double tolerance) {
        return Double.isNaN(value)
                ? Double.isNaN(stored)
                : Math.abs(value - stored) <= tolerance * Math.abs(value) + ABSOLUTE_ROUNDING;
    }
}
