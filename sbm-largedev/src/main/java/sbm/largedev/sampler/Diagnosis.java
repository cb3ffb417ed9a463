package sbm.largedev.sampler;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides whether the errors can be believed: every window must have mixed, and agree with its neighbours. */
final class Diagnosis {
    /** Student's t with 14 degrees of freedom passes this once in 2,000 times, and a false alarm only costs time. */
    private static final double LARGEST_SCORE = 4.5;

    private final Window[] windows;
    private final Glue glue;
    private final List<WindowReport> reports;

    Diagnosis(Window[] windows, Glue glue) {
        this.windows = windows;
        this.glue = glue;
        reports = IntStream.range(0, windows.length).mapToObj(this::report).toList();
    }

    List<WindowReport> reports() {
        return reports;
    }

    /** The rise of ln P across a window, by that window alone. */
    Jackknife rise(int w) {
        return new Jackknife(without -> glue.rise(w, windows[w].firstBin, windows[w].lastBin(), without));
    }

    private WindowReport report(int w) {
        Window window = windows[w];
        Bins bins = window.bins;
        boolean counting = !window.isLearning();
        long proposals = counting ? window.total(walker -> walker.steps) : 0;
        return new WindowReport(
                bins.valueOf(bins.firstCell(window.firstBin)),
                bins.valueOf(bins.firstCell(window.lastBin() + 1) - 1),
                proposals,
                window.roundTrips(),
                counting ? (double) window.total(walker -> walker.accepted) / (double) proposals : Double.NaN,
                (double) window.exchangesMade / (double) window.exchangesTried,
                counting && w + 1 < windows.length && !windows[w + 1].isLearning() ? overlapScore(w) : Double.NaN,
                counting ? rise(w).hysteresisScore() : Double.NaN);
    }

    private double overlapScore(int w) {
        int from = glue.edge(w + 1);
        int to = glue.edge(w + 2);
        Jackknife gap = new Jackknife(without -> glue.rise(w, from, to, without) - glue.rise(w + 1, from, to, without));
        return Jackknife.score(gap.value, gap.error());
    }

    /** What is wrong with one window, if anything. */
    Optional<String> objection(int w) {
        WindowReport report = reports.get(w);
        String name = "the window from " + report.from() + " to " + report.to();
        if (windows[w].isLearning()) {
            return Optional.of(name + " is still learning its weights");
        }
        if (!windows[w].hasMixed()) {
            return Optional.of(
                    name + " has made " + report.roundTrips() + " of " + Window.LEAST_ROUND_TRIPS + " round trips");
        }
        if (report.hysteresisScore() > LARGEST_SCORE) {
            return Optional.of(
                    differ("replicas that entered " + name + " from above and below", report.hysteresisScore()));
        }
        if (report.overlapScore() > LARGEST_SCORE) {
            return Optional.of(differ(name + " and the next", report.overlapScore()));
        }
        return Optional.empty();
    }

    /** The first reason not to believe the errors, if there is one. */
    Optional<String> objection() {
        return IntStream.range(0, windows.length)
                .mapToObj(this::objection)
                .flatMap(Optional::stream)
                .findFirst()
                .or(() -> Optional.of(glue.anchorScore())
                        .filter(score -> score > LARGEST_SCORE)
                        .map(score -> differ("the sampled and the exact probability of the lowest value", score)))
                .or(() -> objectionAt(0))
                .or(() -> objectionAt(windows[0].bins.count() - 1));
    }

    /** Memories too faint to show in any one window can still add up towards an end of the range. */
    private Optional<String> objectionAt(int bin) {
        double score = new Jackknife(without -> glue.lnP(bin, without)).hysteresisScore();
        return score > LARGEST_SCORE
                ? Optional.of(differ("replicas that entered the windows from above and below", score))
                : Optional.empty();
    }

    private static String differ(String who, double score) {
        return String.format(Locale.ROOT, "%s differ by %.1f standard errors", who, score);
    }
}
