package sbm.cli.plot;

/** One cell of a {@link Figure}. */
public sealed interface Panel permits Plot, HeatMap, GraphDrawing {}
