package dogwatch.stations.engineering;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.ScrollNotches;
import dogwatch.stations.kit.Sparks;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.LargeText;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;

/** A circuit's coolant, shown as one drop for each unit. Drops that cannot be filled are faint. */
final class CoolantDrops extends PanelPart {
    private static final Rectangle2D BOX = new Rectangle2D(4, 416, 140, 44);
    private static final double PITCH = BOX.getWidth() / CircuitSetting.MOST_COOLANT;
    private static final Art FULL = Art.of(CoolantDrops.class, "drop");
    private static final Art EMPTY = Art.of(CoolantDrops.class, "drop-empty");
    private static final int SPLASH = 5;

    private final Look look;
    private final List<SpriteSlot> drops = new ArrayList<>();
    private final Sparks splash;
    private int units = CircuitSetting.MOST_COOLANT;

    CoolantDrops(Look look, SystemId system, EngineeringActions actions) {
        super(BOX);
        this.look = look;
        makeControl("coolant-" + Keys.of(system), AccessibleRole.SLIDER);
        for (int i = 0; i < CircuitSetting.MOST_COOLANT; i++) {
            SpriteSlot drop = add(new SpriteSlot(look), middleOf(i));
            drop.setId(getId() + "-" + (i + 1));
            drops.add(drop);
        }
        splash = add(new Sparks(look));
        onPress(event -> actions.pickDrop(
                system, (int) Numbers.clamp(event.getX() / PITCH + 1, 1, CircuitSetting.MOST_COOLANT)));
        if (!LargeText.on(look)) {
            setOnScroll(new ScrollNotches(direction -> actions.nudgeCoolant(system, direction)));
        }
    }

    void show(CircuitReading circuit) {
        int next = circuit.setting().coolant();
        int reach = next + circuit.ship().power().freeCoolant();
        for (int i = 0; i < drops.size(); i++) {
            drops.get(i).show(i < next ? FULL : EMPTY.tinted(i < reach ? Tone.MUTED : Tone.LINE));
        }
        if (next > units) {
            splash.burst(middleOf(next - 1), Tone.INFO, SPLASH);
        }
        units = next;
        setAccessibleText(look.text("coolant.spoken", look.texts().name("system", circuit.system()), next));
    }

    void animate(double seconds) {
        splash.animate(seconds);
    }

    private static Point2D middleOf(int index) {
        return new Point2D(index * PITCH + PITCH / 2, BOX.getHeight() / 2);
    }
}
