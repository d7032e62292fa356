package dogwatch.stations.viewscreen;

import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.stations.shipplan.CompactPlates;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.List;

/** The card that shows who holds each hand and what they are doing, but not where. It shows only while a hand is held. */
final class HandsCard {
    final Panel plate;

    private final RowList rows;

    HandsCard(Look look) {
        rows = new RowList(look, "hands", "jobs.none", Boxes.TIGHT);
        plate = Tone.EMBER.on(CompactPlates.compact(
                Boxes.styled(Type.HEADING.label(look.text("hands"), Tone.EMBER), "station-name"), rows));
        plate.setId("post-hands");
        plate.setPrefWidth(0);
        plate.setMinWidth(0);
        Boxes.growing(plate);
    }

    void show(ViewscreenModel model) {
        List<HandSeat> held = model.ship().hands().held();
        Boxes.show(plate, !held.isEmpty());
        rows.show(held.stream()
                .map(seat -> row(seat, model.ship().interior().person(seat.id().crewName()), model.texts()))
                .toList());
    }

    private static Row row(HandSeat seat, Person person, Texts texts) {
        if (person.down()) {
            return new Row(Icon.WARNING, Tone.DANGER, seat.holder(), "", texts.get("hands.down"));
        } else if (seat.work() instanceof HandWork.Knocking) {
            return new Row(Icon.STOP, Tone.CAUTION, seat.holder(), "", texts.get("hands.knocking"));
        } else if (seat.work() != null || seat.carrying() != null) {
            return new Row(Icon.HALF, Tone.GOOD, seat.holder(), "", texts.get("hands.working"));
        }
        return new Row(
                Icon.DIAMOND,
                Tone.MUTED,
                seat.holder(),
                "",
                texts.get(person.arrived() ? "hands.standing" : "hands.walking"));
    }
}
