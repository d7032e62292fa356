package dogwatch.app.ui.manual;

import dogwatch.app.manual.Markdown;
import dogwatch.app.manual.Place;
import dogwatch.styles.widgets.Boxes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.StrongEmphasis;

/** Turns the words of a paragraph, a heading or a table's cell into wrapped text, and keeps a list of their links. */
final class Prose {

    private final Consumer<Place> open;
    private final List<TextLink> links = new ArrayList<>();

    Prose(Consumer<Place> open) {
        this.open = open;
    }

    /** Returns the links so far, in reading order. */
    List<TextLink> links() {
        return links;
    }

    TextFlow of(Node block, double width) {
        TextFlow flow = flow(width);
        append(flow, block);
        return flow;
    }

    /** Returns a line that is one link, which runs an action. */
    TextFlow action(String words, Runnable action, double width) {
        TextFlow flow = flow(width);
        flow.getChildren().add(text(words, "strong"));
        links.add(new TextLink(flow, 0, action));
        return flow;
    }

    static TextFlow flow(double width) {
        return Boxes.wide(Boxes.styled(new TextFlow(), "prose"), width);
    }

    static Text text(String words, String... styles) {
        return Boxes.styled(Boxes.styled(new Text(words), "text", "words"), styles);
    }

    void append(TextFlow flow, Node parent) {
        for (Node node : Markdown.children(parent)) {
            int first = flow.getChildren().size();
            if (node instanceof Link link) {
                append(flow, link);
                links.add(new TextLink(flow, first, () -> open.accept(Place.of(link.getDestination()))));
            } else if (node instanceof StrongEmphasis || node instanceof Emphasis) {
                // The typeface has no italic.
                append(flow, node);
                flow.getChildren().listIterator(first).forEachRemaining(part -> Boxes.styled(part, "strong"));
            } else if (node instanceof Code code) {
                flow.getChildren().add(text(code.getLiteral(), "code"));
            } else if (node instanceof HtmlInline html) {
                flow.getChildren().add(text(html.getLiteral()));
            } else if (!(node instanceof Image)) {
                flow.getChildren().add(text(node instanceof HardLineBreak ? "\n" : Markdown.words(node)));
            }
        }
    }
}
