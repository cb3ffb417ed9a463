package sbm.largedev.chain;

import java.util.Arrays;
import java.util.OptionalDouble;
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
    private final OptionalDouble lnPOfLowest;

    /** The space whose chains follow one observable, and measure a second when asked. */
    public BlockModelSpace(Ensemble ensemble, Observable observable, @Nullable Observable second) {
        this.ensemble = ensemble;
        this.observable = observable;
        this.second = second;
        this.odds = new EdgeOdds(ensemble);
        boolean lowestIsEmpty = observable.equals(Observables.largestComponent())
                || observable.equals(Observables.largestBiconnected());
        lnPOfLowest = lowestIsEmpty ? EmptyGraph.lnProbability(ensemble, odds) : OptionalDouble.empty();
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
        return chain.redrawAll();
    }

    @Override
    public int sweep() {
        return ensemble.nodes();
    }

    @Override
    public double[] moveCosts() {
        return Arrays.stream(Move.of(ensemble))
                .mapToDouble(move -> move.cost(ensemble))
                .toArray();
    }

    @Override
    public OptionalDouble lnPOfLowest() {
        return lnPOfLowest;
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
