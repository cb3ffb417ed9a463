package sbm.cli.plot;

/** Draws figures. */
final class Canvas {
    private Canvas() {}

    static Picture draw(Figure figure) {
        throw new UnsupportedOperationException("not written yet: " + figure.heading());
    }
}
