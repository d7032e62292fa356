package dogwatch.stations.viewscreen;

import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A list that shows as many rows as fit and a count of the rest, since the viewscreen cannot be scrolled. */
final class RowList extends Pane {
    private static final double SIGN_WIDTH = 22;

    private final Look look;
    private final double gap;
    private final Label none;
    private final Label more = Boxes.styled(Type.NOTE.label(""), "detail");
    private final List<Node> views = new ArrayList<>();
    private List<Row> rows = List.of();
    private boolean titlesWrap;

    RowList(Look look, String id, String noneKey, double gap) {
        this.look = look;
        this.gap = gap;
        none = Boxes.styled(Type.NOTE.label(look.text(noneKey)), "detail");
        setId(id);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        getChildren().addAll(none, more);
        Boxes.growing(this);
    }

    void show(List<Row> next) {
        if (!next.equals(rows)) {
            rows = next;
            getChildren().removeAll(views);
            views.clear();
            next.forEach(row -> views.add(viewOf(row)));
            getChildren().addAll(views);
            none.setVisible(next.isEmpty());
        }
    }

    /** Makes every title wrap, and not only those with nothing beneath them. */
    void wrapTitles() {
        titlesWrap = true;
    }

    private Node viewOf(Row row) {
        Label title = Boxes.styled(Type.LEAD.label(row.title()), "row-title");
        title.setWrapText(titlesWrap || row.detail().isEmpty());
        VBox words = Boxes.growing(new VBox(title));
        words.setMinWidth(0);
        if (!row.detail().isEmpty()) {
            Label detail = Boxes.styled(Type.NOTE.label(row.detail()), "detail");
            detail.setWrapText(true);
            words.getChildren().add(detail);
        }
        StackPane sign = Boxes.wide(new StackPane(row.icon().node()), SIGN_WIDTH);
        return row.tone()
                .on(Boxes.row(Boxes.GAP, sign, words, Boxes.unsqueezed(Type.FIGURE.label(row.figure(), row.tone()))));
    }

    @Override
    protected void layoutChildren() {
        none.autosize();
        double top = 0;
        int hidden = 0;
        for (int i = 0; i < views.size(); i++) {
            Node view = views.get(i);
            double height = view.prefHeight(getWidth());
            double keptFree = i < views.size() - 1 ? more.prefHeight(-1) : 0;
            view.setVisible(hidden == 0 && top + height + keptFree <= getHeight());
            if (view.isVisible()) {
                view.resizeRelocate(0, top, getWidth(), height);
                top += height + gap;
            } else {
                hidden++;
            }
        }
        more.setVisible(hidden > 0);
        more.setText(look.text("more", hidden));
        more.resizeRelocate(SIGN_WIDTH + Boxes.GAP, top - gap, more.prefWidth(-1), more.prefHeight(-1));
    }
}
