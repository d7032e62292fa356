package dogwatch.stations.gamemaster;

import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Segments;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Several pages in one place, and the row of buttons that chooses among them. */
final class TabbedPages<T extends Enum<T>> extends StackPane {
    final ObjectProperty<T> chosen;
    final Node tabs;

    /** The name begins the buttons' ids and the keys of their words. */
    TabbedPages(Look look, String name, T first, Function<T, Node> pageOf) {
        List<T> all = List.of(first.getDeclaringClass().getEnumConstants());
        chosen = new SimpleObjectProperty<>(first);
        tabs = Boxes.unsqueezed(
                Segments.of(look, name + "-", all, each -> look.texts().name(name, each), chosen));
        for (T each : all) {
            Node page = pageOf.apply(each);
            chosen.subscribe(now -> Boxes.show(page, now == each));
            getChildren().add(page);
        }
    }
}
