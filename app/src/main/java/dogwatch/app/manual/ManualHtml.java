package dogwatch.app.manual;

import dogwatch.app.docs.PackedDocs;
import dogwatch.app.format.NewFiles;
import dogwatch.styles.Theme;
import dogwatch.styles.files.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.renderer.html.HtmlRenderer;

/** Writes the manual as HTML that needs no server, no script and no network. */
public final class ManualHtml {

    public static final String FRONT_PAGE = "index.html";
    public static final String ALL_CARDS = "seat-cards.html";

    private static final String STYLES = "manual.css";

    private final Manual manual;

    public ManualHtml(Manual manual) {
        this.manual = manual;
    }

    /** Writes every page and picture into a folder, which must be new or empty. */
    public void writeTo(Path folder) {
        NewFiles.requireEmptyFolder(folder);
        NewFiles.write(folder.resolve(STYLES), fonts() + styles(STYLES) + styles("cards.css"));
        NewFiles.write(folder.resolve(ALL_CARDS), allCards());
        manual.pages().forEach(page -> NewFiles.write(folder.resolve(fileOf(page.path())), page(page)));
        PackedDocs.paths().stream()
                .filter(PackedDocs::isPicture)
                .forEach(path -> NewFiles.copy(PackedDocs.find(path), folder.resolve(PackedDocs.fileName(path))));
    }

    /** Returns one file that holds all the cards, with their fonts and styles. */
    public String allCards() {
        String cards = manual.pages().stream()
                .filter(ManualPage::isCard)
                .map(this::card)
                .collect(Collectors.joining());
        return document(
                manual.texts().get("manual.group.cards"),
                "<style>" + fonts() + styles(STYLES) + styles("cards.css") + "</style>",
                "<main>" + printingNote() + cards + "</main>");
    }

    private String page(ManualPage page) {
        return document(
                page.title(),
                "<link rel=\"stylesheet\" href=\"" + upFrom(page) + STYLES + "\">",
                "<main>" + (page.isCard() ? printingNote() + card(page) : body(page)) + "</main>\n" + contents(page));
    }

    private String document(String title, String styles, String body) {
        return "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                + "<title>" + escaped(manual.texts().get("manual.window_title", title)) + "</title>\n"
                + styles + "\n</head>\n<body>\n" + body + "\n</body>\n</html>\n";
    }

    private String printingNote() {
        return "<p class=\"printing\">" + escaped(manual.texts().get("manual.how_to_print")) + "</p>\n";
    }

    private String card(ManualPage card) {
        return "<article class=\"card\">\n" + body(card) + "<footer>"
                + escaped(manual.texts().get("manual.card_footer")) + "</footer>\n</article>\n";
    }

    private static String body(ManualPage page) {
        return HtmlRenderer.builder()
                .extensions(Markdown.EXTENSIONS)
                .escapeHtml(true)
                .attributeProviderFactory(context -> (node, tag, attributes) -> address(page, node, attributes))
                .build()
                .render(page.document());
    }

    private static void address(ManualPage page, Node node, Map<String, String> attributes) {
        if (node instanceof Heading heading && !page.isCard()) {
            attributes.put("id", page.anchorOf(heading));
        } else if (node instanceof Link link) {
            attributes.put("href", addressOf(page, Place.of(link.getDestination())));
        } else if (node instanceof Image image) {
            attributes.put("src", upFrom(page) + PackedDocs.fileName(image.getDestination()));
        }
    }

    private String contents(ManualPage current) {
        StringBuilder html =
                new StringBuilder("<nav aria-label=\"" + escaped(manual.texts().get("manual.contents")) + "\">\n");
        html.append(
                link("wordmark", upFrom(current) + FRONT_PAGE, manual.texts().get("manual.wordmark")));
        for (Manual.Group group : manual.contents()) {
            html.append(
                    group.pages().contains(current) || current.path().equals(Manual.README)
                            ? "<details open>"
                            : "<details>");
            html.append("<summary>").append(escaped(group.title())).append("</summary>\n");
            if (group.pages().get(0).isCard()) {
                html.append(
                        link("page", upFrom(current) + ALL_CARDS, manual.texts().get("manual.print")));
            }
            for (ManualPage page : group.pages()) {
                boolean here = page.equals(current);
                html.append(link(
                        here ? "page here" : "page", addressOf(current, new Place(page.path(), "")), page.title()));
                if (here && !page.isCard()) {
                    page.mainSections()
                            .forEach(section -> html.append(link("section", "#" + section.anchor(), section.title())));
                }
            }
            html.append("</details>\n");
        }
        return html.append("</nav>").toString();
    }

    private static String link(String kind, String address, String words) {
        return "<a class=\"" + kind + "\" href=\"" + escaped(address) + "\">" + escaped(words) + "</a>\n";
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeHtml4(text);
    }

    private static String fileOf(String page) {
        return page.replaceFirst("(^|/)README\\.md$", "$1index.md").replaceFirst("\\.md$", ".html");
    }

    private static String addressOf(ManualPage from, Place to) {
        return upFrom(from) + new Place(fileOf(to.page()), to.anchor());
    }

    private static String upFrom(ManualPage page) {
        return page.path().replaceAll("[^/]+/", "../").replaceFirst("[^/]+$", "");
    }

    private static String styles(String sheet) {
        return Resources.read(ManualHtml.class, sheet);
    }

    /** The fonts go inside the styles, so that the cards are one file and no browser refuses them from another folder. */
    private static String fonts() {
        return font(Theme.WORD_FONT, "normal", "Oxanium-Regular")
                + font(Theme.WORD_FONT, "bold", "Oxanium-Bold")
                + font(Theme.FIGURE_FONT, "normal", "ShareTechMono-Regular");
    }

    private static String font(String family, String weight, String file) {
        try (InputStream in = Resources.find(ManualHtml.class, "/dogwatch/styles/fonts/" + file + ".ttf")
                .openStream()) {
            return "@font-face { font-family: \"" + family + "\"; font-weight: " + weight
                    + "; src: url(data:font/ttf;base64," + Base64.getEncoder().encodeToString(in.readAllBytes())
                    + "); }\n";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
