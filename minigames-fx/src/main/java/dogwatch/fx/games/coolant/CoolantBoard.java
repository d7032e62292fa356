package dogwatch.fx.games.coolant;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.instruments.HeldReading;
import dogwatch.sim.games.coolant.CoolantAction;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.sim.games.coolant.Valves;
import javafx.scene.Node;

/** One match of Coolant Balancing on screen. It draws the equipment and sends the player's valve settings. */
final class CoolantBoard implements Board<CoolantView> {
    private final BoardContext<CoolantAction> context;
    private final CoolantInput input;
    private final ReactorVessel vessel;
    private final HeatPath path;
    private final Thermometer core;
    private final Thermometer loop;
    private final ValveLever coreValve;
    private final ValveLever radiatorValve;
    private final SharedPump pump;
    private final AdviceBanner banner;
    private final LoadForecast forecast;
    private final SurgeBeacon beacon;
    private final CoolantStatus status;
    private final CoolantSounds sound;
    private final HeldReading<ValveAdvice> guidance;
    private final HeldReading<CoolantStatus.States> states;
    private CoolantView view;

    CoolantBoard(BoardContext<CoolantAction> context, CoolantView first) {
        this.context = context;
        view = first;
        context.pieces().add(CoolantLayout.CASE, new Backdrop(context.look(), CoolantLayout.art("rig")));
        vessel = new ReactorVessel(context);
        path = new HeatPath(context);
        core = Thermometer.ofCore(context, first.core());
        loop = Thermometer.ofLoop(context, first.loop());
        pump = new SharedPump(context, first.pump());
        input = new CoolantInput(context, () -> view.levers());
        coreValve = ValveLever.ofCoreValve(context);
        radiatorValve = ValveLever.ofRadiatorValve(context);
        banner = new AdviceBanner(context);
        forecast = new LoadForecast(context, first);
        beacon = new SurgeBeacon(context);
        status = new CoolantStatus(context.look(), first);
        sound = new CoolantSounds(context.look(), first);
        guidance = new HeldReading<>(ValveAdvice.on(first));
        states = new HeldReading<>(CoolantStatus.States.of(first));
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
            core.celebrate(next.core().temperature());
        }
        if (next.core().spike() > 0 && view.core().spike() == 0) {
            context.effects().shake();
        }
        sound.answer(view, next);
        view = next;
    }

    @Override
    public void frame(double seconds) {
        ValveAdvice advice = guidance.follow(ValveAdvice.on(view), seconds);
        HeatBalance balance = new HeatBalance(view);
        Valves levers = view.levers();
        banner.draw(advice, view);
        vessel.draw(view, seconds);
        path.draw(balance, seconds);
        core.draw(view.core().temperature(), view.core().inGreen(), balance.coreGain(), seconds);
        boolean working = view.loop().state() == CoolantView.LoopState.WORKING;
        loop.draw(view.loop().temperature(), working, balance.loopGain(), seconds);
        coreValve.draw(levers.primary(), view.valves().primary(), balance.steadyCoreValve(), advice, seconds);
        radiatorValve.draw(
                levers.secondary(), view.valves().secondary(), balance.steadyRadiatorValve(), advice, seconds);
        input.draw(levers);
        pump.draw(balance, seconds);
        forecast.draw(view);
        beacon.draw(view, seconds);
        status.show(view, states.follow(CoolantStatus.States.of(view), seconds));
        sound.follow(view, seconds);
    }

    @Override
    public Controls controls() {
        return input;
    }
}
