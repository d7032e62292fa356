package dogwatch.stations.lifesupport;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.SystemState;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.stations.shipplan.CompactPlates;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.HealthGauge;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The plate for the selected room: its air readings, its system, a line of advice and the four buttons. */
final class RoomPlate {
    private static final double HEALTH_WIDTH = 96;

    final Panel plate;

    private final Look look;
    private final LifeSupportModel model;
    private final LifeSupportText lifeSupportText;
    private final Label name = Boxes.styled(Type.BODY.label(""), "room-name");
    private final Label system = PlateParts.small("", Tone.MUTED);
    private final HealthGauge health = new HealthGauge(HEALTH_WIDTH);
    private final Label advice = Boxes.styled(Type.NOTE.label("", Tone.MUTED), "advice");
    private final List<ReadingGauge> gauges;
    private final Map<RoomControl, RoomControlButton> levers = new EnumMap<>(RoomControl.class);

    RoomPlate(Look look, LifeSupportText lifeSupportText, Consumer<RoomControl> pulled) {
        this.look = look;
        this.model = lifeSupportText.model();
        this.lifeSupportText = lifeSupportText;
        gauges = Stream.of(AirReading.values())
                .map(reading -> new ReadingGauge(look, reading))
                .toList();
        for (RoomControl roomControl : RoomControl.values()) {
            levers.put(roomControl, new RoomControlButton(look, roomControl, () -> pulled.accept(roomControl)));
        }
        HBox readings = Boxes.row(Boxes.WIDE, gauges.toArray(Node[]::new));
        HBox buttons = Boxes.row(
                Boxes.GAP,
                levers.values().stream().map(roomControl -> roomControl.button).toArray(Node[]::new));
        name.setId("selected-room");
        advice.setId("advice");
        plate = CompactPlates.compact(
                Boxes.row(Boxes.GAP, name, Boxes.spring(), system, health), readings, Boxes.spring(), advice, buttons);
        plate.setId("room-plate");
    }

    Button button(RoomControl roomControl) {
        return requireNonNull(levers.get(roomControl)).button;
    }

    void refresh() {
        Room room = model.room();
        String roomName = look.texts().name("room", room.id());
        boolean abandoned = model.ship().interior().abandoned().contains(room.id());
        name.setText(abandoned ? look.text("room.abandoned", roomName) : roomName);
        Optional<SystemState> housed = room.id().houses().map(model.ship()::system);
        system.setText(housed.map(one -> look.text(
                        one.offline() ? "houses.offline" : abandoned ? "houses.halved" : "houses",
                        look.texts().name("system", one.id())))
                .orElse(look.text("houses.nothing")));
        Boxes.show(health, housed.isPresent());
        housed.ifPresent(one -> health.show(one.value()));
        gauges.forEach(gauge -> gauge.show(room));
        PlateParts.say(advice, lifeSupportText.advice());
        levers.forEach((roomControl, button) -> button.show(
                lifeSupportText.face(roomControl),
                lifeSupportText.wanted(roomControl),
                roomControl == RoomControl.VENT && model.ventArmed()));
    }
}
