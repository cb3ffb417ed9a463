package sbm.cli.command.study;

import com.ezylang.evalex.BaseException;
import com.ezylang.evalex.Expression;
import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.operators.OperatorIfc;
import java.math.MathContext;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import sbm.core.InvalidInputException;

/** An expression over variables, such as {@code 2*c - c_inter}. It is decimal, so 2*2 - 0.1 is exactly 3.9. */
final class Formula {
    /** Fewer digits than are carried, so that 1/3*3 is 1. */
    private static final MathContext RESULT_DIGITS = new MathContext(15);

    private static final ExpressionConfiguration SYNTAX = ExpressionConfiguration.builder()
            .mathContext(MathContext.DECIMAL128)
            .powerOfPrecedence(OperatorIfc.OPERATOR_PRECEDENCE_POWER_HIGHER)
            .singleQuoteStringLiteralsAllowed(true)
            .structuresAllowed(false)
            .defaultConstants(Map.of("TRUE", EvaluationValue.TRUE, "FALSE", EvaluationValue.FALSE))
            .zoneId(ZoneOffset.UTC)
            .locale(Locale.ROOT)
            .build();

    private final String text;
    private final String place;
    private final Expression expression;
    private final Set<String> names;

    /** Parses the text. The place, such as "study.toml: runs 'er': where", starts every message. */
    Formula(String text, String place) {
        this.text = text.strip();
        this.place = place;
        expression = new Expression(text, SYNTAX);
        try {
            names = expression.getUsedVariables();
        } catch (BaseException | RuntimeException e) {
            throw refusal("is not a formula: " + e.getMessage());
        }
    }

    String text() {
        return text;
    }

    /** Whether this is only the name of a variable. */
    boolean isName() {
        return names.size() == 1 && names.iterator().next().equals(text);
    }

    /** Refuses the formula if it names anything else. */
    void requireKnown(Set<String> known) {
        for (String name : names) {
            if (!known.contains(name)) {
                throw refusal(
                        "uses the unknown name '" + name + "'; known: " + String.join(", ", new TreeSet<>(known)));
            }
        }
    }

    /** The value, or null if a variable has none or the arithmetic has no answer, as for LOG(0). */
    @Nullable
    Object valueIn(Map<String, ?> variables) {
        if (isName()) {
            return variables.get(text);
        }
        for (String name : names) {
            if (variables.get(name) == null) {
                return null;
            }
            expression.with(name, variables.get(name));
        }
        try {
            EvaluationValue value = expression.evaluate();
            if (value.isNumberValue()) {
                return Values.normal(value.getNumberValue().round(RESULT_DIGITS));
            }
            return value.isBooleanValue() ? value.getBooleanValue() : value.getStringValue();
        } catch (BaseException | RuntimeException noAnswer) {
            return null;
        }
    }

    /** The value, which must exist. */
    Object require(Map<String, ?> variables) {
        requireKnown(variables.keySet());
        Object value = valueIn(variables);
        if (value == null) {
            throw refusal("has no value at " + Values.describe(variables));
        }
        return value;
    }

    /** The number, or NaN if there is none. True and false count as 1 and 0. */
    double number(Map<String, ?> variables) {
        Object value = valueIn(variables);
        if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        if (value != null && !(value instanceof Number)) {
            throw refusal("is '" + value + "', not a number");
        }
        return value instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    /** Whether a condition holds. One without a value does not. */
    boolean holds(Map<String, ?> variables) {
        Object value = valueIn(variables);
        if (value != null && !(value instanceof Boolean)) {
            throw refusal("is not a condition such as c == 2");
        }
        return value instanceof Boolean truth && truth;
    }

    private InvalidInputException refusal(String why) {
        return new InvalidInputException(place + ": '" + text + "' " + why);
    }
}
