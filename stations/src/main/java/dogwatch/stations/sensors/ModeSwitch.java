package dogwatch.stations.sensors;

import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.Shapes;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.shape.Rectangle;

/** The sliding switch between passive and active mode. */
final class ModeSwitch extends PanelPart {
    private static final Rectangle2D BOX = new Rectangle2D(20, 38, 240, 44);
    private static final Rectangle2D PASSIVE = new Rectangle2D(4, 4, 116, 36);
    private static final Rectangle2D ACTIVE = new Rectangle2D(120, 4, 116, 36);

    private final Look look;
    private final Rectangle thumb;
    private final FixedLabel passive = new FixedLabel(FixedLabel.Face.NAME, PASSIVE, Pos.CENTER);
    private final FixedLabel active = new FixedLabel(FixedLabel.Face.NAME, ACTIVE, Pos.CENTER);
    private boolean on;
    private double slidFor = Ease.SNAP;

    ModeSwitch(Look look, SensorsActions actions) {
        super(BOX);
        this.look = look;
        makeControl("sensor-mode", AccessibleRole.TOGGLE_BUTTON);
        add(look.sprite(ContactGlyphs.art("switch")));
        thumb = add(Shapes.box(PASSIVE, look.color(Tone.INFO)));
        thumb.setArcWidth(PASSIVE.getHeight());
        thumb.setArcHeight(PASSIVE.getHeight());
        add(passive).setId("mode-passive");
        add(active).setId("mode-active");
        onPress(event -> actions.setActive(event.getX() >= ACTIVE.getMinX()));
    }

    void show(boolean next) {
        slidFor = next == on ? slidFor : 0;
        on = next;
        thumb.setFill(look.color(on ? Tone.CAUTION : Tone.INFO));
        passive.show(look.text("mode.passive"), on ? Tone.MUTED : Tone.GROUND);
        active.show(look.text("mode.active"), on ? Tone.GROUND : Tone.MUTED);
        setAccessibleText((on ? active : passive).getText());
    }

    void animate(double seconds) {
        slidFor += seconds;
        double progress = Ease.out(slidFor / Ease.SNAP);
        thumb.setTranslateX(PASSIVE.getWidth() * (on ? progress : 1 - progress));
    }
}
