package dogwatch.stations.shipplan;

import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Panel;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** Plates for screens that have little height to spare. */
public final class CompactPlates {
    private CompactPlates() {}

    /** Creates a plate with no caption, so that its first line is free. Its style class is {@code compact}. */
    public static Panel compact(Node... content) {
        Panel plate = Boxes.styled(new Panel(""), "compact");
        plate.getChildren().removeIf(Label.class::isInstance);
        plate.getChildren().addAll(content);
        return plate;
    }
}
