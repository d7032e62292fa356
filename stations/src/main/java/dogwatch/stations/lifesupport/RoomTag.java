package dogwatch.stations.lifesupport;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.stations.kit.OrderTag;
import dogwatch.stations.shipplan.RecentStrike;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * An icon and a short text shown on a room.
 *
 * @param sign the name of the icon's art, after {@code sign-}
 */
record RoomTag(String sign, String words, Tone tone) {
    /** Returns a room's tags in order: any coming strike, then its problems, then what open orders require. */
    static List<RoomTag> on(Compartment id, ShipState ship, Texts texts) {
        Room room = ship.interior().room(id);
        List<RoomTag> tags = new ArrayList<>();
        RecentStrike.dueIn(ship, id)
                .ifPresent(at -> tags.add(new RoomTag(
                        "strike",
                        texts.get("tag.strike", Texts.clock(ShipTime.secondsLeft(at - ship.now()))),
                        Tone.INFO)));
        if (ship.refits().locksDown(id)) {
            tags.add(new RoomTag("blast", texts.get("tag.blast"), Tone.YELLOW));
        } else if (id == Compartment.QUARTERS && ship.fitted(Refit.SICK_BAY)) {
            tags.add(new RoomTag("sick_bay", texts.get("tag.sick_bay"), Tone.GOOD));
        }
        if (room.burning()) {
            tags.add(new RoomTag("fire", texts.get("tag.fire"), Tone.EMBER));
        }
        if (ship.interior().abandoned().contains(id)) {
            tags.add(new RoomTag("hole", texts.get("tag.abandoned"), Tone.CAUTION));
        } else if (room.holed()) {
            tags.add(new RoomTag("hole", texts.get("tag.hole"), Tone.DANGER));
        }
        if (room.venting()) {
            tags.add(new RoomTag("vent", texts.get("tag.vent"), Tone.CAUTION));
        }
        tags.addAll(ofAir(room, texts));
        for (Condition.OfRoom goal : OrderedRooms.of(id, ship)) {
            boolean met = ship.meets(goal);
            tags.add(new RoomTag(
                    met ? "met" : "wanted", texts.name(met ? "met" : "wanted", goal.is()), OrderTag.tone(met)));
        }
        return tags;
    }

    private static List<RoomTag> ofAir(Room room, Texts texts) {
        // When the pressure is unsafe, the other air readings do not matter.
        List<AirReading> faults = AirReading.PRESSURE.unsafe(room)
                ? List.of(AirReading.PRESSURE)
                : Stream.of(AirReading.values())
                        .filter(reading -> reading.unsafe(room))
                        .toList();
        if (faults.isEmpty() && !room.clean() && !room.burning()) {
            return List.of(new RoomTag("fumes", texts.get("tag.stale"), Tone.MUTED));
        }
        return faults.stream()
                .map(reading -> new RoomTag(Keys.of(reading), texts.name("tag", reading), Tone.DANGER))
                .toList();
    }
}
