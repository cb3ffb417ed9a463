/** Figures, described as plain data and drawn as PNG and SVG with the same bytes on every run. */
@NullMarked
package sbm.cli.plot;

import org.jspecify.annotations.NullMarked;
