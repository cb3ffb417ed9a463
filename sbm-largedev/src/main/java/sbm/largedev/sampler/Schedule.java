package sbm.largedev.sampler;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The course of ln f in one window: halved each time the window has been covered, until it falls below 1 / t, and 1 / t
 * from then on. Immutable.
 *
 * @param lnF what a visit adds to the logarithm of its bin's weight; 0 once learning is over
 * @param steps proposals so far
 * @param stageStart the proposals made when ln f was last halved
 * @param powerLaw whether ln f follows 1 / t
 */
record Schedule(double lnF, long steps, long stageStart, boolean powerLaw) {
    /** Starting at 1 leaves ripples in the weights that short runs do not iron out. */
    private static final double FIRST_LN_F = 0.1;

    private static final int SWEEPS_BETWEEN_CHECKS = 1000;
    private static final int CROSSINGS_PER_STAGE = 2;
    private static final int LAST_CROSSINGS = 8;

    /** Learning is also the burn-in, so each walker makes at least this many sweeps in it. */
    private static final int BURN_IN = 10;

    static Schedule first(Protocol protocol) {
        return new Schedule(protocol.finalLnF() == null ? FIRST_LN_F : 1, 0, 0, false);
    }

    boolean isOver() {
        return lnF == 0;
    }

    /**
     * The schedule some proposals later. A new stage has begun if {@code stageStart} has moved.
     *
     * @param covered whether every bin was visited in this stage
     * @param crossings the walks from one end of the window to the other in this stage
     */
    Schedule after(int proposals, boolean covered, long crossings, int bins, int sweep, @Nullable Double finalLnF) {
        long now = steps + proposals;
        // The automatic schedule counts time in visits per bin, which is what makes 1 / t the best gain.
        double inverseTime = (double) (finalLnF == null ? bins : sweep) / now;
        boolean stageDone = covered
                && (finalLnF == null
                        ? crossings >= (powerLaw ? LAST_CROSSINGS : CROSSINGS_PER_STAGE)
                        : now - stageStart >= (long) SWEEPS_BETWEEN_CHECKS * sweep);
        Schedule next = powerLaw
                ? new Schedule(inverseTime, now, stageStart, true)
                : stageDone
                        ? new Schedule(Math.max(lnF / 2, inverseTime), now, now, lnF / 2 < inverseTime)
                        : new Schedule(lnF, now, stageStart, false);
        boolean over = finalLnF == null
                ? powerLaw && stageDone && now >= (long) BURN_IN * Layout.REPLICAS * sweep
                : next.lnF <= finalLnF && covered;
        return over ? new Schedule(0, now, now, true) : next;
    }

    void write(Archive.Out out) throws IOException {
        out.writeDouble(lnF);
        out.writeLong(steps);
        out.writeLong(stageStart);
        out.writeBoolean(powerLaw);
    }

    static Schedule read(Archive.In in) throws IOException {
        return new Schedule(in.readDouble(), in.readLong(), in.readLong(), in.readBoolean());
    }
}
