package sbm.cli.plot;

/** Draws figures. */
final class Canvas {
    private Canvas() {}

    static Picture draw(Figure figure) {
        return new Picture(new byte[0], figure.heading());
    }
}
