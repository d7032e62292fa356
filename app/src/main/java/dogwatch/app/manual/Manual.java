package dogwatch.app.manual;

import static java.util.Objects.requireNonNull;

import dogwatch.app.docs.PackedDocs;
import dogwatch.styles.input.Keymap;
import dogwatch.styles.text.Texts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.commonmark.node.Node;

/** The packed docs and the seat cards, parsed and linked. The window's reader and the HTML are both made from this. */
public final class Manual {

    /** A heading of the table of contents, with its pages. */
    public record Group(String title, List<ManualPage> pages) {}

    static final String README = "README.md";

    private final Texts texts = Texts.shared().withBundleOf(Manual.class);
    private final Map<String, ManualPage> pages = new LinkedHashMap<>();
    private final List<String> unshipped;
    private final List<Group> contents;

    Manual(List<String> shipped, UnaryOperator<String> textOf, Keymap keys) {
        PageLinks links = new PageLinks(shipped, texts);
        for (String path : shipped) {
            if (path.endsWith(".md")) {
                Node document = Markdown.parse(textOf.apply(path));
                links.rewrite(path, document);
                pages.put(path, ManualPage.of(path, document));
            }
        }
        SeatCards.withKeys(keys, texts).forEach(card -> pages.put(card.path(), card));
        unshipped = links.unshipped();
        contents = Contents.of(pages, texts);
    }

    /** Loads the manual, with those keys on its cards. */
    public static Manual load(Keymap keys) {
        return new Manual(PackedDocs.paths(), PackedDocs::text, keys);
    }

    public List<ManualPage> pages() {
        return List.copyOf(pages.values());
    }

    public ManualPage page(String path) {
        return requireNonNull(pages.get(path), () -> "The manual has no page " + path);
    }

    public List<Group> contents() {
        return contents;
    }

    public boolean has(Place place) {
        ManualPage page = pages.get(place.page());
        return page != null
                && (place.anchor().isEmpty()
                        || page.sections().stream()
                                .anyMatch(section -> section.anchor().equals(place.anchor())));
    }

    /** Returns the files that the pages name and the product does not hold, by their paths in a checkout. */
    List<String> unshipped() {
        return unshipped;
    }

    Texts texts() {
        return texts;
    }
}
