package sbm.ising;

import sbm.core.graph.Graph;
import sbm.core.structure.TwoColouring;

/** The ground state of every component without frustration, and elsewhere a start that is far from random. */
record OrderedStart(TwoColouring colours) {
    OrderedStart(Graph graph) {
        this(TwoColouring.of(graph));
    }

    /** Whether no state puts every edge in its cheaper state. */
    boolean isFrustrated(double beta) {
        return beta > 0 && !colours.isBipartite();
    }

    /** All alike for a ferromagnet, the node's colour for an antiferromagnet. */
    boolean spin(int node, double beta) {
        return beta > 0 && colours.isOdd(node);
    }
}
