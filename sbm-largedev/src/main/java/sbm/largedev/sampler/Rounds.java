package sbm.largedev.sampler;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.commons.rng.UniformRandomProvider;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;

/**
 * The whole state of a run, which moves on one round at a time.
 *
 * <p>In a round every walker takes up its saved state, makes its window's number of proposals on a random stream named
 * by (round, window, replica), and saves its state again; then neighbouring windows exchange. A round works on copies
 * and counts only once it is complete. So neither threads nor interruptions can change the course of a run.
 */
final class Rounds {
    private static final int LOOKS_PER_SWEEP = 4;
    private static final int LEAST_STEPS_BETWEEN_LOOKS = 16;
    private static final int STEPS_BETWEEN_STOP_CHECKS = 4096;

    // The first step on the path of each kind of random stream.
    private static final int LAYOUT = 1;
    private static final int WALK = 2;
    private static final int EXCHANGE = 3;

    private final StateSpace space;
    private final Protocol protocol;
    private final long seed;
    private final int typicalValue;
    private final Recorder recorder;
    private final Queue<Chain> idleChains = new ConcurrentLinkedQueue<>();
    private Window[] windows;
    private long round;
    private long proposals;

    private Rounds(
            StateSpace space, Protocol protocol, long seed, int typicalValue, Window[] windows, Recorder recorder) {
        this.space = space;
        this.protocol = protocol;
        this.seed = seed;
        this.typicalValue = typicalValue;
        this.windows = windows;
        this.recorder = recorder;
    }

    static Rounds begin(
            StateSpace space, Survey survey, Protocol protocol, Recording recording, long seed, Execution execution) {
        Window[] windows = Layout.windows(space, survey, protocol, Seeds.derive(seed, LAYOUT), execution);
        return new Rounds(space, protocol, seed, survey.typicalValue, windows, new Recorder(recording));
    }

    Window[] windows() {
        return windows;
    }

    Recorder recorder() {
        return recorder;
    }

    long round() {
        return round;
    }

    /** All proposals so far, those of learning included. */
    long proposals() {
        return proposals;
    }

    Glue glue() {
        return new Glue(windows, typicalValue, space.lnPOfLowest());
    }

    boolean hasFixedLength() {
        return protocol.entropicSweeps() != null;
    }

    /** Whether the protocol sets a number of entropic sweeps and every window has made them. */
    boolean isExhausted() {
        return Arrays.stream(windows).allMatch(window -> slice(window) == 0);
    }

    private int slice(Window window) {
        Long sweeps = protocol.entropicSweeps();
        if (sweeps == null || window.isLearning()) {
            return window.slice;
        }
        long wanted = Math.floorDiv(sweeps * space.sweep() + Layout.REPLICAS - 1, Layout.REPLICAS);
        return (int) Math.min(window.slice, wanted - window.walkers[0].steps);
    }

    /** Lets the windows adapt to what has been seen. It depends on the state alone, so repeating it does no harm. */
    void shareEffort(Diagnosis diagnosis, Glue glue) {
        Effort.share(windows, diagnosis, glue.mode(), space);
    }

    private record Task(long cost, Runnable work) {}

    /** Makes one round, or throws {@link Stopped} and leaves everything as it was. */
    void advance(Execution execution) {
        Window[] next = Arrays.stream(windows).map(Window::copy).toArray(Window[]::new);
        List<Task> tasks = new ArrayList<>();
        List<Recorder.Notes> notes = new ArrayList<>();
        for (int w = 0; w < next.length; w++) {
            Window window = next[w];
            int index = w;
            int slice = slice(window);
            if (window.isLearning()) {
                tasks.add(new Task((long) slice * Layout.REPLICAS, () -> learn(window, index, execution)));
                continue;
            }
            for (int replica = 0; replica < Layout.REPLICAS && slice > 0; replica++) {
                int r = replica;
                Recorder.Notes own = recorder.new Notes(r);
                notes.add(own);
                tasks.add(new Task(slice, () -> count(window, index, r, slice, own, execution)));
            }
        }
        tasks.sort(Comparator.comparingLong(Task::cost).reversed());
        execution.forEach(tasks.size(), task -> tasks.get(task).work().run());

        notes.forEach(Recorder.Notes::keep);
        for (int w = 0; w < next.length; w++) {
            proposals += windows[w].isLearning()
                    ? next[w].schedule.steps() - windows[w].schedule.steps()
                    : (long) slice(windows[w]) * Layout.REPLICAS;
        }
        UniformRandomProvider random = Seeds.stream(seed, EXCHANGE, round);
        for (int w = (int) (round % 2); w + 1 < next.length; w += 2) {
            next[w].exchange(next[w + 1], random);
        }
        if (protocol.entropicSweeps() == null) {
            Arrays.stream(next).forEach(Window::review);
        }
        windows = protocol.equals(Protocol.AUTOMATIC) ? Widening.ifStuck(next, space) : next;
        round++;
    }

    /** The walkers take turns, as they all write to the weights. */
    private void learn(Window window, int index, Execution execution) {
        Chain chain = borrowChain();
        int slice = window.slice;
        int stride = Math.max(window.walkers[0].visits.length * Layout.REPLICAS, STEPS_BETWEEN_STOP_CHECKS);
        for (int replica = 0; replica < Layout.REPLICAS && window.isLearning(); replica++) {
            Walker walker = window.walkers[replica];
            UniformRandomProvider random = Seeds.stream(seed, WALK, round, index, replica);
            chain.restore(walker.state, random);
            for (int done = 0; done < slice && window.isLearning(); done += stride) {
                Stopped.throwIfRequested(execution);
                int steps = Math.min(stride, slice - done);
                walker.walk(chain, random, window, window.schedule.lnF(), steps);
                window.advanceSchedule(steps, space, protocol);
            }
            walker.state = chain.save();
        }
        idleChains.add(chain);
    }

    private void count(Window window, int index, int replica, int slice, Recorder.Notes notes, Execution execution) {
        Chain chain = borrowChain();
        Walker walker = window.walkers[replica];
        UniformRandomProvider random = Seeds.stream(seed, WALK, round, index, replica);
        chain.restore(walker.state, random);
        int stride = recorder.isActive()
                ? Math.max(LEAST_STEPS_BETWEEN_LOOKS, space.sweep() / LOOKS_PER_SWEEP)
                : STEPS_BETWEEN_STOP_CHECKS;
        for (int done = 0; done < slice; done += stride) {
            Stopped.throwIfRequested(execution);
            walker.walk(chain, random, window, 0, Math.min(stride, slice - done));
            notes.look(chain, window.bins, random);
        }
        walker.state = chain.save();
        idleChains.add(chain);
    }

    private Chain borrowChain() {
        Chain idle = idleChains.poll();
        return idle != null ? idle : space.newChain();
    }

    void write(Archive.Out out) throws IOException {
        windows[0].bins.write(out);
        out.writeInt(windows.length);
        for (Window window : windows) {
            window.write(out);
        }
        out.writeInt(typicalValue);
        recorder.write(out);
        out.writeLong(round);
        out.writeLong(proposals);
    }

    static Rounds read(Archive.In in, StateSpace space, Protocol protocol, Recording recording, long seed)
            throws IOException {
        Bins bins = Bins.read(in);
        Window[] windows = new Window[in.readInt()];
        for (int w = 0; w < windows.length; w++) {
            windows[w] = Window.read(in, bins);
        }
        Rounds rounds = new Rounds(space, protocol, seed, in.readInt(), windows, Recorder.read(in, recording));
        rounds.round = in.readLong();
        rounds.proposals = in.readLong();
        return rounds;
    }
}
