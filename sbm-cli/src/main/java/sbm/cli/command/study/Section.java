package sbm.cli.command.study;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sbm.core.InvalidInputException;

/**
 * A table of a study file, read strictly: a key that is unknown or of the wrong type is refused by name.
 *
 * @param place where it stands, for messages
 */
record Section(String place, Map<String, Object> entries) {
    static Section of(String place, Object table) {
        if (!(table instanceof Map<?, ?> map)) {
            throw new InvalidInputException(place + " must be a table, not " + table);
        }
        Map<String, Object> entries = new LinkedHashMap<>();
        map.forEach((key, value) -> entries.put(key.toString(), Values.normal(value)));
        return new Section(place, entries);
    }

    /** Refuses any other key. */
    Section allowing(Collection<String> keys) {
        for (String key : entries.keySet()) {
            if (!keys.contains(key)) {
                throw refusal("unknown key '" + key + "'; allowed: " + String.join(", ", keys));
            }
        }
        return this;
    }

    /** This table, with the parent's entries as defaults for those of these keys that it lacks. */
    Section inheriting(Section parent, Collection<String> keys) {
        Map<String, Object> merged = new LinkedHashMap<>(parent.entries);
        merged.keySet().retainAll(keys);
        merged.putAll(entries);
        return new Section(place, merged);
    }

    boolean has(String key) {
        return entries.containsKey(key);
    }

    Set<String> keys() {
        return entries.keySet();
    }

    Object value(String key) {
        Object value = entries.get(key);
        if (value == null) {
            throw refusal("the key '" + key + "' is missing");
        }
        return value;
    }

    String text(String key) {
        return typed(key, String.class, "text in quotes");
    }

    String text(String key, String otherwise) {
        return has(key) ? text(key) : otherwise;
    }

    /** A name that is safe as a file name on every system. */
    String name() {
        String name = text("name");
        if (!name.matches("[A-Za-z0-9][A-Za-z0-9_-]{0,59}")) {
            throw refusal("the name '" + name + "' must be up to 60 letters, digits, _ and -");
        }
        return name;
    }

    String choice(String key, List<String> allowed) {
        String chosen = text(key, allowed.get(0));
        if (!allowed.contains(chosen)) {
            throw refusal(key + " is '" + chosen + "'; allowed: " + String.join(", ", allowed));
        }
        return chosen;
    }

    long whole(String key, long otherwise) {
        return has(key) ? typed(key, Long.class, "a whole number") : otherwise;
    }

    boolean flag(String key) {
        return has(key) && typed(key, Boolean.class, "true or false");
    }

    /** A formula in quotes, or a bare number. */
    Formula formula(String key) {
        return new Formula(value(key) instanceof Number number ? Values.text(number) : text(key), place + ": " + key);
    }

    @Nullable
    Formula optionalFormula(String key) {
        return has(key) ? formula(key) : null;
    }

    Template template(String key, String otherwise) {
        return new Template(text(key, otherwise), place + ": " + key);
    }

    /** A list; a single value stands for a list of one, and a missing key for none. */
    <T> List<T> list(String key, Class<T> type, String expected) {
        List<?> items = !has(key) ? List.of() : value(key) instanceof List<?> list ? list : List.of(value(key));
        if (!items.stream().allMatch(type::isInstance)) {
            throw refusal(key + " is " + value(key) + "; it must be a list of " + expected);
        }
        return items.stream().map(type::cast).toList();
    }

    Section table(String key) {
        return of(place + ": " + key, has(key) ? value(key) : Map.of());
    }

    List<Section> tables(String key) {
        List<Section> tables = new ArrayList<>();
        for (Object item : list(key, Object.class, "tables")) {
            Object name = item instanceof Map<?, ?> table ? table.get("name") : null;
            tables.add(of(place + ": " + key + " " + (name == null ? tables.size() + 1 : "'" + name + "'"), item));
        }
        return tables;
    }

    InvalidInputException refusal(String why) {
        return new InvalidInputException(place + ": " + why);
    }

    private <T> T typed(String key, Class<T> type, String expected) {
        Object value = value(key);
        if (!type.isInstance(value)) {
            throw refusal(
                    key + " is " + (value instanceof String ? "'" + value + "'" : value) + "; it must be " + expected);
        }
        return type.cast(value);
    }
}
