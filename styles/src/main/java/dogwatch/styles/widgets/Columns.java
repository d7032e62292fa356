package dogwatch.styles.widgets;

import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** Creates table columns that draw their values as nodes, and sort by value rather than by text. */
public final class Columns {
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
        table.getColumns().add(column);
    }
}
