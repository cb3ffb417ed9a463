/** Studies: a grid of runs read from a TOML file, run here or on Slurm, and the figures made from them. */
@NullMarked
package sbm.cli.command.study;

import org.jspecify.annotations.NullMarked;
