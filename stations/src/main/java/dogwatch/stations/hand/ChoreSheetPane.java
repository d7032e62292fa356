package dogwatch.stations.hand;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.Sparks;
import dogwatch.stations.kit.StationPanel;
import dogwatch.stations.shipplan.CompactPlates;
import dogwatch.stations.shipplan.CrewFigure;
import dogwatch.stations.shipplan.PlanPlate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.controls.ControlPanelPane;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The chore in hand: its instruction over its controls, beside the job and how it is going. It covers the plan. */
final class ChoreSheetPane extends Pane {
    private static final double SIDE_WIDTH = 264;
    private static final double PICTURE_HEIGHT = 176;
    private static final double HEADER = 56;
    private static final double FIGURE_ZOOM = 2.6;
    private static final Point2D FIGURE_AT = new Point2D(112, 104);
    private static final double POSE_SECONDS = 0.06;

    private final Look look;
    private final Consumer<ControlInput> send;
    private final Rectangle2D place;
    private final Label title = Boxes.unsqueezed(Type.HEADING.label(""));
    private final Label instruction = Type.BODY.label("", Tone.YELLOW);
    private final Label job = Boxes.styled(Type.BODY.paragraph(""), "strong");
    private final Label count = Type.NOTE.label("", Tone.TEXT);
    private final Label slips = Type.NOTE.label("", Tone.MUTED);
    private final HBox ticks = Boxes.row(Boxes.GAP);
    private final Label news = Type.BODY.paragraph("", Tone.GOOD);
    private final CrewFigure figure;
    private final Sparks sparks;
    private final Pane bay = new Pane();
    private @Nullable ControlPanelPane pane;
    private List<Object> shownChore = List.of();
    private double age;
    private double posedAt;

    ChoreSheetPane(Look look, HandId hand, Consumer<ControlInput> send) {
        this.look = look;
        this.send = send;
        boolean narrow = LargeText.on(look);
        double width = narrow ? Math.min(StationPanel.WIDTH, StationPanel.room(look)) : StationPanel.WIDTH;
        double left = narrow ? Boxes.WIDE : SIDE_WIDTH + 2 * Boxes.WIDE;
        place = new Rectangle2D(left, HEADER, width - left - Boxes.WIDE, PlanPlate.HEIGHT - HEADER - Boxes.WIDE);
        // In large text the picture and the job go under the controls, and the instruction is pinned under the panel.
        double height = PlanPlate.HEIGHT + (narrow ? PICTURE_HEIGHT + Boxes.WIDE : 0);
        Rectangle2D picture =
                new Rectangle2D(Boxes.WIDE, narrow ? PlanPlate.HEIGHT : HEADER, SIDE_WIDTH, PICTURE_HEIGHT);
        Rectangle2D words = narrow
                ? Shapes.moved(picture, SIDE_WIDTH + Boxes.WIDE, 0)
                : new Rectangle2D(
                        Boxes.WIDE,
                        picture.getMaxY() + Boxes.WIDE,
                        SIDE_WIDTH,
                        place.getHeight() - PICTURE_HEIGHT - Boxes.WIDE);
        Boxes.show(instruction, !narrow);
        setManaged(false);
        resize(width, height);
        figure = new CrewFigure(look, hand.member().station(), FIGURE_ZOOM);
        figure.setLayoutX(FIGURE_AT.getX());
        figure.setLayoutY(FIGURE_AT.getY());
        sparks = new Sparks(look);
        setId("chore");
        instruction.setId("chore-instruction");
        news.setId("chore-news");
        HandParts.lay(this, CompactPlates.compact(), 0, 0, width, height);
        HandParts.lay(
                this,
                Boxes.row(Boxes.WIDE, Boxes.wide(title, SIDE_WIDTH), instruction),
                Boxes.WIDE,
                0,
                width - 2 * Boxes.WIDE,
                HEADER);
        HandParts.lay(
                this,
                new Pane(look.sprite(Art.of(ChoreSheetPane.class, "bench")), figure),
                picture.getMinX(),
                picture.getMinY(),
                SIDE_WIDTH,
                PICTURE_HEIGHT);
        HandParts.lay(
                this,
                new VBox(Boxes.GAP, job, Boxes.row(Boxes.GAP, count, Boxes.spring(), ticks), slips, news),
                words.getMinX(),
                words.getMinY(),
                words.getWidth(),
                words.getHeight());
        HandParts.lay(this, bay, place.getMinX(), place.getMinY(), place.getWidth(), place.getHeight());
        sparks.setManaged(false);
        getChildren().add(sparks);
        bay.setOnMouseMoved(event -> pointer(event, ControlPanelPane::pointerMoved));
        bay.setOnMousePressed(event -> pointer(event, ControlPanelPane::pointerPressed));
        bay.setOnMouseDragged(event -> pointer(event, ControlPanelPane::pointerDragged));
        bay.setOnMouseReleased(event -> pointer(event, (controls, point) -> controls.pointerReleased()));
    }

