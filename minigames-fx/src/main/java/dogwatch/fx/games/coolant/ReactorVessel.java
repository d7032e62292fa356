package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.DampedValue;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Circle;

/** The reactor's window: fuel rods that glow blue, or orange when hot, in water that boils harder with the load. */
final class ReactorVessel {
    private static final Vec CENTRE = new Vec(114, 278);

    private static final double GLOW_SECONDS = 0.5;
    private static final int BUBBLES = 12;
    private static final double BUBBLE_REACH = 40;
    private static final double BUBBLE_RISE = 180;
    private static final double SMALLEST_BUBBLE = 1.5;
    private static final double LARGEST_BUBBLE = 4;
    private static final double BUBBLE_OPACITY = 0.7;

    /** How many times a second a bubble rises through the vessel, at each rate of heating. */
    private static final LinearScale BOIL = new LinearScale(0, 14, 0.08, 0.9);

    private static final double RIPPLE_RADIUS = 110;

    private final BoardContext<?> context;
    private final ImageView cool;
    private final ImageView hot;
    private final List<Circle> bubbles = new ArrayList<>();
    private final DampedValue glow = new DampedValue(GLOW_SECONDS);
    private double risen;

    ReactorVessel(BoardContext<?> context) {
        this.context = context;
        Look look = context.look();
        hot = look.sprites().centred(CoolantLayout.art("core").tinted(CoolantLayout.HEAT_TONE));
        Random random = new Random();
        for (int i = 0; i < BUBBLES; i++) {
            Circle bubble = new Circle(random.nextDouble(SMALLEST_BUBBLE, LARGEST_BUBBLE));
            bubble.setCenterX(random.nextDouble(-BUBBLE_REACH, BUBBLE_REACH));
            bubble.setFill(look.color(Tone.TEXT, BUBBLE_OPACITY));
            bubbles.add(bubble);
        }
        cool = look.sprites().centred(CoolantLayout.art("core").tinted(CoolantLayout.CORE_TONE));

        context.pieces().add(CoolantLayout.FLUIDS, CENTRE, cool, hot, new Group(bubbles.toArray(Node[]::new)));
    }

    void draw(CoolantView view, double seconds) {
        boolean surging = view.surge().state() == CoolantView.SurgeState.SURGING;
        CoolantView.Core core = view.core();
        boolean overheated =
                !core.inGreen() && core.temperature() > core.green().centre();
        // Show fully one colour or the other, because a steady mix of blue and orange is grey.
        hot.setOpacity(glow.follow(surging || overheated ? 1 : 0, seconds));
        cool.setVisible(hot.getOpacity() < 1);
        if (!context.look().reducedMotion()) {
            risen += BOIL.placeOf(view.core().heating()) * seconds;
        }
        for (int i = 0; i < BUBBLES; i++) {
            Circle bubble = bubbles.get(i);
            double share = (risen * bubble.getRadius() / LARGEST_BUBBLE + (double) i / BUBBLES) % 1;
            bubble.setCenterY(BUBBLE_RISE * (0.5 - share));
        }
    }

    void surge() {
        context.effects().ripple(CENTRE, RIPPLE_RADIUS, CoolantLayout.HEAT_TONE);
        context.effects().sparks(CENTRE, CoolantLayout.HEAT_TONE);
    }
}
