package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.sim.games.coolant.Valves;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The one pump, and a bar of its flow that the two valves fill from opposite ends. */
final class SharedPump {
    private static final Track BAR = new Track(new LinearScale(0, 1, 562, 820), 580, false);
    private static final double BAR_WIDTH = 26;
    private static final double LOST_OPACITY = 0.45;
    private static final Vec IMPELLER = new Vec(510, 584);
    private static final Vec TITLE = new Vec(691, 550);
    private static final Vec NOTE = new Vec(691, 644);
    private static final double SHARES_OFFSET = 36;
    private static final double IDLE_SPIN = 40;
    private static final double FULL_SPIN = 620;
    private static final double FULL_TURN = 360;

    private final Look look;
    private final Node impeller;
    private final Rectangle core = new Rectangle();
    private final Rectangle radiator = new Rectangle();
    private final Text coreShare;
    private final Text radiatorShare;
    private final Text note;

    SharedPump(BoardContext<?> context, CoolantView.Pump pump) {
        look = context.look();
        impeller = Geometry.moved(look.sprites().centred(CoolantLayout.art("impeller")), IMPELLER);
        core.setFill(look.color(CoolantLayout.CORE_TONE));
        radiator.setFill(look.color(CoolantLayout.LOOP_TONE));
        radiator.setStroke(look.color(Tone.GROUND));
        Rectangle lost = BAR.lay(new Rectangle(), pump.strength(), 1, BAR_WIDTH);
        lost.setFill(look.color(Tone.DANGER, LOST_OPACITY));
        coreShare = InstrumentText.ENGRAVED.from(BAR.beside(0, SHARES_OFFSET), "", look.color(CoolantLayout.CORE_TONE));
        radiatorShare =
                InstrumentText.ENGRAVED.upTo(BAR.beside(1, SHARES_OFFSET), "", look.color(CoolantLayout.LOOP_TONE));
        note = InstrumentText.ENGRAVED.centred(NOTE, "", look.color(Tone.MUTED));
        note.setId("pump-note");
        Text title = InstrumentText.ENGRAVED.centred(TITLE, look.text("pump"), look.color(Tone.TEXT));
        Node casing = Geometry.moved(look.sprites().centred(CoolantLayout.art("pump")), IMPELLER);
        context.pieces()
                .add(
                        CoolantLayout.FLUIDS,
                        casing,
                        impeller,
                        title,
                        lost,
                        core,
                        radiator,
                        coreShare,
                        radiatorShare,
                        note);
    }

    void draw(HeatBalance balance, double seconds) {
        Valves flows = balance.view().valves().flows();
        double strength = balance.view().pump().strength();
        double used = flows.primary() + flows.secondary();
        BAR.lay(core, 0, flows.primary() * strength, BAR_WIDTH);
        BAR.lay(radiator, (1 - flows.secondary()) * strength, strength, BAR_WIDTH);
        coreShare.setText(look.text("pump.core", Texts.percent(flows.primary() * strength)));
        radiatorShare.setText(look.text("pump.radiator", Texts.percent(flows.secondary() * strength)));
        String spare = strength < 1 ? "pump.weak" : "pump.spare";
        note.setText(look.text(
                balance.pumpAtLimit() ? "pump.limit" : spare,
                Texts.percent((1 - used) * strength),
                Texts.percent(1 - strength)));
        note.setFill(look.color(balance.pumpAtLimit() ? Tone.CAUTION : Tone.MUTED));
        if (!look.reducedMotion()) {
            double spin = Numbers.lerp(IDLE_SPIN, FULL_SPIN, used) * strength;
            impeller.setRotate((impeller.getRotate() + spin * seconds) % FULL_TURN);
        }
    }
}
