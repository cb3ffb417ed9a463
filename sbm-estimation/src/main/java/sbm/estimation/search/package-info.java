/** The choice among block models: where to start, what to try next and when to stop. */
@NullMarked
package sbm.estimation.search;

import org.jspecify.annotations.NullMarked;
