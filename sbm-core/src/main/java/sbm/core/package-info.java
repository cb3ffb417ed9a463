/** What every module speaks in: estimates with errors, and the two ways in which a call can refuse. */
@NullMarked
package sbm.core;

import org.jspecify.annotations.NullMarked;
