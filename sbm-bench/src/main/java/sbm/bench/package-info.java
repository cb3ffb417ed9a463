/** The entry point of the benchmarks. */
@NullMarked
package sbm.bench;

import org.jspecify.annotations.NullMarked;
