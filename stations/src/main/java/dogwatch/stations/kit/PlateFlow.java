package dogwatch.stations.kit;

import dogwatch.styles.widgets.Boxes;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Dimension2D;
import javafx.scene.layout.Region;

/** Arranges plates of fixed sizes in rows. */
final class PlateFlow {
    private PlateFlow() {}

    /** Moves each visible plate to the first row that has room for it, and returns the size of the whole. */
    static Dimension2D arrange(List<? extends Region> plates, double room) {
        List<List<Region>> rows = new ArrayList<>();
        for (Region plate : plates) {
            if (plate.isVisible()) {
                rows.stream()
                        .filter(row -> widthOf(row) + Boxes.GAP + plate.getWidth() <= room)
                        .findFirst()
                        .ifPresentOrElse(row -> row.add(plate), () -> rows.add(new ArrayList<>(List.of(plate))));
            }
        }
        double width = rows.stream().mapToDouble(PlateFlow::widthOf).max().orElse(0);
        double y = 0;
        for (List<Region> row : rows) {
            double x = Math.floor((width - widthOf(row)) / 2);
            for (Region plate : row) {
                plate.relocate(x, y);
                x += plate.getWidth() + Boxes.GAP;
            }
            y += row.stream().mapToDouble(Region::getHeight).max().orElse(0) + Boxes.GAP;
        }
        return new Dimension2D(width, y - Boxes.GAP);
    }

    private static double widthOf(List<Region> row) {
        return row.stream().mapToDouble(Region::getWidth).sum() + Boxes.GAP * (row.size() - 1);
    }
}
