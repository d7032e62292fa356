package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Side;
import org.jspecify.annotations.Nullable;

/** The controls of the Command panel. */
public sealed interface CaptainCommand extends PanelCommand {
    @Override
    default Station station() {
        return Station.COMMAND;
    }

    /** Chooses the lane to take at the next fork. It can be changed until the ship gets there. */
    @StoredAs("choose_lane")
    record ChooseLane(Lane lane) implements CaptainCommand {}

    /** Holds the course, stops, or closes with or runs from a contact. */
    @StoredAs("set_heading")
    record SetHeading(Heading.Kind heading, @Nullable String contactId) implements CaptainCommand {
        public static SetHeading to(Heading wanted) {
            return new SetHeading(wanted.kind(), wanted.contactId());
        }
    }

    /** Turns a side of the ship towards the next hit whose place Command has been told. */
    @StoredAs("turn_ship")
    record TurnShip(Side side) implements CaptainCommand {}

    /** Sets the ship's state of alert. */
    @StoredAs("set_alert")
    record SetAlert(Posture posture) implements CaptainCommand {}
}
