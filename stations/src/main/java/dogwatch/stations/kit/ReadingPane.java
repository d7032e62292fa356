package dogwatch.stations.kit;

import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.FollowingScrollPane;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;

/** A window on text that may be too long for it. Only then is it a stop for the keyboard, whose arrows scroll it. */
public final class ReadingPane {
    private ReadingPane() {}

    public static ScrollPane of(Region text, String name) {
        ScrollPane window = Boxes.styled(new FollowingScrollPane(text), "reading");
        window.setAccessibleText(name);
        window.focusTraversableProperty().bind(text.heightProperty().greaterThan(window.heightProperty()));
        return window;
    }
}
