package dogwatch.fx.games.seal;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealView;
import dogwatch.sim.games.seal.SealView.Hold;
import dogwatch.sim.games.seal.SealView.Leak;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** One match of Pressure Seal on screen: hands each view to the parts that draw it. */
final class SealBoard implements Board<SealView> {
    private final BoardContext<SealAction> context;
    private final Map<Integer, LeakPiece> leaks = new LinkedHashMap<>();

    /** All the air streams, as one piece, because JavaFX repaints the whole board if more than a dozen pieces move. */
    private final Group streams = new Group();

    private final Patches patches;
    private final TornBand band;
    private final Darkness darkness;
    private final TimingRing ring;
    private final Welder welder;
    private final AirGauges airGauges;
    private final SealStatus status;
    private final SealFeedback feedback;
    private final SealInput input;
    private SealView view;

    SealBoard(BoardContext<SealAction> context, SealView first) {
        this.context = context;
        view = first;
        context.pieces().add(SealLayers.WALL, new Backdrop(context.look(), SealArt.named("wall")));
        context.pieces().add(SealLayers.AIR, SealLayout.cropped(streams));
        SealArt.warmUp(context.look());
        band = new TornBand(context);
        patches = new Patches(context, first);
        darkness = new Darkness(context, first.torch());
        ring = new TimingRing(context, first);
        welder = new Welder(context, first);
        airGauges = new AirGauges(context, first);
        status = new SealStatus(context.look(), first);
        feedback = new SealFeedback(context, first);
        input = new SealInput(context, () -> view, feedback);
        first.leaks()
                .forEach(leak -> leaks.put(leak.id(), new LeakPiece(context, streams, leak, first.targetRadius())));
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(SealView next) {
        view = next;
        feedback.show(next);
    }

    @Override
    public void frame(double seconds) {
        Leak held = heldLeak();
        band.draw(view.tear());
        patches.draw(view);
        drawLeaks(held, seconds);
        darkness.draw(view.torch());
        ring.draw(view, held);
        welder.draw(view, held, input.hand(), seconds);
        airGauges.draw(view);
        status.draw(view, seconds);
        feedback.hiss(view);
    }

    private @Nullable Leak heldLeak() {
        Hold hold = view.hold();
        return view.leaks().stream()
                .filter(leak -> hold != null && leak.id() == hold.leak())
                .findFirst()
                .orElse(null);
    }

    private void drawLeaks(@Nullable Leak held, double seconds) {
        List<Integer> closed = new ArrayList<>(leaks.keySet());
        closed.removeAll(view.leaks().stream().map(Leak::id).toList());
        closed.forEach(id -> requireNonNull(leaks.remove(id)).remove());
        for (Leak leak : view.leaks()) {
            leaks.computeIfAbsent(
                            leak.id(), id -> new LeakPiece(context, streams, leak, view.targetRadius()).burstOpen())
                    .draw(leak, leak.equals(held), seconds);
        }
    }

    @Override
    public Controls controls() {
        return input;
    }
}
