package dogwatch.stations.instruments;

import dogwatch.sim.contract.Numbers;
import dogwatch.styles.motion.Ease;
import javafx.scene.Node;

/** A fire that breaks out on a system as it fails, and grows as it gets worse. */
final class Blaze {
    private static final double BURNS_BELOW = 60;
    private static final double SMALLEST = 0.7;
    private static final double LARGEST = 1.5;
    private static final double FLICKER = 0.14;
    private static final double FLICKER_SECONDS = 0.55;

    private Blaze() {}

    static void draw(Node fire, double health, double age) {
        double size = Numbers.lerp(LARGEST, SMALLEST, health / BURNS_BELOW);
        fire.setVisible(health < BURNS_BELOW);
        fire.setScaleX(size);
        fire.setScaleY(size * (1 + FLICKER * Ease.wave(age, FLICKER_SECONDS)));
    }
}
