package dogwatch.stations.watch;

import dogwatch.stations.kit.StationPanel;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.ScaledRoot;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.ZoomPane;
import java.util.Set;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * The watch screen's body in large text. The tabs and the banner stay in view, and the panel scrolls under them. The
 * cards stand beside the panel if there is room, and are otherwise in a drawer over it, which opens by itself for a call.
 */
final class LargeWatchBody extends VBox {
    /** The height of the strip, the tabs and the banner together. */
    private static final double HEAD_HEIGHT = 150;

    private static final double SIDE_WIDTH = StationPanel.SIDE_ROOM - Boxes.TIGHT;
    private static final Insets PAGE_PADDING = new Insets(0, LargeText.MARGIN, Boxes.TIGHT, Boxes.GAP);

    private final Look look;
    private final Runnable releaseFocus;
    private final SideColumn side;
    private final Region drawer;
    private final VBox main;
    private final StackPane pinned = new StackPane();
    private final Label name = Boxes.styled(Type.BODY.label(""), "card-title");
    private final Label waiting = Boxes.styled(Type.NOTE.label("", Tone.MUTED), "fine-print");
    private final ToggleButton tab = new ToggleButton();
    private boolean docked;
    /** What has already opened the drawer, so that it stays shut once the player has shut it. */
    private Set<Object> announced = Set.of();

    private boolean openedItself;

    /** The parts of the watch screen that this lays out. */
    record Parts(Node tabs, Node headline, Node bay, Node bar, SideColumn side, Node objectives) {}

    LargeWatchBody(Look look, Parts parts, Runnable releaseFocus) {
        super(Boxes.TIGHT);
        this.look = look;
        this.releaseFocus = releaseFocus;
        side = parts.side();
        side.enlarge(parts.objectives(), ScaledRoot.HEIGHT / look.zoom() - HEAD_HEIGHT);
        StackPane inDrawer = new StackPane(side);
        inDrawer.setPadding(new Insets(0, LargeText.MARGIN, Boxes.TIGHT, Boxes.TIGHT));
        drawer = Boxes.wide(Boxes.styled(ZoomPane.part(inDrawer), "drawer"), SIDE_WIDTH);
        drawer.setId("watch-drawer");
        drawer.visibleProperty().bind(tab.selectedProperty());

        VBox page = new VBox(Boxes.GAP, parts.bay(), parts.bar());
        page.setPadding(PAGE_PADDING);
        pinned.setAlignment(Pos.CENTER_LEFT);
        pinned.setPadding(PAGE_PADDING);
        main = new VBox(Boxes.TIGHT, Boxes.growing(ZoomPane.part(page)), pinned);
        main.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> shut());
        StackPane stage = Boxes.growing(new StackPane(main, drawer));
        stage.setAlignment(Pos.TOP_RIGHT);

        VBox words = new VBox(name, waiting);
        words.setAlignment(Pos.CENTER_LEFT);
        tab.setGraphic(words);
        tab.setId("tab-work");
        tab.setFocusTraversable(false);
        tab.setOnAction(event -> {
            openedItself = false;
            releaseFocus.run();
        });
        HBox tabs = new HBox(Boxes.TIGHT, parts.tabs(), Boxes.growing(Boxes.styled(tab, "station-tab")));
        VBox head = new VBox(Boxes.TIGHT, tabs, parts.headline());
        head.setPadding(new Insets(Boxes.TIGHT, Boxes.GAP, 0, Boxes.GAP));
        // A long line on the banner hangs over the panel.
        head.setViewOrder(-1);
        getChildren().addAll(head, stage);
    }

    /** Makes room for a seat's panel. A hand starts with the drawer open, as their jobs are in it. */
    void showSeat(StationPanel panel, boolean hand) {
        docked = panel.leavesRoomForCards(look);
        StackPane.setMargin(main, new Insets(0, docked ? SIDE_WIDTH : 0, 0, 0));
        tab.setVisible(!docked);
        tab.setSelected(docked || hand);
        openedItself = false;
        pinned.getChildren().setAll(panel.pinnedLine().stream().toList());
        Boxes.show(pinned, !pinned.getChildren().isEmpty());
        name.setText(look.withKey(hand ? "drawer.jobs" : "drawer.tasks", KeyControl.NEXT_CARD));
        tab.setAccessibleText(name.getText());
        ZoomPane.reveal(panel);
    }

    /** Says on the drawer's tab how much waits, and opens the drawer for anything new that must be seen now. */
    void showWork(long count, String timeLeft, Set<Object> pressing) {
        String words = count == 0 ? look.text("drawer.none") : look.text("drawer.waiting", count);
        (count == 0 ? Tone.MUTED : Tone.CAUTION).on(waiting).setText((words + "  " + timeLeft).strip());
        if (!announced.containsAll(pressing)) {
            openedItself |= open();
        } else if (pressing.isEmpty() && openedItself) {
            shut();
        }
        announced = pressing;
    }

    /** Brings the cards into view, and returns whether the drawer was shut. */
    boolean open() {
        boolean wasShut = !tab.isSelected();
        tab.setSelected(true);
        showOpenCard();
        return wasShut;
    }

    void showOpenCard() {
        ZoomPane.reveal(side.foremost());
    }

    /** Returns whether there was a drawer to shut. */
    boolean shut() {
        if (docked || !tab.isSelected()) {
            return false;
        }
        if (drawer.isFocusWithin()) {
            releaseFocus.run();
        }
        tab.setSelected(false);
        openedItself = false;
        return true;
    }
}
