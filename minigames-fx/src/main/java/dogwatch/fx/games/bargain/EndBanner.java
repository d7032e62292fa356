package dogwatch.fx.games.bargain;

import dogwatch.fx.board.Effects;
import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.sim.games.bargain.model.Sin;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The end of a run: the dungeon dims or brightens, and a banner clear of the hero gives the outcome. */
final class EndBanner extends Group {
    static final double ENDING_SECONDS = 3;

    private static final double HEIGHT = 140;
    private static final double BANNER_DELAY = 0.35;
    private static final double LIGHT_SECONDS = 1.4;
    private static final double LIGHT_STEPS = 16;
    private static final double DEATH_BRIGHTNESS = 0.4;
    private static final double VICTORY_BRIGHTNESS = 1.6;
    private static final double EMBLEM_ZOOM = 2.4;
    private static final double SPARK_SECONDS = 0.4;
    private static final double SPARK_RING = 3 * BargainLayout.TILE;
    private static final double EDGE = 3;

    private final Look look;
    private final Effects effects;
    private @Nullable BargainView last;
    private double age;

    EndBanner(Look look, Effects effects) {
        this.look = look;
        this.effects = effects;
        setVisible(false);
    }

    void fall(BargainView view) {
        last = view;
        boolean won = view.state() == RunState.VICTORY;
        Tone tone = won ? Tone.YELLOW : Tone.DANGER;
        HarmSource harmSource = view.causeOfDeath();
        VBox words = new VBox(
                Boxes.GAP,
                Type.STAMP.label(look.text(won ? "ending.victory" : "ending.death"), tone),
                Type.LEAD.label(
                        won || harmSource == null
                                ? look.text("ending.victory.cause")
                                : look.texts()
                                        .get(harmSource.epitaph(view.floor().number()))),
                Type.NOTE.label(look.text(
                        "ending.tally",
                        view.turn(),
                        view.hero().kills(),
                        view.deals().size(),
                        view.seed())));
        words.setAlignment(Pos.CENTER_LEFT);
        HBox banner = new HBox(
                Boxes.MARGIN,
                look.sprite(BargainArt.named(won ? "creatures/player" : "creatures/grave")
                        .zoomed(EMBLEM_ZOOM)),
                words);
        banner.setId("ending");
        banner.setAlignment(Pos.CENTER);
        banner.setMinHeight(HEIGHT);
        BargainArt.plate(banner, look.color(Tone.PANEL), look.color(tone), EDGE);
        getChildren().setAll(Boxes.wide(banner, BargainLayout.WIDTH));
        boolean inTheWay = BargainLayout.centre(view.hero().at()).y() < HEIGHT + BargainLayout.TILE;
        setLayoutY(inTheWay ? GameView.WIDEST.getHeight() - HEIGHT : 0);
    }

    /** Returns the dungeon's brightness. It changes in steps, because each change repaints every cell. */
    double brightness() {
        if (last == null) {
            return 1;
        }
        double done = Math.rint(LIGHT_STEPS * Math.min(1, age / LIGHT_SECONDS)) / LIGHT_STEPS;
        return Numbers.lerp(1, last.state() == RunState.VICTORY ? VICTORY_BRIGHTNESS : DEATH_BRIGHTNESS, done);
    }

    void frame(double seconds) {
        if (last == null) {
            return;
        }
        int burst = (int) ((age + seconds) / SPARK_SECONDS);
        if (last.state() == RunState.VICTORY && burst != (int) (age / SPARK_SECONDS)) {
            // The bursts of sparks take each sin's colour in turn.
            Sin sin = List.of(Sin.values()).get(burst % Sin.values().length);
            Vec away = new Vec(Math.cos(2 * burst), Math.sin(2 * burst)).times(SPARK_RING);
            effects.sparks(BargainLayout.centre(last.hero().at()).plus(away), BargainArt.tone(sin));
        }
        age += seconds;
        setVisible(age > BANNER_DELAY);
        setOpacity(Ease.out((age - BANNER_DELAY) / Ease.PANEL));
    }
}
