/**
 * Distributions without statistical error, from recurrences over generating functions. Every sum has positive terms
 * only and every number has a 64-bit exponent, so nothing cancels, overflows or underflows.
 */
@NullMarked
package sbm.largedev.exact;

import org.jspecify.annotations.NullMarked;
