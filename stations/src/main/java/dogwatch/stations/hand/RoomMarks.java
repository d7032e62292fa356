package dogwatch.stations.hand;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.stations.shipplan.PlanLayout;
import dogwatch.stations.shipplan.PlanPlate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.hand.HandTones;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.shape.Rectangle;

/** The name, locker, alarm and job numbers on one room of a hand's plan. It covers the floor, and takes its clicks. */
final class RoomMarks extends FlowPane {
    private static final double DARKNESS = 0.74;
    private static final double CORNER = 14;
    private static final double LOCKER_ZOOM = 0.8;

    private record Pin(String words, Tone tone, boolean alarm) {}

    /** Lies over the room while it is out of sight. */
    final Rectangle darkness;

    private final Look look;
    private final Compartment id;
    private final Label name;
    private final List<Node> fixed = new ArrayList<>();
    private List<Pin> shown = List.of();

    RoomMarks(Look look, Compartment id) {
        super(Boxes.TIGHT, Boxes.TIGHT);
        this.look = look;
        this.id = id;
        Rectangle2D floor = PlanLayout.floor(id);
        darkness = new Rectangle(floor.getMinX(), floor.getMinY(), floor.getWidth(), floor.getHeight());
        darkness.setFill(look.color(Tone.GROUND, DARKNESS));
        darkness.setArcWidth(CORNER);
        darkness.setArcHeight(CORNER);
        darkness.setId("dark-" + Keys.of(id));
        name = Boxes.styled(Type.BODY.label(look.texts().name("room", id), Tone.MUTED), "room-name");
        fixed.add(name);
        Tool.keptIn(id).ifPresent(tool -> fixed.add(HandParts.tool(look, tool, LOCKER_ZOOM)));
        setAccessibleText(Tool.keptIn(id)
                .map(tool -> name.getText() + ", " + look.text("locker", tool.title()))
                .orElse(name.getText()));
        setId("walk-" + Keys.of(id));
        getStyleClass().add("room");
        PlanPlate.cover(look, this, id);
        PlanPlate.wrapping(look, name, id);
        getChildren().setAll(fixed);
    }

    void show(HandView view, Function<HandView.JobLine, Optional<Integer>> numbers) {
        darkness.setVisible(view.room() != id);
        (view.room() == id ? Tone.TEXT : Tone.MUTED).on(name);
        List<Pin> pins = new ArrayList<>();
        HandView.Alarm alarm = view.place(id).alarm();
        if (alarm != null) {
            pins.add(new Pin(
                    look.texts().name("hand.alarm", alarm),
                    alarm == HandView.Alarm.FIRE ? Tone.EMBER : Tone.YELLOW,
                    true));
        }
        for (HandView.JobLine job : Lists.without(view.jobs(), each -> each.room() != id)) {
            numbers.apply(job)
                    .ifPresent(number -> pins.add(new Pin(Integer.toString(number + 1), HandTones.of(job), false)));
        }
        if (!pins.equals(shown)) {
            shown = pins;
            getChildren().retainAll(fixed);
            for (Pin pin : pins) {
                Label label = HandParts.pin(pin.words(), pin.tone());
                label.setGraphic((pin.alarm() ? Icon.WARNING : Icon.DIAMOND).node());
                getChildren().add(label);
            }
        }
    }
}
