package dogwatch.fx.games.bargain;

import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;

/** Shows the Sin Lord's health, his phase and the sins that he answers, along the top wall of his hall. */
final class BossBar extends HBox {
    private static final int SEGMENTS = 30;
    private static final double BAR_WIDTH = 330;
    private static final double BAR_HEIGHT = 12;
    private static final double HEIGHT = 28;

    private final Look look;
    private final Label name = Type.BODY.label("", Tone.DANGER);
    private final Meter meter = Tone.DANGER.on(new Meter(SEGMENTS, BAR_WIDTH, BAR_HEIGHT));
    private final Label health = Type.SMALL_FIGURE.label("", Tone.TEXT);
    private final Label answers = Type.NOTE.label("");

    BossBar(Look look) {
        super(Boxes.WIDE);
        this.look = look;
        setId("boss");
        setAlignment(Pos.CENTER);
        setMinHeight(HEIGHT);
        setBackground(Background.fill(look.color(Tone.PANEL)));
        getChildren().addAll(name, meter, health, answers);
        Boxes.wide(this, BargainLayout.WIDTH);
    }

    void show(BargainView view) {
        BargainView.Boss boss = view.boss();
        Optional<BargainView.Enemy> lord =
                view.enemies().stream().filter(enemy -> enemy.kind().boss()).findFirst();
        setVisible(lord.isPresent() && view.offer() == null);
        if (boss != null && lord.isPresent()) {
            name.setText(look.text("boss.phase", boss.phase(), boss.phases()));
            meter.showing((double) lord.get().health() / lord.get().maxHealth());
            health.setText(lord.get().health() + "/" + lord.get().maxHealth());
            answers.setText(look.text("boss.answers", new EventText(look).sins(boss.answers())));
            look.sprite(BargainArt.lord(boss.phase() + 1));
        }
    }
}
