package dogwatch.sim.ship;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.ship.deck.Person;
import java.util.List;

/** A figure of the whole ship, which conditions can test. */
public enum Gauge {
    /** Percent. */
    BATTERY,
    /** Percent of the air tanks. */
    RESERVE,
    /** Percent; at 100 a raider comes. */
    ATTENTION,
    /** Kilometres run. Engines at full output make one a second. */
    DISTANCE,
    /** Percent of the ship that is fit to breathe. */
    AIR,
    /** The health of whoever is worst off. */
    CREW,
    /** Seconds into the watch. */
    TIME,
    /** How many contacts have been classified. */
    IDENTIFIED;

    public static final double FULL = 100;

    /** Those that an outcome or the game master can move. */
    public static final List<Gauge> SETTABLE = List.of(BATTERY, RESERVE, ATTENTION, DISTANCE);

    public double read(ShipState ship) {
        return switch (this) {
            case BATTERY -> ship.power().battery();
            case RESERVE -> ship.deck().reserve();
            case ATTENTION -> ship.sensors().attention();
            case DISTANCE -> ship.progress().distance();
            case AIR -> ship.deck().airQuality();
            case CREW ->
                ship.deck().people().stream().mapToDouble(Person::health).min().orElse(0);
            case TIME -> ShipTime.exactSeconds(ship.now());
            case IDENTIFIED -> ship.sensors().identified();
        };
    }

    public void set(Draft ship, double wanted) {
        ShipState state = ship.state();
        double value = Numbers.clamp(wanted, 0, this == DISTANCE ? Condition.NO_LIMIT : FULL);
        switch (this) {
            case BATTERY -> ship.set(state.power().withBattery(value));
            case RESERVE -> ship.set(state.deck().withReserve(value));
            case ATTENTION -> ship.set(state.sensors().withAttention(value));
            case DISTANCE -> ship.set(state.progress().withDistance(value));
            default ->
                throw new RefusedException(RefusedException.Reason.VALUE, ship.say("refused.gauge", Keys.of(this)));
        }
        if (value != read(state)) {
            ship.log(new ShipEvent.GaugeChanged(this, read(state), value));
        }
    }
}
