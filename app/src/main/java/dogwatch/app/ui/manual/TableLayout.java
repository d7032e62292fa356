package dogwatch.app.ui.manual;

import dogwatch.app.manual.Markdown;
import dogwatch.styles.Theme;
import dogwatch.styles.widgets.Boxes;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Node;

/** Fits a table into a width. If its columns would be too narrow to read, each row becomes a list instead. */
final class TableLayout {

    /** As in the reader's style sheet. */
    private static final double TEXT_SIZE = 18;

    /** The width of a letter of code, which is a little more than that of an average letter. */
    private static final double LETTER_WIDTH = 9.8;

    private static final double ROW_PADDING = 2 * Boxes.GAP;

    /** A column of sentences needs this many letters to a line. */
    private static final int FEWEST_LETTERS = 14;

    /** A longer word is broken, so that one path does not squeeze the other columns. */
    private static final int LONGEST_WORD = 26;

    private final List<List<Node>> rows;
    private final Prose prose;
    private final double width;

    TableLayout(TableBlock table, Prose prose, double width) {
        rows = Markdown.all(table, TableRow.class).stream()
                .map(Markdown::children)
                .toList();
        this.prose = prose;
        this.width = width - ROW_PADDING;
    }

    VBox build() {
        int columns = rows.get(0).size();
        double[] least = IntStream.range(0, columns)
                .mapToDouble(column -> widest(column, TableLayout::leastWidth))
                .toArray();
        double[] wanted = IntStream.range(0, columns)
                .mapToDouble(column -> Math.max(0, widest(column, cell -> roomFor(cell.length())) - least[column]))
                .toArray();
        double spare =
                width - Boxes.WIDE * (columns - 1) - DoubleStream.of(least).sum();
        if (spare < 0) {
            return stacked();
        }
        // Short columns get all that they want first, and the long ones share what is left.
        double[] widths = least.clone();
        List<Integer> neediestLast = IntStream.range(0, columns)
                .boxed()
                .sorted(Comparator.comparingDouble(column -> wanted[column]))
                .toList();
        for (int served = 0; served < columns; served++) {
            int column = neediestLast.get(served);
            double extra = Math.min(wanted[column], spare / (columns - served));
            widths[column] += extra;
            spare -= extra;
        }
        return inColumns(widths);
    }

    private double widest(int column, ToDoubleFunction<String> widthOf) {
        return rows.stream()
                .map(row -> Markdown.words(row.get(column)))
                .mapToDouble(widthOf)
                .max()
                .orElse(0);
    }

    private static double leastWidth(String cell) {
        String word = Stream.of(cell.split(" "))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        if (word.length() > LONGEST_WORD) {
            return roomFor(LONGEST_WORD);
        }
        // A short word of wide letters, such as "Comms", is far from the average.
        Text drawn = new Text(word);
        drawn.setFont(Font.font(Theme.WORD_FONT, FontWeight.BOLD, TEXT_SIZE));
        return Math.max(
                drawn.getLayoutBounds().getWidth() + Boxes.TIGHT,
                roomFor(Math.max(word.length(), Math.min(cell.length(), FEWEST_LETTERS))));
    }

    private static double roomFor(int letters) {
        return LETTER_WIDTH * (letters + 1);
    }

    private VBox inColumns(double[] widths) {
        VBox table = new VBox();
        table.setMaxWidth(Region.USE_PREF_SIZE);
        for (List<Node> row : rows) {
            boolean head = row.equals(rows.get(0));
            if (head && row.stream().allMatch(TableLayout::blank)) {
                continue;
            }
            HBox line = Boxes.styled(new HBox(Boxes.WIDE), head ? "table-head" : "table-line");
            for (int column = 0; column < widths.length; column++) {
                line.getChildren().add(prose.of(row.get(column), Math.floor(widths[column])));
            }
            table.getChildren().add(line);
        }
        return table;
    }

    private VBox stacked() {
        VBox table = new VBox();
        for (List<Node> row : rows.subList(1, rows.size())) {
            VBox list = Boxes.styled(new VBox(Boxes.TIGHT), "table-line");
            for (int column = 0; column < row.size(); column++) {
                if (!blank(row.get(column))) {
                    list.getChildren().add(labelled(rows.get(0).get(column), row.get(column)));
                }
            }
            table.getChildren().add(list);
        }
        return table;
    }

    private TextFlow labelled(Node head, Node cell) {
        TextFlow line = Prose.flow(width);
        if (!blank(head)) {
            line.getChildren().add(Prose.text(Markdown.words(head) + ": ", "cell-name"));
        }
        prose.append(line, cell);
        return line;
    }

    private static boolean blank(Node cell) {
        return Markdown.words(cell).isBlank();
    }
}
