package sbm.core.io;

import java.io.CharConversionException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import sbm.core.InvalidInputException;

/** Reads GraphML. Nested graphs are flattened. No DTD is loaded, and a file that declares an entity is refused. */
final class GraphMlReader extends DefaultHandler2 {
    private final String file;
    private final GraphCollector graph;
    private final Declarations declarations;
    private final Set<String> weightKeys = new HashSet<>();
    private final Deque<String> open = new ArrayDeque<>();
    private final Deque<Integer> openNodes = new ArrayDeque<>();
    private final StringBuilder name = new StringBuilder();
    private @Nullable Locator locator;
    private @Nullable String nameKey;
    private boolean hasLabelKey;
    private boolean hasGraph;
    private boolean directedByDefault;

    /** The depth of the open data element, whose content is not GraphML; else 0. */
    private int dataDepth;

    /** The depth of the open element that holds a node's name; else 0. */
    private int nameDepth;

    private GraphMlReader(String file, GraphCollector graph) {
        this.file = file;
        this.graph = graph;
        declarations = new Declarations(file, graph);
    }

    static void read(InputStream in, String file, @Nullable Charset encoding, GraphCollector graph) throws IOException {
        GraphMlReader reader = new GraphMlReader(file, graph);
        graph.follow(reader::line);
        InputSource source = new InputSource(new FilterInputStream(in) {
            /** The parser closes what it has read, but the stream belongs to the caller. */
            @Override
            public void close() {}
        });
        source.setEncoding(encoding == null ? null : encoding.name());
        try {
            parser(reader).parse(source, reader);
        } catch (SAXException | CharConversionException | UnsupportedEncodingException e) {
            boolean bytes = !(e instanceof SAXException) || e.getCause() instanceof CharConversionException;
            throw Lines.error(
                    file,
                    e instanceof SAXParseException place ? place.getLineNumber() : reader.line(),
                    (bytes
                                    ? "the text cannot be decoded; name its encoding with --encoding: "
                                    : "not well-formed XML: ")
                            + e.getMessage());
        }
        // The parser takes damaged gzip data for the end of the text; asking again brings the damage out.
        in.transferTo(OutputStream.nullOutputStream());
        reader.declarations.finish();
    }

    private static SAXParser parser(GraphMlReader reader) {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", reader);
            // These limits also count every &amp;, and so would refuse large honest files. No entity can be declared.
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", "0");
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("Java's own XML parser has these settings", e);
        }
    }

    private long line() {
        return locator == null ? 0 : locator.getLineNumber();
    }

    private InvalidInputException error(String cause) {
        return Lines.error(file, line(), cause);
    }

    private static String attribute(Attributes attributes, String key) {
        return Cells.trim(Objects.requireNonNullElse(attributes.getValue(key), ""));
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
    }

    @Override
    public void startElement(String uri, String local, String qualified, Attributes attributes) {
        String element = qualified.substring(qualified.indexOf(':') + 1);
        String parent = open.isEmpty() ? "" : open.element();
        open.push(element);
        if (open.size() > Declarations.MAX_DEPTH) {
            throw error("elements are nested deeper than the limit of " + Declarations.MAX_DEPTH);
        }
        if (parent.isEmpty() && !element.equals("graphml") && !element.equals("graph")) {
            throw error("this is not GraphML: its outermost element is " + Lines.quote(element));
        }
        if (dataDepth == 0) {
            start(element, parent, attributes);
        } else if (element.equals("NodeLabel") && nameKey == null && nameDepth == 0 && !openNodes.isEmpty()) {
            nameDepth = open.size(); // Where yEd keeps names.
        }
    }

    private void start(String element, String parent, Attributes attributes) {
        switch (element) {
            case "key" -> readKey(attributes);
            case "graph" -> {
                if (hasGraph && parent.equals("graphml")) {
                    throw error("a second graph begins here; save the one that you want in a file of its own");
                }
                hasGraph = true;
                directedByDefault = attribute(attributes, "edgedefault").equals("directed");
            }
            case "node" -> openNodes.push(declarations.node(attribute(attributes, "id"), line()));
            case "edge" -> {
                declarations.edge(attribute(attributes, "source"), attribute(attributes, "target"), line());
                String directed = attribute(attributes, "directed");
                graph.directed |= directed.isEmpty() ? directedByDefault : directed.equals("true");
            }
            case "hyperedge" -> throw error("a hyperedge has no place in a simple graph");
            case "data", "default" -> {
                String key = attribute(attributes, "key");
                dataDepth = open.size();
                nameDepth = parent.equals("node") && key.equals(nameKey) ? dataDepth : 0;
                graph.weighted |= parent.equals("edge") && weightKeys.contains(key);
            }
            default -> {}
        }
    }

    private void readKey(Attributes attributes) {
        String id = attribute(attributes, "id");
        String meaning = ColumnNames.key(attribute(attributes, "attr.name"));
        String owner = attribute(attributes, "for");
        boolean forNodes = owner.isEmpty() || owner.equals("all") || owner.equals("node");
        if (meaning.equals("weight") || meaning.equals("value")) {
            weightKeys.add(id);
        } else if (forNodes && !hasLabelKey && (meaning.equals("label") || meaning.equals("name"))) {
            nameKey = id;
            hasLabelKey = meaning.equals("label");
        }
    }

    @Override
    public void characters(char[] text, int start, int length) {
        if (nameDepth > 0) {
            if (name.length() + length > Lines.SHORT_LIMIT) {
                throw error("a name is longer than the limit of " + Lines.SHORT_LIMIT + " characters");
            }
            name.append(text, start, length);
        }
    }

    @Override
    public void endElement(String uri, String local, String qualified) {
        if (open.size() == nameDepth) {
            graph.name(openNodes.element(), Cells.trim(name.toString()));
            name.setLength(0);
            nameDepth = 0;
        }
        if (open.size() == dataDepth) {
            dataDepth = 0;
        }
        if (open.pop().equals("node") && dataDepth == 0) {
            openNodes.pop();
        }
    }

    @Override
    public void internalEntityDecl(String entity, String value) {
        skippedEntity(entity);
    }

    @Override
    public void externalEntityDecl(String entity, @Nullable String publicId, String systemId) {
        skippedEntity(entity);
    }

    @Override
    public void skippedEntity(String entity) {
        throw error("the XML entity " + Lines.quote(entity) + " is refused: entities and DTDs are never resolved");
    }

    @Override
    public void attributeDecl(
            String element, String attribute, String type, @Nullable String mode, @Nullable String value) {
        if (value != null) {
            throw error("a DTD's default for " + Lines.quote(attribute)
                    + " is refused: entities and DTDs are never resolved");
        }
    }
}
