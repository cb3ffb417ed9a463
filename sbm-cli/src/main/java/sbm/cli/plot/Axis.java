package sbm.cli.plot;

/** What is asked of an axis. An end that is NaN follows the data. */
final class Axis {
    final String label;
    boolean log;
    double low = Double.NaN;
    double high = Double.NaN;

    Axis(String label) {
        this.label = label;
    }

    void fix(double from, double to) {
        low = from;
        high = to;
    }

    boolean shows(double value) {
        return Double.isFinite(value) && (!log || value > 0);
    }
}
