package sbm.largedev.chain;

import java.util.Arrays;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;

/** The kinds of move of a {@link BlockModelChain}. Each changes edges around one node, and is its own reverse. */
enum Move {
    /** Draws all the node's edges afresh, and its block if membership is random. This is the paper's move. */
    REDRAW,

    /** Adds or removes one edge. It works where graphs are far sparser than usual, and a redraw adds too much. */
    TOGGLE,

    /** Moves the far end of one edge, which passes branches between components at a constant number of edges. */
    REWIRE,

    /** Strips a node of its edges, or redraws one that has none. In dense graphs a redraw never comes up empty. */
    ISOLATE,

    /** Puts an isolated node into an edge, or takes one of degree 2 out of its path. It resizes a ring and breaks none. */
    SPLICE,

    /** Toggles a node's only edge. It picks among the nodes of that degree, so it finds the last few isolated ones. */
    FIRST_EDGE,

    /** The same for a second edge, which finds the last few leaves. */
    SECOND_EDGE,

    /** Toggles the edge between two of the node's neighbours. In a sparse forest a random edge hardly ever closes a ring. */
    TRIANGLE,

    /** Changes the node's block and keeps its edges. */
    RELABEL,

    /** Redraws the node's edges within one other component, which is how dense components trade nodes. */
    MIGRATE;

    /** A migration searches the whole graph, so it is tried about this often in a sweep of such proposals. */
    static final int MIGRATIONS_PER_SWEEP = 64;

    /** The moves that can be of use in an ensemble; the sampler's kinds are indices into them. */
    static Move[] of(Ensemble ensemble) {
        boolean random = ensemble.membership() == Membership.RANDOM;
        boolean dense = ensemble.model().meanDegree() > Math.min(5, ensemble.nodes() / 4.0);
        boolean sparse = ensemble.model().meanDegree() <= 1;
        return Arrays.stream(values())
                .filter(move -> switch (move) {
                    case RELABEL -> random;
                    case MIGRATE -> dense;
                    case TRIANGLE -> sparse;
                    default -> true;
                })
                .toArray(Move[]::new);
    }

    /** About the number of edges that the move touches, and one for drawing it. */
    double cost(Ensemble ensemble) {
        double degree = ensemble.model().meanDegree();
        return switch (this) {
            case REDRAW -> 1 + 2 * degree;
            case TOGGLE, SPLICE, TRIANGLE -> 2;
            // The two special toggles touch only the fringe and are soon undone, so they must earn more.
            case REWIRE, FIRST_EDGE, SECOND_EDGE -> 3;
            case ISOLATE, RELABEL -> 1 + degree;
            case MIGRATE -> 1 + degree * Math.min(ensemble.nodes(), MIGRATIONS_PER_SWEEP) / 8;
        };
    }
}
