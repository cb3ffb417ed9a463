package sbm.largedev.sampler;

import java.io.IOException;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** One replica's place in one window: the state that it holds, and what it has counted there. */
final class Walker {
    private static final double NEGLIGIBLE_GAIN = -30;

    /** Never altered, only replaced, so copies and exchanges can share it. */
    int[] state;

    int bin;

    /** Visits to each cell of the window. */
    final long[] visits;

    /**
     * For each cut between two bins, as differences from the cut before: the net flow upwards that the proposals were
     * expected to make, and the flow both ways with each jump weighted by its length.
     */
    final double[] netFlow;

    final double[] conductance;

    long steps;
    long accepted;
    long crossings;

    /** For each kind of move, the proposals made and how far the accepted ones went. */
    final long[] tried;

    final long[] travelled;

    /** The end of the window that was touched last: -1, 1, or 0 for neither. */
    private int lastEnd;

    Walker(int[] state, int bin, int cells, int bins, int kinds) {
        this(state, bin, new long[cells], new double[bins], new double[bins], new long[kinds], new long[kinds]);
    }

    private Walker(
            int[] state,
            int bin,
            long[] visits,
            double[] netFlow,
            double[] conductance,
            long[] tried,
            long[] travelled) {
        this.state = state;
        this.bin = bin;
        this.visits = visits;
        this.netFlow = netFlow;
        this.conductance = conductance;
        this.tried = tried;
        this.travelled = travelled;
    }

    /** Only a place to start from, for {@link Window#fresh}; it has no room to count. */
    static Walker at(int[] state, int bin) {
        return new Walker(state, bin, 0, 0, 0);
    }

    Walker copy() {
        Walker copy = new Walker(
                state, bin, visits.clone(), netFlow.clone(), conductance.clone(), tried.clone(), travelled.clone());
        copy.steps = steps;
        copy.accepted = accepted;
        copy.crossings = crossings;
        copy.lastEnd = lastEnd;
        return copy;
    }

    void clearCounts() {
        Arrays.fill(visits, 0);
        Arrays.fill(netFlow, 0);
        Arrays.fill(conductance, 0);
        steps = 0;
        accepted = 0;
        crossings = 0;
    }

    /**
     * Walks with the weights 1 / g, adding ln f to ln g at each visit. A proposal that is refused, rejected or outside
     * the window is a visit to the present bin.
     */
    void walk(Chain chain, UniformRandomProvider random, Window window, double lnF, int proposals) {
        ZigguratSampler.Exponential exponential = ZigguratSampler.Exponential.of(random);
        Bins bins = window.bins;
        double[] lnG = window.lnG;
        byte[] moves = window.moves;
        int firstBin = window.firstBin;
        int firstCell = bins.firstCell(firstBin);
        int cell = bins.cell(chain);
        int at = bins.binOf(cell) - firstBin;
        long[] triedHere = new long[tried.length];
        long[] travelledHere = new long[tried.length];
        int taken = 0;
        for (int step = 0; step < proposals; step++) {
            int kind = moves[(int) (steps + step) & (MoveMix.LENGTH - 1)];
            double lnRatio = chain.propose(kind);
            triedHere[kind]++;
            if (lnRatio != Double.NEGATIVE_INFINITY) {
                int toCell = bins.cell(chain);
                int to = bins.binOf(toCell) - firstBin;
                double gain = to < 0 || to >= lnG.length ? Double.NEGATIVE_INFINITY : lnRatio + lnG[at] - lnG[to];
                if (to != at && gain > NEGLIGIBLE_GAIN) {
                    noteFlow(at, to, gain >= 0 ? 1 : StrictMath.exp(gain));
                }
                if (gain >= 0 || exponential.sample() > -gain) {
                    chain.accept();
                    taken++;
                    travelledHere[kind] += MoveMix.worth(to - at);
                    cell = toCell;
                    at = to;
                } else {
                    chain.reject();
                }
            }
            visits[cell - firstCell]++;
            if (lnF > 0) {
                lnG[at] += lnF;
            }
            if (at == (lastEnd < 0 ? lnG.length - 1 : 0) || (lastEnd == 0 && at == lnG.length - 1)) {
                crossings += Math.abs(lastEnd);
                lastEnd = lastEnd == 0 ? (at == 0 ? -1 : 1) : -lastEnd;
            }
        }
        bin = at + firstBin;
        steps += proposals;
        accepted += taken;
        Arrays.setAll(tried, kind -> tried[kind] + triedHere[kind]);
        Arrays.setAll(travelled, kind -> travelled[kind] + travelledHere[kind]);
    }

    private void noteFlow(int from, int to, double chance) {
        netFlow[from] += chance;
        netFlow[to] -= chance;
        conductance[from] += chance * (to - from) / 2;
        conductance[to] -= chance * (to - from) / 2;
    }

    void write(Archive.Out out) throws IOException {
        out.writeInts(state);
        out.writeInt(bin);
        out.writeLongs(visits);
        out.writeDoubles(netFlow);
        out.writeDoubles(conductance);
        out.writeLongs(tried);
        out.writeLongs(travelled);
        out.writeLong(steps);
        out.writeLong(accepted);
        out.writeLong(crossings);
        out.writeInt(lastEnd);
    }

    static Walker read(Archive.In in) throws IOException {
        Walker walker = new Walker(
                in.readInts(),
                in.readInt(),
                in.readLongs(),
                in.readDoubles(),
                in.readDoubles(),
                in.readLongs(),
                in.readLongs());
        walker.steps = in.readLong();
        walker.accepted = in.readLong();
        walker.crossings = in.readLong();
        walker.lastEnd = in.readInt();
        return walker;
    }
}
