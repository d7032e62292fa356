package dogwatch.stations.campaign.port;

import dogwatch.sim.campaign.model.Stop;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.stations.kit.SteadyRate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.CampaignText;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** A dock's picture, with its name on it and a boat that goes by. */
final class PortPicture extends Pane {
    private static final double HEIGHT = 340;
    private static final double BOAT_TOP = 44;
    private static final double BOAT_SPEED = 14;
    private static final double BOAT_ROOM = 30;
    private static final double NAME_HEIGHT = 68;

    private double age = CampaignStyle.SIDE_WIDTH / BOAT_SPEED / 2;

    PortPicture(Look look, FrameClock clock, Stop stop) {
        ImageView boat = look.sprite(Art.of(PortPicture.class, "boat"));
        boat.setLayoutY(BOAT_TOP);
        VBox name = Boxes.styled(
                new VBox(
                        Type.CAPTION.label(look.texts().name("stop", stop.kind()), Tone.CAUTION),
                        Type.TITLE.label(look.texts().get(stop.name()))),
                "picture-words");
        name.setLayoutY(HEIGHT - NAME_HEIGHT);
        getChildren()
                .addAll(
                        look.sprite(Art.of(PortPicture.class, "port-" + CampaignText.dockKey(stop, look.texts()))),
                        boat,
                        name);
        setMinSize(CampaignStyle.SIDE_WIDTH, HEIGHT);
        setMaxSize(CampaignStyle.SIDE_WIDTH, HEIGHT);
        setClip(new Rectangle(CampaignStyle.SIDE_WIDTH, HEIGHT));
        Runnable place = () -> boat.setLayoutX(age * BOAT_SPEED % (CampaignStyle.SIDE_WIDTH + BOAT_ROOM) - BOAT_ROOM);
        place.run();
        SteadyRate rate = SteadyRate.scenery();
        clock.animate(
                this,
                seconds -> rate.pass(seconds, passed -> {
                    age += look.reducedMotion() ? 0 : passed;
                    place.run();
                }));
    }
}
