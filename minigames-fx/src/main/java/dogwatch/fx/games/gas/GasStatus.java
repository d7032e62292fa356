package dogwatch.fx.games.gas;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.gas.GasAmount;
import dogwatch.sim.games.gas.GasView;
import dogwatch.sim.games.gas.Tank;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The panel beside the board: the tries, the progress, and a key to the gases. */
final class GasStatus extends VBox {
    private static final double METER_WIDTH = 132;
    private static final double METER_HEIGHT = 12;
    private static final double KEY_ZOOM = 0.8;
    private static final GasAmount BURNS = new GasAmount(2, 1, 1);
    private static final GasAmount SAFE = new GasAmount(2, 2, 1);

    private final Look look;
    private final Label tries = Type.BODY.label("");
    private final Label progress = Type.BODY.label("");
    private final Label partial = Type.NOTE.label("");
    private final Label opened = Type.NOTE.label("");
    private final Meter triesLeft;

    GasStatus(Look look, GasView first) {
        super(Boxes.GAP);
        this.look = look;
        triesLeft = Tone.GOOD.on(new Meter(first.tally().tries(), METER_WIDTH, METER_HEIGHT));
        boolean hasFuel = first.manifold().has(Tank.A);
        HBox key = Boxes.row(Boxes.GAP, entry(GasKind.OXYGEN), entry(GasKind.NITROGEN));
        getChildren().addAll(Boxes.row(Boxes.GAP, tries, Boxes.spring(), triesLeft), progress, partial, opened, key);
        if (hasFuel) {
            key.getChildren().add(entry(GasKind.FUEL));
            getChildren()
                    .addAll(
                            Type.BODY.paragraph(look.text("status.fire_rule")),
                            example(BURNS, "status.burns", Tone.DANGER),
                            example(SAFE, "status.safe", Tone.GOOD));
        }
    }

    private Node entry(GasKind kind) {
        return Boxes.row(
                Boxes.TIGHT,
                look.sprite(kind.unit().zoomed(KEY_ZOOM)),
                Boxes.unsqueezed(Type.NOTE.label(look.text("status." + Keys.of(kind)))));
    }

    private Node example(GasAmount mix, String verdictKey, Tone tone) {
        HBox units = Boxes.row(0);
        GasKind.unitsOf(mix)
                .forEach(kind -> units.getChildren().add(look.sprite(kind.unit().zoomed(KEY_ZOOM))));
        return Boxes.row(Boxes.GAP, units, Type.BODY.label(look.text(verdictKey), tone));
    }

    void draw(GasView view) {
        GasView.Tally tally = view.tally();
        boolean oneCabin = tally.cabins() == 1;
        tries.setText(look.text("status.tries", tally.triesLeft()));
        triesLeft.showing((double) tally.triesLeft() / tally.tries());
        progress.setText(
                oneCabin
                        ? look.text("status.closest", tally.closest())
                        : look.text("status.cabins", tally.filled(), tally.cabins()));
        String goal = oneCabin ? "status.no_partial" : "status.no_partial_cabins";
        partial.setText(look.text(
                tally.filled() == tally.cabins() ? "status.done" : tally.partialEarned() ? "status.partial" : goal));
        opened.setText(look.text("status.opened", tally.opened(), tally.par()));
    }
}
