package dogwatch.styles.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A row that, in large text, goes on to further lines when its children do not fit. At 100% it is a plain row. */
public class WrappingRow extends HBox {
    private record Cell(Node node, double width) {}

    private boolean flows;
    private List<List<Cell>> lines = List.of();
    private double linesWidth = Double.NaN;

    public WrappingRow(double gap, Node... children) {
        super(gap, children);
        sceneProperty().addListener((property, before, scene) -> {
            if (scene != null && flows != LargeText.holds(this)) {
                flows = !flows;
                requestLayout();
            }
        });
    }

    @Override
    public void requestLayout() {
        linesWidth = Double.NaN;
        super.requestLayout();
    }

    @Override
    public @Nullable Orientation getContentBias() {
        return flows ? Orientation.HORIZONTAL : super.getContentBias();
    }

    @Override
    protected double computeMinWidth(double height) {
        return flows ? 0 : super.computeMinWidth(height);
    }

    @Override
    protected double computeMinHeight(double width) {
        if (!flows || width < 0) {
            return super.computeMinHeight(width);
        }
        return linesAt(width).size() > 1
                ? computePrefHeight(width)
                : height(width, cell -> cell.node().minHeight(cell.width()));
    }

    @Override
    protected double computePrefHeight(double width) {
        return flows && width >= 0 ? height(width, WrappingRow::heightOf) : super.computePrefHeight(width);
    }

    @Override
    protected void layoutChildren() {
        if (!flows) {
            super.layoutChildren();
            return;
        }
        List<List<Cell>> all = linesAt(getWidth());
        double inside = getHeight() - snappedTopInset() - snappedBottomInset();
        double spare = all.size() > 1 ? Math.max(0, getHeight() - computePrefHeight(getWidth())) / all.size() : 0;
        double y = snappedTopInset();
        for (List<Cell> line : all) {
            double height = all.size() == 1 ? inside : tallest(line, WrappingRow::heightOf) + Math.floor(spare);
            place(line, y, height);
            y += height + Boxes.GAP;
        }
    }

    private void place(List<Cell> line, double y, double height) {
        Pos alignment = getAlignment();
        double free = getWidth() - snappedLeftInset() - snappedRightInset() - widthOf(line);
        double x = snappedLeftInset()
                + switch (alignment.getHpos()) {
                    case LEFT -> 0;
                    case CENTER -> free / 2;
                    case RIGHT -> free;
                };
        for (Cell cell : line) {
            Node node = cell.node();
            double wanted = isFillHeight() ? node.maxHeight(cell.width()) : heightOf(cell);
            double own = Math.max(node.minHeight(cell.width()), Math.min(height, wanted));
            double down = switch (alignment.getVpos()) {
                case TOP -> 0;
                case CENTER, BASELINE -> (height - own) / 2;
                case BOTTOM -> height - own;
            };
            node.resizeRelocate(snapPositionX(x), snapPositionY(y + down), cell.width(), snapSizeY(own));
            x += cell.width() + getSpacing();
        }
    }

    private double height(double width, ToDoubleFunction<Cell> measure) {
        List<List<Cell>> all = linesAt(width);
        return snappedTopInset()
                + all.stream().mapToDouble(line -> tallest(line, measure)).sum()
                + Boxes.GAP * (all.size() - 1)
                + snappedBottomInset();
    }

    private double tallest(List<Cell> line, ToDoubleFunction<Cell> measure) {
        return snapSizeY(line.stream().mapToDouble(measure).max().orElse(0));
    }

    private static double heightOf(Cell cell) {
        Node node = cell.node();
        double width = cell.width();
        return Math.max(node.minHeight(width), Math.min(node.prefHeight(width), node.maxHeight(width)));
    }

    private double widthOf(List<Cell> line) {
        return line.stream().mapToDouble(Cell::width).sum() + getSpacing() * (line.size() - 1);
    }

    private List<List<Cell>> linesAt(double width) {
        if (width != linesWidth) {
            double room = width - snappedLeftInset() - snappedRightInset();
            List<List<Cell>> broken = new ArrayList<>();
            List<Cell> line = new ArrayList<>();
            for (Node child : getManagedChildren()) {
                Cell cell = new Cell(child, Math.min(room, snapSizeX(LeastWidth.of(child))));
                if (!line.isEmpty() && cell.width() > 0 && widthOf(line) + getSpacing() + cell.width() > room + 1) {
                    broken.add(line);
                    line = new ArrayList<>();
                }
                line.add(cell);
            }
            broken.add(line);
            lines = broken.stream()
                    .map(each -> widened(each, room, broken.size() > 1))
                    .toList();
            linesWidth = width;
        }
        return lines;
    }

    /** Shares out the spare room: first up to the preferred widths, and then to whatever grows. */
    private List<Cell> widened(List<Cell> line, double room, boolean wrapped) {
        ToDoubleFunction<Cell> lack = cell -> Math.max(
                0, snapSizeX(Math.min(cell.node().prefWidth(-1), cell.node().maxWidth(-1))) - cell.width());
        double spare = Math.max(0, room - widthOf(line));
        List<Cell> preferred =
                shared(line, Math.min(spare, line.stream().mapToDouble(lack).sum()), lack);
        boolean anyGrows = line.stream().anyMatch(cell -> getHgrow(cell.node()) == Priority.ALWAYS);
        // A column of fixed width that has moved to a line of its own fills it, so that the edges line up.
        return shared(preferred, Math.max(0, room - widthOf(preferred)), cell -> {
            boolean column = cell.node() instanceof VBox || cell.node() instanceof ScrollPane;
            return (anyGrows ? getHgrow(cell.node()) == Priority.ALWAYS : wrapped && column) ? 1 : 0;
        });
    }

    private static List<Cell> shared(List<Cell> line, double amount, ToDoubleFunction<Cell> weight) {
        double total = line.stream().mapToDouble(weight).sum();
        return total == 0
                ? line
                : line.stream()
                        .map(cell -> new Cell(
                                cell.node(), cell.width() + Math.floor(amount * weight.applyAsDouble(cell) / total)))
                        .toList();
    }
}
