package dogwatch.app.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;

/** One page of the manual. Its links and pictures have been through {@link PageLinks}. */
public record ManualPage(String path, Node document, List<Section> sections) {

    /** A heading, with the anchor that GitHub gives it. */
    public record Section(Heading heading, String title, String anchor) {}

    static ManualPage of(String path, Node document) {
        IdGenerator anchors = IdGenerator.builder().build();
        List<Section> sections = new ArrayList<>();
        for (Heading heading : Markdown.all(document, Heading.class)) {
            String title = Markdown.words(heading);
            // The library would lower the case in the machine's language.
            sections.add(new Section(heading, title, anchors.generateId(title.toLowerCase(Locale.ROOT))));
        }
        return new ManualPage(path, document, List.copyOf(sections));
    }

    public String title() {
        return sections.isEmpty() ? path : sections.get(0).title();
    }

    /** Returns the sections that a table of contents lists under the page. */
    public List<Section> mainSections() {
        return sections.stream()
                .filter(section -> section.heading().getLevel() == 2)
                .toList();
    }

    public String anchorOf(Heading heading) {
        return sections.stream()
                .filter(section -> section.heading().equals(heading))
                .findFirst()
                .orElseThrow()
                .anchor();
    }

    public boolean isCard() {
        return path.startsWith(SeatCards.FOLDER);
    }
}
