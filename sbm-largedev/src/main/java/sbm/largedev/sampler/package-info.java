/** Wang-Landau and entropic sampling in overlapping windows, for any Markov chain. It knows nothing of graphs. */
@NullMarked
package sbm.largedev.sampler;

import org.jspecify.annotations.NullMarked;
