package dogwatch.app.ui.manual;

import dogwatch.app.docs.PackedDocs;
import dogwatch.app.manual.ManualPage;
import dogwatch.app.manual.Markdown;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;

/** One page of the manual, laid out for a width. Nothing in it is wider than that. */
final class Article extends VBox {

    private static final double WIDEST_PICTURE = 880;
    private static final double INDENT = 32;

    private final ManualPage page;
    private final Prose prose;
    private final Map<String, Region> headings = new LinkedHashMap<>();

    Article(ManualPage page, Prose prose, double width) {
        super(Boxes.WIDE);
        this.page = page;
        this.prose = prose;
        setId("manual-page");
        setPadding(new Insets(Boxes.WIDE, 0, Boxes.MARGIN, 0));
        fill(this, page.document(), width);
    }

    Optional<Region> heading(String anchor) {
        return Optional.ofNullable(headings.get(anchor));
    }

    private VBox fill(VBox column, Node parent, double width) {
        for (Node block : Markdown.children(parent)) {
            column.getChildren().add(block(block, width));
        }
        return column;
    }

    private Region block(Node block, double width) {
        if (block instanceof Heading heading) {
            TextFlow words = Boxes.styled(prose.of(heading, width), "heading", "level-" + heading.getLevel());
            headings.put(page.anchorOf(heading), words);
            return words;
        } else if (block instanceof Paragraph) {
            return paragraph(block, width);
        } else if (block instanceof TableBlock table) {
            return new TableLayout(table, prose, width).build();
        } else if (block instanceof ListBlock list) {
            return list(list, width);
        } else if (block instanceof FencedCodeBlock code) {
            return code(code.getLiteral(), width);
        } else if (block instanceof IndentedCodeBlock code) {
            return code(code.getLiteral(), width);
        } else if (block instanceof HtmlBlock html) {
            return code(html.getLiteral(), width);
        }
        return fill(new VBox(Boxes.GAP), block, width);
    }

    private Region paragraph(Node paragraph, double width) {
        TextFlow words = prose.of(paragraph, width);
        List<Image> pictures = Markdown.all(paragraph, Image.class);
        if (pictures.isEmpty()) {
            return words;
        }
        VBox column = words.getChildren().isEmpty() ? new VBox(Boxes.TIGHT) : new VBox(Boxes.TIGHT, words);
        for (Image picture : pictures) {
            ImageView view =
                    new ImageView(PackedDocs.find(picture.getDestination()).toExternalForm());
            view.setPreserveRatio(true);
            view.setFitWidth(
                    Math.min(Math.min(width, WIDEST_PICTURE), view.getImage().getWidth()));
            column.getChildren().addAll(view, Type.NOTE.paragraph(Markdown.words(picture)));
        }
        return column;
    }

    private Region list(ListBlock list, double width) {
        VBox items = new VBox(Boxes.GAP);
        for (Node item : Markdown.children(list)) {
            TextFlow marker = Prose.flow(INDENT);
            marker.getChildren()
                    .add(Prose.text(
                            list instanceof OrderedList numbered
                                    ? (numbered.getMarkerStartNumber()
                                                    + items.getChildren().size()) + "."
                                    : "•",
                            "cell-name"));
            items.getChildren().add(new HBox(marker, fill(new VBox(Boxes.GAP), item, width - INDENT)));
        }
        return items;
    }

    private static Region code(String text, double width) {
        TextFlow lines = Boxes.styled(Prose.flow(width), "listing");
        lines.getChildren().add(Prose.text(text.stripTrailing(), "code"));
        return lines;
    }
}
