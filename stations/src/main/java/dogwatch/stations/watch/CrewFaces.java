package dogwatch.stations.watch;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Portrait;
import dogwatch.stations.portraits.Portraits;
import dogwatch.styles.Look;
import java.util.Locale;
import javafx.scene.layout.Region;

/** The faces of the AI crew. */
final class CrewFaces {
    private CrewFaces() {}

    static Region of(Look look, Station station, double size) {
        return Portraits.of(look, Portrait.valueOf(station.crewName().toUpperCase(Locale.ROOT)), size);
    }
}
