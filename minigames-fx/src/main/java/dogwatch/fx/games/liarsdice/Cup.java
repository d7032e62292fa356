package dogwatch.fx.games.liarsdice;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.liarsdice.Bid;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;

/** One player's cup, and the five dice that it hides. */
final class Cup extends Group {
    private static final double PITCH = 44;
    private static final double ASIDE = 146;
    private static final double RISE = 16;
    private static final double HOP = 10;
    private static final double SHAKE_SECONDS = 0.6;
    private static final double SHAKE_REACH = 9;
    private static final double SHAKES_PER_SECOND = 5;

    private final Look look;
    private final double zoom;
    private final Node cup;
    private final List<FrameSprite> dice = new ArrayList<>();
    private List<Integer> hand = List.of();
    private int marked;
    private double lift;
    private double shaking;

    Cup(Look look, double zoom) {
        this.look = look;
        this.zoom = zoom;
        for (int die = 0; die < Bid.HAND; die++) {
            dice.add(new FrameSprite(look));
        }
        cup = look.sprites().centred(Art.of(Cup.class, "cup").zoomed(zoom));
        getChildren().addAll(dice);
        getChildren().add(cup);
    }

    static Art die(int face) {
        return Art.of(Cup.class, "die-" + face);
    }

    /** Shows the dice, with those of the given face raised. If the list is empty, the cup stays down. */
    void show(List<Integer> seen, int face) {
        hand = seen;
        marked = face;
        for (int die = 0; die < dice.size(); die++) {
            dice.get(die)
                    .show(
                            seen.isEmpty()
                                    ? null
                                    : die(seen.get(die))
                                            .tinted(seen.get(die) == face ? Tone.YELLOW : Tone.TEXT)
                                            .zoomed(zoom));
        }
    }

    void shake() {
        shaking = look.reducedMotion() ? 0 : SHAKE_SECONDS;
        lift = 0;
    }

    void frame(double seconds) {
        shaking = Math.max(0, shaking - seconds);
        double wanted = hand.isEmpty() || shaking > 0 ? 0 : 1;
        lift = look.reducedMotion() ? wanted : Ease.follow(lift, wanted, seconds, Ease.PANEL);
        double sway = SHAKE_REACH * Math.sin(2 * Math.PI * SHAKES_PER_SECOND * shaking);
        FrameSprite.placed(cup, new Vec(sway - ASIDE * lift, -RISE).times(zoom));
        for (int die = 0; die < hand.size(); die++) {
            double x = PITCH * (die - (Bid.HAND - 1) / 2.0);
            FrameSprite.placed(dice.get(die), new Vec(x, hand.get(die) == marked ? -HOP : 0).times(zoom * lift));
        }
    }
}
