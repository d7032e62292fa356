package dogwatch.app.manual;

import dogwatch.app.docs.PackedDocs;
import dogwatch.styles.text.Texts;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.Code;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/**
 * Makes a page's links work with no checkout and no network. Afterwards every link holds a {@link Place}, and every
 * picture the path of a packed one. Any other link has become its words, followed by where it led.
 */
final class PageLinks {

    private final List<String> shipped;
    private final Texts texts;
    private final List<String> unshipped = new ArrayList<>();

    PageLinks(List<String> shipped, Texts texts) {
        this.shipped = shipped;
        this.texts = texts;
    }

    /** Returns the paths that the pages so far have named, and that are not in the product. */
    List<String> unshipped() {
        return List.copyOf(unshipped);
    }

    void rewrite(String page, Node document) {
        for (Image image : Markdown.all(document, Image.class)) {
            String path = resolve(page, image.getDestination()).page();
            if (shipped.contains(path) && PackedDocs.isPicture(path)) {
                image.setDestination(path);
            } else {
                spellOut(image, path);
            }
        }
        for (Link link : Markdown.all(document, Link.class)) {
            Place place = resolve(page, link.getDestination());
            // A link to a folder leads to its README, as on GitHub.
            String path =
                    place.page().endsWith(".md") ? place.page() : place.page().replaceFirst("/?$", "/README.md");
            if (shipped.contains(path)) {
                link.setDestination(new Place(path, place.anchor()).toString());
            } else {
                spellOut(link, place.page());
            }
        }
    }

    private static boolean onTheWeb(String destination) {
        return destination.matches("[a-z]+:.*");
    }

    private static Place resolve(String page, String destination) {
        if (onTheWeb(destination)) {
            return new Place(destination, "");
        }
        Place written = Place.of(destination);
        String path = written.page().isEmpty()
                ? page
                : URI.create(page).resolve(written.page().replace(" ", "%20")).getPath();
        return new Place(path, written.anchor());
    }

    private void spellOut(Node link, String destination) {
        if (!onTheWeb(destination)) {
            unshipped.add(destination);
        }
        boolean saidAlready = Markdown.words(link).equals(destination);
        Markdown.children(link).forEach(link::insertBefore);
        if (!saidAlready) {
            link.insertBefore(new Text(onTheWeb(destination) ? " (" : " (" + texts.get("manual.in_source") + " "));
            link.insertBefore(new Code(destination));
            link.insertBefore(new Text(")"));
        }
        link.unlink();
    }
}
