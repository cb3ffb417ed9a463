package sbm.cli.command.study;

import static sbm.core.InvalidInputException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with places in braces to fill in: {@code "N = {n}"}, or a word of a command line. */
record Template(String text, String place) {
    private static final Pattern HOLE = Pattern.compile("\\{([^{}]*)}");
    private static final Pattern PIECE = Pattern.compile("\\{[^{}]*}|'([^']*)'|\"([^\"]*)\"|[^\\s'\"{}]+");

    Template {
        require(
                !HOLE.matcher(text).replaceAll("").matches("(?s).*[{}].*"),
                "%s: a brace is unmatched in '%s'",
                place,
                text);
    }

    /** Splits a command line at white space outside quotes and braces, and drops the quotes. */
    static List<Template> words(String line, String place) {
        require(PIECE.matcher(line).replaceAll("").isBlank(), "%s: a quote or brace is unmatched in '%s'", place, line);
        List<String> words = new ArrayList<>();
        int end = -1;
        for (Matcher piece = PIECE.matcher(line); piece.find(); end = piece.end()) {
            String content = piece.group(piece.group(1) != null ? 1 : piece.group(2) != null ? 2 : 0);
            words.add(piece.start() == end ? words.remove(words.size() - 1) + content : content);
        }
        return words.stream().map(word -> new Template(word, place)).toList();
    }

    /** The text with its formulas filled in. */
    String fill(Map<String, ?> variables) {
        return String.join(", ", expand(hole -> new Formula(hole, place).require(variables)));
    }

    /** Fills each hole with its value. A list repeats the text, once for each item. */
    List<String> expand(Function<String, Object> valueOf) {
        List<String> results = List.of("");
        int end = 0;
        for (MatchResult hole : HOLE.matcher(text).results().toList()) {
            Object value = valueOf.apply(hole.group(1).strip());
            List<?> items = value instanceof List<?> list ? list : List.of(value);
            String before = text.substring(end, hole.start());
            results = results.stream()
                    .flatMap(start -> items.stream().map(item -> start + before + Values.text(item)))
                    .toList();
            end = hole.end();
        }
        String rest = text.substring(end);
        return results.stream().map(start -> start + rest).toList();
    }
}
