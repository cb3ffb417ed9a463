package sbm.largedev.chain;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import sbm.core.run.Seeds;

/** Each node's group, such as its block, with the nodes also lined up by group so that one can be drawn from any. */
final class NodeGroups {
    /** Group g holds the positions from {@code starts[g]} up to {@code starts[g + 1]}. */
    final int[] starts;

    private final int[] groupOf;
    private final int[] nodeAt;
    private final int[] positionOf;

    NodeGroups(int nodes, int groups) {
        starts = new int[groups + 1];
        groupOf = new int[nodes];
        nodeAt = new int[nodes];
        positionOf = new int[nodes];
    }

    /** Starts afresh from each node's group. */
    void load(IntUnaryOperator groups) {
        Arrays.setAll(groupOf, groups);
        Arrays.fill(starts, 0);
        for (int group : groupOf) {
            starts[group]++;
        }
        for (int group = 1; group < starts.length; group++) {
            starts[group] += starts[group - 1];
        }
        for (int node = groupOf.length - 1; node >= 0; node--) {
            put(node, --starts[groupOf[node]]);
        }
    }

    /** Writes each node's group to the front of an array. */
    void save(int[] groups) {
        System.arraycopy(groupOf, 0, groups, 0, groupOf.length);
    }

    int of(int node) {
        return groupOf[node];
    }

    int size(int group) {
        return starts[group + 1] - starts[group];
    }

    int nodeAt(int position) {
        return nodeAt[position];
    }

    /** A node of a group that is not empty. */
    int draw(int group, UniformRandomProvider random) {
        return nodeAt[starts[group] + Seeds.below(random, size(group))];
    }

    /** Moves a node to another group, past one boundary at a time. */
    void move(int node, int group) {
        while (groupOf[node] != group) {
            boolean upwards = groupOf[node] < group;
            int position = upwards ? --starts[++groupOf[node]] : starts[groupOf[node]--]++;
            put(nodeAt[position], positionOf[node]);
            put(node, position);
        }
    }

    private void put(int node, int position) {
        nodeAt[position] = node;
        positionOf[node] = position;
    }
}
