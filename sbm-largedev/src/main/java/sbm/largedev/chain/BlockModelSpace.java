package sbm.largedev.chain;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sbm.core.graph.Graph;
import sbm.core.model.Ensemble;
import sbm.core.run.Seeds;
import sbm.largedev.sampler.Chain;
import sbm.largedev.sampler.StateSpace;

/** The graphs of a block-model ensemble, as states for the sampler. A sweep is N proposals. */
public final class BlockModelSpace implements StateSpace {
    private final Ensemble ensemble;
    private final Observable observable;
    private final @Nullable Observable second;
    private final EdgeOdds odds;

    /** The space whose chains follow one observable, and measure a second when asked. */
    public BlockModelSpace(Ensemble ensemble, Observable observable, @Nullable Observable second) {
        this.ensemble = ensemble;
        this.observable = observable;
        this.second = second;
        this.odds = new EdgeOdds(ensemble);
    }

    @Override
    public Chain newChain() {
        return new BlockModelChain(ensemble, odds, observable, second);
    }

    @Override
    public int[] start(long seed) {
        int[] sizes = ensemble.blockSizes();
        int[] withoutEdges = IntStream.range(0, sizes.length)
                .flatMap(block -> IntStream.generate(() -> block).limit(sizes[block]))
                .toArray();
        BlockModelChain chain = new BlockModelChain(ensemble, odds, observable, second);
        chain.restore(withoutEdges, Seeds.stream(seed));
        chain.redrawAll();
        return chain.save();
    }

    @Override
    public int sweep() {
        return ensemble.nodes();
    }

    @Override
    public double[] moveCosts() {
        return Arrays.stream(BlockModelChain.moves(ensemble))
                .mapToDouble(move -> BlockModelChain.cost(move, ensemble))
                .toArray();
    }

    /** The graph of a state. */
    public Graph graph(int[] state) {
        return Graph.of(ensemble.nodes(), Arrays.copyOfRange(state, ensemble.nodes(), state.length));
    }

    /** Each node's block in a state. */
    public int[] blocks(int[] state) {
        return Arrays.copyOf(state, ensemble.nodes());
    }
}
