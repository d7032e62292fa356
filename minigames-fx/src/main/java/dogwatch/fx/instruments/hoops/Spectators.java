package dogwatch.fx.instruments.hoops;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;

/** The off-watch crew who are watching. Those in a team's colour jump up to cheer it. */
public final class Spectators extends Group {
    private static final int LOOKS = 4;
    private static final double CHEER_SECONDS = 1.8;
    private static final double HOP = 6;
    private static final double HOP_SECONDS = 0.6;
    private static final double WAVE_SECONDS = 0.9;

    /** A prime, so that neighbours neither look alike nor wave in turn. */
    private static final int SCATTER = 7;

    private record Fan(FrameSprite sprite, Vec seat, TeamKit kit, Art down, Art up) {}

    private final Look look;
    private final List<Fan> fans = new ArrayList<>();
    private TeamKit cheered = TeamKit.HOME;
    private double cheerLeft;
    private double age;

    public Spectators(Look look) {
        this.look = look;
    }

    /** Adds a row of fans between two points. Add the rows from back to front. */
    public Spectators row(TeamKit kit, Vec from, Vec to, int count, double zoom) {
        for (int place = 0; place < count; place++) {
            String name = "fan-" + (fans.size() * SCATTER + fans.size() / (LOOKS - 1)) % LOOKS;
            Fan fan = new Fan(
                    new FrameSprite(look),
                    Trajectory.line(from, to, place / (count - 1.0)),
                    kit,
                    Art.of(Spectators.class, name + "-down").tinted(kit.tone()).zoomed(zoom),
                    Art.of(Spectators.class, name + "-up").tinted(kit.tone()).zoomed(zoom));
            fan.sprite().show(fan.up());
            fans.add(fan);
            getChildren().add(fan.sprite());
        }
        return this;
    }

    public void cheer(TeamKit kit) {
        cheered = kit;
        cheerLeft = CHEER_SECONDS;
    }

    public void draw(double seconds) {
        age += seconds;
        cheerLeft = Math.max(0, cheerLeft - seconds);
        int waving = look.reducedMotion() ? -1 : ((int) (age / WAVE_SECONDS)) * SCATTER % fans.size();
        for (int index = 0; index < fans.size(); index++) {
            Fan fan = fans.get(index);
            boolean cheering = cheerLeft > 0 && fan.kit().equals(cheered);
            double hop = cheering && !look.reducedMotion() ? HOP * Ease.wave(age + index, HOP_SECONDS) : 0;
            fan.sprite().show(cheering || index == waving ? fan.up() : fan.down());
            FrameSprite.placed(fan.sprite(), fan.seat().minus(new Vec(0, hop)));
        }
    }
}
