package sbm.core.io;

/**
 * What a file held beyond a simple undirected graph.
 *
 * @param selfLoops entries that join a node to itself
 * @param repeatedEdges entries that join two nodes already joined, in either direction
 * @param direction whether the file says that its edges are directed
 * @param weights whether edges have weights or, in an edge list, any further columns
 */
public record Dropped(long selfLoops, long repeatedEdges, boolean direction, boolean weights) {}
