/** What is made of finished distributions: peaks, merged runs, areas, two-sample tests and limits over N. */
@NullMarked
package sbm.largedev.analysis;

import org.jspecify.annotations.NullMarked;
