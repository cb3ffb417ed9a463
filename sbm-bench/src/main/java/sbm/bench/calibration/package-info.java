/** Experiments that compare reported errors with the actual scatter. Each class has a main method. */
@NullMarked
package sbm.bench.calibration;

import org.jspecify.annotations.NullMarked;
