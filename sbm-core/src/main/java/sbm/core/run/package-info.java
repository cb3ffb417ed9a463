/** How a computation runs: random streams, threads, progress and cancellation. */
@NullMarked
package sbm.core.run;

import org.jspecify.annotations.NullMarked;