    private void pointer(MouseEvent event, BiConsumer<ControlPanelPane, Point2D> use) {
        if (pane != null) {
            use.accept(pane, new Point2D(event.getX(), event.getY()));
        }
    }

    void show(HandView view) {
        HandView.ChoreSheet chore = view.chore();
        setVisible(chore != null);
        if (chore == null) {
            shownChore = List.of();
            return;
        }
        List<Object> which = List.of(chore.job(), chore.type(), chore.number());
        if (pane == null || !which.equals(shownChore)) {
            shownChore = which;
            // Each chore gets a new pane, so that the cursor starts on its first control and no drag carries over.
            pane = new ControlPanelPane(look, place.getWidth(), place.getHeight(), send);
            pane.setId("chore-panel");
            // A control is drawn anew whenever it changes, so it must not be the node that a drag began on.
            pane.setMouseTransparent(true);
            bay.getChildren().setAll(pane);
            ticks.getChildren()
                    .setAll(IntStream.rangeClosed(1, chore.count())
                            .mapToObj(number -> number < chore.number()
                                    ? Icon.TICK.node(Tone.GOOD)
                                    : Icon.DIAMOND.node(number == chore.number() ? Tone.YELLOW : Tone.LINE))
                            .toList());
        }
        pane.show(chore.panel());
        title.setText(look.texts().get(chore.title()));
        instruction.setText(look.texts().get(chore.instruction()));
        job.setText(look.texts().get(chore.job()));
        count.setText(look.text("sheet.count", chore.number(), chore.count()));
        HandParts.say(slips, look.text("sheet.slips", chore.slips()), chore.slips() == 0 ? Tone.MUTED : Tone.DANGER);
        HandParts.say(news, view.news(), look);
    }

    String instruction() {
        return instruction.getText();
    }

    Optional<Node> cursor() {
        return Optional.ofNullable(pane).map(ControlPanelPane::cursorFrame);
    }

    boolean key(KeyControl control) {
        return pane != null && pane.key(control);
    }

    /** Presses the key that bears this digit and nothing else, if the chore has one. */
    void type(int digit) {
        ControlPanel panel = pane == null ? ControlPanel.of() : pane.panel();
        for (Control control : panel.sections().stream()
                .flatMap(section -> section.controls().stream())
                .toList()) {
            if (control instanceof Control.Keypad keypad) {
                keypad.keys().stream()
                        .filter(key -> key.face().equals(Marking.number(digit)))
                        .map(key -> new ControlInput(keypad.id(), key.value()))
                        .filter(panel::takes)
                        .forEach(send);
            }
        }
    }

    /** Throws sparks from the control that was used last. */
    void spark(Tone tone) {
        if (pane != null) {
            sparks.burst(pane.cursorPoint().add(place.getMinX(), place.getMinY()), tone, Sparks.STEP);
        }
    }

    void animate(double seconds) {
        age += seconds;
        sparks.animate(seconds);
        if (isVisible() && pane != null) {
            pane.animate(seconds);
            if (age - posedAt >= POSE_SECONDS && !look.reducedMotion()) {
                posedAt = age;
                figure.work(age);
            }
        }
    }
}
