package sbm.largedev.sampler;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Data streams that also carry arrays, each after its length. */
final class Archive {
    private Archive() {}

    static final class Out extends DataOutputStream {
        Out(OutputStream out) {
            super(out);
        }

        void writeInts(int[] values) throws IOException {
            ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * values.length);
            bytes.asIntBuffer().put(values);
            writeInt(values.length);
            write(bytes.array());
        }

        void writeLongs(long[] values) throws IOException {
            ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * values.length);
            bytes.asLongBuffer().put(values);
            writeInt(values.length);
            write(bytes.array());
        }

        void writeDoubles(double[] values) throws IOException {
            ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * values.length);
            bytes.asDoubleBuffer().put(values);
            writeInt(values.length);
            write(bytes.array());
        }
    }

    static final class In extends DataInputStream {
        In(InputStream in) {
            super(in);
        }

        int[] readInts() throws IOException {
            int[] values = new int[readInt()];
            bytes(Integer.BYTES * values.length).asIntBuffer().get(values);
            return values;
        }

        long[] readLongs() throws IOException {
            long[] values = new long[readInt()];
            bytes(Long.BYTES * values.length).asLongBuffer().get(values);
            return values;
        }

        double[] readDoubles() throws IOException {
            double[] values = new double[readInt()];
            bytes(Double.BYTES * values.length).asDoubleBuffer().get(values);
            return values;
        }

        private ByteBuffer bytes(int count) throws IOException {
            byte[] bytes = new byte[count];
            readFully(bytes);
            return ByteBuffer.wrap(bytes);
        }
    }
}
