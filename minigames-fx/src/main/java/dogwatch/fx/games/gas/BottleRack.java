package dogwatch.fx.games.gas;

import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.gas.GasAmount;
import dogwatch.sim.games.gas.GasView;
import dogwatch.sim.games.gas.Manifold;
import dogwatch.sim.games.gas.Valve;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.Collections;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The bottles, and the measures that are left in each. The bottom row comes out next. */
final class BottleRack extends Group {
    private static final Vec BODY = new Vec(0, 70);
    private static final Vec NEXT_ROW = new Vec(0, 85);
    private static final Vec ROW_ABOVE = new Vec(0, -39);
    private static final Vec LABEL = new Vec(0, 90);
    private static final Vec READ_BAR = new Vec(-54, 63);
    private static final double READ_BAR_WIDTH = 108;
    private static final double READ_BAR_HEIGHT = 5;
    private static final int UNKNOWN_MARKS = 3;

    private record Shown(Manifold manifold, List<Integer> drawn, List<Integer> unread) {}

    private final Look look;
    private final Group bottles = new Group();
    private final Rectangle readBar = new Rectangle(0, READ_BAR_HEIGHT);
    private @Nullable Shown shown;

    BottleRack(Look look) {
        this.look = look;
        readBar.setFill(look.color(Tone.VIOLET));
        getChildren().addAll(bottles, readBar);
    }

    void draw(GasView view, GasLayout layout) {
        Shown next = new Shown(view.manifold(), view.contents().drawn(), view.unread());
        if (!next.equals(shown)) {
            shown = next;
            bottles.getChildren().clear();
            for (int bottle = 0; bottle < layout.bottles(); bottle++) {
                addBottle(next, bottle, layout.bottle(bottle));
            }
        }
        readBar.setVisible(view.readShare() > 0);
        if (view.readShare() > 0 && view.selectedValve() instanceof Valve.Tap tap) {
            Vec at = layout.bottle(tap.bottle()).plus(READ_BAR);
            readBar.setX(at.x());
            readBar.setY(at.y());
            readBar.setWidth(READ_BAR_WIDTH * view.readShare());
        }
    }

    private void addBottle(Shown state, int bottle, Vec top) {
        bottles.getChildren().add(GasArt.at(look, GasArt.named("bottle"), top.plus(BODY)));
        List<GasAmount> measures = state.manifold().bottles().get(bottle);
        List<GasAmount> left = measures.subList(state.drawn().get(bottle), measures.size());
        for (int layer = 0; layer < left.size(); layer++) {
            Vec middle = top.plus(NEXT_ROW).plus(ROW_ABOVE.times(layer));
            bottles.getChildren()
                    .add(
                            state.unread().contains(bottle)
                                    ? GasArt.row(
                                            look, Collections.nCopies(UNKNOWN_MARKS, GasArt.named("unknown")), middle)
                                    : GasArt.row(look, left.get(layer), middle));
        }
        if (left.isEmpty()) {
            bottles.getChildren()
                    .add(InstrumentText.ENGRAVED.centred(
                            top.plus(LABEL), look.text("plate.empty"), look.color(Tone.MUTED)));
        }
    }
}
