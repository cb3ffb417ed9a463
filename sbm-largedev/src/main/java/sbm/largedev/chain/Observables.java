package sbm.largedev.chain;

import java.util.function.Function;
import java.util.function.ToIntFunction;
import sbm.core.graph.Graph;
import sbm.core.structure.BiconnectedComponents;
import sbm.core.structure.Components;
import sbm.core.structure.TwoCore;

/** The built-in observables. Each is followed incrementally, and knows which sizes an ensemble allows. */
public final class Observables {
    private static final Observable COMPONENT =
            of("component", graph -> Components.of(graph).largestSize(), Supports::ofComponent, ComponentTracker::new);
    private static final Observable BICONNECTED = of(
            "biconnected",
            graph -> BiconnectedComponents.of(graph).largestSize(),
            Supports::ofBiconnected,
            BiconnectedTracker::new);
    private static final Observable TWO_CORE = of(
            "two-core",
            graph -> TwoCore.of(graph).size(),
            Supports::ofTwoCore,
            graph -> new FollowerTracker(graph, TwoCoreFollower::new));

    private Observables() {}

    private static Observable of(
            String name, ToIntFunction<Graph> function, Supports.Rule rule, Function<ChangingGraph, Tracker> trackers) {
        return new Observable(name, function, ensemble -> Supports.of(ensemble, rule, function), trackers);
    }

    /** The number of nodes in the largest connected component. */
    public static Observable largestComponent() {
        return COMPONENT;
    }

    /** The number of nodes in the largest biconnected component: 2 in a forest, and 1 without edges. */
    public static Observable largestBiconnected() {
        return BICONNECTED;
    }

    /** The number of nodes in the 2-core, which is what remains when nodes of degree below 2 are peeled off. */
    public static Observable twoCore() {
        return TWO_CORE;
    }
}
