package sbm.cli.plot;

import java.io.IOException;
import java.io.OutputStream;

/** A drawn figure, in both formats. */
public final class Picture {
    private final byte[] png;
    private final String svg;

    Picture(byte[] png, String svg) {
        this.png = png;
        this.svg = svg;
    }

    /** Writes the PNG file's bytes. */
    public void writePng(OutputStream out) throws IOException {
        out.write(png);
    }

    /** The SVG document. */
    public String svg() {
        return svg;
    }
}
