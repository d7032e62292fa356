package dogwatch.app.ui.menu;

import dogwatch.app.host.records.Unfinished;
import dogwatch.app.host.records.UnfinishedPlay;
import dogwatch.sim.contract.Numbers;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.ScaledRoot;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.ZoomPane;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The first screen that a player sees: the ship in orbit, and the main menu. */
public final class StartScreen extends StackPane {
    public static final Art SKY = Art.of(StartScreen.class, "sky");
    private static final Art HULL = Art.of(StartScreen.class, "ship");
    private static final Art PLUME = Art.of(StartScreen.class, "exhaust");

    public static final List<Art> PICTURES = List.of(SKY, HULL, PLUME);

    private static final double MENU_WIDTH = 480;
    /** Above this UI scale one column would not fit, so the menu has two, and they take the ship's place. */
    private static final double MOST_ZOOM_FOR_ONE_COLUMN = 1.25;

    private static final double LEADING_WIDTH = 400;
    private static final double REST_WIDTH = 340;
    private static final double MENU_LEFT = 88;
    private static final Point2D SHIP = new Point2D(816, 230);
    private static final Point2D EXHAUST = new Point2D(-250, 87);
    private static final double SHIP_BOB = 12;
    private static final double BOB_SECONDS = 7;
    private static final double DIMMEST_EXHAUST = 0.75;
    private static final double EXHAUST_SECONDS = 1.3;

    /** What the buttons do. */
    public record Choices(
            Consumer<Unfinished> goOn,
            Runnable campaigns,
            Runnable scenarios,
            Runnable startWatch,
            Runnable debrief,
            Runnable host,
            Runnable join,
            Runnable deck,
            Runnable practice,
            Runnable logbook,
            Runnable settings,
            Runnable manual,
            Runnable quit) {}

    private final Look look;
    private final Label lead = Type.BODY.paragraph("", Tone.CAUTION);
    private final Button begin;
    private final Button first;
    private final List<Node> wayIn;
    private final Node exhaust;
    private final Group ship;
    private double age;

    public StartScreen(Look look, FrameClock clock, UnfinishedPlay.Found found, Choices choices) {
        this(look, found, choices);
        if (!look.reducedMotion()) {
            clock.animate(this, this::drift);
        }
    }

    private StartScreen(Look look, UnfinishedPlay.Found found, Choices choices) {
        this.look = look;
        setId("start");
        begin = Buttons.plain(look, "start-watch", look.text("start.watch"), choices.startWatch());
        lead.setId("start-lead");
        // With nothing to continue, the next watch takes that place, so a new player is one press from the lesson.
        first = found.last().map(last -> continueButton(last, choices)).orElse(begin);
        Boxes.styled(first, "primary", "large");
        List<Region> leading = List.of(
                first,
                Boxes.styled(
                        Buttons.plain(look, "open-campaigns", look.text("start.campaign"), choices.campaigns()),
                        "large"),
                Boxes.styled(
                        Buttons.plain(look, "open-scenarios", look.text("start.single"), choices.scenarios()),
                        "large"));
        List<Region> buttons = new ArrayList<>();
        if (found.last().isPresent()) {
            buttons.add(begin);
        }
        found.debrief()
                .ifPresent(name -> buttons.add(
                        Buttons.plain(look, "open-debrief", look.text("start.debrief", name), choices.debrief())));
        buttons.addAll(List.of(
                pair(
                        Buttons.plain(look, "open-host", look.text("start.host"), choices.host()),
                        Buttons.plain(look, "open-join", look.text("start.join"), choices.join())),
                pair(
                        Buttons.plain(look, "open-deck", look.text("start.deck"), choices.deck()),
                        Buttons.plain(look, "open-practice", look.text("start.practice"), choices.practice())),
                pair(
                        Buttons.plain(look, "open-logbook", look.text("logbook"), choices.logbook()),
                        Buttons.plain(look, "open-settings", look.text("start.settings"), choices.settings())),
                pair(
                        Buttons.plain(look, "open-manual", look.text("start.manual"), choices.manual()),
                        Buttons.plain(look, "quit", look.text("start.quit"), choices.quit()))));

        VBox menu = menu(leading, buttons);
        menu.setAlignment(Pos.CENTER_LEFT);
        menu.setPadding(new Insets(0, 0, 0, MENU_LEFT / (look.zoom() * look.zoom())));

        exhaust = look.sprite(PLUME);
        exhaust.relocate(EXHAUST.getX(), EXHAUST.getY());
        ship = new Group(exhaust, look.sprite(HULL));
        ship.setLayoutX(SHIP.getX());
        ship.setLayoutY(SHIP.getY());
        ship.setVisible(!twoColumns());
        StackPane front = new StackPane(new Pane(ship), ZoomPane.reflowing(look, menu));
        front.setMaxSize(ScaledRoot.WIDTH, ScaledRoot.HEIGHT);
        Node hints = Hint.scaledBar(
                look,
                List.of(
                        Hint.of(look, "hint.choose", KeyControl.UP, KeyControl.DOWN),
                        Hint.of(look, "hint.open", KeyControl.CONFIRM),
                        Hint.of(look, "hint.manual", KeyControl.MANUAL),
                        Hint.of(look, "hint.full_screen", KeyControl.FULL_SCREEN)));
        BorderPane page = new BorderPane(front, null, null, hints, null);
        front.setMinHeight(0);
        setMinSize(0, 0);
        getChildren().addAll(look.sprite(SKY), page);
        wayIn = Stream.of(leading, buttons, List.of(hints))
                .<Node>flatMap(List::stream)
                .toList();
        if (!look.reducedMotion()) {
            drift(0);
        }
    }

