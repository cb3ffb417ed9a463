/** The one sparse eigen-solver, and the two operators of a graph that the estimators give to it. */
@NullMarked
package sbm.estimation.eigen;

import org.jspecify.annotations.NullMarked;
