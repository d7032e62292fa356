package dogwatch.app.ui.manual;

import dogwatch.app.manual.Manual;
import dogwatch.app.manual.ManualPage;
import dogwatch.app.manual.Place;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The table of contents: every page, the sections of the open one, and a cursor for the keyboard. */
final class ContentsList {

    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");
    private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");
    private static final int PAGE_OF_ENTRIES = 8;

    private final Look look;
    private final Manual manual;
    private final Consumer<Place> open;
    private final Runnable printCards;
    private final ScrollingColumn column;
    private final List<Button> entries = new ArrayList<>();

    private int cursor;

    ContentsList(Look look, Manual manual, double width, Consumer<Place> open, Runnable printCards) {
        this.look = look;
        this.manual = manual;
        this.open = open;
        this.printCards = printCards;
        column = Boxes.styled(new ScrollingColumn(width), "contents");
        column.setId("manual-contents");
    }

    Region node() {
        return column;
    }

    void show(Place current) {
        entries.clear();
        VBox list = new VBox();
        list.setPadding(new Insets(0, 0, Boxes.WIDE, Boxes.WIDE));
        for (Manual.Group group : manual.contents()) {
            list.getChildren().add(Boxes.styled(Type.CAPTION.label(group.title(), Tone.CAUTION), "group"));
            for (ManualPage page : group.pages()) {
                addPlace(list, new Place(page.path(), ""), page.title(), current);
                if (page.path().equals(current.page()) && !page.isCard()) {
                    page.mainSections()
                            .forEach(section ->
                                    addPlace(list, new Place(page.path(), section.anchor()), section.title(), current));
                }
            }
            if (group.pages().get(0).isCard()) {
                add(list, "print-cards", look.text("manual.print"), printCards);
            }
        }
        column.show(list, () -> column.reveal(entries.get(cursor)));
    }

    private void addPlace(VBox list, Place place, String title, Place current) {
        boolean section = !place.anchor().isEmpty();
        boolean openPage = !section && place.page().equals(current.page());
        if (openPage || place.equals(current)) {
            cursor = entries.size();
        }
        Button entry = add(list, "contents-" + place, title, () -> open.accept(place));
        entry.pseudoClassStateChanged(OPEN, openPage);
        if (section) {
            Boxes.styled(entry, "section");
        }
    }

    private Button add(VBox list, String id, String words, Runnable action) {
        Button entry = Boxes.styled(Buttons.plain(look, id, words, action), "entry");
        entry.setFocusTraversable(false);
        entry.setWrapText(true);
        entry.setMaxWidth(Double.MAX_VALUE);
        entries.add(entry);
        list.getChildren().add(entry);
        return entry;
    }

    void showCursor(boolean shown) {
        entries.get(cursor).pseudoClassStateChanged(CURSOR, shown);
    }

    /** Returns whether the list had a use for the control. */
    boolean press(KeyControl control) {
        switch (control) {
            case UP -> moveTo(cursor - 1);
            case DOWN, NEXT -> moveTo(cursor + 1);
            case LOOK_UP -> moveTo(cursor - PAGE_OF_ENTRIES);
            case LOOK_DOWN -> moveTo(cursor + PAGE_OF_ENTRIES);
            case LOOK_LEFT -> moveTo(0);
            case LOOK_RIGHT -> moveTo(entries.size());
            case CONFIRM, ACTION -> entries.get(cursor).fire();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void moveTo(int index) {
        showCursor(false);
        cursor = Math.max(0, Math.min(index, entries.size() - 1));
        showCursor(true);
        column.reveal(entries.get(cursor));
    }
}
