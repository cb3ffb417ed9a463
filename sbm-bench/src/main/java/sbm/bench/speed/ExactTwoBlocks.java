package sbm.bench.speed;

import java.nio.file.Path;
import sbm.core.model.BlockModel;
import sbm.core.model.Ensemble;
import sbm.largedev.exact.ExactDistribution;

/** The exact distribution of the largest component at N = 2048, c_intra = 3.9, c_inter = 0.1. */
final class ExactTwoBlocks implements Workload {
    @Override
    public Call prepare(Path scratch) {
        Ensemble ensemble = BlockModel.plantedPartition(2, 3.9, 0.1).withNodes(2048);
        return execution -> {
            ExactDistribution.largestComponent(ensemble, execution);
            return 1;
        };
    }
}
