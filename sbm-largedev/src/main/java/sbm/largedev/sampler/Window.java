package sbm.largedev.sampler;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A run of bins with its weights and one walker for each replica. The walkers first learn the weights together; then
 * the weights are frozen and each walker counts on its own.
 */
final class Window {
    /** Two for each replica. */
    static final int LEAST_ROUND_TRIPS = 2 * Layout.REPLICAS;

    /** Weights are corrected, and the counts begun anew, if the rarest bin has less than this share of the mean. */
    private static final double LEAST_FLATNESS = 0.15;

    final Bins bins;
    final int firstBin;
    final double[] lnG;
    final Walker[] walkers;
    byte[] moves;
    Schedule schedule;

    /** The proposals of each walker in a round. */
    int slice;

    /** The proposals for each walker after which the weights are next looked over. */
    long reviewAt;

    /** Exchanges with the next window. */
    long exchangesTried;

    long exchangesMade;

    private Window(Bins bins, int firstBin, double[] lnG, Walker[] walkers, byte[] moves, Schedule schedule) {
        this.bins = bins;
        this.firstBin = firstBin;
        this.lnG = lnG;
        this.walkers = walkers;
        this.moves = moves;
        this.schedule = schedule;
    }

    /** A window that has yet to learn, whose walkers stand where the given ones do. */
    static Window fresh(Bins bins, int firstBin, int lastBin, Walker[] starts, Protocol protocol, StateSpace space) {
        double[] lnG = new double[lastBin - firstBin + 1];
        int cells = bins.firstCell(lastBin + 1) - bins.firstCell(firstBin);
        int kinds = space.moveCosts().length;
        Walker[] walkers = Arrays.stream(starts)
                .map(start -> new Walker(start.state, start.bin, cells, lnG.length, kinds))
                .toArray(Walker[]::new);
        Window window = new Window(bins, firstBin, lnG, walkers, MoveMix.even(kinds), Schedule.first(protocol));
        window.slice = Effort.usualSlice(space);
        return window;
    }

    Window copy() {
        Walker[] copies = Arrays.stream(walkers).map(Walker::copy).toArray(Walker[]::new);
        Window copy = new Window(bins, firstBin, lnG.clone(), copies, moves, schedule);
        copy.slice = slice;
        copy.reviewAt = reviewAt;
        copy.exchangesTried = exchangesTried;
        copy.exchangesMade = exchangesMade;
        return copy;
    }

    int lastBin() {
        return firstBin + lnG.length - 1;
    }

    boolean isLearning() {
        return !schedule.isOver();
    }

    /** Since the weights were frozen. */
    long roundTrips() {
        return isLearning() ? 0 : total(walker -> walker.crossings) / 2;
    }

    boolean hasMixed() {
        return roundTrips() >= LEAST_ROUND_TRIPS;
    }

    long total(ToLongFunction<Walker> count) {
        return Arrays.stream(walkers).mapToLong(count).sum();
    }

    long cellVisits(Walker walker, int cell) {
        return walker.visits[cell - bins.firstCell(firstBin)];
    }

    long visits(Walker walker, int bin) {
        long sum = 0;
        for (int cell = bins.firstCell(bin); cell < bins.firstCell(bin + 1); cell++) {
            sum += cellVisits(walker, cell);
        }
        return sum;
    }

    long visits(int bin) {
        long sum = 0;
        for (Walker walker : walkers) {
            sum += visits(walker, bin);
        }
        return sum;
    }

    /** The first bin without a visit since the counts began, or -1. */
    int unvisitedBin() {
        for (int bin = firstBin; bin <= lastBin(); bin++) {
            if (visits(bin) == 0) {
                return bin;
            }
        }
        return -1;
    }

