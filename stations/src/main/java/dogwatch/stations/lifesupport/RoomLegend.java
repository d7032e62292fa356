package dogwatch.stations.lifesupport;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.stations.shipplan.PlanPlate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.kit.TonedText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** The labels on one room of the plan. It covers the room's floor, and receives the clicks on the room. */
final class RoomLegend extends FlowPane {
    private static final double ROW_GAP = 2;

    private final Look look;
    private final Compartment id;
    private final Label pressure = Boxes.styled(Type.SMALL_FIGURE.label("", Tone.MUTED), "small");
    private final Label name;
    private final List<Label> tagLabels = new ArrayList<>();
    private List<String> shownSigns = List.of();

    RoomLegend(Look look, Compartment id) {
        super(Boxes.TIGHT + ROW_GAP, ROW_GAP);
        this.look = look;
        this.id = id;
        name = Boxes.styled(Type.BODY.label(look.texts().name("room", id)), "room-name");

        setId("room-" + Keys.of(id));
        getStyleClass().add("room");
        PlanPlate.cover(look, this, id);
        PlanPlate.wrapping(look, name, id);
        getChildren().addAll(name, pressure);
    }

    void show(ShipState ship) {
        Room room = ship.interior().room(id);
        Tone tone = AirReading.PRESSURE.tone(room);
        PlateParts.say(
                pressure,
                new TonedText(AirReading.PRESSURE.figure(look.texts(), room), tone == Tone.GOOD ? Tone.MUTED : tone));
        List<RoomTag> tags = RoomTag.on(id, ship, look.texts());
        List<String> signs = tags.stream().map(tag -> tag.sign() + tag.tone()).toList();
        if (!signs.equals(shownSigns)) {
            shownSigns = signs;
            getChildren().removeAll(tagLabels);
            tagLabels.clear();
            tags.forEach(tag -> tagLabels.add(labelFor(tag)));
            getChildren().addAll(tagLabels);
        }
        for (int i = 0; i < tags.size(); i++) {
            tagLabels.get(i).setText(tags.get(i).words());
        }
        setAccessibleText(Stream.concat(
                        Stream.of(name.getText(), pressure.getText()),
                        tags.stream().map(RoomTag::words))
                .collect(Collectors.joining(", ")));
    }

    private Label labelFor(RoomTag tag) {
        Label label = Boxes.styled(PlateParts.small(tag.words(), tag.tone()), "tag");
        label.setGraphic(PlateParts.sign(look, tag.sign(), tag.tone()));
        return PlanPlate.wrapping(look, label, id);
    }
}
