package dogwatch.stations.lifesupport;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;

/** One measure of a room's air, with the limit beyond which it is harmful. */
enum AirReading {
    PRESSURE(Room.LEAST_PRESSURE, 110, true),
    OXYGEN(Room.LEAST_OXYGEN, 24, true),
    CARBON_DIOXIDE(Room.MOST_CARBON_DIOXIDE, 10, false),
    TEMPERATURE(Room.MOST_TEMPERATURE, 120, false),
    FUMES(Room.MOST_FUMES * Gauge.FULL, Gauge.FULL, false);

    private static final double NEAR_A_FLOOR = 1.45;
    private static final double NEAR_A_CEILING = 0.6;

    final double limit;
    final double fullScale;
    private final boolean floor;

    AirReading(double limit, double fullScale, boolean floor) {
        this.limit = limit;
        this.fullScale = fullScale;
        this.floor = floor;
    }

    double of(Room room) {
        return switch (this) {
            case PRESSURE -> room.pressure();
            case OXYGEN -> room.oxygenPressure();
            case CARBON_DIOXIDE -> room.carbonDioxidePercent();
            case TEMPERATURE -> room.temperature();
            case FUMES -> room.fumes() * Gauge.FULL;
        };
    }

    boolean unsafe(Room room) {
        return floor ? of(room) < limit : of(room) > limit;
    }

    Tone tone(Room room) {
        if (unsafe(room)) {
            return Tone.DANGER;
        }
        boolean near = floor ? of(room) < limit * NEAR_A_FLOOR : of(room) > limit * NEAR_A_CEILING;
        return near ? Tone.CAUTION : Tone.GOOD;
    }

    String figure(Texts texts, Room room) {
        String value = this == CARBON_DIOXIDE ? Texts.decimal(of(room)) : Long.toString(Math.round(of(room)));
        return texts.get("unit." + Keys.of(this), value);
    }

    String limitWords(Texts texts) {
        return texts.get(floor ? "limit.least" : "limit.most", Math.round(limit));
    }
}
