package sbm.cli.frame;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;
import sbm.core.InvalidInputException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.json.JsonMapper;

/** JSON as plain values: null, Boolean, Long, Double, String, List and Map. What is written reads back equal. */
public final class Json {
    private Json() {}

    /** The plain form of any value that {@link Report#put} takes. */
    public static @Nullable Object plain(@Nullable Object value) {
        if (value == null || value instanceof Boolean || value instanceof String) {
            return value;
        }
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isFinite(number) ? number : null;
        }
        if (value instanceof Number whole) {
            return whole.longValue();
        }
        if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
        if (value instanceof Report report) {
            return new LinkedHashMap<>(report.values());
        }
        if (value instanceof Estimate estimate) {
            return plain(new Report().put("value", estimate));
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> object = new LinkedHashMap<>();
            map.forEach((key, entry) -> put(object, String.valueOf(plain(key)), entry));
            return object;
        }
        Object array = value instanceof Collection<?> items ? items.toArray() : value;
        if (array.getClass().isArray()) {
            List<@Nullable Object> list = new ArrayList<>();
            for (int i = 0; i < Array.getLength(array); i++) {
                list.add(plain(Array.get(array, i)));
            }
            return list;
        }
        return value.toString();
    }

    static void put(Map<String, @Nullable Object> object, String key, @Nullable Object value) {
        if (value instanceof Estimate estimate) {
            object.put(key, plain(estimate.value()));
            object.put(key + "_err", Double.isFinite(estimate.value()) ? plain(estimate.error()) : null);
        } else {
            object.put(key, plain(value));
        }
    }

    /** Indented JSON, the same on every Java and system. */
    public static String write(Object value) {
        return Writer.write(plain(value));
    }

    /** Reads one JSON object. */
    public static Map<String, @Nullable Object> read(String text) {
        return Reader.read(text, "the text");
    }

    /** Reads a JSON object that sbm stored, and refuses one from a later format. */
    public static Map<String, @Nullable Object> readStored(Path file) throws IOException {
        Map<String, @Nullable Object> stored = Reader.read(Files.readString(file), file.toString());
        if (!(stored.get("format") instanceof Long format)) {
            throw new InvalidInputException(file + " has no format number, so it was not written by sbm");
        }
        require(
                format <= ResultFolder.FORMAT,
                "%s has format %d, from a later release; this one reads up to format %d",
                file,
                format,
                ResultFolder.FORMAT);
        return stored;
    }

    /** A class of its own, so that a command that prints only a summary never loads Jackson. */
    private static final class Writer extends ObjectWriteContext.Base {
        private static final JsonFactory FACTORY = JsonFactory.builder()
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .build();

        @Override
        public PrettyPrinter getPrettyPrinter() {
            return new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withArrayElementSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                    .withArrayIndenter(DefaultPrettyPrinter.NopIndenter.instance());
        }

        static String write(@Nullable Object value) {
            StringWriter text = new StringWriter();
            try (JsonGenerator out = FACTORY.createGenerator(new Writer(), text)) {
                write(out, value);
            }
            return text + "\n";
        }

        private static void write(JsonGenerator out, @Nullable Object value) {
            if (value instanceof Map<?, ?> object) {
                out.writeStartObject();
                object.forEach((key, entry) -> write(out.writeName(key.toString()), entry));
                out.writeEndObject();
            } else if (value instanceof List<?> list) {
                out.writeStartArray();
                list.forEach(item -> write(out, item));
                out.writeEndArray();
            } else if (value instanceof Double number) {
                out.writeNumber(number);
            } else if (value instanceof Long whole) {
                out.writeNumber(whole);
            } else if (value instanceof Boolean truth) {
                out.writeBoolean(truth);
            } else {
                out.writeString((String) value);
            }
        }
    }

    /** Likewise: only a command that reads a stored result pays for starting Jackson's mapper. */
    private static final class Reader {
        static Map<String, @Nullable Object> read(String text, String source) {
            try {
                if (JsonMapper.shared().readValue(text, Object.class) instanceof Map<?, ?> object) {
                    Map<String, @Nullable Object> values = new LinkedHashMap<>();
                    object.forEach((key, value) -> put(values, key.toString(), value));
                    return values;
                }
                throw new InvalidInputException(source + " is not a JSON object");
            } catch (JacksonException e) {
                throw new InvalidInputException(source + " is damaged: " + e.getOriginalMessage(), e);
            }
        }
    }
}
