package sbm.cli.command;

import java.util.function.Function;
import sbm.core.graph.Graph;
import sbm.core.structure.BiconnectedComponents;
import sbm.core.structure.Components;
import sbm.core.structure.TwoCore;
import sbm.largedev.chain.Observable;
import sbm.largedev.chain.Observables;

/** The observables that an option can name. */
enum ObservableName {
    COMPONENT(
            Observables.largestComponent(),
            "largest component",
            "S",
            graph -> Components.of(graph).largestMembers()),
    BICONNECTED(
            Observables.largestBiconnected(),
            "largest biconnected component",
            "S₂",
            graph -> BiconnectedComponents.of(graph).largestMembers()),
    TWO_CORE(Observables.twoCore(), "2-core", "K₂", graph -> TwoCore.of(graph).members());

    @SuppressWarnings("ImmutableEnumChecker") // An observable is immutable.
    final Observable observable;

    final String words;
    final String symbol;

    @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
    final Function<Graph, int[]> members;

    ObservableName(Observable observable, String words, String symbol, Function<Graph, int[]> members) {
        this.observable = observable;
        this.words = words;
        this.symbol = symbol;
        this.members = members;
    }

    @Override
    public String toString() {
        return observable.name();
    }
}
