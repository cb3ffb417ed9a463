/** Blocks from the eigenvectors of the Bethe Hessian. */
@NullMarked
package sbm.estimation.spectral;

import org.jspecify.annotations.NullMarked;
