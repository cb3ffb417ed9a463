/** A distribution in a result folder: its tables, its keys and summary, and its plot. */
@NullMarked
package sbm.cli.distribution;

import org.jspecify.annotations.NullMarked;
