package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.DampedValue;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;

/** The way that heat leaves the ship: from the core to the loop, which frosts over or boils, and on to the radiator. */
final class HeatPath {
    private static final Vec LOOP = new Vec(534, 168);
    private static final Vec LOOP_NAME = new Vec(534, 106);
    private static final Vec RADIATOR_NAME = new Vec(792, 222);
    private static final Vec RADIATOR = new Vec(800, 164);
    private static final Vec LEVER_NAME = new Vec(649, 483);
    private static final double TROUBLE_ZOOM = 0.8;

    /** The opacity of the frost or boiling picture at each efficiency. */
    private static final LinearScale TROUBLE = new LinearScale(0.6, 1, 1, 0.4);

    /** The radiator's glow at each rate of venting. */
    private static final LinearScale GLOW = new LinearScale(0, 8, 0, 1);

    private static final double FADE_SECONDS = 0.4;

    private final HeatDuct fromCore;
    private final HeatDuct toRadiator;
    private final ImageView frost;
    private final ImageView boil;
    private final ImageView glow;
    private final DampedValue frosting = new DampedValue(FADE_SECONDS);
    private final DampedValue boiling = new DampedValue(FADE_SECONDS);
    private final DampedValue glowing = new DampedValue(FADE_SECONDS);

    HeatPath(BoardContext<?> context) {
        Look look = context.look();
        fromCore = new HeatDuct(look, "core_valve", CoolantLayout.CORE_TONE, 200, 362, 474);
        toRadiator = new HeatDuct(look, "radiator_valve", CoolantLayout.LOOP_TONE, 594, 680, 766);
        frost = look.sprites().centred(CoolantLayout.art("frost").zoomed(TROUBLE_ZOOM));
        boil = look.sprites().centred(CoolantLayout.art("boil").zoomed(TROUBLE_ZOOM));
        glow = look.sprites().centred(CoolantLayout.art("radiator-glow"));
        Color loop = look.color(CoolantLayout.LOOP_TONE);
        Group names = new Group(
                InstrumentText.ENGRAVED.centred(LOOP_NAME, look.text("loop"), loop),
                InstrumentText.ENGRAVED.centred(RADIATOR_NAME, look.text("radiator"), look.color(Tone.MUTED)),
                InstrumentText.ENGRAVED.centred(LEVER_NAME, look.text("radiator_valve"), loop));
        context.pieces()
                .add(
                        CoolantLayout.FLUIDS,
                        fromCore,
                        toRadiator,
                        Geometry.moved(glow, RADIATOR),
                        Geometry.moved(frost, LOOP),
                        Geometry.moved(boil, LOOP),
                        names);
    }

    void draw(HeatBalance balance, double seconds) {
        CoolantView view = balance.view();
        fromCore.draw(view.valves().primary(), view.core().cooling(), seconds);
        toRadiator.draw(view.valves().secondary(), balance.venting(), seconds);
        glow.setOpacity(glowing.follow(GLOW.placeOf(balance.venting()), seconds));
        CoolantView.LoopState state = view.loop().state();
        double trouble = TROUBLE.placeOf(view.loop().efficiency());
        frost.setOpacity(frosting.follow(state == CoolantView.LoopState.ICING ? trouble : 0, seconds));
        boil.setOpacity(boiling.follow(state == CoolantView.LoopState.BOILING ? trouble : 0, seconds));
    }
}
