/**
 * The Ising model on a graph: samples, the log partition function, its expected value on a block model, and the
 * constants of the theory behind it. Positive beta is antiferromagnetic throughout.
 */
@NullMarked
package sbm.ising;

import org.jspecify.annotations.NullMarked;
