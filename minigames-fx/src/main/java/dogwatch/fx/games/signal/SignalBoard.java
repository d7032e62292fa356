package dogwatch.fx.games.signal;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.instruments.HeldReading;
import dogwatch.fx.instruments.TwoAxisControl;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.signal.SignalAction;
import dogwatch.sim.games.signal.SignalView;
import javafx.scene.Node;

/** One match of Signal Tuning on screen. It draws the receiver and sends the player's tuning. */
final class SignalBoard implements Board<SignalView> {
    private static final double FREQUENCY_KEY_SPEED = 45;
    private static final double PHASE_KEY_SPEED = 200;

    private final TwoAxisControl control;
    private final SpectrumWindow spectrum;
    private final WaveScope scope;
    private final PhaseRail rail;
    private final NeedleMeter meter;
    private final LockRing ring;
    private final Dials dials;
    private final Teleprinter printer;
    private final SignalStatus status;
    private final SignalSounds sound;
    private final HeldReading<TuningAdvice> advice;
    private SignalView view;

    SignalBoard(BoardContext<SignalAction> context, SignalView first) {

        view = first;
        control = new TwoAxisControl(
                new TwoAxisControl.Axis(SignalLayout.FREQUENCY, FREQUENCY_KEY_SPEED, false),
                new TwoAxisControl.Axis(SignalLayout.PHASE, PHASE_KEY_SPEED, true),
                () -> new Vec(view.knobs().frequency(), view.knobs().phase()),
                wanted -> context.act(new SignalAction.Tune(wanted.x(), wanted.y())));
        context.pieces().add(SignalLayout.CASE, new Backdrop(context.look(), SignalLayout.art("receiver")));
        spectrum = new SpectrumWindow(context, first);
        scope = new WaveScope(context);
        rail = new PhaseRail(context, first);
        meter = new NeedleMeter(context);
        ring = new LockRing(context);
        dials = new Dials(context);
        printer = new Teleprinter(context, first);
        status = new SignalStatus(context.look());
        sound = new SignalSounds(context.look(), first);
        advice = new HeldReading<>(TuningAdvice.on(first));
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(SignalView next) {
        if (next.locked() > view.locked()) {
            spectrum.celebrate(view);
            ring.celebrate();
        } else {
            spectrum.markExposed(view, next);
        }
        sound.answer(view, next);
        view = next;
    }

    @Override
    public void frame(double seconds) {
        TuningAdvice shown = advice.follow(TuningAdvice.on(view), seconds);
        spectrum.draw(view, shown, seconds);
        scope.draw(view, shown, seconds);
        rail.draw(view, shown, seconds);
        meter.draw(view.meter(), seconds);
        ring.draw(view.meter(), seconds);
        dials.draw(view.knobs());
        printer.draw(view, seconds);
        status.show(view, printer.clearText());
        sound.follow(view, seconds);
    }

    @Override
    public Controls controls() {
        return control;
    }
}
