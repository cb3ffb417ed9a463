/** Markov chains on graphs: the changing graph, its moves, and observables that follow each move. */
@NullMarked
package sbm.largedev.chain;

import org.jspecify.annotations.NullMarked;
