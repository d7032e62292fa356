package dogwatch.stations.campaign.chart;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Keys;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** The ship as it is fitted out, in front of a sector's scenery. */
public final class CampaignPicture extends Pane {
    private static final double SHIP_WIDTH = 440;
    private static final double SHIP_HEIGHT = 150;
    private static final double ARRIVAL_WIDTH = 764;
    private static final double ARRIVAL_HEIGHT = 180;
    private static final double ARRIVAL_SHIP_SHARE = 0.45;
    private static final double STOP_SIDE = 120;
    private static final double STOP_ART_SIDE = 60;

    /** The scenery fills the width, and is cropped to the height. The ship takes up the given share of the width. */
    public CampaignPicture(
            Look look, SectorKind sector, StartingFit fit, double width, double height, double shipShare) {
        double zoom = width / SectorArt.WIDTH;
        Node scenery = look.sprite(SectorArt.of(sector).zoomed(zoom));
        scenery.relocate(0, Math.floor((height - SectorArt.HEIGHT * zoom) / 2));
        double shipZoom = width * shipShare / SHIP_WIDTH;
        Node ship =
                look.sprite(Art.of(CampaignPicture.class, "fit-" + Keys.of(fit)).zoomed(shipZoom));
        ship.relocate(
                Math.floor((width - SHIP_WIDTH * shipZoom) / 2), Math.floor((height - SHIP_HEIGHT * shipZoom) / 2));
        getChildren().addAll(scenery, ship);
        setMinSize(width, height);
        setPrefSize(width, height);
        setMaxSize(width, height);
        setClip(new Rectangle(width, height));
    }

    /** Returns the ship drawing near to the stop that it has reached. */
    public static CampaignPicture arriving(Look look, Campaign campaign) {
        CampaignPicture picture = new CampaignPicture(
                look, campaign.sector().kind(), campaign.fit(), ARRIVAL_WIDTH, ARRIVAL_HEIGHT, ARRIVAL_SHIP_SHARE);
        Node ship = picture.getChildren().get(1);
        ship.setTranslateX(-STOP_SIDE);
        Node stop = look.sprite(CampaignStyle.stopIcon(campaign.stop().kind()).zoomed(STOP_SIDE / STOP_ART_SIDE));
        stop.relocate(ARRIVAL_WIDTH - 2 * STOP_SIDE, (ARRIVAL_HEIGHT - STOP_SIDE) / 2);
        picture.getChildren().add(stop);
        return picture;
    }
}
