package dogwatch.fx.games.coolant;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.instruments.Steady;
import dogwatch.fx.instruments.TwinControl;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantAction;
import dogwatch.sim.games.coolant.CoolantView;
import javafx.scene.Node;

/** One match of Coolant Balancing: builds the rig, feeds its parts the view, and sends the player's valve settings. */
final class CoolantBoard implements Board<CoolantView> {
    private static final double KEY_SPEED = 0.9;

    private final BoardContext<CoolantAction> context;
    private final TwinControl control;
    private final Vessel vessel;
    private final Pipework pipework;
    private final Gauges gauges;
    private final Thermometer thermometer;
    private final ValvePad pad;
    private final Forecast forecast;
    private final SurgeBeacon beacon;
    private final CoolantStatus status;
    private final CoolantSound sound;
    private final Steady<Guidance> guidance;
    private CoolantView view;

    CoolantBoard(BoardContext<CoolantAction> context, CoolantView first) {
        this.context = context;
        view = first;
        control = new TwinControl(
                new TwinControl.Axis(Rig.SECONDARY, KEY_SPEED, false),
                new TwinControl.Axis(Rig.PRIMARY, KEY_SPEED, false),
                () -> new Vec(view.levers().secondary(), view.levers().primary()),
                wanted -> context.act(new CoolantAction.SetValves(wanted.y(), wanted.x())));
        context.pieces().add(Rig.CASE, new Backdrop(context.look(), Rig.art("rig")));
        vessel = new Vessel(context);
        pipework = new Pipework(context);
        gauges = new Gauges(context, first);
        thermometer = new Thermometer(context, first.core());
        pad = new ValvePad(context, first.pump());
        forecast = new Forecast(context, first);
        beacon = new SurgeBeacon(context);
        status = new CoolantStatus(context.look(), first);
        sound = new CoolantSound(context.look(), first);
        guidance = new Steady<>(Guidance.on(first));
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(CoolantView next) {
        if (next.surge().count() > view.surge().count()) {
            vessel.surge();
        }
        if (Milestones.reached(next) > Milestones.reached(view)) {
            thermometer.celebrate(next.core());
        }
        if (next.core().spike() > 0 && view.core().spike() == 0) {
            context.effects().shake();
        }
        sound.answer(view, next);
        view = next;
    }

    @Override
    public void frame(double seconds) {
        Guidance shown = guidance.follow(Guidance.on(view), seconds);
        vessel.draw(view, seconds);
        pipework.draw(view, seconds);
        gauges.draw(view, shown.loop(), seconds);
        thermometer.draw(view.core(), seconds);
        pad.draw(view, shown, seconds);
        forecast.draw(view);
        beacon.draw(view, seconds);
        status.show(view, shown.loop());
        sound.follow(view, seconds);
    }

    @Override
    public Controls controls() {
        return control;
    }
}
