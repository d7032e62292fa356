package dogwatch.fx.games.gas;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pieces;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.gas.GasAction;
import dogwatch.sim.games.gas.GasAmount;
import dogwatch.sim.games.gas.GasGame;
import dogwatch.sim.games.gas.GasOptions;
import dogwatch.sim.games.gas.GasView;
import dogwatch.sim.games.gas.Manifold;
import dogwatch.sim.games.gas.Tank;
import dogwatch.sim.games.gas.Valve;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;

/** One match of Gas Mix on screen: hands each view to the parts that draw it. */
final class GasBoard implements Board<GasView> {
    /** The gas is drawn arriving a little before the valves unlock. */
    private static final double JOURNEY_SHARE = 0.85;

    /** How long the last gas takes to arrive, and its effect to be seen, before the result card. */
    private static final double LINGER_SECONDS = 0.7;

    private final BottleRack rack;
    private final Pipework pipework;
    private final ValveWheels wheels;
    private final Map<Tank, TankPanel> tanks = new LinkedHashMap<>();
    private final GasFlow flow;
    private final AdviceStrip strip;
    private final GasStatus status;
    private final GasFeedback feedback;
    private final GasInput input;
    private final double journeySeconds;

    /** The events that wait for the gas in the pipe to arrive. */
    private final List<GasView.Event> pending = new ArrayList<>();

    private GasView view;

    GasBoard(BoardContext<GasAction> context, GasView first) {
        Look look = context.look();
        view = first;
        GasOptions options = new GasGame().options(context.task().difficulty());
        journeySeconds = JOURNEY_SHARE * options.flowSeconds(context.intensity(ModifierType.LOW_POWER));
        Pieces pieces = context.pieces();
        pieces.add(GasLayout.WALL_LAYER, new Backdrop(look, GasArt.named("wall")));
        GasArt.warmUp(look);
        pipework = new Pipework(look);
        rack = new BottleRack(look);
        strip = new AdviceStrip(look);
        wheels = new ValveWheels(look);
        flow = new GasFlow(look, journeySeconds);
        pieces.add(GasLayout.PIPE_LAYER, pipework);
        pieces.add(GasLayout.VESSEL_LAYER, rack, strip);
        for (Tank tank : Tank.values()) {
            TankPanel panel = new TankPanel(look, tank);
            tanks.put(tank, panel);
            pieces.add(GasLayout.VESSEL_LAYER, panel);
        }
        pieces.add(GasLayout.VALVE_LAYER, wheels);
        pieces.add(GasLayout.FLOW_LAYER, flow);
        status = new GasStatus(look, first);
        feedback = new GasFeedback(context);
        input = new GasInput(context, () -> view, feedback);
        draw(0);
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(GasView next) {
        List<GasView.Event> events = RecentEvents.between(view.events(), next.events());
        for (GasView.Event event : events) {
            if (event.what() == GasView.Happening.OPENED) {
                markPending();
                startFlow(event.valve(), next);
            }
            pending.add(event);
        }
        if (events.isEmpty() && next.selected() != view.selected()) {
            feedback.selected(GasAdvice.of(next));
        }
        view = next;
    }

    private void startFlow(int number, GasView next) {
        // The new view's manifold is used, because opening a jammed bottle is what reveals it.
        Manifold manifold = next.manifold();
        GasLayout layout = GasLayout.of(manifold);
        Valve valve = manifold.valves().get(number);
        if (manifold.valves().equals(view.manifold().valves()) && manifold.canOpen(view.contents(), valve)) {
            GasAmount arriving = manifold.delivery(view.contents(), valve);
            GasAmount sent =
                    valve instanceof Valve.Outlet outlet ? view.contents().in(outlet.from()) : arriving;
            flow.start(layout.pipe(valve), valve.to(), sent, arriving);
        }
        wheels.opened(number);
        feedback.opened(layout.place(valve));
    }

    private void markPending() {
        pending.forEach(event -> feedback.mark(event, view));
        pending.clear();
    }

    @Override
    public void frame(double seconds) {
        flow.advance(seconds);
        if (!flow.moving()) {
            markPending();
        }
        draw(seconds);
        feedback.hum(view);
    }

    private void draw(double seconds) {
        GasLayout layout = GasLayout.of(view.manifold());
        GasAdvice advice = GasAdvice.of(view);
        Tone selection = advice.level() == GasAdvice.Level.DANGER ? Tone.DANGER : Tone.YELLOW;
        pipework.draw(view, layout, selection, seconds);
        rack.draw(view, layout);
        tanks.forEach((tank, panel) -> panel.draw(view, flow.boundFor(tank)));
        wheels.draw(view, layout, selection);
        strip.draw(view, advice);
        status.draw(view);
    }

    @Override
    public double endingSeconds() {
        return view.inPlay() ? 0 : journeySeconds + LINGER_SECONDS;
    }

    @Override
    public Controls controls() {
        return input;
    }
}
