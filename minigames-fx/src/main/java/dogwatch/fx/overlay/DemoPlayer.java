package dogwatch.fx.overlay;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Demo;
import dogwatch.fx.board.FxglWorld;
import dogwatch.fx.board.GameView;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** Plays a game's demonstration over and over, in silence. It holds the FXGL world until it is closed. */
final class DemoPlayer<O, A, V> {

    /** A key stays lit for long enough to be seen, and so cannot flash three times a second. */
    private static final int LIT_TICKS = Ticks.of(0.35);

    /** How long the end of the clip is held before it starts again. */
    private static final int REST_TICKS = Ticks.of(1.5);

    private final Look look;
    private final Game<O, A, V> game;
    private final GameView<A, V> view;
    private final Demo<A, V> demo;
    private final Pane node = new Pane();

    private final Map<KeyControl, Integer> litUntil = new EnumMap<>(KeyControl.class);
    private @Nullable Showing<O, A, V> showing;
    private int tick;
    private int framesWaited;
    private boolean paused;

    private record Showing<O, A, V>(Match<O, A, V> match, OpenBoard<V> open) {}

    DemoPlayer(Look look, Game<O, A, V> game, GameView<A, V> view, Demo<A, V> demo) {
        this.look = look.muted();
        this.game = game;
        this.view = view;
        this.demo = demo;
        paused = look.reducedMotion();
        node.setId("demo");
        // The plate stands in for the board until FXGL has started.
        node.getChildren()
                .add(Geometry.rounded(
                        new Rectangle(view.size().getWidth(), view.size().getHeight(), look.color(Tone.PANEL))));
        node.setMinSize(view.size().getWidth(), view.size().getHeight());
        node.setMaxSize(view.size().getWidth(), view.size().getHeight());
    }

    Node node() {
        return node;
    }

    List<String> steps() {
        return demo.steps();
    }

    int step() {
        return showing == null ? 0 : demo.stepAt(showing.match().view(Seat.FIRST));
    }

    boolean lit(KeyControl control) {
        return litUntil.getOrDefault(control, 0) > tick;
    }

    boolean paused() {
        return paused;
    }

    void togglePause() {
        paused = !paused;
    }

    void frame(long nanos) {
        if (showing == null) {
            // The first frame is skipped, so that the briefing appears quickly.
            if (framesWaited++ > 0 && FxglWorld.ready()) {
                start();
            }
            return;
        }
        if (paused) {
            return;
        }
        Showing<O, A, V> shown = showing;
        shown.open().clock().run(nanos, () -> advance(shown));
        if (tick >= Ticks.of(demo.clip().toSeconds()) + REST_TICKS) {
            close();
            start();
        }
    }

    private void start() {
        Demo.Clip clip = demo.clip();
        Match<O, A, V> match = Match.start(
                game,
                Setup.practice(game, clip.difficulty(), List.of(), clip.seed(), new Player.Computer(clip.skill())));
        // A demonstration that starts paused shows its middle, where there is more to see.
        double from = paused ? (clip.fromSeconds() + clip.toSeconds()) / 2 : clip.fromSeconds();
        for (tick = 0; tick < Ticks.of(from); tick++) {
            match.step();
        }
        litUntil.clear();
        OpenBoard<V> open = OpenBoard.open(
                look,
                view,
                match.view(Seat.FIRST),
                world -> new BoardContext<>(
                        look,
                        match.setup().context(),
                        world.pieces(),
                        world.effects(),
                        action -> Verdict.refuse("match.over"),
                        false));
        showing = new Showing<>(match, open);
        open.board().show(match.view(Seat.FIRST));
        node.getChildren().setAll(open.world().node());
        open.clock().draw(0);
    }

    private void advance(Showing<O, A, V> shown) {
        Match<O, A, V> match = shown.match();
        if (tick++ >= Ticks.of(demo.clip().toSeconds()) || match.over()) {
            return;
        }
        V before = match.view(Seat.FIRST);
        int seen = match.recording().entries().size();
        match.step();
        for (Recording.Entry<A> entry :
                match.recording().entries().stream().skip(seen).toList()) {
            if (entry instanceof Recording.Move<A> move) {
                light(demo.keysFor(before, move.action()));
            }
        }
        V after = match.view(Seat.FIRST);
        light(demo.keysHeld(after));
        shown.open().board().show(after);
    }

    private void light(List<KeyControl> controls) {
        controls.forEach(control -> litUntil.put(control, tick + LIT_TICKS));
    }

    void close() {
        if (showing != null) {
            showing.open().close();
            showing = null;
        }
    }
}
