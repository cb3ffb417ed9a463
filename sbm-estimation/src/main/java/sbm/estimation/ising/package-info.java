/** The Ising method for two disassortative blocks of equal mean degree: d, lambda, labels and r. */
@NullMarked
package sbm.estimation.ising;

import org.jspecify.annotations.NullMarked;
