/** What all commands share: common options, reports, result folders, tables and progress. */
@NullMarked
package sbm.cli.frame;

import org.jspecify.annotations.NullMarked;
