package dogwatch.stations.hand;

import dogwatch.sim.hands.HandView;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.stations.shipplan.CompactPlates;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** The room that the hand is in, and its air. */
final class AirPlate {
    final Panel plate;

    private final Look look;
    private final Label name = Type.HEADING.label("");
    private final Label verdict = Type.NOTE.label("", Tone.GOOD);
    private final Label pressure = Type.SMALL_FIGURE.label("", Tone.TEXT);
    private final Label temperature = Type.SMALL_FIGURE.label("", Tone.TEXT);
    private final Label fumes = Type.SMALL_FIGURE.label("", Tone.TEXT);
    private final Label doors = HandParts.small("", Tone.MUTED);

    AirPlate(Look look) {
        this.look = look;
        name.setId("hand-room");
        plate = CompactPlates.compact(
                name,
                verdict,
                Boxes.spring(),
                row("pressure", pressure),
                row("temperature", temperature),
                row("fumes", fumes),
                Boxes.spring(),
                doors);
    }

    private Node row(String key, Label figure) {
        return Boxes.row(Boxes.GAP, HandParts.small(look.text(key), Tone.MUTED), Boxes.spring(), figure);
    }

    void show(HandView view) {
        HandView.Air air = view.air();
        name.setText(look.texts().name("room", view.room()));
        HandParts.say(verdict, air.verdict(), look);
        HandParts.say(
                pressure, look.text("pressure.figure", air.pressure()), toneOf(air.pressure() < Room.LEAST_PRESSURE));
        HandParts.say(
                temperature,
                look.text("temperature.figure", air.temperature()),
                toneOf(air.temperature() > Room.MOST_TEMPERATURE));
        HandParts.say(fumes, look.text("percent", air.fumes()), toneOf(air.fumes() > Texts.percent(Room.MOST_FUMES)));
        doors.setText(look.text(
                "doors",
                view.doors().stream().filter(HandView.Doorway::open).count(),
                view.doors().size()));
    }

    private static Tone toneOf(boolean harmful) {
        return harmful ? Tone.DANGER : Tone.TEXT;
    }
}
