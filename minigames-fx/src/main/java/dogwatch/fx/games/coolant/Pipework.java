package dogwatch.fx.games.coolant;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.DampedValue;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.sim.games.coolant.Valves;
import dogwatch.styles.Look;
import javafx.scene.image.ImageView;

/** Both loops, the pump that they share, and the exchanger between them, which frosts over or boils. */
final class Pipework {
    private static final String PRIMARY_ROUTE = "M536 72H346Q330 72 330 88V222Q330 238 346 238H536";
    private static final String SECONDARY_ROUTE =
            "M290 222V88Q290 72 274 72H78Q62 72 62 88V222Q62 238 78 238H274Q290 238 290 222";
    private static final Vec PRIMARY_VALVE = new Vec(442, 72);
    private static final Vec SECONDARY_VALVE = new Vec(176, 72);
    private static final Vec PUMP = new Vec(310, 230);
    private static final Vec EXCHANGER = new Vec(310, 138);
    private static final double IDLE_SPIN = 40;
    private static final double FULL_SPIN = 620;
    private static final double FULL_TURN = 360;

    /** The opacity of the frost or boiling picture at each efficiency. */
    private static final LinearScale TROUBLE = new LinearScale(0.6, 1, 1, 0.4);

    private static final double FADE_SECONDS = 0.4;

    private final Look look;
    private final PipeLoop primary;
    private final PipeLoop secondary;
    private final Entity impeller;
    private final ImageView frost;
    private final ImageView boil;
    private final DampedValue frosting = new DampedValue(FADE_SECONDS);
    private final DampedValue boiling = new DampedValue(FADE_SECONDS);

    Pipework(BoardContext<?> context) {
        look = context.look();
        primary = new PipeLoop(context, PRIMARY_ROUTE, PRIMARY_VALVE, CoolantLayout.PRIMARY_TONE, look.text("primary"));
        secondary = new PipeLoop(
                context, SECONDARY_ROUTE, SECONDARY_VALVE, CoolantLayout.SECONDARY_TONE, look.text("secondary"));
        frost = look.sprites().centred(CoolantLayout.art("frost"));
        boil = look.sprites().centred(CoolantLayout.art("boil"));
        context.pieces().add(CoolantLayout.FITTINGS, EXCHANGER, frost, boil);
        context.pieces().add(CoolantLayout.FITTINGS, PUMP, CoolantLayout.art("pump"));
        impeller = context.pieces().add(CoolantLayout.HANDLES, PUMP, CoolantLayout.art("impeller"));
    }

    void draw(CoolantView view, double seconds) {
        Valves flows = view.valves().flows();
        double strength = view.pump().strength();
        primary.draw(view.valves().primary(), flows.primary() * strength, seconds);
        secondary.draw(view.valves().secondary(), flows.secondary() * strength, seconds);
        if (!look.reducedMotion()) {
            double spin = Numbers.lerp(IDLE_SPIN, FULL_SPIN, flows.primary() + flows.secondary()) * strength;
            impeller.setRotation((impeller.getRotation() + spin * seconds) % FULL_TURN);
        }
        CoolantView.LoopState state = view.loop().state();
        double trouble = TROUBLE.placeOf(view.loop().efficiency());
        frost.setOpacity(frosting.follow(state == CoolantView.LoopState.ICING ? trouble : 0, seconds));
        boil.setOpacity(boiling.follow(state == CoolantView.LoopState.BOILING ? trouble : 0, seconds));
    }
}
