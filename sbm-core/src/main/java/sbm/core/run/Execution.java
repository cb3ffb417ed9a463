package sbm.core.run;

import static sbm.core.InvalidInputException.require;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/**
 * How a computation runs, as opposed to what it computes: none of this changes a finished result.
 *
 * @param threads the most threads that work at once
 * @param progress told how far the work has come
 * @param stop asked now and then; once it says true, a computation that can be cut short returns what it has
 */
public record Execution(int threads, Progress progress, BooleanSupplier stop) {
    private static final int MAX_THREADS = 4096;

    private static final ExecutorService POOL = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "sbm-worker");
        thread.setDaemon(true);
        return thread;
    });

    /** Checks the number of threads. */
    public Execution {
        require(threads >= 1 && threads <= MAX_THREADS, "threads is %d; allowed: 1 to %d", threads, MAX_THREADS);
    }

    /** All cores, silent, never stopped. */
    public static Execution defaults() {
        return new Execution(Runtime.getRuntime().availableProcessors(), Progress.NONE, () -> false);
    }

    /** The same on another number of threads. */
    public Execution withThreads(int count) {
        return new Execution(count, progress, stop);
    }

    /** The same with another receiver of progress. */
    public Execution withProgress(Progress receiver) {
        return new Execution(threads, receiver, stop);
    }

    /** The same, also stopping once the condition holds. */
    public Execution stoppingWhen(BooleanSupplier condition) {
        return new Execution(threads, progress, () -> stop.getAsBoolean() || condition.getAsBoolean());
    }

    /** The same, also stopping once the limit, counted from now, has passed. */
    public Execution withTimeLimit(Duration limit) {
        long start = System.nanoTime();
        return stoppingWhen(() -> Duration.ofNanos(System.nanoTime() - start).compareTo(limit) >= 0);
    }

    /** Whether the computation should return what it has. */
    public boolean stopRequested() {
        return stop.getAsBoolean();
    }

    /**
     * Runs tasks 0 to count - 1, each once, and returns when all have ended. Tasks are handed out in order to the
     * calling thread and its helpers. The first failure cancels the tasks not yet begun and is thrown here.
     */
    public void forEach(int count, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Runnable worker = () -> {
            try {
                for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                    task.accept(i);
                }
            } catch (RuntimeException | Error thrown) {
                failure.compareAndSet(null, thrown);
                next.set(count);
            }
        };
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(threads, count); i++) {
            helpers.add(CompletableFuture.runAsync(worker, POOL));
        }
        worker.run();
        helpers.forEach(CompletableFuture::join);
        if (failure.get() instanceof RuntimeException exception) {
            throw exception;
        }
        if (failure.get() instanceof Error error) {
            throw error;
        }
    }
}
