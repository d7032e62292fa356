package dogwatch.stations.campaign.ending;

import dogwatch.stations.kit.SteadyRate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.EndingModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** The wide picture of an ending, with its title, and with motes that drift across it. */
final class EndingPicture extends Pane {
    private static final double WIDTH = 1568;
    private static final double HEIGHT = 280;
    private static final double WORDS_LEFT = 32;
    private static final double WORDS_TOP = 172;
    private static final double MOTES_LEFT = 760;
    private static final int MOTES = 14;
    private static final double SLOWEST = 6;
    private static final double FASTEST = 20;

    private record Mote(Circle dot, double start, double speed) {}

    private final List<Mote> motes = new ArrayList<>();
    private double age;

    EndingPicture(Look look, FrameClock clock, EndingModel model, Tone tone) {
        VBox words = new VBox(Boxes.TIGHT, Type.HEADING.label(model.caption(), tone), Type.STAMP.label(model.title()));
        words.setId("ending-title");
        words.relocate(WORDS_LEFT, WORDS_TOP);
        getChildren().addAll(look.sprite(Art.of(EndingPicture.class, "ending-" + model.picture())), words);
        double width = LargeText.fit(look, WIDTH, 0);
        setMinSize(width, HEIGHT);
        setMaxSize(width, HEIGHT);
        if (width < WIDTH) {
            // The picture's subject is on its right, so its left is what is cropped. The words then need a ground.
            words.getStyleClass().add("map-sign");
            getChildren().get(0).setLayoutX(width - WIDTH);
            setClip(new Rectangle(width, HEIGHT));
        }
        if (look.reducedMotion()) {
            return;
        }
        Random scatter = new Random(1);
        for (int index = 0; index < MOTES; index++) {
            Circle dot = new Circle(
                    scatter.nextDouble(MOTES_LEFT, WIDTH - WORDS_LEFT) + width - WIDTH, 0, scatter.nextDouble(1, 2.5));
            dot.setFill(look.color(tone));
            motes.add(new Mote(dot, scatter.nextDouble(HEIGHT), scatter.nextDouble(SLOWEST, FASTEST)));
            getChildren().add(dot);
        }
        drift(0);
        SteadyRate rate = SteadyRate.scenery();
        clock.animate(this, seconds -> rate.pass(seconds, this::drift));
    }

    private void drift(double seconds) {
        age += seconds;
        for (Mote mote : motes) {
            double risen = (mote.start() + age * mote.speed()) % HEIGHT;
            mote.dot().setCenterY(HEIGHT - risen);
            mote.dot().setOpacity(Math.sin(Math.PI * risen / HEIGHT));
        }
    }
}
