package sbm.estimation.search;

import org.jspecify.annotations.Nullable;

/**
 * Which models may win.
 *
 * @param blocks the number of blocks, or null to choose it
 * @param maxBlocks the most blocks to choose
 * @param degreeCorrected the variant, or null to choose it
 */
public record Goal(
        @Nullable Integer blocks, int maxBlocks, @Nullable Boolean degreeCorrected) {
    boolean allows(boolean variant) {
        return degreeCorrected == null || degreeCorrected == variant;
    }

    boolean allowsBlocks(int count) {
        return blocks == null ? count <= maxBlocks : count == blocks;
    }
}
