package sbm.largedev;

import static sbm.largedev.WangLandauTest.assertAgrees;

import java.util.List;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.largedev.chain.ChangingGraph;
import sbm.largedev.chain.EdgeFollower;
import sbm.largedev.chain.Observable;
import sbm.largedev.distribution.Distribution;

class OwnObservableTest {
    private static final class EdgeCount implements EdgeFollower {
        private int edges;

        EdgeCount(ChangingGraph graph) {
            edges = graph.snapshot().edgeCount();
        }

        @Override
        public void edgeAdded(int u, int v) {
            edges++;
        }

        @Override
        public void edgeRemoved(int u, int v) {
            edges--;
        }

        @Override
        public int value() {
            return edges;
        }
    }

    @Test
    void theNumberOfEdgesIsBinomialInBothForms() {
        Observable plain = Observable.of("edges", 0, 45, Graph::edgeCount);
        for (Observable edges : List.of(plain, plain.incremental(EdgeCount::new))) {
            Distribution sampled = WangLandau.of(BlockModel.erdosRenyi(2).withNodes(10), edges)
                    .seed(1)
                    .run();
            for (int count = 0; count <= 45; count++) {
                assertAgrees(
                        sampled.log10P(count), new BinomialDistribution(45, 0.2).logProbability(count) / Math.log(10));
            }
        }
    }
}
