/** The entry points: the whole distribution of an observable by each method, and how surprising a real graph is. */
@NullMarked
package sbm.largedev;

import org.jspecify.annotations.NullMarked;