    /** Moves the schedule on after one walker's proposals. */
    void advanceSchedule(int proposals, StateSpace space, Protocol protocol) {
        Schedule before = schedule;
        long crossings = total(walker -> walker.crossings);
        schedule =
                before.after(proposals, unvisitedBin() < 0, crossings, lnG.length, space.sweep(), protocol.finalLnF());
        if (schedule.stageStart() != before.stageStart()) {
            moves = MoveMix.learned(walkers, space.moveCosts());
            reviewAt = schedule.steps() / walkers.length;
            for (Walker walker : walkers) {
                walker.clearCounts();
                Arrays.fill(walker.tried, 0);
                Arrays.fill(walker.travelled, 0);
            }
        }
    }

    /** Looks the frozen weights over at doubling intervals, and corrects them if they starve a bin. */
    void review() {
        long steps = walkers[0].steps;
        if (isLearning() || steps < reviewAt) {
            return;
        }
        reviewAt = 2 * steps;
        double mean = (double) steps * walkers.length / lnG.length;
        double[] flatness = new double[lnG.length];
        Arrays.setAll(flatness, i -> (double) visits(firstBin + i) / mean);
        if (Arrays.stream(flatness).min().orElseThrow() < LEAST_FLATNESS) {
            Arrays.setAll(lnG, i -> lnG[i] + StrictMath.log(Math.max(flatness[i], 0.01)));
            Arrays.stream(walkers).forEach(Walker::clearCounts);
        }
    }

    /** Offers each replica to swap its states in this window and the next. Replicas never meet each other. */
    void exchange(Window next, UniformRandomProvider random) {
        for (int replica = 0; replica < walkers.length; replica++) {
            Walker lower = walkers[replica];
            Walker upper = next.walkers[replica];
            exchangesTried++;
            if (lower.bin < next.firstBin || upper.bin > lastBin()) {
                continue;
            }
            double lnRatio = lnG(lower.bin) - lnG(upper.bin) + next.lnG(upper.bin) - next.lnG(lower.bin);
            if (random.nextDouble() < StrictMath.exp(lnRatio)) {
                int[] state = lower.state;
                int bin = lower.bin;
                lower.state = upper.state;
                lower.bin = upper.bin;
                upper.state = state;
                upper.bin = bin;
                exchangesMade++;
            }
        }
    }

    /**
     * ln P of each bin up to a constant, from all replicas but one.
     *
     * <p>The histogram alone would do. But in equilibrium no net flow is expected across a cut, so whatever the
     * proposals did expect there shows by how much chance has tilted the histogram. Taking that out removes the noise of
     * the accept-or-reject decisions, and adds nothing on average.
     */
    double[] lnP(int without) {
        double[] lnP = new double[lnG.length];
        double netFlow = 0;
        double conductance = 0;
        double tilt = 0;
        for (int i = 0; i < lnG.length; i++) {
            long visits = 0;
            for (int replica = 0; replica < walkers.length; replica++) {
                if (replica != without) {
                    visits += visits(walkers[replica], firstBin + i);
                    netFlow += walkers[replica].netFlow[i];
                    conductance += walkers[replica].conductance[i];
                }
            }
            lnP[i] = lnG[i] + StrictMath.log((double) visits) + tilt;
            tilt += netFlow / (conductance + 1);
        }
        return lnP;
    }

    double lnG(int bin) {
        return lnG[bin - firstBin];
    }

    void write(Archive.Out out) throws IOException {
        out.writeInt(walkers.length);
        for (Walker walker : walkers) {
            walker.write(out);
        }
        out.writeInt(firstBin);
        out.writeDoubles(lnG);
        out.write(moves);
        schedule.write(out);
        out.writeInt(slice);
        out.writeLong(reviewAt);
        out.writeLong(exchangesTried);
        out.writeLong(exchangesMade);
    }

    static Window read(Archive.In in, Bins bins) throws IOException {
        Walker[] walkers = new Walker[in.readInt()];
        for (int replica = 0; replica < walkers.length; replica++) {
            walkers[replica] = Walker.read(in);
        }
        Window window = new Window(
                bins, in.readInt(), in.readDoubles(), walkers, in.readNBytes(MoveMix.LENGTH), Schedule.read(in));
        window.slice = in.readInt();
        window.reviewAt = in.readLong();
        window.exchangesTried = in.readLong();
        window.exchangesMade = in.readLong();
        return window;
    }
}
