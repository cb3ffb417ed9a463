/** Graph, label and model files, and writes that appear whole or not at all. */
@NullMarked
package sbm.core.io;

import org.jspecify.annotations.NullMarked;
