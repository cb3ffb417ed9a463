package sbm.cli.frame;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;
import sbm.core.UntrustedResultException;

/**
 * What a command found: JSON keys in the order in which they were put, and a summary for a person. The JSON ends with
 * {@code status}, and with {@code reason} unless that is "ok".
 */
public final class Report {
    /** How far the answer can be relied on. All but {@code OK} end with exit status 3. */
    public enum Status {
        /** An answer. */
        OK,
        /** The run has ended without a trustworthy answer; running it again would give the same. */
        UNTRUSTED,
        /** The run was cut short; running it again goes on. */
        UNFINISHED
    }

    private static final MathContext SHOWN_DIGITS = new MathContext(6);

    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
    private final StringBuilder summary = new StringBuilder();
    private Status status = Status.OK;

    static Report withheld(UntrustedResultException refusal) {
        return new Report().untrusted(String.valueOf(refusal.getMessage()));
    }

    static Report stored(Map<String, @Nullable Object> json, String summary) {
        Report report = new Report();
        report.values.putAll(json);
        report.summary.append(summary);
        Object stored = report.values.remove("status");
        report.status =
                "ok".equals(stored) ? Status.OK : "untrusted".equals(stored) ? Status.UNTRUSTED : Status.UNFINISHED;
        return report;
    }

    /**
     * Sets a key to null, a number, a boolean, text, a path, an enum (WANG_LANDAU becomes "wang-landau"), an array or
     * collection of these, a map, or another report's keys. NaN and infinities become null. An {@link Estimate} sets
     * the key and {@code key_err}.
     */
    public Report put(String key, @Nullable Object value) {
        Json.put(values, key, value);
        return this;
    }

    /** Sets the key and {@code key_err}, both to null if there is no estimate. */
    public Report putEstimate(String key, @Nullable Estimate estimate) {
        return put(key, estimate == null ? new Estimate(Double.NaN, Double.NaN) : estimate);
    }

    /** Adds a line to the summary, formatted alike in every locale. */
    @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not on the class path.
    public Report line(String format, @Nullable Object... arguments) {
        summary.append(String.format(Locale.ROOT, format, arguments)).append('\n');
        return this;
    }

    /** Appends another report's keys and lines, and takes its status unless that is OK. */
    public Report add(Report other) {
        values.putAll(other.values);
        summary.append(other.summary);
        status = other.status == Status.OK ? status : other.status;
        return this;
    }

    /** Marks the answer as one that cannot be trusted. The reason goes to standard error and into the JSON. */
    public Report untrusted(String reason) {
        status = Status.UNTRUSTED;
        return put("reason", reason);
    }

    /** Like {@link #untrusted}, for a run that was cut short: its folder is resumed, not reused. */
    public Report unfinished(String reason) {
        status = Status.UNFINISHED;
        return put("reason", reason);
    }

    /** How far the answer can be relied on. */
    public Status status() {
        return status;
    }

    /** A key's value as JSON has it: null, Boolean, Long, Double, String, List or Map. */
    public @Nullable Object get(String key) {
        return values.get(key);
    }

    /** A key's number, or NaN if it has none. */
    public double number(String key) {
        return values.get(key) instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    /** All keys that were put, in order. */
    public Map<String, @Nullable Object> values() {
        return Collections.unmodifiableMap(values);
    }

    /** The text of {@code --json} and of {@code result.json}. */
    public String json() {
        Map<String, @Nullable Object> all = new LinkedHashMap<>(values);
        all.put("status", status);
        if (all.containsKey("reason")) {
            all.put("reason", all.remove("reason"));
        }
        return Json.write(all);
    }

    /** The text for a person. */
    public String summary() {
        return summary.toString();
    }

    /** A number for a summary or label: at most six significant digits, no trailing zeros; "unknown" for NaN. */
    public static String format(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "unknown" : value > 0 ? "infinity" : "-infinity";
        }
        BigDecimal rounded = new BigDecimal(value).round(SHOWN_DIGITS).stripTrailingZeros();
        return Math.abs(value) >= 1e-6 && Math.abs(value) < 1e15
                ? rounded.toPlainString()
                : rounded.toString().replace('E', 'e');
    }

    /** An estimate for a summary, such as "0.601 +- 0.012": the error to two digits and the value to the same place. */
    public static String format(@Nullable Estimate estimate) {
        if (estimate == null) {
            return format(Double.NaN);
        }
        if (!(estimate.error() > 0) || !Double.isFinite(estimate.error() + estimate.value())) {
            return format(estimate.value());
        }
        BigDecimal error = new BigDecimal(estimate.error()).round(new MathContext(2));
        BigDecimal value = new BigDecimal(estimate.value()).setScale(error.scale(), RoundingMode.HALF_EVEN);
        return value.toPlainString() + " +- " + error.toPlainString();
    }
}
