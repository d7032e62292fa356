package dogwatch.app.ui.campaign.list;

import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Keys;
import dogwatch.stations.campaign.chart.SectorArt;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** The ship as it is fitted out, in front of a sector's scenery. */
final class CampaignPicture extends Pane {
    private static final double SHIP_WIDTH = 440;
    private static final double SHIP_HEIGHT = 150;

    /** The scenery fills the width, and is cropped to the height. The ship takes up the given share of the width. */
    CampaignPicture(Look look, SectorKind sector, StartingFit fit, double width, double height, double shipShare) {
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
}
