package dogwatch.fx.games.coolant;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.instruments.HeldReading;
import dogwatch.fx.instruments.TwoAxisControl;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantAction;
import dogwatch.sim.games.coolant.CoolantView;
import javafx.scene.Node;

/** One match of Coolant Balancing on screen. It draws the equipment and sends the player's valve settings. */
final class CoolantBoard implements Board<CoolantView> {
    private static final double KEY_SPEED = 0.9;

    private final BoardContext<CoolantAction> context;
    private final TwoAxisControl control;
    private final ReactorVessel vessel;
    private final Pipework pipework;
    private final Gauges gauges;
    private final Thermometer thermometer;
    private final ValvePad pad;
    private final LoadForecast forecast;
    private final SurgeBeacon beacon;
    private final CoolantStatus status;
    private final CoolantSounds sound;
    private final HeldReading<ValveAdvice> guidance;
    private CoolantView view;

    CoolantBoard(BoardContext<CoolantAction> context, CoolantView first) {
        this.context = context;
        view = first;
        control = new TwoAxisControl(
                new TwoAxisControl.Axis(CoolantLayout.SECONDARY, KEY_SPEED, false),
                new TwoAxisControl.Axis(CoolantLayout.PRIMARY, KEY_SPEED, false),
                () -> new Vec(view.levers().secondary(), view.levers().primary()),
                wanted -> context.act(new CoolantAction.SetValves(wanted.y(), wanted.x())));
        context.pieces().add(CoolantLayout.CASE, new Backdrop(context.look(), CoolantLayout.art("rig")));
        vessel = new ReactorVessel(context);
        pipework = new Pipework(context);
        gauges = new Gauges(context, first);
        thermometer = new Thermometer(context, first.core());
        pad = new ValvePad(context, first.pump());
        forecast = new LoadForecast(context, first);
        beacon = new SurgeBeacon(context);
        status = new CoolantStatus(context.look(), first);
        sound = new CoolantSounds(context.look(), first);
        guidance = new HeldReading<>(ValveAdvice.on(first));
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
        ValveAdvice shown = guidance.follow(ValveAdvice.on(view), seconds);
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
