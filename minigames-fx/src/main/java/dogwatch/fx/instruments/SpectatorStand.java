package dogwatch.fx.instruments;

import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Group;

/** A row of blocks of fans, with the home side's on the left. They do an occasional wave, and cheer their own side. */
public final class SpectatorStand extends Group {
    private static final double BLOCK_WIDTH = 134;
    private static final double BLOCK_HEIGHT = 97;
    private static final int LOOKS = 3;
    private static final double CHEER_SECONDS = 2.4;
    private static final double JUMP_SECONDS = 0.4;
    private static final double WAVE_STEP_SECONDS = 0.7;
    private static final int WAVE_STEPS = 20;

    private final Look look;
    private final List<Tone> tones;
    private final List<FrameSprite> blocks = new ArrayList<>();
    private final double[] cheerLeft = new double[2];
    private double clock;

    /** Creates a stand of {@code length} blocks, with its top left corner at the origin. */
    public SpectatorStand(Look look, int length, Tone home, Tone away) {
        this.look = look;
        tones = List.of(home, away);
        for (int block = 0; block < length; block++) {
            blocks.add(
                    FrameSprite.placed(new FrameSprite(look), new Vec((block + 0.5) * BLOCK_WIDTH, BLOCK_HEIGHT / 2)));
        }
        IntStream.range(0, length).forEach(block -> look.sprite(art(block, true)));
        getChildren().addAll(blocks);
        frame(0);
    }

    public void cheer(int side) {
        cheerLeft[side] = CHEER_SECONDS;
    }

    /** Returns how loudly the crowd is cheering, from 0 to 1. */
    public double noise() {
        return Math.max(cheerLeft[TwoASide.HOME], cheerLeft[TwoASide.AWAY]) / CHEER_SECONDS;
    }

    public void frame(double seconds) {
        clock += seconds;
        Arrays.setAll(cheerLeft, side -> Math.max(0, cheerLeft[side] - seconds));
        boolean calm = look.reducedMotion();
        for (int block = 0; block < blocks.size(); block++) {
            boolean up = cheerLeft[sideOf(block)] > 0
                    ? calm || ((int) (clock / JUMP_SECONDS) + block) % LOOKS != 0
                    : !calm && (int) (clock / WAVE_STEP_SECONDS) % WAVE_STEPS == block + 1;
            blocks.get(block).show(art(block, up));
        }
    }

    private int sideOf(int block) {
        return 2 * block < blocks.size() ? TwoASide.HOME : TwoASide.AWAY;
    }

    private Art art(int block, boolean up) {
        return Art.of(SpectatorStand.class, "fans-" + block % LOOKS + (up ? "-cheering" : "-seated"))
                .tinted(tones.get(sideOf(block)));
    }
}
