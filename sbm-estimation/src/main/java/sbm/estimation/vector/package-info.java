/** Loops over rows of floats, shaped for the JIT. Not for use outside this module. */
@NullMarked
package sbm.estimation.vector;

import org.jspecify.annotations.NullMarked;
