/** How well labels agree with known ones, and a fitted model with its graph. */
@NullMarked
package sbm.estimation.score;

import org.jspecify.annotations.NullMarked;
