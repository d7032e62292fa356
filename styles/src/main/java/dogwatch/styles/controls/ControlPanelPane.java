package dogwatch.styles.controls;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Section;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Hint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** Draws any {@link ControlPanel}, and turns keys and the pointer into its inputs. Its owner passes those on, in its own coordinates. */
public final class ControlPanelPane extends Pane {
    private static final double WAITING_OPACITY = 0.45;
    private static final double DONE_OPACITY = 0.7;
    private static final double PRESS_OPACITY = 0.35;

    private record Shown(Control control, Rectangle2D place, ControlFace face, double since) {}

    private record Plate(Message title, Section.State state, Rectangle2D place) {}

    private final Look look;
    private final ControlPainter painter;
    private final Consumer<ControlInput> send;
    private final Group plates = new Group();
    private final Group faces = new Group();
    private final PanelCursor cursor;
    private final Rectangle pressed;
    private Map<String, Shown> shown = new LinkedHashMap<>();
    private List<Plate> platesShown = List.of();
    private ControlPanel panel = ControlPanel.of();
    private @Nullable String dragged;
    private boolean cursorWanted = true;
    private double now;

    public ControlPanelPane(Look look, double width, double height, Consumer<ControlInput> send) {
        this.look = look;
        this.send = send;
        painter = new ControlPainter(look);
        cursor = new PanelCursor(look.color(Tone.TEXT));
        pressed = ControlPainter.rounded(Rectangle2D.EMPTY, look.color(Tone.TEXT));
        pressed.setVisible(false);
        cursor.setVisible(false);
        setMinSize(width, height);
        setPrefSize(width, height);
        setMaxSize(width, height);
        resize(width, height);
        getChildren().addAll(plates, faces, pressed, cursor);
    }

    /** Returns the hints for the keys that work a panel. */
    public static List<Hint> hints(Look look) {
        return List.of(
                Hint.of(look, "control.hint.select", KeyControl.ARROWS),
                Hint.of(look, "control.hint.use", KeyControl.ACTION),
                Hint.of(look, "control.hint.turn", KeyControl.LESS, KeyControl.MORE));
    }

    public ControlPanel panel() {
        return panel;
    }

    /** Hides the cursor, on a panel that the arrow keys do not work. */
    public void hideCursor() {
        cursorWanted = false;
        showCursor();
    }

    /** Shows the panel. Only the controls that have changed are drawn again. */
    public void show(ControlPanel next) {
        if (next.equals(panel)) {
            return;
        }
        panel = next;
        PanelLayout layout = new PanelLayout(next, getPrefWidth(), getPrefHeight());
        Map<String, Shown> before = shown;
        shown = new LinkedHashMap<>();
        List<Plate> wanted = new ArrayList<>();
        List<PanelCursor.Stop> stops = new ArrayList<>();
        for (int index = 0; index < next.sections().size(); index++) {
            Section section = next.sections().get(index);
            wanted.add(new Plate(section.title(), section.state(), layout.section(index)));
            for (Control control : section.controls()) {
                ControlFace face = faceFor(control, layout.control(control.id()), before.get(control.id()));
                face.setOpacity(opacityOf(section.state()));
                if (section.state() == Section.State.OPEN) {
                    for (ControlFace.Target target : face.targets()) {
                        stops.add(new PanelCursor.Stop(index, control.id(), target));
                    }
                }
            }
        }
        showPlates(wanted);
        List<ControlFace> current = shown.values().stream().map(Shown::face).toList();
        faces.getChildren().retainAll(current);
        faces.getChildren().addAll(Lists.without(current, faces.getChildren()::contains));
        cursor.use(stops);
        showCursor();
        animate(0);
    }

    private ControlFace faceFor(Control control, Rectangle2D place, @Nullable Shown old) {
        Shown next = old != null && old.control().equals(control) && old.place().equals(place)
                ? old
                : new Shown(
                        control,
                        place,
                        ControlFace.of(painter, control, old == null ? control : old.control(), place),
                        now);
        next.face().setId("control-" + control.id());
        shown.put(control.id(), next);
        return next.face();
    }

    private static double opacityOf(Section.State state) {
        return switch (state) {
            case OPEN -> 1;
            case WAITING -> WAITING_OPACITY;
            case DONE -> DONE_OPACITY;
        };
    }

    private void showPlates(List<Plate> wanted) {
        if (!wanted.equals(platesShown)) {
            platesShown = wanted;
            plates.getChildren()
                    .setAll(wanted.stream()
                            .map(plate -> new SectionPlate(painter, plate.title(), plate.state(), plate.place()))
                            .toList());
        }
    }

