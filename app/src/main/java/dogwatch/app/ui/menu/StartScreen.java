package dogwatch.app.ui.menu;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.ScaledRoot;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.ZoomPane;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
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

    private static final double MENU_WIDTH = 420;
    private static final double MENU_LEFT = 120;
    private static final Point2D SHIP = new Point2D(816, 230);
    /** How far the ship is moved to clear the menu at a UI scale of 200%. */
    private static final Point2D MAKING_ROOM = new Point2D(140, 90);

    private static final Point2D EXHAUST = new Point2D(-250, 87);
    private static final double SHIP_BOB = 12;
    private static final double BOB_SECONDS = 7;
    private static final double DIMMEST_EXHAUST = 0.75;
    private static final double EXHAUST_SECONDS = 1.3;

    /** What the buttons do. */
    public record Choices(
            Runnable startWatch,
            Runnable continueWatch,
            Runnable debrief,
            Runnable scenarios,
            Runnable host,
            Runnable join,
            Runnable deck,
            Runnable practice,
            Runnable history,
            Runnable settings,
            Runnable quit) {}

    private final Look look;
    private final Label next = Type.NOTE.label("");
    private final Button first;
    private final List<Node> wayIn;
    private final Node exhaust;
    private final Group ship;
    private double age;

    public StartScreen(Look look, FrameClock clock, Optional<ShipState> latest, Choices choices) {
        this(look, latest, choices);
        if (!look.reducedMotion()) {
            clock.animate(this, this::drift);
        }
    }

    private StartScreen(Look look, Optional<ShipState> latest, Choices choices) {
        this.look = look;
        Optional<ShipState> unfinished = latest.filter(ShipState::running);
        setId("start");
        Button begin = Boxes.styled(
                Buttons.primary(look, "start-watch", look.text("start.watch"), choices.startWatch()), "large");
        String resumeWords = unfinished
                .map(watch -> look.text(
                        "start.continue_at", watch.scenario().name(), Texts.clock(ShipTime.seconds(watch.now()))))
                .orElse(look.text("start.continue"));
        Button resume = latest.filter(watch -> !watch.running())
                .map(watch -> Buttons.plain(
                        look,
                        "open-debrief",
                        look.text("start.debrief", watch.scenario().name()),
                        choices.debrief()))
                .orElseGet(() -> Buttons.plain(look, "continue", resumeWords, choices.continueWatch()));
        resume.setDisable(latest.isEmpty());
        first = unfinished.isEmpty() ? begin : resume;
        List<Region> buttons = List.of(
                begin,
                resume,
                Buttons.plain(look, "open-scenarios", look.text("start.choose"), choices.scenarios()),
                pair(
                        Buttons.plain(look, "open-practice", look.text("start.practice"), choices.practice()),
                        Buttons.plain(look, "open-deck", look.text("start.deck"), choices.deck())),
                pair(
                        Buttons.plain(look, "open-host", look.text("start.host"), choices.host()),
                        Buttons.plain(look, "open-join", look.text("start.join"), choices.join())),
                Buttons.plain(look, "open-history", look.text("start.history"), choices.history()),
                Buttons.plain(look, "open-settings", look.text("start.settings"), choices.settings()),
                Buttons.plain(look, "quit", look.text("start.quit"), choices.quit()));

        Label tagline = Type.LEAD.label(look.text("start.tagline"), Tone.MUTED);
        VBox.setMargin(tagline, new Insets(0, 0, Boxes.MARGIN, 0));
        VBox menu = new VBox(Boxes.WIDE, Type.LOGO.label(look.text("product").toUpperCase(Locale.ROOT)), tagline, next);
        buttons.forEach(button -> menu.getChildren().add(Boxes.wide(button, MENU_WIDTH)));
        menu.setAlignment(Pos.CENTER_LEFT);
        menu.setPadding(new Insets(0, 0, 0, MENU_LEFT / (look.zoom() * look.zoom())));

        exhaust = look.sprite(PLUME);
        exhaust.relocate(EXHAUST.getX(), EXHAUST.getY());
        ship = new Group(exhaust, look.sprite(HULL));
        Point2D place = SHIP.add(MAKING_ROOM.multiply(look.zoom() - 1));
        ship.setLayoutX(place.getX());
        ship.setLayoutY(place.getY());
        StackPane front = new StackPane(new Pane(ship), ZoomPane.reflowing(look, menu));
        front.setMaxSize(ScaledRoot.WIDTH, ScaledRoot.HEIGHT);
        Node hints = Hint.scaledBar(
                look,
                List.of(
                        Hint.of(look, "hint.choose", KeyControl.UP, KeyControl.DOWN),
                        Hint.of(look, "hint.open", KeyControl.CONFIRM),
                        Hint.of(look, "hint.full_screen", KeyControl.FULL_SCREEN)));
        BorderPane page = new BorderPane(front, null, null, hints, null);
        front.setMinHeight(0);
        setMinSize(0, 0);
        getChildren().addAll(look.sprite(SKY), page);
        wayIn = Stream.<Node>concat(buttons.stream(), Stream.of(hints)).toList();
        if (!look.reducedMotion()) {
            drift(0);
        }
    }

    /** Returns a still start screen with its menu hidden, and everything else in its final position. */
    public static StartScreen withoutMenu(Look look) {
        Runnable none = () -> {};
        StartScreen screen = new StartScreen(
                look, Optional.empty(), new Choices(none, none, none, none, none, none, none, none, none, none, none));
        screen.wayIn.forEach(part -> part.setVisible(false));
        return screen;
    }

    private static Region pair(Button left, Button right) {
        left.setPrefWidth(0);
        right.setPrefWidth(0);
        return Boxes.row(Boxes.WIDE, Boxes.growing(left), Boxes.growing(right));
    }

    public void showNext(String scenarioName) {
        next.setText(look.text("start.watch_next", scenarioName));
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
