package sbm.core.io;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads GML: nested lists of keys and values, of which one graph's nodes and edges are kept. */
final class GmlReader {
    private enum Token {
        OPEN,
        CLOSE,
        WORD,
        STRING,
        END
    }

    private static final List<String> NODE_KEYS = List.of("id", "label", "name");
    private static final List<String> EDGE_KEYS = List.of("source", "target");
    private static final Pattern ENTITY = Pattern.compile("&(#\\d{1,7}|#[xX]\\p{XDigit}{1,6}|amp|quot|lt|gt|apos);");

    private final Lines lines;
    private final GraphCollector graph;
    private final Declarations declarations;
    private String line = "";
    private int at;
    private String text = "";

    private GmlReader(Lines lines, String file, GraphCollector graph) {
        this.lines = lines;
        this.graph = graph;
        declarations = new Declarations(file, graph);
    }

    static void read(Lines lines, String file, GraphCollector graph) throws IOException {
        new GmlReader(lines, file, graph).read();
    }

    private void read() throws IOException {
        boolean found = false;
        boolean empty = true;
        String key = "";
        // Writers put all sorts of things, such as a creator's name without quotes, outside the graph.
        for (Token token = next(); token != Token.END; token = next()) {
            empty = false;
            if (token == Token.CLOSE) {
                throw lines.error("this ] closes no list");
            }
            if (token == Token.OPEN && key.equalsIgnoreCase("graph")) {
                if (found) {
                    throw lines.error("a second graph begins here; save the one that you want in a file of its own");
                }
                found = true;
                readGraph();
            } else if (token == Token.OPEN) {
                skipList(1);
            }
            key = token == Token.WORD ? text : "";
        }
        if (!found && !empty) {
            throw lines.error(0, "no 'graph [' begins a GML graph");
        }
        declarations.finish();
    }

    private void readGraph() throws IOException {
        for (String key = key(); !key.isEmpty(); key = key()) {
            if (!opensList(key)) {
                graph.directed |= key.equals("directed") && !Numbers.isZero(text);
            } else if (key.equals("node") || key.equals("edge")) {
                readItem(key.equals("node"));
            } else {
                skipList(2);
            }
        }
    }

    private void readItem(boolean node) throws IOException {
        long start = lines.number();
        List<String> wanted = node ? NODE_KEYS : EDGE_KEYS;
        String[] values = {"", "", ""};
        for (String key = key(); !key.isEmpty(); key = key()) {
            int field = wanted.indexOf(key);
            if (opensList(key)) {
                skipList(3);
            } else if (field >= 0) {
                if (!values[field].isEmpty() && (field == 0 || !node)) {
                    throw lines.error("a second " + key + " stands in one " + (node ? "node" : "edge"));
                }
                values[field] = Cells.trim(unescape(lines.checked(text, lines.number())));
            }
            graph.weighted |= !node && (key.equals("weight") || key.equals("value"));
        }
        if (node) {
            graph.name(declarations.node(values[0], start), values[1].isEmpty() ? values[2] : values[1]);
        } else {
            declarations.edge(values[0], values[1], start);
        }
    }

    /** The next key of a list in lower case; empty at the list's end. */
    private String key() throws IOException {
        Token token = nextInList();
        if (token != Token.CLOSE && (token != Token.WORD || Numbers.isNumber(text))) {
            throw lines.error(Lines.quote(token == Token.OPEN ? "[" : text) + " stands where a key belongs");
        }
        return token == Token.CLOSE ? "" : text.toLowerCase(Locale.ROOT);
    }

    /** Reads a key's value: a list is left to the caller, and anything else is left in text. */
    private boolean opensList(String key) throws IOException {
        Token token = nextInList();
        if (token == Token.CLOSE) {
            throw lines.error("the key " + Lines.quote(key) + " has no value");
        }
        if (token == Token.WORD && (key.equals("id") || EDGE_KEYS.contains(key))) {
            text = Numbers.respelled(text);
        }
        return token == Token.OPEN;
    }

    private void skipList(int depth) throws IOException {
        for (int open = depth; open >= depth; ) {
            Token token = nextInList();
            open += token == Token.OPEN ? 1 : token == Token.CLOSE ? -1 : 0;
            if (open > Declarations.MAX_DEPTH) {
                throw lines.error("lists are nested deeper than the limit of " + Declarations.MAX_DEPTH);
            }
        }
    }

    private Token nextInList() throws IOException {
        Token token = next();
        if (token == Token.END) {
            throw lines.error("the file ends inside a list: a ] is missing");
        }
        return token;
    }

    private Token next() throws IOException {
        while (at == line.length() || Cells.isBlank(line.charAt(at)) || line.charAt(at) == '#') {
            if (at < line.length() && line.charAt(at) != '#') {
                at++;
            } else if (!nextLine()) {
                return Token.END;
            }
        }
        int from = at;
        char first = line.charAt(at++);
        if (first == '[' || first == ']') {
            return first == '[' ? Token.OPEN : Token.CLOSE;
        }
        if (first == '"') {
            readString();
            return Token.STRING;
        }
        while (at < line.length() && !Cells.isBlank(line.charAt(at)) && "[]\"".indexOf(line.charAt(at)) < 0) {
            at++;
        }
        text = line.substring(from, at);
        return Token.WORD;
    }

    private void readString() throws IOException {
        long start = lines.number();
        StringBuilder string = new StringBuilder();
        int close = line.indexOf('"', at);
        for (; close < 0; close = line.indexOf('"')) {
            string.append(line, at, line.length()).append('\n');
            if (!nextLine() || string.length() > Lines.SHORT_LIMIT) {
                throw lines.error(start, "a quote opens here and is never closed");
            }
        }
        text = string.append(line, at, close).toString();
        at = close + 1;
    }

    private boolean nextLine() throws IOException {
        String next = lines.next();
        line = next == null ? "" : next;
        at = 0;
        return next != null;
    }

    private static String unescape(String value) {
        if (value.indexOf('&') < 0) {
            return value;
        }
        return ENTITY.matcher(value).replaceAll(entity -> Matcher.quoteReplacement(character(entity.group(1))));
    }

    private static String character(String entity) {
        return switch (entity) {
            case "amp" -> "&";
            case "quot" -> "\"";
            case "lt" -> "<";
            case "gt" -> ">";
            case "apos" -> "'";
            default -> {
                boolean hex = !Character.isDigit(entity.charAt(1));
                int code = Integer.parseInt(entity.substring(hex ? 2 : 1), hex ? 16 : 10);
                yield Character.isValidCodePoint(code) ? Character.toString(code) : "&" + entity + ";";
            }
        };
    }
}