    private void showCursor() {
        cursor.setVisible(cursorWanted
                && cursor.at()
                        .filter(stop -> faceOf(stop.control()).steered(0, 0).isEmpty())
                        .isPresent());
    }

    public void animate(double seconds) {
        now += seconds;
        shown.values()
                .forEach(each ->
                        each.face().ease(look.reducedMotion() ? 1 : Math.min(1, (now - each.since()) / Ease.SNAP)));
        if (pressed.isVisible()) {
            pressed.setOpacity(Math.max(0, pressed.getOpacity() - PRESS_OPACITY * seconds / Ease.PANEL));
            pressed.setVisible(pressed.getOpacity() > 0);
        }
    }

    /** Handles a key press, and returns whether it is one of the panel's keys. */
    public boolean key(KeyControl control) {
        switch (control) {
            case UP -> arrow(0, -1);
            case DOWN -> arrow(0, 1);
            case LEFT -> arrow(-1, 0);
            case RIGHT -> arrow(1, 0);
            case NEXT -> cursor.nextControl();
            case ACTION -> cursor.at().filter(stop -> cursor.isVisible()).ifPresent(this::press);
            case LESS -> adjust(-1);
            case MORE -> adjust(1);
            default -> {
                return false;
            }
        }
        showCursor();
        return true;
    }

    private void arrow(int right, int down) {
        cursor.at()
                .ifPresent(stop -> faceOf(stop.control())
                        .steered(right, down)
                        .ifPresentOrElse(value -> use(stop.control(), value), () -> cursor.step(right, down)));
    }

    /** Steps the control under the cursor. If that has no steps, the keys turn the panel's pages. */
    private void adjust(int by) {
        Stream<String> pages = shown.values().stream()
                .map(Shown::control)
                .filter(Control.Page.class::isInstance)
                .map(Control::id);
        Stream.concat(cursor.at().stream().map(PanelCursor.Stop::control), pages)
                .filter(id -> faceOf(id).stepped(by).isPresent())
                .findFirst()
                .ifPresent(id -> step(id, faceOf(id).stepped(by).orElseThrow()));
    }

    private void step(String control, int value) {
        // A cursor that rests on a tab follows the page, or two tabs would look chosen.
        if (faceOf(control) instanceof PageFace
                && cursor.at().filter(stop -> stop.control().equals(control)).isPresent()) {
            faceOf(control).pointFor(value).flatMap(cursor::under).ifPresent(cursor::moveTo);
        }
        use(control, value);
    }

    public void pointerMoved(Point2D point) {
        cursor.under(point).ifPresent(cursor::moveTo);
        showCursor();
    }

    public void pointerPressed(Point2D point) {
        pointerMoved(point);
        cursor.under(point).ifPresent(stop -> {
            if (faceOf(stop.control()).draggedTo(point).isPresent()) {
                dragged = stop.control();
                pointerDragged(point);
            } else {
                press(stop);
            }
        });
    }

    public void pointerDragged(Point2D point) {
        String id = dragged;
        if (id != null && shown.containsKey(id)) {
            faceOf(id).draggedTo(point).ifPresent(value -> use(id, value));
        }
    }

    public void pointerReleased() {
        dragged = null;
    }

    private void press(PanelCursor.Stop stop) {
        Rectangle2D place = stop.target().place();
        pressed.setX(place.getMinX());
        pressed.setY(place.getMinY());
        pressed.setWidth(place.getWidth());
        pressed.setHeight(place.getHeight());
        pressed.setOpacity(PRESS_OPACITY);
        pressed.setVisible(true);
        use(stop.control(), stop.target().value());
    }

    private void use(String control, int value) {
        ControlInput input = new ControlInput(control, value);
        if (panel.takes(input)) {
            look.play(
                    requireNonNull(shown.get(control)).control() instanceof Control.Keypad
                            ? Sounds.PRESS
                            : Sounds.SNAP);
            send.accept(input);
        }
    }

    private ControlFace faceOf(String control) {
        return requireNonNull(shown.get(control)).face();
    }

    /** Returns where a click makes that input. */
    public Optional<Point2D> pointFor(ControlInput input) {
        return Optional.ofNullable(shown.get(input.control()))
                .flatMap(each -> each.face().pointFor(input.value()));
    }

    /** Returns the input that the Action key would make. */
    public Optional<ControlInput> underCursor() {
        return cursor.at()
                .map(stop -> new ControlInput(stop.control(), stop.target().value()));
    }

    /** Returns the middle of the cursor, which is where the last input was made. */
    public Point2D cursorPoint() {
        return cursor.at().map(PanelCursor.Stop::middle).orElse(new Point2D(getPrefWidth() / 2, getPrefHeight() / 2));
    }

    /** Returns the frame around the selected control. */
    public Node cursorFrame() {
        return cursor;
    }
}
