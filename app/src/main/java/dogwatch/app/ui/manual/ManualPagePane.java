package dogwatch.app.ui.manual;

import dogwatch.app.manual.ManualPage;
import dogwatch.app.manual.Place;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The open page: it scrolls, and its links can be chosen and followed by keyboard. */
final class ManualPagePane {

    private final Look look;
    private final Consumer<Place> open;
    private final Runnable printCards;
    private final ScrollingColumn column;
    private final double textWidth;

    private List<TextLink> links = List.of();
    private @Nullable TextLink chosen;

    ManualPagePane(Look look, double width, Consumer<Place> open, Runnable printCards) {
        this.look = look;
        this.open = open;
        this.printCards = printCards;
        column = new ScrollingColumn(width);
        column.setId("manual-view");
        textWidth = width - ScrollingColumn.BAR_WIDTH - Boxes.GAP;
    }

    Region node() {
        return column;
    }

    double top() {
        return column.top();
    }

    /** Shows a page from a distance down it if one is given, and otherwise from the anchor's heading. */
    void show(ManualPage page, String anchor, OptionalDouble top) {
        Prose prose = new Prose(open);
        Article article = new Article(page, prose, textWidth);
        if (page.isCard()) {
            article.getChildren().add(1, prose.action(look.text("manual.print"), printCards, textWidth));
        }
        links = prose.links();
        chosen = null;
        column.show(
                article,
                () -> column.scrollTo(top.orElseGet(() -> article.heading(anchor)
                        .map(heading -> column.boundsOf(heading).getMinY())
                        .orElse(0.0))));
    }

    /** Returns whether the page had a use for the control. */
    boolean press(KeyControl control) {
        switch (control) {
            case UP -> column.scrollBy(-ScrollingColumn.LINE_STEP);
            case DOWN -> column.scrollBy(ScrollingColumn.LINE_STEP);
            case LOOK_UP -> column.scrollBy(-column.pageStep());
            case LOOK_DOWN -> column.scrollBy(column.pageStep());
            case LOOK_LEFT -> column.scrollTo(0);
            case LOOK_RIGHT -> column.scrollTo(Double.MAX_VALUE);
            case NEXT, RIGHT -> chooseNextLink();
            case CONFIRM, ACTION -> chosenInView().ifPresentOrElse(TextLink::follow, this::chooseNextLink);
            default -> {
                return false;
            }
        }
        return true;
    }

    private Optional<TextLink> chosenInView() {
        return Optional.ofNullable(chosen).filter(link -> column.inView(link.node()));
    }

    /** Goes round the links that are in view, so that choosing one never loses the reader's place. */
    private void chooseNextLink() {
        List<TextLink> inView =
                links.stream().filter(link -> column.inView(link.node())).toList();
        if (inView.isEmpty()) {
            look.play(Sounds.ERROR);
            return;
        }
        TextLink next = inView.get((chosenInView().map(inView::indexOf).orElse(-1) + 1) % inView.size());
        if (chosen != null) {
            chosen.mark(false);
        }
        chosen = next;
        next.mark(true);
    }
}
