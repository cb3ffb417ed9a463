/** The speed comparison: each job, timed beside the fastest program known for it. */
@NullMarked
package sbm.bench.speed;

import org.jspecify.annotations.NullMarked;
