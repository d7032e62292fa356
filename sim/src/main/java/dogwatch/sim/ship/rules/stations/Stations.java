package dogwatch.sim.ship.rules.stations;

import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.rules.StationRules;
import dogwatch.sim.ship.rules.course.CommandStation;
import dogwatch.sim.ship.rules.interior.LifeSupportStation;
import dogwatch.sim.ship.rules.power.EngineeringStation;
import dogwatch.sim.ship.rules.sensors.SensorsStation;

/** The one place that lists each station's rules. */
public final class Stations {
    private Stations() {}

    public static StationRules rulesOf(Station station) {
        return switch (station) {
            case ENGINEERING -> new EngineeringStation();
            case SENSORS -> new SensorsStation();
            case LIFE_SUPPORT -> new LifeSupportStation();
            case COMMAND -> new CommandStation();
        };
    }
}
