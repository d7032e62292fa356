package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.scenario.ContactKind;

/** The controls of the sensors panel. */
public sealed interface SensorsCommand extends PanelCommand {
    @Override
    default Station station() {
        return Station.SENSORS;
    }

    /**
     * Switches between active and passive sensors. Active ones see further and better, but draw power and attention.
     */
    @StoredAs("set_active")
    record SetActive(boolean active) implements SensorsCommand {}

    /** Reads a contact's signature and firms up its plot. It replaces a scan of another contact. */
    @StoredAs("scan")
    record Scan(String contactId) implements SensorsCommand {}

    /** Classifies a scanned contact. After a wrong guess it must be scanned again. */
    @StoredAs("classify")
    record Classify(String contactId, ContactKind guess) implements SensorsCommand {}

    /** Locks or unlocks an identified contact. A lock holds its plot, and gives the warning if it is a threat. */
    @StoredAs("set_lock")
    record SetLock(String contactId, boolean locked) implements SensorsCommand {}

    /** Sends the place and time of a strike to the other stations, which takes five seconds. */
    @StoredAs("relay")
    record Relay(String contactId) implements SensorsCommand {}

    /** Moves the tuner, which filters out a jammer or brings in a call. */
    @StoredAs("tune")
    record Tune(int frequency) implements SensorsCommand {}
}
