package dogwatch.stations.campaign.chart;

import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.contract.Keys;
import dogwatch.styles.art.Art;

/** The sectors' scenery, for screens other than the chart. */
public final class SectorArt {
    /** The size of a picture at a zoom of 1. */
    public static final double WIDTH = 1136;

    public static final double HEIGHT = 560;

    private SectorArt() {}

    public static Art of(SectorKind kind) {
        return Art.of(SectorArt.class, "sector-" + Keys.of(kind));
    }
}
