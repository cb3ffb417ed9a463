/** The structure of a fixed graph: components, biconnected components, the 2-core and cycles. Nothing recurses. */
@NullMarked
package sbm.core.structure;

import org.jspecify.annotations.NullMarked;