    /** Returns a still start screen with its menu hidden, and everything else in its final position. */
    public static StartScreen withoutMenu(Look look) {
        Runnable none = () -> {};
        StartScreen screen = new StartScreen(
                look,
                UnfinishedPlay.Found.NOTHING,
                new Choices(last -> {}, none, none, none, none, none, none, none, none, none, none, none, none));
        screen.wayIn.forEach(part -> part.setVisible(false));
        return screen;
    }

    private boolean twoColumns() {
        return look.zoom() > MOST_ZOOM_FOR_ONE_COLUMN;
    }

    private VBox menu(List<Region> leading, List<Region> rest) {
        String product = look.text("product").toUpperCase(Locale.ROOT);
        VBox leadingColumn = column(
                Stream.concat(Stream.of(lead), leading.stream()).toList(), twoColumns() ? LEADING_WIDTH : MENU_WIDTH);
        VBox restColumn = column(rest, twoColumns() ? REST_WIDTH : MENU_WIDTH);
        Node columns = twoColumns()
                ? new HBox(Boxes.WIDE, leadingColumn, restColumn)
                : new VBox(Boxes.MARGIN, leadingColumn, restColumn);
        if (look.zoom() > 1) {
            return new VBox(Type.STAMP.label(product), columns);
        }
        Label tagline = Type.LEAD.label(look.text("start.tagline"), Tone.MUTED);
        VBox.setMargin(tagline, new Insets(0, 0, Boxes.MARGIN, 0));
        return new VBox(Boxes.GAP, Type.LOGO.label(product), tagline, columns);
    }

    private static VBox column(List<Region> rows, double width) {
        VBox column = new VBox(Boxes.GAP);
        for (Region row : rows) {
            if (row instanceof Button button) {
                // A campaign or a scenario can have a long name.
                button.setWrapText(true);
            }
            column.getChildren().add(Boxes.wide(row, width));
        }
        return column;
    }

    private static Region pair(Button left, Button right) {
        left.setPrefWidth(0);
        right.setPrefWidth(0);
        return Boxes.row(Boxes.GAP, Boxes.growing(left), Boxes.growing(right));
    }

    private Button continueButton(Unfinished last, Choices choices) {
        ContinueLabel words = ContinueLabel.of(look.texts(), last);
        lead.setText(words.detail());
        return Buttons.plain(
                look, "continue", words.button(), () -> choices.goOn().accept(last));
    }

    /** Names the watch that "Start watch" begins, which is not known until after the menu is up. */
    public void showNext(NextWatch next) {
        begin.setText(look.text("start.watch_next", next.name()));
        if (first.equals(begin)) {
            lead.setText(look.text(next.lesson() ? "start.kind.lesson" : "start.kind.next"));
        }
    }

    public Node firstFocus() {
        return first;
    }

    private void drift(double seconds) {
        age += seconds;
        ship.setTranslateY(SHIP_BOB * Ease.wave(age, BOB_SECONDS));
        exhaust.setOpacity(Numbers.lerp(DIMMEST_EXHAUST, 1, Ease.wave(age, EXHAUST_SECONDS)));
    }
}
