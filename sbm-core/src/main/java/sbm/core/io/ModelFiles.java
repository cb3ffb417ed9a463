package sbm.core.io;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import sbm.core.InvalidInputException;
import sbm.core.model.BlockModel;
import sbm.core.model.DegreeCorrectedModel;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.io.NumberOutput;
import tools.jackson.core.json.JsonFactory;

/**
 * Reads and writes block models as JSON. Only {@code fractions} and {@code connectivity} are needed. Unknown and
 * repeated keys are refused, and so is a fraction where a whole number belongs.
 */
public final class ModelFiles {
    /** The format number that is written, and the highest that can be read. */
    public static final int FORMAT = 1;

    private final JsonParser json;
    private double @Nullable [] fractions;
    private double @Nullable [][] connectivity;
    private @Nullable Integer nodes;
    private boolean degreeCorrected;
    private int @Nullable [] blocks;
    private int @Nullable [] degrees;

    private ModelFiles(JsonParser json) {
        this.json = json;
    }

    /** Reads a model file; what is wrong with it is an {@link InvalidInputException} that names the file. */
    public static ModelFile read(Path file) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build();
        try (InputStream in = Streams.open(file);
                JsonParser json = factory.createParser(ObjectReadContext.empty(), in)) {
            return new ModelFiles(json).read(file.toString());
        } catch (JacksonException e) {
            String cause = "not valid JSON: "
                    + String.valueOf(e.getOriginalMessage())
                            .replaceAll("( \\(start marker| \\(not recognized|: enable `).*", "");
            throw e.getLocation() == null
                    ? new InvalidInputException(file + ": " + cause, e)
                    : Lines.error(file.toString(), e.getLocation().getLineNr(), cause);
        }
    }

    /** Writes a model file atomically. Reading it gives back exactly the same numbers. */
    public static void write(Path file, ModelFile content) throws IOException {
        BlockModel model = content.model();
        int count = model.blocks();
        DegreeCorrectedModel corrected = content.degreeCorrected();
        AtomicFiles.write(file, stream -> {
            try (Writer out = new OutputStreamWriter(stream, StandardCharsets.UTF_8)) {
                out.write("{\n  \"format\": " + FORMAT);
                out.write(content.nodes() == null ? "" : ",\n  \"nodes\": " + content.nodes());
                writeArray(out, ",\n  \"fractions\": ", count, a -> NumberOutput.toString(model.fraction(a), true));
                out.write(",\n  \"connectivity\": [");
                for (int a = 0; a < count; a++) {
                    int row = a;
                    String before = a == 0 ? "\n    " : ",\n    ";
                    writeArray(out, before, count, b -> NumberOutput.toString(model.connectivity(row, b), true));
                }
                out.write("\n  ]");
                if (corrected != null) {
                    out.write(",\n  \"degree_corrected\": true");
                    writeArray(out, ",\n  \"block\": ", corrected.nodes(), u -> Integer.toString(corrected.block(u)));
                    writeArray(out, ",\n  \"degree\": ", corrected.nodes(), u -> Integer.toString(corrected.degree(u)));
                }
                out.write("\n}\n");
            }
        });
    }

    private static void writeArray(Writer out, String before, int length, IntFunction<String> entry)
            throws IOException {
        out.write(before + "[");
        for (int i = 0; i < length; i++) {
            out.write(i == 0 ? entry.apply(i) : ", " + entry.apply(i));
        }
        out.write("]");
    }

    private ModelFile read(String name) {
        try {
            require(
                    json.nextToken() == JsonToken.START_OBJECT,
                    "a model is a JSON object with fractions and connectivity");
            while (json.nextToken() == JsonToken.PROPERTY_NAME) {
                String key = json.currentName();
                json.nextToken();
                readValue(key);
            }
            require(json.nextToken() == null, "more follows the model's closing brace");
        } catch (InvalidInputException e) {
            throw Lines.error(name, json.currentTokenLocation().getLineNr(), String.valueOf(e.getMessage()));
        }
        try {
            return assemble();
        } catch (InvalidInputException e) {
            throw new InvalidInputException(name + ": " + e.getMessage(), e);
        }
    }

    private void readValue(String key) {
        switch (key) {
            case "format" -> {
                int format = whole(key, number(key));
                require(format == FORMAT, "format is %d; this release reads format %d", format, FORMAT);
            }
            case "nodes" -> nodes = whole(key, number(key));
            case "fractions" -> fractions = numbers(key);
            case "connectivity" -> {
                List<double[]> rows = new ArrayList<>();
                require(
                        json.isExpectedStartArrayToken(),
                        "connectivity must be a list of rows, as in [[4, 1], [1, 4]]");
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    rows.add(numbers("each row of connectivity"));
                }
                connectivity = rows.toArray(double[][]::new);
            }
            case "degree_corrected" -> {
                require(json.currentToken().isBoolean(), "degree_corrected must be true or false");
                degreeCorrected = json.getBooleanValue();
            }
            case "block" -> blocks = wholes(key);
            case "degree" -> degrees = wholes(key);
            default ->
                throw new InvalidInputException("unknown key " + Lines.quote(key)
                        + "; allowed: format, nodes, fractions, connectivity, degree_corrected, block, degree");
        }
    }

    private ModelFile assemble() {
        if (fractions == null || connectivity == null) {
            throw new InvalidInputException(
                    "the key " + (fractions == null ? "fractions" : "connectivity") + " is missing");
        }
        BlockModel model = BlockModel.of(fractions, connectivity);
        if (degreeCorrected && blocks != null && degrees != null) {
            return new ModelFile(
                    model, nodes == null ? blocks.length : nodes, DegreeCorrectedModel.of(model, blocks, degrees));
        }
        require(
                !degreeCorrected && blocks == null && degrees == null,
                "\"degree_corrected\": true, block and degree belong together; give all three or none");
        return new ModelFile(model, nodes, null);
    }

    private double number(String what) {
        if (!json.currentToken().isNumeric()) {
            throw new InvalidInputException(
                    what + " holds " + (json.hasToken(JsonToken.VALUE_STRING) ? "the text " : "")
                            + Lines.quote(json.getString()) + " where a number belongs");
        }
        return json.getDoubleValue();
    }

    private double[] numbers(String what) {
        require(json.isExpectedStartArrayToken(), "%s must be a list of numbers in [ ]", what);
        DoubleStream.Builder values = DoubleStream.builder();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            values.add(number(what));
        }
        return values.build().toArray();
    }

    private int[] wholes(String key) {
        return Arrays.stream(numbers(key)).mapToInt(value -> whole(key, value)).toArray();
    }

    private static int whole(String key, double value) {
        if (value != (int) value) {
            require(false, "%s holds %s; allowed: whole numbers up to the limit of %d", key, value, Integer.MAX_VALUE);
        }
        return (int) value;
    }
}
