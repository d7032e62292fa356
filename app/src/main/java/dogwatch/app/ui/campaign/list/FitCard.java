package dogwatch.app.ui.campaign.list;

import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Keys;
import dogwatch.stations.campaign.chart.CampaignPicture;
import dogwatch.stations.kit.RefitArt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A starting fit's button: its picture, what it is good for, its figures and its refit. */
final class FitCard extends ToggleButton {
    private static final double FACE_WIDTH = 472;
    private static final double FACE_HEIGHT = 376;
    private static final double PICTURE_HEIGHT = 156;
    private static final double SHIP_SHARE = 0.84;

    FitCard(Look look, StartingFit fit) {
        String name = look.texts().name("fit", fit);
        Node tick = Icon.TICK.node(Tone.CAUTION);
        tick.visibleProperty().bind(selectedProperty());
        VBox refit = Boxes.growing(new VBox(
                Type.BODY.label(
                        look.texts().name("refit", fit.refit()),
                        Tone.of(fit.refit().station())),
                Type.NOTE.paragraph(look.text("refit." + Keys.of(fit.refit()) + ".about"))));
        refit.setPrefWidth(0);
        VBox face = Boxes.wide(
                new VBox(
                        Boxes.GAP,
                        new CampaignPicture(look, scenery(fit), fit, FACE_WIDTH, PICTURE_HEIGHT, SHIP_SHARE),
                        Boxes.row(Boxes.GAP, Type.HEADING.label(name), tick),
                        Type.NOTE.paragraph(look.texts().name("new-campaign.fit", fit), Tone.TEXT),
                        new HBox(
                                figure(look, "campaigns.credits", fit.credits()),
                                figure(look, "new-campaign.parts", fit.parts()),
                                figure(look, "new-campaign.lead", fit.lead()),
                                figure(look, "new-campaign.contracts", fit.mostContracts())),
                        new HBox(Boxes.WIDE, look.sprite(RefitArt.of(fit.refit())), refit)),
                FACE_WIDTH);
        // A button measures its graphic with no width, which would make the wrapped lines far too tall.
        face.setMinHeight(FACE_HEIGHT);
        face.setPrefHeight(FACE_HEIGHT);
        setGraphic(face);
        setId("fit-" + Keys.of(fit));
        getStyleClass().add("tile");
        setAccessibleText(name);
    }

    private static SectorKind scenery(StartingFit fit) {
        return switch (fit) {
            case HAULER -> SectorKind.SHOALS;
            case SURVEYOR -> SectorKind.VEIL;
            case COURIER -> SectorKind.CINDERS;
        };
    }

    private static Node figure(Look look, String captionKey, int value) {
        return Boxes.growing(
                new VBox(Type.CAPTION.label(look.text(captionKey)), Type.FIGURE.label(Integer.toString(value))));
    }
}
