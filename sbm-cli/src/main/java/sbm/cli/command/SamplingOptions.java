package sbm.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sbm.cli.frame.Report;
import sbm.core.run.Execution;
import sbm.largedev.sampler.WindowReport;

/** How long a sampler may run and how often it saves its state, as a mixin. Neither changes a finished result. */
final class SamplingOptions {
    private static final int SECONDS_TO_SAVE = 10;

    @Option(
            names = "--max-time",
            paramLabel = "TIME",
            order = 700,
            description = "Stop after this long, such as 90s, 10m or 2h, with status 3. The same command goes on.")
    private @Nullable Duration maxTime;

    @Option(
            names = "--checkpoint-every",
            paramLabel = "TIME",
            order = 701,
            description = "How often the sampler's state is saved (default: 60s).")
    private Duration checkpointEvery = Duration.ofSeconds(60);

    interface Job<T> {
        T run(Execution execution) throws IOException;
    }

    Duration checkpointEvery() {
        return checkpointEvery;
    }

    /** Runs a job that is asked to stop at the time limit, and also by Ctrl-C, which then waits for its checkpoint. */
    <T> T limited(Execution execution, Job<T> job) throws IOException {
        AtomicBoolean interrupted = new AtomicBoolean();
        CountDownLatch ended = new CountDownLatch(1);
        Thread hook = new Thread(() -> {
            interrupted.set(true);
            try {
                ended.await(SECONDS_TO_SAVE, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return job.run(
                    (maxTime == null ? execution : execution.withTimeLimit(maxTime)).stoppingWhen(interrupted::get));
        } finally {
            ended.countDown();
            if (!interrupted.get()) {
                Runtime.getRuntime().removeShutdownHook(hook);
            }
        }
    }

    /** The diagnostics of each window, for {@link Report#put}. */
    static List<Report> describe(List<WindowReport> windows) {
        return windows.stream()
                .map(window -> new Report()
                        .put("from", window.from())
                        .put("to", window.to())
                        .put("proposals", window.proposals())
                        .put("round_trips", window.roundTrips())
                        .put("acceptance", window.acceptance())
                        .put("exchange_rate", window.exchangeRate())
                        .put("overlap_score", window.overlapScore())
                        .put("hysteresis_score", window.hysteresisScore()))
                .toList();
    }
}
