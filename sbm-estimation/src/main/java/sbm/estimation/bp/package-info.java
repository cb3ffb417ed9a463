/** Expectation-maximisation with belief propagation for one block model, with its score and its errors. */
@NullMarked
package sbm.estimation.bp;

import org.jspecify.annotations.NullMarked;
