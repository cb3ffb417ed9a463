/** One class for each command. A command parses, calls a library and reports; it does no mathematics. */
@NullMarked
package sbm.cli.command;

import org.jspecify.annotations.NullMarked;
