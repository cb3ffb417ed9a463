/** The entry point of the command line: picks a command and turns its outcome into an exit status. */
@NullMarked
package sbm.cli;

import org.jspecify.annotations.NullMarked;
