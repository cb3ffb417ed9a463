package sbm.estimation;

import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.run.Execution;
import sbm.estimation.ising.Clustering;
import sbm.estimation.ising.IsingFit;
import sbm.estimation.score.Goodness;

/** Turns what the Ising method found into a {@link Fit}. */
final class IsingFits {
    private IsingFits() {}

    static Fit assemble(Graph graph, IsingFit ising, Execution execution) {
        Clustering clustering = ising.clustering();
        BlockModel model = model(ising);
        Estimates estimates =
                new Estimates(model, null, ising.lambda(), ising.r(), ising.equalDegrees(), ising.reason());
        return new Fit(
                Method.ISING,
                2,
                false,
                ising.meanDegree(),
                clustering == null ? null : labelling(clustering),
                estimates,
                null,
                model == null ? null : Goodness.of(graph, model, execution),
                ising,
                clustering == null ? ising.reason() : null);
    }

    private static @Nullable BlockModel model(IsingFit ising) {
        Estimate r = ising.r();
        return r == null
                ? null
                : BlockModel.equalDegrees(
                        ising.meanDegree().value(), Math.max(ising.lambda().value(), -1 / r.value()), r.value());
    }

    private static Labelling labelling(Clustering clustering) {
        int[] labels = clustering.labels();
        float[] shares = new float[2 * labels.length];
        for (int node = 0; node < labels.length; node++) {
            shares[2 * node + labels[node]] = (float) clustering.share(node);
            shares[2 * node + 1 - labels[node]] = (float) (1 - clustering.share(node));
        }
        return new Labelling(2, labels, shares);
    }
}
