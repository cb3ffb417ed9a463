package sbm.largedev;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sbm.core.InvalidInputException;
import sbm.core.model.BlockModel;
import sbm.core.model.Membership;
import sbm.core.run.Execution;
import sbm.largedev.chain.Observables;
import sbm.largedev.sampler.Recording;

class CheckpointTest {
    @TempDir
    Path folder;

    private static WangLandau job() {
        return WangLandau.of(
                        BlockModel.plantedPartition(2, 3, 0.5).withNodes(30).withMembership(Membership.RANDOM),
                        Observables.largestComponent())
                .joint(Observables.twoCore())
                .example(Recording.Region.of(5, 6))
                .tolerance(0.05)
                .seed(7);
    }

    private WangLandau saved() {
        return job().checkpoints(folder.resolve("state.bin"), Duration.ofHours(1));
    }

    private static List<Object> content(SampledRun run) {
        return List.of(
                IntStream.rangeClosed(1, 30)
                        .mapToObj(run.distribution()::log10P)
                        .toList(),
                run.proposals(),
                run.windows(),
                run.joint(),
                run.examples().get(0).orElseThrow().graph());
    }

    @Test
    void interruptionsAndThreadsChangeNothing() {
        SampledRun run;
        int stops = 0;
        do {
            AtomicInteger calls = new AtomicInteger(3000 + 997 * stops);
            run = saved().execution(Execution.defaults()
                            .withThreads(1 + stops % 3)
                            .stoppingWhen(() -> calls.decrementAndGet() < 0))
                    .sample();
        } while (run.objection().isPresent() && ++stops < 100);
        assertThat(stops).isBetween(3, 99);
        assertThat(content(run)).isEqualTo(content(job().sample()));
    }

    @Test
    void aTighterToleranceGoesOnAsAnUnbrokenRunWould() {
        SampledRun loose = saved().tolerance(0.2).sample();
        SampledRun tight = saved().sample();
        assertThat(tight.proposals()).isGreaterThan(loose.proposals());
        assertThat(content(tight)).isEqualTo(content(job().sample()));
    }

    @Test
    void aRunStoppedAtOnceKnowsNothing() {
        SampledRun run =
                saved().execution(Execution.defaults().stoppingWhen(() -> true)).sample();
        assertThat(run.objection()).isPresent();
        assertThat(run.distribution().log10P(15).value()).isNaN();
    }

    @Test
    void aDamagedOrForeignCheckpointIsNamedAndKept() throws IOException {
        Path file = folder.resolve("state.bin");
        saved().tolerance(1).run();
        assertThatThrownBy(() -> saved().seed(8).run()).hasMessageContaining("another run");
        byte[] whole = Files.readAllBytes(file);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;
        for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, whole.length - 3), new byte[0])) {
            Files.write(file, damaged);
            assertThatThrownBy(() -> saved().run())
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContainingAll("state.bin", "damaged");
            assertThat(file).hasBinaryContent(damaged);
        }
    }

    @Test
    void aFailedWriteKeepsTheLastCheckpoint() throws IOException {
        saved().tolerance(1).run();
        Path obstacle = Files.createDirectories(folder.resolve(".state.bin.partial/full"));
        assertThatThrownBy(() -> saved().run())
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("state.bin");
        Files.delete(obstacle);
        Files.delete(obstacle.getParent());
        assertThat(content(saved().sample())).isEqualTo(content(job().sample()));
    }
}
