/** The result of every method: a distribution over sizes, in logarithms, with its errors. */
@NullMarked
package sbm.largedev.distribution;

import org.jspecify.annotations.NullMarked;
