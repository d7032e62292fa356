package dogwatch.fx.instruments;

import com.almasb.fxgl.app.ApplicationMode;
import com.almasb.fxgl.app.GameApplication;
import com.almasb.fxgl.app.GameSettings;
import com.almasb.fxgl.dsl.FXGL;
import com.almasb.fxgl.entity.Entity;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.stage.StageStyle;

/**
 * The benchmark's baseline: FXGL alone, moving 200 shapes at 1920 by 1080. It prints each frame's nanoseconds and
 * exits.
 */
public final class BareFxgl extends GameApplication {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final int SHAPES = 200;
    private static final double RADIUS = 16;
    private static final double FASTEST = 240;

    private static int warmUpFrames;
    private static int measuredFrames;

    private final List<Entity> shapes = new ArrayList<>();
    private final List<Long> frames = new ArrayList<>();

    /** Runs the benchmark. The arguments are the number of warm-up frames and the number of frames to measure. */
    public static void main(String[] args) {
        warmUpFrames = Integer.parseInt(args[0]);
        measuredFrames = Integer.parseInt(args[1]);
        launch(BareFxgl.class, new String[0]);
    }

    @Override
    protected void initSettings(GameSettings settings) {
        settings.setWidth(WIDTH);
        settings.setHeight(HEIGHT);
        settings.setStageStyle(StageStyle.UNDECORATED);
        settings.setApplicationMode(ApplicationMode.RELEASE);
        settings.setFileSystemWriteAllowed(false);
    }

    @Override
    protected void initGame() {
        Rng rng = new Rng(1);
        for (int shape = 0; shape < SHAPES; shape++) {
            shapes.add(FXGL.entityBuilder()
                    .at(rng.nextInt(WIDTH), rng.nextInt(HEIGHT))
                    .view(new Circle(RADIUS, Color.STEELBLUE))
                    .buildAndAttach());
        }
    }

    @Override
    protected void onUpdate(double seconds) {
        for (int index = 0; index < shapes.size(); index++) {
            Entity shape = shapes.get(index);
            shape.setX((shape.getX() + seconds * FASTEST * (index + 1) / SHAPES) % WIDTH);
        }
        frames.add(System.nanoTime());
        if (frames.size() > warmUpFrames + measuredFrames) {
            for (int frame = warmUpFrames + 1; frame < frames.size(); frame++) {
                System.out.println(frames.get(frame) - frames.get(frame - 1));
            }
            Runtime.getRuntime().halt(0);
        }
    }
}
