/** From a graph to its blocks and parameters: {@link sbm.estimation.Fitter} makes a {@link sbm.estimation.Fit}. */
@NullMarked
package sbm.estimation;

import org.jspecify.annotations.NullMarked;
