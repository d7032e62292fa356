package dogwatch.styles.widgets;

import dogwatch.sim.contract.Difficulty;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** A difficulty as a row of diamonds; the unlit ones are smaller too. */
public final class DifficultyPips extends HBox {
    private static final double UNLIT_SCALE = 0.7;

    public DifficultyPips(Look look, int difficulty) {
        super(Boxes.TIGHT);
        setAlignment(Pos.CENTER_LEFT);
        setAccessibleText(look.text("difficulty", difficulty, Difficulty.MAX));
        for (int level = Difficulty.MIN; level <= Difficulty.MAX; level++) {
            Node pip = Icon.DIAMOND.node();
            if (level > difficulty) {
                Tone.LINE.on(pip).setScaleX(UNLIT_SCALE);
                pip.setScaleY(UNLIT_SCALE);
            }
            getChildren().add(pip);
        }
    }
}
