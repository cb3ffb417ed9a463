/** Block models, their ensembles of graphs, the generator and the limits for many nodes. */
@NullMarked
package sbm.core.model;

import org.jspecify.annotations.NullMarked;
