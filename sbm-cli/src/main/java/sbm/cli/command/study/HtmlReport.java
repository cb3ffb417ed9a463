package sbm.cli.command.study;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sbm.cli.frame.Report;

/** One page with everything inside it: no scripts, and no request for any other file. */
final class HtmlReport {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <style>
            body { font: 16px/1.5 system-ui, sans-serif; color: #1b1b1b; background: #fff; max-width: 84rem;
                   margin: 2rem auto; padding: 0 1rem; }
            p { max-width: 50rem; overflow-wrap: anywhere; }
            h2 { font-size: 1.15rem; margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid #ddd; }
            nav a { margin-right: .9rem; white-space: nowrap; }
            a { color: #0060a0; }
            img { max-width: 100%; }
            figure { display: inline-block; margin: 0; max-width: 100%; vertical-align: top; text-align: center; }
            .scroll { overflow-x: auto; }
            table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
            th, td { padding: .2rem .8rem; border-bottom: 1px solid #e4e4e4; text-align: left; vertical-align: top; }
            th { border-bottom-color: #555; }
            .problem { border-left: 4px solid #d55e00; background: #fdf1e8; padding: .4rem .8rem; }
            pre { background: #f5f5f5; padding: 1rem; overflow-x: auto; font-size: .85rem; }
            summary { cursor: pointer; }
            </style>
            """;

    private final StringBuilder page = new StringBuilder(HEAD);

    private HtmlReport() {}

    /** The page. The table lists the runs that did not simply succeed. */
    static String of(
            Study study, String source, String facts, boolean complete, List<Exhibit> exhibits, Table exceptions)
            throws IOException {
        HtmlReport report = new HtmlReport();
        report.element("title", "", study.title());
        report.element("h1", "", study.title());
        report.paragraphs(study.description());
        report.element("p", complete ? "" : " class=\"problem\"", facts);
        report.page.append("<nav>\n");
        exhibits.forEach(exhibit -> report.element("a", " href=\"#figure-" + exhibit.name() + "\"", exhibit.name()));
        report.page.append("</nav>\n");
        for (Exhibit exhibit : exhibits) {
            report.exhibit(exhibit);
        }
        report.element("h2", "", "Runs");
        if (!exceptions.lines().isEmpty()) {
            report.page.append(complete ? "<details>\n" : "<details open>\n");
            report.element("summary", "", exceptions.lines().size() + " runs without a full answer");
            report.table(exceptions);
            report.page.append("</details>\n");
        }
        report.page.append("<details>\n<summary>The study file</summary>\n");
        report.element("pre", "", source);
        return report.page + "</details>\n</html>\n";
    }

    private void exhibit(Exhibit exhibit) throws IOException {
        String title = exhibit.title().isEmpty() ? exhibit.name() : exhibit.name() + ": " + exhibit.title();
        element("h2", " id=\"figure-" + exhibit.name() + "\"", title);
        if (!exhibit.problem().isEmpty()) {
            element("p", " class=\"problem\"", "Incomplete: " + exhibit.problem());
        }
        paragraphs(exhibit.caption());
        for (Exhibit.Image image : exhibit.images()) {
            // As an image, an SVG keeps its ids to itself and can run nothing.
            page.append("<figure><img alt=\"" + escape(title) + "\" src=\"data:image/svg+xml;base64,")
                    .append(Base64.getEncoder().encodeToString(Files.readAllBytes(image.file())))
                    .append("\">");
            element("figcaption", "", image.label());
            page.append("</figure>\n");
        }
        Table numbers = exhibit.table();
        if (numbers != null) {
            table(numbers);
        }
    }

    private void table(Table table) {
        List<String> columns = table.columns();
        page.append("<div class=\"scroll\"><table>\n<tr>");
        columns.forEach(column -> element("th", "", column));
        for (Map<String, @Nullable Object> line : table.lines()) {
            page.append("<tr>");
            columns.forEach(column -> element(
                    "td",
                    "",
                    line.get(column) instanceof Double real ? Report.format(real) : Values.text(line.get(column))));
        }
        page.append("</table></div>\n");
    }

    private void paragraphs(String text) {
        List.of(text.strip().split("\\R\\s*\\R", -1)).stream()
                .filter(part -> !part.isEmpty())
                .forEach(part -> element("p", "", part));
    }

    private void element(String tag, String attributes, String text) {
        page.append("<" + tag + attributes + ">" + escape(text) + "</" + tag + ">\n");
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
