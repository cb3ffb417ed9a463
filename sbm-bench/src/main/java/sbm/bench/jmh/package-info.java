/** JMH benchmarks of the inner loops. */
@NullMarked
package sbm.bench.jmh;

import org.jspecify.annotations.NullMarked;
