package dogwatch.fx.games.bargain;

import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.bargain.model.EnemyIntent;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** A figure's health bar, and the badge over its head that shows an enemy's intent or the hero's danger. */
final class FigureTag extends Group {
    private static final double BAR_WIDTH = 32;
    private static final double BAR_HEIGHT = 4;
    private static final double BAR_DROP = 16;
    private static final double PILL_HEIGHT = 15;
    private static final double SIGN_WIDTH = 16;
    private static final double BASELINE = 5;
    private static final double PADDING = 3;

    private final Look look;
    private final Rectangle trough = new Rectangle(-BAR_WIDTH / 2 - 1, BAR_DROP - 1, BAR_WIDTH + 2, BAR_HEIGHT + 2);
    private final Rectangle atRisk = new Rectangle(-BAR_WIDTH / 2, BAR_DROP, 0, BAR_HEIGHT);
    private final Rectangle safe = new Rectangle(-BAR_WIDTH / 2, BAR_DROP, 0, BAR_HEIGHT);
    private final Group badge = new Group();

    FigureTag(Look look) {
        this.look = look;
        trough.setFill(look.color(Tone.GROUND));
        atRisk.setFill(look.color(Tone.TEXT));
        getChildren().addAll(trough, atRisk, safe, badge);
    }

    void setHeadroom(double height) {
        badge.setTranslateY(-height);
    }

    /** Updates the health bar. Its pale end shows the health that the next hit would take. */
    void showHealth(int health, int maxHealth, int nextBlow, Tone tone) {
        atRisk.setWidth(BAR_WIDTH * Math.max(0, health) / maxHealth);
        safe.setWidth(BAR_WIDTH * Math.max(0, health - nextBlow) / maxHealth);
        safe.setFill(look.color(tone));
    }

    /** Shows an enemy's intent. A strike that cannot reach the hero gets no badge, to keep a crowd readable. */
    void showIntent(EnemyIntent intent, Cell hero) {
        switch (intent.tactic()) {
            case ADVANCE, RETREAT -> clearBadge();
            case SLEEP -> badge.getChildren().setAll(sign("asleep"));
            case RECOVER -> badge.getChildren().setAll(sign("reeling"));
            case SUMMON, MIRROR -> badge.getChildren().setAll(sign("calling"));
            case STRIKE -> pill("claw", intent.cells().contains(hero) ? intent.damage() : 0, Tone.CAUTION);
            default -> pill("target", intent.damage(), Tone.DANGER);
        }
    }

    /** Shows the damage that the hero would take by staying still. */
    void showThreat(int damage) {
        pill("heart", -damage, Tone.TEXT);
    }

    private void clearBadge() {
        badge.getChildren().clear();
    }

    private Node sign(String name) {
        return look.sprites().centred(BargainArt.mark(name));
    }

    private void pill(String signName, int figure, Tone tone) {
        if (figure == 0) {
            clearBadge();
            return;
        }
        Text number =
                InstrumentText.ENGRAVED.from(new Vec(0, BASELINE), Integer.toString(figure), look.color(Tone.GROUND));
        double width = SIGN_WIDTH + number.getLayoutBounds().getWidth() + PADDING;
        Rectangle plate = Geometry.rounded(new Rectangle(-width / 2, -PILL_HEIGHT / 2, width, PILL_HEIGHT), Boxes.GAP);
        plate.setFill(look.color(tone));
        plate.setStroke(look.color(Tone.GROUND));
        number.setX(SIGN_WIDTH - width / 2);
        badge.getChildren().setAll(plate, Geometry.moved(sign(signName), new Vec((SIGN_WIDTH - width) / 2, 0)), number);
    }
}
