package dogwatch.stations.story;

import dogwatch.styles.widgets.Boxes;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** A place that shows one thing or nothing, and builds its view again only when the thing changes. */
public final class SingleItemPane<T> extends StackPane {
    private final Function<T, Node> viewOf;
    private Optional<T> shown = Optional.empty();

    public SingleItemPane(String id, Function<T, Node> viewOf) {
        this.viewOf = viewOf;
        setId(id);
        Boxes.show(this, false);
    }

    public void show(Optional<T> next) {
        if (!next.equals(shown)) {
            shown = next;
            getChildren().setAll(next.map(viewOf).stream().toList());
            Boxes.show(this, next.isPresent());
            // The new labels must have their fonts before anyone measures them.
            applyCss();
        }
    }

    public Optional<T> shown() {
        return shown;
    }
}
