package dogwatch.styles.widgets;

import dogwatch.styles.Look;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;

/** Creates table columns that draw their values as nodes, and sort by value rather than by text. */
public final class Columns {
    private static final double STACKED_ROW_HEIGHT = 64;
    private static final double LEAST_WIDTH = 760;
    private static final double LEAST_PAIR_WIDTH = 150;

    private record Drawing<R>(Function<R, Node> of) {}

    private Columns() {}

    public static <R, T> void add(
            TableView<R> table, String title, double width, Function<R, T> value, Function<T, Node> drawn) {
        TableColumn<R, T> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        column.setCellFactory(ignored -> new TableCell<>() {
            @Override
            protected void updateItem(T item, boolean empty) {
                super.updateItem(item, empty);
                setGraphic(empty ? null : drawn.apply(item));
            }
        });
        column.setUserData(new Drawing<R>(row -> drawn.apply(value.apply(row))));
        table.getColumns().add(column);
    }

    /**
     * In large text, halves the number of a table's columns by putting each second one under the one before it. The
     * pair sorts by its upper value.
     */
    public static <R> void stackInLargeText(Look look, TableView<R> table) {
        if (!LargeText.on(look)) {
            return;
        }
        List<TableColumn<R, ?>> all = List.copyOf(table.getColumns());
        for (int index = 1; index < all.size(); index += 2) {
            stack(all.get(index - 1), all.get(index));
            table.getColumns().remove(all.get(index));
        }
        table.setFixedCellSize(STACKED_ROW_HEIGHT);
        table.setMinSize(LargeText.fit(look, LEAST_WIDTH, Boxes.MARGIN + Boxes.WIDE), LargeText.LIST_HEIGHT);
        table.setPrefHeight(LargeText.LIST_HEIGHT);
    }

    @SuppressWarnings("unchecked") // Only add() sets a column's user data.
    private static <R, T> void stack(TableColumn<R, T> upper, TableColumn<R, ?> lower) {
        List<Drawing<R>> both = List.of((Drawing<R>) upper.getUserData(), (Drawing<R>) lower.getUserData());
        upper.setText(upper.getText() + "\n" + lower.getText());
        upper.setPrefWidth(Math.max(LEAST_PAIR_WIDTH, Math.max(upper.getPrefWidth(), lower.getPrefWidth())));
        upper.setCellFactory(ignored -> new TableCell<>() {
            @Override
            protected boolean isItemChanged(T before, T now) {
                // Two rows can have the same upper value and different lower ones.
                return true;
            }

            @Override
            protected void updateItem(T item, boolean empty) {
                super.updateItem(item, empty);
                VBox lines = new VBox();
                lines.setAlignment(Pos.CENTER_LEFT);
                if (!empty) {
                    R row = getTableView().getItems().get(getIndex());
                    both.forEach(drawing -> lines.getChildren().add(drawing.of().apply(row)));
                }
                setGraphic(lines);
            }
        });
    }
}
