/** The immutable compressed graph, and its conversion to and from JGraphT. */
@NullMarked
package sbm.core.graph;

import org.jspecify.annotations.NullMarked;
