package dogwatch.app.ui.manual;

import dogwatch.styles.widgets.Boxes;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.shape.Path;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A link inside wrapped text. It is underlined, and has a frame while the keyboard has chosen it. */
final class TextLink {

    private final TextFlow flow;
    private final List<Node> parts;
    private final Runnable action;
    private final int start;
    private final Path frame = Boxes.styled(new Path(), "link-frame");

    /** The link is the flow's text from the part at that index to its present end. */
    TextLink(TextFlow flow, int firstPart, Runnable action) {
        this.flow = flow;
        this.action = action;
        parts = List.copyOf(
                flow.getChildren().subList(firstPart, flow.getChildren().size()));
        start = length(flow.getChildren().subList(0, firstPart));
        frame.setManaged(false);
        frame.setMouseTransparent(true);
        for (Node part : parts) {
            Boxes.styled(part, "link").setOnMouseClicked(event -> action.run());
        }
    }

    private static int length(List<Node> texts) {
        return texts.stream().mapToInt(part -> ((Text) part).getText().length()).sum();
    }

    Node node() {
        return parts.isEmpty() ? flow : parts.get(0);
    }

    void mark(boolean chosen) {
        flow.getChildren().remove(frame);
        if (chosen) {
            frame.getElements().setAll(flow.rangeShape(start, start + length(parts)));
            flow.getChildren().add(frame);
        }
    }

    void follow() {
        action.run();
    }
}
